"""Loops, second lists and names that are near a fault, and are not to be taken for it."""

import pytest

from tests.check.parts import APPEND, AT_BACK, AT_FRONT, POP, PUSH, WALK, having, linked, summary
from tests.check.test_java_habits import ADD, java
from tests.check.test_vetting import doubly
from tests.java.jdk import needs_jdk

REMOVE_LAST = """\
if self.head is None or self.head.next is None:
    self.head = None
    return
at = self.head
while at.next:
    at = at.next
at = self.head
at.next = None"""


def reverse_by(*steps):
    walk = WALK.format("\n    ".join(steps))
    return "reverse()", f"other = List()\n{walk}\nself.head = other.head"


def test_a_walk_has_no_say_in_a_variable_that_is_set_afresh_after_it(fault):
    found = fault(linked("List", APPEND, ("remove_last()", REMOVE_LAST)))
    assert found["source"] == "at.next = None"
    assert found["message"] == (
        "After remove_last(), following next from head gives 1, but should give 1 2: "
        "nothing leads to 2. Here at is at node 1, from line 27."
    )


def test_what_a_second_lists_constructor_sets_is_not_set_in_the_first(fault):
    append = ("append(x)", f"self.size += 1\n{AT_BACK}")
    clear = ("clear()", "fresh = List()\nself.head = fresh.head")
    source = linked("List", append, ("__len__()", "return self.size"), clear)
    found = fault(having("self.size = 0", source))
    assert found["source"] == "self.head = fresh.head"
    assert found["message"].endswith("A write is missing: here clear never sets size.")


def test_a_wrong_link_in_a_second_list_is_blamed_where_it_is_written(fault):
    wrong = "other.head.prev = other.head.next"
    found = fault(doubly(reverse_by("other.head = Node(node.data, other.head)", wrong)))
    assert (found["kind"], found["source"]) == ("link", wrong)
    assert "A write is missing" not in found["message"]


def test_a_fault_that_is_taken_over_from_a_second_list_is_told_once(check):
    report = check(doubly(("prepend(x)", AT_FRONT), reverse_by("other.prepend(node.data)")))[1]
    assert summary(report) == [("link", "prepend")]
    assert "reverse calls it, and fails too. Check again" in report["faults"][0]["message"]


@pytest.mark.parametrize(
    ("name", "found"), [("PriorityList", []), ("BetterList", [("unwritten", "add_first")])]
)
def test_a_priority_list_may_switch_off_an_adder_that_chooses_the_place(check, name, found):
    base = linked("List", APPEND, ("add_first(x)", AT_FRONT))
    off = "    def add_first(self, x):\n        raise NotImplementedError\n"
    assert summary(check(f"{base}\n\nclass {name}(List):\n{off}")[1]) == found


@needs_jdk
def test_a_position_that_is_compared_with_a_payload_is_an_item(judge):
    insert = """void insertAt(int position, int x) {
        Node at = head;
        while (at != null && at.item != position) at = at.next;
        if (at == null) return;
        Node n = new Node(); n.item = x; at.next = n; size++;
    }"""
    [found] = judge(java(ADD, insert).replace("item", "payload"))[1]["faults"]
    assert found["message"].endswith("A write is missing: here insertAt never sets node 3's next.")


def test_a_wrapper_is_not_blamed_for_the_null_that_it_is_handed(check):
    pop = "at = self.head\nwhile at.next and at.next.next:\n    at = at.next\n"
    pop += "last, at.next = at.next, None\nreturn last"
    queue = """
class Queue:
    def __init__(self):
        self.items = _Chain()

    def enqueue(self, x):
        self.items.push(x)

    def dequeue(self):
        return self.items.pop().data
"""
    found = check(linked("_Chain", PUSH, ("pop()", pop)) + queue, "--class", "Queue")[1]["faults"][
        0
    ]
    assert found["source"] == "return last"
    assert "This returns None, which dequeue then follows." in found["message"]


def test_one_wrong_line_is_one_fault_however_it_is_reached(fault):
    last = "if not self.tail:\n    return self.add_first(x)\nself.tail.next = self.tail = Node(x)"
    methods = (
        ("add_first(x)", AT_FRONT),
        ("add_last(x)", last),
        ("show()", WALK.format("print(node.data)")),
    )
    assert fault(having("self.tail = None", linked("List", *methods)))["source"] == AT_FRONT


