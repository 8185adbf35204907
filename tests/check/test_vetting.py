"""Changes that make the failed call work, and are still no mend."""

import pytest

from tests.check.parts import APPEND, AT_BACK, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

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
    assert found["source"] == "at = at.next" and "as the else of line" in found["message"]


def test_a_line_is_not_left_out_if_the_link_that_it_was_for_stays_wrong(check):
    body = "if self.head:\n    self.head = self.head.next\n    self.head.next.prev = None"
    found = check(doubly(("remove_first()", body)))[1]["faults"][0]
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


def test_a_test_is_not_made_true_to_keep_the_call_from_the_code_after_it(fault):
    get = """\
if index < 2:
    at = self.head
    for _ in range(index):
        at = at.next
    return at.data
return self.head.data"""
    found = fault(linked("List", APPEND, ("get(index)", get)))
    assert "always true" not in found["message"] and found["source"] == "return self.head.data"


def test_a_failure_that_a_mend_would_change_is_not_told_apart(check):
    insert = """\
at, count = self.head, 0
while at:
    if count == index - 1:
        break
    at, count = at.next, count + 1
new = Node(x)
new.next = at
new.prev = at.prev
if at.prev:
    at.prev.next = new
at.prev = new
if index == 0:
    self.head = new"""
    append = AT_BACK + "\nlast.next.prev = last"
    get = ("get(index)", "at = self.head\nfor _ in range(index):\n    at = at.next\nreturn at.data")
    source = linked("List", ("append(x)", append), get, ("insert(index, x)", insert))
    source = source.replace("self.next = next", "self.next, self.prev = next, None")
    found = [each for each in check(source)[1]["faults"] if each["kind"] != "empty"]
    assert [each["source"] for each in found] == ["if count == index - 1:"]


@needs_jdk
def test_a_crash_at_another_line_of_java_is_a_second_fault(check):
    get = """int get(int index) {
        Node at = head;
        for (int i = 0; i <= index; i++) {
            if (i == 2) at.next.next.next.next.next.item += 0;
            at = at.next;
        }
        return at.item;
    }"""
    messages = [each["message"] for each in check(java(ADD, get), name="Chain.java")[1]["faults"]]
    assert any("i < index; i++) {`, the call works" in each for each in messages)


def test_a_search_is_not_mended_by_giving_no_answer(fault):
    search = """\
at, place, found = self.head, -1, False
while at and not found:
    if at.data == key:
        found = True
        place += 1
    else:
        at = at.next
        place += 1
return place"""
    found = fault(linked("List", APPEND, ("index(key)", search)))
    assert found["source"] == "return place" and "a return after" not in found["message"]


def test_a_line_is_not_moved_past_a_print(check):
    pop = "if not self.head:\n    return\nself.head = self.head.next\nprint('now', self.head.data)"
    [found] = check(linked("List", APPEND, ("remove_first()", pop)))[1]["faults"]
    assert found["source"].startswith("print(") and "With this" not in found["message"]


def test_to_print_every_item_does_not_mend_an_exercise(fault):
    body = "at, i = self.head, 0\nwhile at:\n    if i >= n:\n        print(at.data)\n"
    body += "    at, i = at.next, i + 1"
    assert "With" not in fault(linked("List", APPEND, ("print_nth_from_last(n)", body)))["message"]
