"""Faults that show at one line, and start at another."""

import pytest

from tests.check.parts import APPEND, AT_BACK, NODE, POP, PUSH, WALK, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

SEEK = "at = self.head\nwhile at:\n    if at.data == key:\n"
AFTER = f"""\
{SEEK}        made = Node(x, at.next)
        if made.next:
            print("inside")
            break
        at.next = made
        break
    at = at.next"""
ALL_BUT_ONE = """\
if self.head is None:
    return
at = self.head
print(at.data)
while at.next and at.next.next:
    at = at.next
    print(at.data)
print((at.next or at).data)"""


@pytest.mark.parametrize(
    ("method", "source", "words"),
    [
        (("insert_after(key, x)", AFTER), "break", "With this line left out"),
        (
            ("remove(key)", f"{SEEK}        print(key)\n    else:\n        at = at.next"),
            "while at:",
            "never gets to line 26, which moves at on",
        ),
        (
            (
                "find(key)",
                "at = self.head\nif at and at.data == key:\n    return True\nreturn False",
            ),
            "if at and at.data == key:",
            "A loop is missing",
        ),
        (
            (
                "__iter__()",
                "while self.head:\n    yield self.head.data\n    self.head = self.head.next",
            ),
            "self.head = self.head.next",
            "changes the chain as it walks",
        ),
        (("show()", ALL_BUT_ONE), "print((at.next or at).data)", "has shown that item already"),
        (("__str__()", "return print(self.head)"), "return print(self.head)", "what print returns"),
        (
            ("peek()", "if self:\n    return self.head.data"),
            "if self:",
            "true though it is empty",
        ),
        (
            ("reverse()", WALK.format("if node.next: node.next.next = node")),
            "if node.next: node.next.next = node",
            "This closes a cycle",
        ),
    ],
)
def test_the_line_and_its_reason(fault, method, source, words):
    found = fault(linked("List", APPEND, method))
    assert found["source"] == source and words in found["message"]


def test_a_count_that_is_set_to_none(fault):
    pop = "if self.size == 1:\n    self.size = None\nelif self.size:\n"
    pop += "    self.head = self.head.next\nelse:\n    return\nself.size -= 1"
    stack = linked("Stack", ("push(x)", f"{PUSH[1]}\nself.size += 1"), ("pop()", pop))
    assert fault(having("self.size = 0", stack))["source"] == "self.size = None"


def test_a_field_in_place_of_a_nodes_link(fault):
    body = "made = Node(x)\nif self.head:\n    self.tail_next = made\nelse:\n    self.head = made\n"
    queue = linked("Queue", ("enqueue(x)", f"{body}self.tail = made"), ("dequeue()", POP[1]))
    assert fault(having("self.tail = None", queue))["source"] == "self.tail_next = made"


def test_a_walk_by_the_nodes_class(fault):
    body = "at = self.head\nfor _ in range(index):\n    at = Node.next\nreturn at.data"
    source = linked("List", APPEND, ("get(index)", body)).replace(
        "Node:\n", "Node:\n    next = None\n"
    )
    assert "`at = at.next`" in fault(source)["message"]


def test_a_counter_that_starts_at_minus_one_is_mended_to_plain_zero(fault):
    body = "count = -1\n" + WALK.format("count += 1") + "\nreturn count"
    assert "`count = 0`" in fault(linked("List", APPEND, ("size()", body)))["message"]


def test_a_mend_does_not_trade_one_end_for_the_other(fault):
    add = "made = Node(x)\nif self.size:\n    self.tail.next = made\nelse:\n    self.head = made\n"
    adder = "append(x)", f"{add}self.tail = made\nself.size += 1"
    clear = "clear()", "self.tail = None\nself.size = 0"
    source = linked("List", adder, clear, ("show()", WALK.format("print(node.data)")))
    found = fault(having("self.tail = None; self.size = 0", source))
    assert "never sets head" in found["message"] and "With" not in found["message"]


def test_one_error_at_several_lines_names_each(fault):
    peek, show = "return self.head and self.head.value", WALK.format("print(node.value)")
    found = fault(linked("Stack", PUSH, POP, ("peek()", peek), ("show()", show)))
    assert "The same error stops show (line" in found["message"]


def test_a_ring_that_is_never_closed_is_one_fault(fault):
    walk = (
        "at = self.head\nwhile at and at.next != self.head:\n    at = at.next\n    print(at.data)"
    )
    found = fault(linked("CircularList", APPEND, ("show()", walk), ("visit()", walk)))
    assert "the ring is open" in found["message"] and "visit" in found["message"]