def test_a_crash_inside_the_empty_case_is_not_told_to_check_for_it(fault):
    add = ("add_last(x)", AT_BACK.replace("self.head = Node(x)", "self.head.next = Node(x)"))
    message = fault(linked("List", PUSH, add))["message"]
    assert "`self.head = Node(x)`" in message and "Check for" not in message


@needs_jdk
def test_a_for_each_over_a_stub_is_the_stubs_fault(fault):
    stub = "public java.util.Iterator<Integer> iterator() { return null; }"
    show = "void print() { for (int x : this) System.out.println(x); }"
    source = java(ADD, stub, show).replace(
        "class Chain", "class Chain implements Iterable<Integer>"
    )
    found = fault(source, name="Chain.java")
    assert found["message"] == "iterator is not written yet. The same fault breaks print too."


def test_a_walk_to_the_right_node_is_not_blamed_for_the_wrong_answer(fault):
    remove = """\
if index == 0:
    first, self.head = self.head, self.head.next
    return first.data
at = self.head
for _ in range(index - 1):
    at = at.next
at.next = at.next.next
return at.data"""
    assert fault(linked("List", APPEND, ("remove_at(index)", remove)))["source"] == "return at.data"


def test_a_right_splice_at_the_wrong_node_is_put_to_its_walk(fault):
    add = """\
if not self.head:
    self.head = Node(x)
    return
at = self.head
while at:
    if at.data < x:
        break
    at = at.next
at.next = Node(x, at.next)"""
    assert fault(linked("List", ("append(x)", add)))["source"] == "while at:"


def test_a_cursor_that_an_adder_takes_for_the_tail_must_be_kept_so(fault):
    add = "new = Node(x)\nif self.head:\n    self.current.next = new\nelse:\n    self.head = new\n"
    turn = "at, self.head = self.head, None\nwhile at:\n"
    turn += "    at.next, self.head, at = self.head, at, at.next"
    methods = ("append(x)", f"{add}self.current = new"), ("reverse()", turn)
    assert fault(having("self.current = None", linked("List", *methods)))["method"] == "reverse"


@needs_jdk
def test_a_stub_does_not_answer_for_the_callers_of_its_overload(judge):
    methods = "void add(int index, int x) {}", "void addFirst(int x) { add(x); size++; }"
    assert summary(judge(java(ADD, *methods, "int size() { return size; }"))[1]) == [
        ("size", "addFirst"),
        ("unwritten", "add"),
    ]


@needs_jdk
def test_a_field_is_no_call_of_the_method_that_has_its_name(judge):
    take = "void removeFirst() {\nif (size == 0) return;\nhead = null;\nsize--;\n}"
    report = judge(java(ADD, "int size() { return size + 1; }", take))[1]
    assert summary(report) == [("lost", "removeFirst"), ("answer", "size")]


def test_a_queue_that_is_built_on_a_class_that_is_let_off(check):
    others = """
class ArrayStack:
    def __init__(self):
        self.items = []
    def push(self, x):
        self.items.insert(0, x)
    def pop(self):
        return self.items.pop(0)
class Queue:
    def __init__(self):
        self.inner = ArrayStack()
    def enqueue(self, x):
        self.inner.push(x)
    def dequeue(self):
        return self.inner.items.pop()
"""
    assert check(linked("Stack", PUSH, POP) + others)[0] == 0


@pytest.mark.parametrize(("user", "code"), [("Graph", 0), ("Player", 1)])
def test_a_queue_that_serves_a_graph_need_not_be_linked(check, user, code):
    others = f"""
class Queue:
    def __init__(self):
        self.items = []
    def enqueue(self, x):
        self.items.append(x)
    def dequeue(self):
        return self.items.pop(0)
class {user}:
    def visit(self):
        return Queue()
"""
    assert check(linked("Stack", PUSH, POP) + others)[0] == code


@needs_jdk
def test_a_class_that_only_holds_the_ends_needs_no_dequeue(judge):
    source = """class Chain {
        static class Node { int item; Node next; }
        static class Stack { Node top; }
        static void push(Stack s, int x) {
            Node n = new Node(); n.item = x; n.next = s.top; s.top = n;
        }
        static void pop(Stack s) { if (s.top != null) s.top = s.top.next; }
    }"""
    assert judge(source)[0] == 0
