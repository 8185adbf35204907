"""A test that was meant to stop a call, or to pick out a case, and does not."""

import pytest

from tests.check.parts import APPEND, AT_BACK, PUSH, WALK, faulty, having, linked

BEFORE = "at = self.head\nfor _ in range(index - 1):\n    at = at.next\n"
GET = ("get(index)", "at = self.head\nfor _ in range(index):\n    at = at.next\nreturn at.data")


@pytest.mark.parametrize("test", ["self.head == Node", "self.head and self.head is None"])
def test_a_wrong_test_for_the_empty_case_is_the_line(fault, test):
    found = fault(linked("List", PUSH, ("add_last(x)", AT_BACK.replace("self.head is None", test))))
    assert found["source"] == f"if {test}:"
    assert "This condition is false though it is empty" in found["message"]


def test_a_test_for_some_other_case_is_not(fault):
    found = fault(
        linked(
            "List", APPEND, ("first()", "if self.head != None:\n    pass\nreturn self.head.data")
        )
    )
    assert found["source"] == "return self.head.data"


def test_a_recursion_that_counts_past_its_base_case_is_put_to_that_test(fault):
    methods = [
        ("length()", f"count = 0\n{WALK.format('count += 1')}\nreturn count"),
        ("tidy()", "self._sweep(self.length() - 1)"),
        ("_sweep(left)", "if left == 0:\n    return\nself._sweep(left - 1)"),
    ]
    assert fault(linked("List", APPEND, *methods))["source"] == "if left == 0:"


def test_a_recursion_that_stands_still_is_put_to_its_call(fault):
    methods = ("tidy()", "self._sweep(1)"), ("_sweep(left)", "if left:\n    self._sweep(left)")
    assert fault(linked("List", APPEND, *methods))["source"] == "self._sweep(left)"


def test_a_loop_that_tests_the_wrong_variable_is_the_line(fault):
    walk = WALK.format("print(node.data % 2)").replace("while node", "while self.head")
    assert fault(linked("List", APPEND, ("parities()", walk)))["source"] == "while self.head:"


def test_no_case_for_the_front_is_one_fault(fault):
    found = fault(
        linked("List", APPEND, GET, ("remove_at(index)", f"{BEFORE}at.next = at.next.next"))
    )
    assert "A write is missing: here remove_at never sets head." in found["message"]


def test_a_branch_that_leaves_the_tail_out_is_not_said_to_be_done(fault):
    add = "new = Node(x)\nif not self.head:\n    self.head = new\n"
    add += "self.tail.next = new\nself.tail = new"
    start = ("add_first(x)", "self.head = Node(x, self.head)\nself.tail = self.tail or self.head")
    found = fault(having("self.tail = None", linked("List", start, ("add_last(x)", add))))
    assert found["source"] == "self.head = new" and "a return" not in found["message"]
    assert "the case for an empty one never sets tail" in found["message"]


def test_a_range_is_not_given_backwards(check):
    body = "if low > high:\n    self.head = None"
    walk = "for _ in range(low, high):\n    pass\n"
    report = check(linked("List", APPEND, ("range_reverse(low, high)", walk + body)))[1]
    assert faulty(report) == set() and "range_reverse" in report["tested"]
    assert faulty(
        check(linked("List", APPEND, ("range_reverse(low, high)", walk + body.replace(">", "<"))))[
            1
        ]
    )


def test_a_loop_that_can_only_end_at_null_is_the_line(check):
    last = "at = self.head\nwhile at is not None:\n    at = at.next\nprint(at.data % 2)"
    found = check(linked("List", APPEND, ("parity()", last)))[1]["faults"][0]
    assert found["source"] == "while at is not None:" and "leaves at None" in found["message"]


def test_an_insert_after_an_index_is_known_by_what_it_mostly_does(check):
    body = f"{BEFORE}at.next.data\nat.next = Node(x, at.next)"
    assert faulty(check(linked("List", APPEND, ("put_in_somewhere_after(index, x)", body)))[1])
