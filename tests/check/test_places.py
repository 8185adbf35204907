"""Methods that go by an index: which number means which place, and where that goes wrong."""

import textwrap

import pytest

from tests.check.parts import APPEND, AT_BACK, WALK, having, linked

COUNTED = "append(x)", f"self.size += 1\n{AT_BACK}"
GO = "at = self.head\nfor _ in range({}):\n    at = at.next\n"
TAKE = f"""\
if self.head is None:
    return
if index == 0:
    self.head = self.head.next
    return
{GO.format("index - 1")}at.next = at.next.next"""
TAKE_LAST = """\
if index == -1 and self.head:
    at = self.head
    {}
    while at.next.next:
        at = at.next
    at.next = None
    return
"""


def sized(*methods):
    return having("self.size = 0", linked("List", COUNTED, *methods))


def test_minus_one_is_tried_where_it_has_a_case_of_its_own(check, fault):
    def with_one_item(line):
        return linked("List", APPEND, ("delete(index)", TAKE_LAST.format(line) + TAKE))

    assert check(with_one_item("if not at.next: return self.delete(0)"))[0] == 0
    assert fault(with_one_item("pass"))["operations"] == ["append(1)", "delete(-1)"]
    assert check(with_one_item("pass"), "--require", "delete")[1]["required"] == {
        "delete": "faulty"
    }


def test_a_walk_and_a_case_for_the_back_outvote_the_case_for_the_front(fault):
    body = f"""\
if index == 1:
    self.head = Node(x, self.head)
    self.size += 1
    return
if index == self.size:
    return self.append(x)
{GO.format("index - 1")}at.next = Node(x, at.next)
self.size += 1"""
    assert "`if index == 0:`" in fault(sized(("insert(index, x)", body)))["message"]


def test_an_optional_index_of_zero_is_an_index(fault):
    body = f"""\
if self.head is None:
    return
if not index:
    index = self.size - 1
self.size -= 1
{TAKE}"""
    found = fault(sized(("pop(index=None)", body)))
    assert found["source"] == "if not index:" and "0 for no index" in found["message"]


def test_a_getter_by_any_name_must_reach_the_last_index(fault):
    body = "at = self.head\nwhile at.next:\n    if index == 0:\n        return at.data\n"
    body += "    at, index = at.next, index - 1"
    found = fault(linked("List", APPEND, ("get_index_data(index)", body)))
    assert found["method"] == "get_index_data" and found["kind"] == "answer"


def test_an_insert_before_a_position_must_reach_the_front(fault):
    body = GO.format("k - 2") + "at.next = Node(x, at.next)"
    from_zero = "get(index)", GO.format("index") + "return at.data"
    found = fault(linked("List", APPEND, from_zero, ("insert_before_position_k(x, k)", body)))
    assert "the front needs a case of its own" in found["message"]


def test_a_method_that_cannot_set_the_head_lacks_that_case_whatever_else_is_wrong(check):
    body = "at, n = self.head, 0\nwhile n != index - 1:\n    at, n = at.next, 1\n"
    report = check(
        linked("List", APPEND, ("insert(index, x)", f"{body}at.next = Node(x, at.next)"))
    )
    said = [each["message"] for each in report[1]["faults"]]
    assert sum("The front needs a case of its own" in each for each in said) == 1


@pytest.mark.parametrize(
    ("case", "source", "words"),
    [
        ("", "print(at.next.data)", "the back needs a working case of its own"),
        (
            "if index == self.size:\n    self.size = self.size + 0\n    return\n",
            "if index == self.size:",
            "This condition is false at the back",
        ),
    ],
)
def test_a_crash_only_at_the_back_is_called_that(fault, case, source, words):
    found = fault(sized(("delete(index)", f"{case}self.size -= 1\n{TAKE}\nprint(at.next.data)")))
    assert found["source"] == source and words in found["message"]


def test_a_crash_on_the_only_item_is_called_that(fault):
    body = TAKE.replace("self.head.next\n", "self.head.next\n    print(self.head.data)\n")
    assert (
        "one item needs a case of its own"
        in fault(linked("List", APPEND, ("delete(index)", body)))["message"]
    )


def test_a_walk_that_ignores_the_index_is_blamed_and_not_the_test_after_it(fault):
    body = TAKE.partition("at = self.head")[0] + "at, n = self.head, 0\nwhile at.next:\n"
    body += "    before, at = at, at.next\n    n = n + 1\nif n == index:\n    before.next = at.next"
    found = fault(linked("List", APPEND, ("delete(index)", body)))
    assert found["source"] == "while at.next:" and "never looks at index" in found["message"]


def test_a_caller_that_asks_for_an_index_out_of_range_is_blamed(fault):
    inner = linked("List", APPEND, ("get(index)", GO.format("index") + "return at.data"))
    outer = "class Queue:\n    def __init__(self):\n        self.list = List()\n"
    outer += "    def enqueue(self, x):\n        self.list.append(x)\n"
    outer += "    def dequeue(self):\n        if self.list.head:\n"
    outer += "            self.list.head = self.list.head.next\n"
    outer += "    def peek(self):\n        return self.list.get(0)\n"
    assert fault(inner + outer)["source"] == "return self.list.get(0)"


@pytest.mark.parametrize(("start", "found"), [(0, []), (1, ["return place"])])
def test_a_search_must_not_give_the_last_place_for_an_absent_item(check, start, found):
    body = f"at, place = self.head, {start}\nif at is None:\n    return -1\n"
    body += f"while {'at.next' if start else 'at'} and at.data != x:\n"
    body += "    at, place = at.next, place + 1\nreturn place"
    faults = check(linked("List", APPEND, ("find(x)", body)))[1]["faults"]
    assert [each["source"] for each in faults] == found


def test_a_search_may_answer_with_objects_of_its_own(check):
    body = "notes = []\n" + WALK.format("notes.append(Node(node.data == x))") + "\nreturn notes"
    assert check(linked("List", APPEND, ("search(x)", body)))[0] == 0


def test_a_caller_that_passes_on_the_wrong_index_is_blamed(fault):
    methods = ("remove_at(index)", TAKE), ("delete_at(index)", "self.remove_at(min(index, 1))")
    assert fault(linked("List", APPEND, *methods))["source"] == "self.remove_at(min(index, 1))"


def test_a_kth_from_the_end_that_turns_zero_down_counts_from_one(check):
    body = "if k < 1:\n    raise IndexError\nitems = []\n" + WALK.format("items.append(node.data)")
    body += "\nreturn items[0] if k >= len(items) else items[-k - 1]"
    [found] = check(linked("List", APPEND, ("kth_from_end(k)", body)))[1]["faults"]
    assert found["operations"][-1] == "kth_from_end(1)"


def test_zero_for_an_absent_item_is_blamed_and_not_the_first_index(fault):
    body = "place = 0\n" + WALK.format("if node.data == x:\n        return place\n    place += 1")
    assert fault(linked("List", APPEND, ("search(x)", f"{body}\nreturn 0")))["source"] == "return 0"


def test_a_case_for_the_front_may_be_inside_a_test_that_it_is_not_empty(check):
    body = "if not self.is_empty():\n    if index == 0:\n        self.head = self.spare\n"
    body += "    else:\n" + textwrap.indent(
        GO.format("index - 1") + "at.next = at.next.next", " " * 8
    )
    methods = ("is_empty()", "return self.head is None"), ("delete(index)", body)
    faults = check(having("self.spare = None", linked("List", APPEND, *methods)))[1]["faults"]
    assert faults and not any("front needs" in each["message"] for each in faults)
