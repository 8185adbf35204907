"""The line behind a search or a removal by value that goes wrong."""

import pytest

from tests.check.parts import APPEND, WALK, linked

FINDS = "at, index = self.head, 0\nwhile at and at.data != x:\n    at, index = at.next, index + 1\n"
FRONT = "if not self.head:\n    return\nif self.head.data == x:\n    self.head = self.head.next\n"
FURTHER = """\
    return
at = self.head
while at.next:
    if at.next.data == x:
        at.next = at.next.next
    else:
        at = at.next"""


def test_one_answer_for_every_place_is_put_down_to_its_constant(fault):
    body = f"{FINDS}if at:\n    return 1\nreturn -1"
    found = fault(linked("List", APPEND, ("index_of(x)", body)))
    assert found["source"] == "return 1" and "is at index 0" in found["message"]


def test_a_place_that_stands_for_none_is_put_down_to_that_return(fault):
    body = f"{FINDS}if at is None:\n    return 1\nreturn index + 1"
    assert fault(linked("List", APPEND, ("index_of(x)", body)))["source"] == "return 1"


def test_a_break_before_the_comparison_is_put_down_to_its_test(fault):
    stops = "if node.next is None:\n        break\n    if node.data == x:\n        return True"
    found = fault(linked("List", APPEND, ("contains(x)", f"{WALK.format(stops)}\nreturn False")))
    assert found["source"] == "if node.next is None:"


@pytest.mark.parametrize(("ending", "faults"), [("", 1), ("\n        return", 0)])
def test_a_removal_takes_one_or_all_wherever_they_are(check, ending, faults):
    body = FRONT + FURTHER.replace("at.next.next", f"at.next.next{ending}")
    found = check(linked("List", APPEND, ("remove(x)", body)))[1]["faults"]
    assert ["but in other cases it leaves some" in each["message"] for each in found] == [
        True
    ] * faults


def test_an_insert_must_not_walk_on_to_what_it_has_added(fault):
    body = WALK.format("if node.data == key:\n        node.next = Node(x, node.next)")
    found = fault(linked("List", APPEND, ("insert_after(key, x)", body)))
    assert (found["kind"], found["operations"][-1]) == ("endless", "insert_after(1, 1)")


def test_a_removal_that_copies_the_next_node_may_keep_the_only_one(check):
    copies = "at.data, at.next = at.next.data, at.next.next\n    else:\n        print('No')"
    front = (
        f"at = self.head\nif at and at.data == x:\n    if at.next:\n        {copies}\n    return\n"
    )
    rest = "while at and at.next and at.next.data != x:\n    at = at.next\n"
    rest += "if at and at.next:\n    at.next = at.next.next"
    code, report = check(linked("List", APPEND, ("remove(x)", front + rest)))
    assert (code, report["tested"]) == (0, ["append", "remove"])


def test_a_miss_that_follows_a_faulty_call_is_not_said_to_lack_a_case(fault):
    opens = "if not self.head:\n    new = Node(x)\n    new.next = self.head\n    self.head = new\n"
    opens += "    return\nat = self.head\n"
    opens += "while at.next not in (None, self.head):\n    at = at.next\n"
    seeks = "at = self.head\nif not at:\n    return False\nwhile at.data != x:\n    at = at.next\n"
    seeks += "    if at is self.head:\n        return False\nreturn True"
    methods = ("append(x)", opens + "at.next = Node(x, self.head)"), ("contains(x)", seeks)
    message = fault(linked("CircularList", *methods))["message"]
    assert "the ring is open" in message and "must allow for" not in message