def test_a_removal_that_drops_the_blank_node_that_an_adder_fills(fault):
    push = "if self.head.data is None:\n    self.head.data = x\nelse:\n    " + PUSH[1]
    pop = "if self.head and self.head.data:\n    self.head = self.head.next"
    source = linked("Stack", ("push(x)", push), ("pop()", pop))
    found = fault(source.replace("self.head = None", "self.head = Node(None)"))
    assert (
        found["method"] == "pop" and "in a new one, it points at a blank node" in found["message"]
    )


def test_a_caller_that_no_mend_of_its_callee_changes_has_a_fault_of_its_own(check):
    size = "size()", "count = 1\n" + WALK.format("count += 1") + "\nreturn count"
    peek = "peek()", "self.size()\nreturn self.head.data"
    faults = check(linked("Stack", PUSH, POP, size, peek))[1]["faults"]
    assert {each["method"] for each in faults} == {"size", "peek"}


def test_a_tail_that_is_read_only_just_after_it_is_set_may_be_stale(check):
    cut = "if self.head and self.head.next:\n    at = self.head\n    while at.next.next:\n"
    cut += "        at = at.next\n    self.tail = at\n    self.tail.next = None\n"
    cut += "else:\n    self.head = None"
    add = "append(x)", AT_BACK.replace("last.next = Node", "self.tail = last.next = Node")
    source = linked("List", add, ("add_first(x)", PUSH[1]), ("remove_last()", cut))
    code, report = check(having("self.tail = None", source))
    assert code == 0 and "No method counts on that field." in " ".join(report["notes"])


def test_a_queue_may_link_from_its_rear_and_walk_to_its_front(fault):
    source = f"""{NODE}
class Queue:
    def __init__(self):
        self.front = self.rear = None
    def enqueue(self, x):
        self.rear = Node(x, self.rear)
        self.front = self.front or self.rear
    def dequeue(self):
        at = self.rear
        while at and at.next is not self.front:
            at = at.next
        if at:
            at.next, self.front = None, at
"""
    assert fault(source)["method"] == "dequeue"


def test_a_ring_that_is_held_by_any_node_may_turn_when_that_goes(check):
    add = "if self.head:\n    self.head.next = Node(x, self.head.next)\nelse:\n"
    add += "    self.head = Node(x)\n    self.head.next = self.head"
    remove = """\
at = self.head
while at and at.next.data != key:
    at = at.next
    if at is self.head:
        return
if at and at.next is at:
    self.head = None
elif at:
    if at.next is self.head:
        self.head = self.head.next
    at.next = at.next.next"""
    code, report = check(linked("CircularList", ("add(x)", add), ("remove(key)", remove)))
    assert code == 0 and "remove" in report["tested"]


@needs_jdk
def test_a_test_that_compares_the_head_with_itself(fault):
    remove = """void remove(int x) {
        Node at = head;
        if (at == null) return;
        if (at.item == head.item) {
            head = at.next; size--; return;
        }
        while (at.next != null && at.next.item != x) at = at.next;
        if (at.next != null) { at.next = at.next.next; size--; }
    }"""
    assert "`if (at.item == x) {`" in fault(java(ADD, remove), name="Chain.java")["message"]


@needs_jdk
def test_a_mend_is_no_loop_that_never_runs(fault):
    first = """int getFirst() {
        if (head == null) return -1;
        Node at = head;
        while (size > 0 && at.next != null) {
            at = at.next;
        }
        return at.item;
    }"""
    source = java(ADD.replace("add", "addFirst"), first)
    assert "`while" not in fault(source, name="Chain.java")["message"]


@needs_jdk
def test_a_copy_is_not_read_through_a_faulty_iterator(fault):
    iterator = """public java.util.Iterator<Integer> iterator() {
        return new java.util.Iterator<Integer>() {
            public boolean hasNext() {
                return head == null && size > 0;
            }
            public Integer next() { return head.item; }
        };
    }"""
    copy = """public Chain clone() {
        Chain copy = new Chain();
        copy.fill(head);
        return copy;
    }
    private void fill(Node at) { if (at != null) { fill(at.next); add(at.item); } }"""
    source = java(ADD, iterator, copy, name="Chain implements Iterable<Integer>")
    found = fault(source, name="Chain.java")
    assert "hasNext says no while an item is left" in found["message"]
    assert "clone" not in found["message"]
