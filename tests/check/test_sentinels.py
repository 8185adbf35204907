"""The ways in which people set up sentinels, and add beside them."""

import pytest

from tests.check.parts import APPEND, AT_BACK, AT_FRONT, WALK, faulty, linked, summary

BETWEEN = """\
class Node:
    def __init__(self, data):
        self.data, self.prev, self.next = data, None, None


class List:
    def __init__(self):
        self.head, self.tail = Node(None), Node(None)
        self.head.next = self.tail
        self.tail.prev = self.head

    def _link(self, left, new, right):
        new.prev, new.next = left, right
        left.next = right.prev = new

    def is_empty(self):
        return self.head.next is self.tail
"""
AT_ENDS = """
    def add_first(self, x):
        self._link(self.head, Node(x), self.head.next)

    def add_last(self, x):
        self._link(self.tail.prev, Node(x), self.tail)
"""
BESIDE = {
    "insert_after": "self._link(node, Node(x), node.next)",
    "insert_before": "self._link(node.prev, Node(x), node)",
}
HEADED = """\
class Node:
    def __init__(self, data):
        self.data, self.next = data, None


class Queue:
    def __init__(self):
        self.head = self.front = self.rear = Node(None)

    def enqueue(self, x):
        self.rear.next = Node(x)
        self.rear = self.rear.next

    def dequeue(self):
        if first := self.front.next:
            self.front.next = first.next
            self.rear = self.rear if first.next else self.front
            return first.data
"""


@pytest.mark.parametrize("name", BESIDE)
def test_the_only_way_in_may_be_beside_a_sentinel(check, name):
    code, report = check(f"{BETWEEN}\n    def {name}(self, node, x):\n        {BESIDE[name]}\n")
    assert code == 0 and report["tested"] == ["is_empty", name]


def test_a_sentinel_may_have_a_class_of_its_own(check):
    add = "\n    def add(self, new):\n        self._link(self.tail.prev, new, self.tail)\n"
    end = "class EndNode(Node):\n    def __init__(self):\n        super().__init__(None)\n\n"
    source = (
        BETWEEN.replace("Node(None)", "EndNode()").replace("class List", f"{end}class List") + add
    )
    code, report = check(source)
    assert code == 0 and "add" in report["tested"]


def test_a_second_field_may_stay_on_the_sentinel(check):
    assert check(HEADED)[0] == 0
    assert faulty(check(HEADED.replace("else self.front", "else self.rear"))[1]) == {"dequeue"}


@pytest.mark.parametrize("slip", ["pass", "self.tail.next = self.head"])
def test_what_the_constructor_leaves_wrong_is_not_blamed_on_a_look(check, slip):
    report = check(BETWEEN.replace("self.tail.prev = self.head", slip) + AT_ENDS)[1]
    assert summary(report) == [("empty", "add_last")]
    assert "The constructor leaves a field wrong" in report["faults"][0]["message"]


IN_FRONT = """\
class Node:
    def __init__(self, data=None, next=None):
        self.data, self.next = data, next


class List:
    def __init__(self):
        self.head = Node()

    def append(self, x):
        node = self.head
        while node.next:
            node = node.next
        node.next = Node(x)

    def get(self, index):
        node = self.head
        for _ in range(index):
            node = node.next
        return node.data
"""
LENGTH = """
    def length(self):
        node, count = self.head, 0
        while node:
            node, count = node.next, count + 1
        return count
"""


def test_a_length_may_count_the_sentinel_if_its_indexes_count_on_that(check):
    guarded = IN_FRONT.replace("range(index)", "range(min(index, self.length() - 1))")
    assert check(guarded + LENGTH)[0] == 0
    assert faulty(check(IN_FRONT + LENGTH)[1]) == {"length"}


def test_an_adder_that_goes_before_the_sentinel_is_the_one_to_blame(check):
    before = "\n    def add_first(self, x):\n        self.head = Node(x, self.head)\n"
    report = check(IN_FRONT.replace("\n    def append", f"{before}\n    def append"))[1]
    assert faulty(report) == {"add_first"} and "get" in report["tested"]


def test_a_search_may_keep_its_key_in_the_sentinel(check):
    source = """\
    class Node:
        def __init__(self, data, next):
            self.data, self.next = data, next

    class List:
        def __init__(self):
            self.head = Node(None, None)
            self.head.next = self.head

        def prepend(self, x):
            self.head.next = Node(x, self.head.next)

        def contains(self, x):
            self.head.data, node = x, self.head.next
            while node.data != x:
                node = node.next
            return node is not self.head
    """
    code, report = check(source)
    assert code == 0 and report["tested"] == ["prepend", "contains"]


