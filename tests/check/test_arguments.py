"""What a method is given: an index, the parts of an item, or its own head."""

import pytest

from tests.check.parts import APPEND, AT_BACK, AT_FRONT, PUSH, faulty, having, linked, summary

WITHOUT = """\
if head is None:
    return None
if head.data == key:
    {front}
node = head
while node.next and node.next.data != key:
    node = node.next
node.next = node.next and node.next.{skip}
return head"""
AT_INDEX = """\
node, count = self.head, 0
while node:
    if count == value:
        return node.data
    node, count = node.next, count
    count += 1"""
IN_PARTS = """\
if index == 0:
    self.head = Node(name, self.head)
    return
node = self.head
for _ in range(index - 1):
    node = node.next
node.next = Node(name, {})"""


@pytest.mark.parametrize(
    ("front", "skip", "found"),
    [
        ("return head.next", "next", set()),
        ("self.head = head.next; return", "next", set()),
        ("head = head.next; return", "next", {"delete"}),
        ("return head.next", "next.next", {"delete"}),
    ],
)
def test_a_method_may_take_the_head_and_return_the_new_one(check, front, skip, found):
    delete = ("delete(head, key)", WITHOUT.format(front=front, skip=skip))
    report = check(linked("List", PUSH, delete))[1]
    assert faulty(report) == found and "delete" in report["tested"]


def test_what_a_loop_counts_up_to_is_an_index_whatever_the_names(check):
    code, report = check(linked("List", APPEND, ("find(value)", AT_INDEX)))
    assert code == 0 and report["tested"] == ["append", "find"]


@pytest.mark.parametrize(("rest", "found"), [("node.next", []), ("None", [("lost", "insert")])])
def test_an_item_in_parts_may_go_in_at_an_index(check, rest, found):
    source = linked("List", ("insert(index, name, age)", IN_PARTS.format(rest)))
    assert summary(check(source)[1]) == found


def test_a_search_among_items_in_parts_may_want_the_whole(check):
    find = ("find(pair)", "return bool(self.head) and [self.head.data] * 2 == pair")
    assert check(linked("List", ("append(x, y)", AT_BACK), find))[0] == 0


def test_a_priority_is_not_taken_for_an_index(check):
    push = "if self.head and priority >= self.head.rank:\n    print(self.head.next.rank)\n"
    push += "self.head = Node(data, self.head)\nself.head.rank = priority"
    report = check(linked("PriorityQueue", ("push(data, priority)", push)))[1]
    assert summary(report) == [("crash", "push")]


def test_a_method_that_calls_itself_on_each_node_starts_from_the_head(check):
    turn = """\
if node and node.next:
    self.turn(node.next)
    node.next.next, node.next = node, None
else:
    self.head = node"""
    code, report = check(linked("List", PUSH, ("turn(node)", turn)))
    assert code == 0 and "turn" in report["tested"]


def test_a_head_and_another_node_are_not_guessed(check):
    join = ("join(first, rest)", "if first.next:\n    rest.next = first")
    assert check(linked("List", PUSH, join))[1]["not_tested"] == ["join"]


def test_a_list_that_cannot_start_empty_is_given_a_head(check):
    source = linked("List", ("append(x)", f"if not self.head:\n    return\n{AT_BACK}"))
    source = source.replace(
        "(self):\n        self.head = None", "(self, head=None):\n        self.head = head"
    )
    code, report = check(source)
    assert code == 0 and report["tested"] == ["append"]


def test_a_position_that_is_compared_with_items_is_an_item(check):
    body = """\
if self.head is None:
    return
before = node = self.head
while node and node.data != pos:
    before, node = node, node.next
if node:
    before.next = node.next"""
    assert faulty(check(linked("List", APPEND, ("delete_at(pos)", body)))[1]) == {"delete_at"}


@pytest.mark.parametrize(("rest", "found"), [("self.head", set()), ("old", {"insert_many"})])
def test_a_demanded_type_is_given_and_so_is_index_0(check, rest, found):
    many = f"""\
if not isinstance(array, list):
    raise TypeError
old = self.head
if index == 0:
    for x in array:
        self.head = Node(x, {rest})
        self.size += 1"""
    get = "node = self.head\nfor _ in range(index):\n    node = node.next\nreturn node.data"
    methods = [("push(x)", f"{AT_FRONT}\nself.size += 1"), ("__len__()", "return self.size")]
    methods += [("get(index)", get), ("insert_many(index, array)", many)]
    report = check(having("self.size = 0", linked("List", *methods)))[1]
    assert faulty(report) == found and "insert_many" in report["tested"]
    assert all("Only one of the two new items" in each["message"] for each in report["faults"])
