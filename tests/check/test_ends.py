"""Faults at the front or the back of a chain, and with items that are equal."""

import pytest

from tests.check.parts import APPEND, POP, PUSH, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

NO_FRONT = "the front needs a case of its own"
TRAILING = """\
before = at = self.head
for _ in range({}):
    before, at = at, at.next
before.next = made = Node(x)
made.next = at"""


def test_all_that_fails_at_the_front_is_one_missing_case(fault):
    found = fault(linked("List", APPEND, ("insert(index, x)", TRAILING.format("index"))))
    assert NO_FRONT in found["message"] and "also crashes when it is empty" in found["message"]


def test_a_method_for_the_middle_must_not_tie_a_knot_at_the_front(fault):
    body = "if self.head is None:\n    return\n" + TRAILING.format("position - 1")
    assert NO_FRONT in fault(linked("List", APPEND, ("add_mid(position, x)", body)))["message"]


def test_a_walk_that_is_wrong_everywhere_is_not_taken_for_a_missing_case(check):
    body = """\
if self.head is None:
    return
at = self.head
while at.next:
    at = at.next
at.next = None"""
    [found] = check(linked("List", APPEND, ("remove_last()", body)))[1]["faults"]
    assert found["source"] == "while at.next:" and len(found["operations"]) == 3


def test_a_case_for_the_back_that_comes_early_is_blamed_and_not_the_walk(fault):
    body = """\
if index == 0:
    self.head = Node(x, self.head)
    return
before, at = None, self.head
for _ in range(index):
    if at.next is None:
        break
    before, at = at, at.next
if at.next is None:
    self.append(x)
    return
before.next = Node(x, at)"""
    found = fault(linked("List", APPEND, ("insert(index, x)", body)))
    assert (found["line"], found["source"]) == (29, "if at.next is None:")


def test_a_guard_of_both_bounds_says_that_places_count_from_one(check):
    body = """\
if place <= 0 or place > self.count():
    return
at, passed = self.head, 1
while passed != place - 1:
    at, passed = at.next, passed + 1
at.next = Node(x, at.next.next)"""
    count = "at, n = self.head, 0\nwhile at:\n    at, n = at.next, n + 1\nreturn n"
    report = check(linked("List", APPEND, ("count()", count), ("insert_at(place, x)", body)))[1]
    assert "insert_at counts positions from 1." in report["notes"]


def test_one_may_be_the_end_though_the_other_places_are_faulty(check):
    body = """\
if self.head is None or location == 0:
    self.head = Node(x, self.head)
elif location == 1:
    self.append(x)
else:
    at = self.head
    for _ in range(location - 1):
        at = at.next
    at.next = Node(x)"""
    faults = check(linked("List", APPEND, ("insert(x, location)", body)))[1]["faults"]
    assert faults and not any(each["operations"][-1].endswith(", 1)") for each in faults)


def test_a_removal_that_copies_the_next_node_may_crash_on_the_last(check):
    body = "node.data, node.next = node.next.data, node.next.next"
    assert check(linked("List", APPEND, ("delete_node(node)", body)))[0] == 0


@pytest.mark.parametrize(("part", "code"), [("", 0), (".data", 1)])
def test_equal_items_at_both_ends_are_not_one_node(check, part, code):
    put = "node = Node(x)\nif self.head:\n    self.tail.next = node\nelse:\n    self.head = node\n"
    take = f"""\
if self.head is None:
    raise IndexError
item = self.head.data
if self.head{part} == self.tail{part}:
    self.head = self.tail = None
else:
    self.head = self.head.next
return item"""
    source = linked("Queue", ("enqueue(x)", put + "self.tail = node"), ("dequeue()", take))
    status, report = check(having("self.tail = None", source))
    assert status == code
    assert [f["source"] for f in report["faults"]] == [
        "if self.head.data == self.tail.data:"
    ] * code


def test_a_stack_may_turn_down_an_item_that_it_holds(check):
    push = f"if self.head is None or self.head.data != x:\n    {PUSH[1]}"
    assert check(linked("Stack", ("push(x)", push), POP))[0] == 0


@needs_jdk
def test_a_link_back_that_its_test_skips_is_not_called_missing(fault):
    source = """public class Chain {
        class Node { int item; Node next, prev; }
        Node head;
        void addFirst(int x) {
            Node n = new Node(); n.item = x; n.next = head;
            if (head != null) head.prev = n;
            head = n;
        }
        void removeFirst() {
            if (head == null) return;
            head = head.next;
            if (isAlone())
                head.prev = null;
        }
        private boolean isAlone() { return head != null && head.next == null; }
    }"""
    assert fault(source, name="Chain.java")["source"] == "if (isAlone())"


@needs_jdk
def test_an_overflow_that_is_thrown_on_purpose_is_a_refusal(judge):
    pop = """int pop() {
        if (head == null) throw new StackOverflowError("nothing to pop");
        int x = head.item; head = head.next; size--; return x;
    }"""
    assert judge(java(ADD.replace("add", "push"), pop))[0] == 0


def test_a_misspelt_call_for_the_front_is_no_missing_case(check):
    body = "if index == 0:\n    return self.prepnd(x)\n" + TRAILING.format("index")
    [found] = check(linked("List", APPEND, ("insert(index, x)", body)))[1]["faults"]
    assert "prepnd" in found["message"] and NO_FRONT not in found["message"]


def test_a_test_that_empties_it_too_soon_is_blamed(check):
    body = """\
if self.head is None:
    return
if self.head.next is None or self.head.next.next is None:
    self.head = None
else:
    self.head.next = self.head.next.next"""
    found = check(linked("List", APPEND, ("remove_first()", body)))[1]["faults"][0]
    assert found["source"].startswith("if self.head.next is None or")


def test_a_line_that_joins_the_ends_means_a_ring(check):
    put = """\
if self.head is None:
    self.head = self.tail = Node(x)
else:
    self.tail.next = self.tail = Node(x)
    self.tail.next = self.head"""
    code, report = check(having("self.tail = None", linked("Turns", ("append(x)", put))))
    assert code == 0 and report["tested"] == ["append"]


def test_a_crash_at_the_back_is_not_said_to_need_a_case_for_one_item(fault):
    body = """\
at = self.head
while at and at.data != x:
    at = at.next
if at:
    at.data, at.next = at.next.data, at.next.next"""
    assert "one item" not in fault(linked("List", APPEND, ("remove(x)", body)))["message"]


def test_an_only_item_is_the_back_to_a_method_that_works_at_the_front(fault):
    seek = "at = self.head\nwhile at and at.data != key:\n    at = at.next\nif at:\n"
    copy = f"{seek}    at.data = at.next.data\n    at.next = at.next.next"
    message = fault(linked("List", APPEND, ("remove(key)", copy)))["message"]
    assert "the back needs a working case of its own" in message and NO_FRONT not in message


def test_a_crash_in_the_case_for_the_front_is_not_put_down_to_the_back(check):
    front = "if index == 0:\n    self.head = self.head.next\n    self.head.data\n    return\n"
    rest = "at = self.head\nfor _ in range(index - 1):\n    at = at.next\n"
    rest += "at.next = at.next.next\nat.next.data"
    first, *_ = check(linked("List", APPEND, ("remove_at(index)", front + rest)))[1]["faults"]
    assert (
        first["source"] == "self.head.data" and "one item needs a working case" in first["message"]
    )