def test_a_number_that_it_starts_with_is_an_item_if_others_go_on_both_sides(check):
    size = ("size()", f"count = 0\n{WALK.format('count += 1')}\nreturn count")
    source = linked("List", APPEND, ("prepend(x)", AT_FRONT), size)
    assert check(source.replace("self.head = None\n", "self.head = Node(10)\n", 1))[0] == 0
    assert check(source.replace("self.head = None\n", "self.head = Node(None)\n", 1))[0] == 1


def test_a_blank_that_most_adders_replace_is_no_sentinel(check):
    first = "if self.head.data is None:\n    self.head = Node(x)\n    return\n"
    insert = """\
if pos == 1:
    return self.prepend(x)
node = self.head
for _ in range(pos - 2):
    node = node.next
node.next = Node(x, node.next)"""
    adders = ("append(x)", first + AT_BACK), ("prepend(x)", first + AT_FRONT)
    source = linked("List", *adders, ("insert(x, pos)", insert))
    code, report = check(source.replace("self.head = None\n", "self.head = Node(None)\n", 1))
    assert code == 0 and "insert counts positions from 1." in report["notes"]


def test_sentinels_that_are_never_joined_are_one_fault(fault):
    add = "self.head.next = Node(x, self.head.next or self.tail)"
    walk = "at = self.head.next\nwhile at is not self.tail:\n    {}\n    at = at.next"
    seek = walk.format("if at.data == key:\n        return True")
    methods = ("add_first(x)", add), ("show()", walk.format("print(at.data)")), ("has(key)", seek)
    ends = "self.head = Node(None)\n        self.tail = Node(None)\n"
    found = fault(linked("List", *methods).replace("self.head = None\n", ends))
    assert found["source"] == "self.tail = Node(None)"
    assert "next does not point at the sentinel tail" in found["message"]


def test_a_clear_that_cuts_off_the_sentinel_at_the_back(fault):
    found = fault(BETWEEN + AT_ENDS + "\n    def clear(self):\n        self.head.next = None\n")
    assert found["source"] == "self.head.next = None"


LATE_HEADER = """\
if self.head is None:
    self.head = Node(-999)
    self.head.next = self.head
self.head.next = Node(x, self.head.next)"""
BEHIND_HEADER = """\
if self.head and self.head.next is not self.head:
    second = self.head.next.next
    self.head.next = {}"""


def headed_ring(rest):
    return linked(
        "List", ("add_first(x)", LATE_HEADER), ("remove_first()", BEHIND_HEADER.format(rest))
    )


def test_a_header_may_come_with_the_first_item(check):
    code, report = check(headed_ring("second"))
    assert (code, report["tested"]) == (0, ["add_first", "remove_first"])


def test_a_ring_through_a_header_must_stay_closed(fault):
    found = fault(headed_ring("None if second is self.head else second"))
    assert found["source"].startswith("self.head.next = None if")
    assert "should point at the sentinel head" in found["message"]


@pytest.mark.parametrize("name", ["to_list", "traversal"])
@pytest.mark.parametrize(("end", "is_faulty"), [("None", True), ("self.tail", False)])
def test_a_sentinel_is_not_given_among_the_items(check, name, end, is_faulty):
    walk = f"""
    def {name}(self):
        items, at = [], self.head.next
        while at is not {end}:
            items.append(at.data)
            at = at.next
        return items
"""
    report = check(BETWEEN + AT_ENDS + walk)[1]
    assert faulty(report) == ({name} if is_faulty else set()) and name in report["tested"]


def test_an_insert_between_may_have_an_optional_argument(check):
    add = "\n    def insert_between(self, x, before, after, tag=None):\n"
    assert check(f"{BETWEEN}{add}        self._link(before, Node(x), after)\n")[0] == 0


def test_a_constructor_may_be_given_what_its_sentinels_hold(check):
    source = BETWEEN.replace("List:\n    def __init__(self)", "List:\n    def __init__(self, a, b)")
    code, report = check(source.replace("Node(None), Node(None)", "Node(a), Node(b)") + AT_ENDS)
    assert (code, report["not_tested"]) == (0, [])


def test_a_search_may_keep_its_key_in_the_sentinel_at_the_back(check):
    more = """
    def append(self, x):
        self._link(self.tail.prev, Node(x), self.tail)

    def __contains__(self, key):
        self.tail.data, at = key, self.head.next
        while at.data != key:
            at = at.next
        return at is not self.tail
"""
    code, report = check(BETWEEN.partition("\n\n    def add")[0] + more)
    assert code == 0 and "__contains__" in report["tested"]
