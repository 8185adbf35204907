"""Classes whose callers make the nodes, or keep the head up to date."""

import pytest

from tests.check.parts import NODE, POP, WALK, faulty, films, linked, summary
from tests.java.jdk import needs_jdk

PREPEND = ("prepend(head, x)", "return Node(x, head)")
SHOW = ("display()", WALK.format("print(node.data)"))
REVERSE = """\
done = None
while {}:
    head.next, done, head = done, head, head.next
return done"""
JAVA = """\
public class Chain {
    static class Node { int item; Node next; }
    Node head;
    %s
    int removeFirst() { int x = head.item; head = head.next; return x; }
}
"""


def test_a_node_that_is_made_empty_is_given_its_item(check):
    source = linked("Stack", ("push(node)", "node.next, self.head = self.head, node"), POP)
    source = source.replace("self, data, next=None", "self").replace("= data\n", "= None\n")
    code, report = check(source.replace("self.next = next", "self.next = None"))
    assert code == 0 and report["tested"] == ["push", "pop"]


@needs_jdk
@pytest.mark.parametrize(
    "adder",
    [
        "void addFirst(Node n) { n.next = head; head = n; }",
        """Node addFirst(Node head, int x) {
            Node n = new Node(); n.item = x; n.next = head; return n;
        }""",
    ],
)
def test_so_it_is_in_java_and_a_returned_head_is_stored(check, adder, tmp_path):
    report = check(JAVA % adder, "--html", tmp_path / "out.html", name="Chain.java")[1]
    assert summary(report) == [("empty", "removeFirst")]
    assert report["tested"] == ["addFirst", "removeFirst"]


def test_the_head_that_an_adder_returns_is_stored_and_the_report_says_so(check, tmp_path):
    size = ("size()", "return 1 if self.head else 0")
    page = tmp_path / "out.html"
    [fault] = check(linked("List", PREPEND, size), "--html", page)[1]["faults"]
    assert fault["operations"] == ["head = prepend(head, 1)", "head = prepend(head, 2)", "size()"]
    [film] = films(page.read_text("utf-8")).values()
    assert "size" in film and "head = prepend(head, 2)" in film


@pytest.mark.parametrize(("test", "found"), [("head", set()), ("head and head.next", {"reverse"})])
def test_a_reversal_that_returns_the_head_must_keep_every_item(check, test, found):
    report = check(linked("List", PREPEND, SHOW, ("reverse(head)", REVERSE.format(test))))[1]
    assert faulty(report) == found


def test_the_field_for_the_head_may_be_one_of_two(check):
    source = linked("List", PREPEND).replace("self.head = None", "self.head1 = self.head2 = None")
    code, report = check(source)
    assert code == 0 and report["tested"] == ["prepend"]


def test_a_queue_may_grow_at_its_front_and_keep_its_last_node(check):
    add = ("add(node)", "self.front.next = node\nself.front = node")
    drop = ("delete()", "self.rear = self.rear.next or self.rear")
    made = "(self, head):\n        self.front = self.rear = head"
    source = linked("Queue", add, drop).replace("(self):\n        self.head = None", made)
    code, report = check(source)
    assert code == 0 and report["tested"] == ["add", "delete"]


@needs_jdk
def test_a_node_is_made_with_every_part_that_a_search_may_look_at(check):
    source = """\
    public class Chain {
        static class Node {
            int id; String name; Node next;
            Node(String name) { this.name = name; }
            Node(int id, String name) { this.id = id; this.name = name; }
        }
        Node head;
        void addFirst(Node n) { n.next = head; head = n; }
        boolean contains(int id) {
            for (Node n = head; n != null; n = n.next) if (n.id == id) return true;
            return false;
        }
    }
    """
    code, report = check(source, name="Chain.java")
    assert code == 0 and report["tested"] == ["addFirst", "contains"]


def test_a_class_with_no_field_for_its_head_is_lent_one(check):
    methods = """\
class Tools:
    def add(self, head, x):
        return Node(x, head)
    def remove_first(self, head):
        return head.next
"""
    report = check(NODE + methods)[1]
    assert summary(report) == [("empty", "remove_first")]
    assert "The check stored head between calls, as a caller would." in report["notes"]


HEADLESS = """\
public class %s {
    %s
    static Node addFirst(Node h, int x) { Node n = new Node(x); n.next = h; return n; }
    static Node removeLast(Node h) {
        if (h == null || h.next == null) return %s;
        Node at = h;
        while (at.next.next != null) at = at.next;
        at.next = null;
        return h;
    }
}
"""
PARTS = "int item; Node next; Node(int x) { item = x; }"


@needs_jdk
@pytest.mark.parametrize(
    ("name", "node"), [("Tools", f"static class Node {{ {PARTS} }}"), ("Node", PARTS)]
)
@pytest.mark.parametrize(("left", "lines"), [("null", []), ("h", [5])])
def test_so_is_a_java_class_of_static_methods_or_its_node(check, tmp_path, name, node, left, lines):
    page = tmp_path / "out.html"
    report = check(HEADLESS % (name, node, left), "--html", page, name=f"{name}.java")[1]
    assert [fault["line"] for fault in report["faults"]] == lines
    assert report["tested"] == ["addFirst", "removeLast"]
    [film] = films(page.read_text("utf-8")).values()
    assert "head = addFirst(head, 1)" in film


def test_an_adder_that_returns_nothing_is_given_a_first_node(check):
    walk = "while head.next:\n    head = head.next\nhead.next = Node(x)"
    code, report = check(linked("List", ("append(head, x)", walk), SHOW))
    assert code == 0 and report["tested"] == ["append", "display"]


def test_a_ring_may_be_passed_by_its_last_node(check):
    methods = """\
class Ring:
    def add_last(self, last, x):
        node = Node(x)
        node.next = last.next if last else node
        if last:
            last.next = node
        return node
    def remove_first(self, last):
        if last:
            last.next = last.next.next
        return last
"""
    [fault] = check(NODE + methods)[1]["faults"]
    assert fault["operations"] == ["last = add_last(last, 1)", "last = remove_first(last)"]


def test_a_sum_of_two_chains_is_no_adder(check):
    methods = """\
class Sums:
    def add(self, head, other):
        if head is None or other is None:
            return Node(0)
        return Node(head.data + other.data, self.add(head.next, other.next))
"""
    assert check(NODE + methods)[0] == 2


def test_a_node_may_have_only_a_link_back(check):
    push = ("push(node)", "node.prev, self.head = self.head, node")
    source = linked("Stack", push, POP).replace("next", "prev").replace("Node", "Element")
    code, report = check(source)
    assert code == 0 and report["tested"] == ["push", "pop"]
