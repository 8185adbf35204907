"""Changes that make the failed call work, and are still no mend."""

import pytest

from tests.check.parts import APPEND, AT_BACK, having, linked

LINKED_BACK = ("append(x)", f"{AT_BACK}\nlast.next.prev = last")
AT_THE_TAIL = """\
node = Node(x)
if self.tail is None:
    self.head = node
else:
    self.tail.next = node
self.tail = node"""
SKIP_REPEATS = """\
at = self.head
while at and at.next:
    if at.data == at.next.data:
        at.next = at.next.next
    at = at.next"""
SEARCH = """\
at = self.head
while at and at.data != key:
    at = at.next
print(at.data)
return at is not None"""
REMOVE_FIRST = "if self.head:\n    print(self.head.next.data)\n    self.head = self.head.next"


def doubly(*methods):
    return linked("List", LINKED_BACK, *methods).replace("= next\n", "= next; self.prev = None\n")


def test_a_change_to_an_exercise_is_tried_on_the_exercises_own_cases(fault):
    """To skip two nodes cures 1 1 1, and spoils only other lists that repeat an item."""
    found = fault(linked("List", APPEND, ("remove_duplicates()", SKIP_REPEATS)))
    assert found["message"] == (
        "After remove_duplicates(), following next from head gives 1 1, but should give 1."
    )


def test_a_line_is_not_left_out_if_the_link_that_it_was_for_stays_wrong(fault):
    body = "if self.head:\n    self.head = self.head.next\n    self.head.next.prev = None"
    found = fault(doubly(("remove_first()", body)))
    assert (found["kind"], found["source"]) == ("crash", "self.head.next.prev = None")
    assert "With this line" not in found["message"]


def test_a_change_must_leave_the_list_fit_for_the_next_calls(fault):
    """To clear the head in place of the tail empties it too, but the next item is then lost."""
    first = ("get_first()", "if self.head:\n    return self.head.data")
    clear = ("clear()", "self.head == None\nself.tail = None")
    source = linked("List", ("append(x)", AT_THE_TAIL), first, clear)
    found = fault(having("self.tail = None", source))
    assert found["source"] == "self.head == None"
    assert found["message"].endswith("With this line as `self.head = None`, both calls work.")


@pytest.mark.parametrize(
    ("method", "line"),
    [
        (("search(key)", SEARCH), "print(at.data)"),
        (("remove_first()", REMOVE_FIRST), "print(self.head.next.data)"),
    ],
)
def test_no_change_is_offered_to_what_a_search_or_a_removal_prints(fault, method, line):
    found = fault(linked("List", APPEND, method))
    assert (found["kind"], found["source"]) == ("crash", line)
    assert "With this line" not in found["message"]
