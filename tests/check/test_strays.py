"""A write that was meant for a field, and went somewhere else."""

import pytest

from tests.check.parts import APPEND, OFF_FRONT, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

TO_THE_END = (
    "at = self.head\nif not at:\n    self.head = Node(x)\n    return\nwhile at:\n    at = at.next"
)
DROP_LAST = "at = self.head\nwhile at and at.next:\n    at = at.next\nat = None"


@pytest.mark.parametrize(
    ("method", "line", "field"),
    [
        (("add_last(x)", f"{TO_THE_END}\nat = Node(x)"), "at = Node(x)", "node 1's next"),
        (("remove_last()", DROP_LAST), "at = None", "node 1's next"),
    ],
)
def test_a_copy_of_a_pointer_is_not_the_pointer(check, method, line, field):
    found = check(linked("List", APPEND, method))[1]["faults"][0]
    assert found["source"] == line
    assert f"This sets only the variable at, and not {field}." in found["message"]


def test_a_step_of_a_walk_is_no_such_write(check):
    remove = "at = self.head\nwhile at and at.data != key - 1:\n    at = at.next"
    messages = [
        f["message"] for f in check(linked("List", APPEND, ("remove(key)", remove)))[1]["faults"]
    ]
    assert messages and "only the variable" not in " ".join(messages)


def test_a_misspelt_end_is_named_though_no_change_mends_both_calls(check):
    enqueue = (
        "if self.tail:\n    self.tail.next = Node(x)\n    self.tail = self.tail.next\n"
        "else:\n    1 / 0"
    )
    start = "self.head = Node(x, self.head)\nself.tail = self.tail or self.head"
    take = "if self.head:\n    self.head = self.head.next\nif not self.head:\n    self.tial = None"
    methods = ("add_first(x)", start), ("add_last(x)", enqueue), ("remove_first()", take)
    faults = check(having("self.tail = None", linked("List", *methods)))[1]["faults"]
    [found] = (each for each in faults if each["method"] == "remove_first")
    assert found["source"] == "self.tial = None"


def test_a_setter_that_calls_the_item_by_another_word_makes_a_new_field(fault):
    walk = "at = self.head\nfor _ in range(index):\n    at = at.next\n"
    found = fault(linked("List", APPEND, ("set_value(index, x)", f"{walk}at.value = x")))
    assert found["source"] == "at.value = x"
    assert "This makes a new field called value, and does not set data." in found["message"]


def test_an_item_that_the_tail_still_holds_is_not_said_to_have_nothing_leading_to_it(fault):
    add = ("add_last(x)", "self.tail = Node(x)\nself.head = self.head or self.tail")
    message = fault(having("self.tail = None", linked("List", add)))["message"]
    assert "but should give 1 2: it never reaches 2." in message


@needs_jdk
def test_a_head_that_is_passed_is_only_a_copy(judge):
    source = """public class Chain {
        static class Node { int item; Node next; Node(int item) { this.item = item; } }
        static void append(Node head, int item) {
            while (head.next != null) head = head.next;
            head.next = new Node(item);
        }
        static void delete(Node head, int index) {
            if (index == 0) {
                head = head.next;
            }
            Node at = head;
            for (int i = 1; i < index; i++) at = at.next;
            if (at != null && at.next != null) at.next = at.next.next;
        }
    }"""
    found = judge(source)[1]["faults"][0]
    assert found["source"] == "head = head.next;" and "not its caller's head" in found["message"]


@needs_jdk
def test_an_adder_that_never_uses_its_item_is_told_so(judge):
    [found] = judge(java(ADD.replace("n.item = x", "n.item = 7")))[1]["faults"]
    assert found["message"].endswith("add never uses x.")


def test_a_cycle_is_blamed_on_its_wrong_link_and_not_on_its_right_one(fault):
    push = "node = Node(x)\nnode.next = self.head\n"
    push += "if self.head:\n    self.head.next = node\nelse:\n    self.head = node"
    assert (
        fault(linked("List", APPEND, ("add_first(x)", push)))["source"] == "self.head.next = node"
    )


def test_a_reverse_that_only_returns_its_new_first_node_is_told_so(fault):
    add = "node = Node(x)\nif self.head:\n    self.tail.next = node\n"
    add += "self.head, self.tail = self.head or node, node"
    turn = "at, back = self.head, None\nwhile at:\n    at.next, back, at = back, at, at.next\n"
    source = linked("List", ("append(x)", add), ("reverse()", f"{turn}return back"))
    found = fault(having("self.tail = None", source))
    assert found["source"] == "return back" and "head is not set" in found["message"]


def test_a_link_that_runs_the_wrong_way_is_named(fault):
    enqueue = (
        "new = Node(x)\nif self.head:\n    new.next = self.tail\nelse:\n    self.head = new\n"
        "self.tail = new"
    )
    methods = ("enqueue(x)", enqueue), ("dequeue()", OFF_FRONT)
    found = fault(having("self.tail = None", linked("Queue", *methods)))
    assert found["source"] == "new.next = self.tail"
    assert "runs the wrong way: node 1's next should lead to the new node." in found["message"]


def test_a_link_that_is_only_missing_does_not_run_the_wrong_way(fault):
    enqueue = "self.tail = Node(x)\nself.head = self.head or self.tail"
    methods = ("enqueue(x)", enqueue), ("dequeue()", OFF_FRONT)
    found = fault(having("self.tail = None", linked("Queue", *methods)))
    assert "A write is missing" in found["message"]
