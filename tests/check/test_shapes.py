"""Which fields are links, and whether the chain is meant to close."""

import pytest

from tests.check.parts import APPEND, NODE, POP, PUSH, faulty, having, linked

CLOSES = """\
node = Node(x, self.head)
if self.head:
    self.tail.next = node
self.head, self.tail = self.head or node, node"""
STAYS_OPEN = CLOSES.replace("Node(x, self.head)", "Node(x)")


@pytest.mark.parametrize(("name", "found"), [("MyCLL", set()), ("List", {"append"})])
def test_initials_may_say_that_it_is_a_ring(check, name, found):
    source = having("self.tail = None", linked(name, ("append(x)", CLOSES)))
    assert faulty(check(source)[1]) == found


def test_it_is_no_ring_unless_most_adders_close_it(check):
    adders = zip("abcd", (STAYS_OPEN, CLOSES) * 2, strict=True)
    source = linked("List", *((f"add_{name}(x)", body) for name, body in adders))
    assert faulty(check(having("self.tail = None", source))[1]) == {"add_b", "add_d"}


def test_a_tail_that_no_method_mentions_is_no_tail(check):
    source = linked("Stack", PUSH, POP).replace("__init__(self)", "__init__(self, item)")
    assert check(source.replace("self.head = None", "self.head = self.tail = Node(item)"))[0] == 0


@pytest.mark.parametrize(("taken", "found"), [("self.head", set()), ("old", {"dequeue"})])
def test_the_node_that_was_first_may_become_the_sentinel(check, taken, found):
    take = "if self.head.next is None:\n    raise IndexError\n"
    take += f"old, self.head = self.head, self.head.next\nreturn {taken}.data"
    source = linked("Queue", ("enqueue(x)", APPEND[1]), ("dequeue()", take))
    assert faulty(check(source.replace("self.head = None", "self.head = Node(None)"))[1]) == found


def test_a_left_link_that_is_never_set_is_a_back_link(check):
    source = linked("DoublyLinkedList", APPEND).replace("= next", "= next; self.l_link = None")
    assert faulty(check(source.replace("next", "r_link"))[1]) == {"append"}


def test_a_field_called_head_may_be_the_newest_node(check):
    add = ("add(x)", "self.head.next = self.head = Node(x)")
    source = linked("List", add).replace("__init__(self)", "__init__(self, item)")
    assert (
        check(source.replace("self.head = None", "self.head = self.initial = Node(item)"))[0] == 0
    )


@pytest.mark.parametrize(("empty", "status"), [("self.size == 0", 0), ("self.head is None", 1)])
def test_a_ring_may_keep_its_last_node_if_only_the_size_is_asked(check, empty, status):
    add = f"node = Node(x)\nif {empty}:\n    self.head = node.next = node\n"
    add += "node.next, self.head.next = self.head.next, node\nself.head = node\nself.size += 1"
    take = "if self.size:\n    self.head.next = self.head.next.next\n    self.size -= 1"
    source = linked("CircularQueue", ("enqueue(x)", add), ("dequeue()", take))
    assert check(having("self.size = 0", source).replace("head", "rear"))[0] == status


def test_a_trailer_is_not_told_to_move(check):
    source = linked("List", ("add_first(x)", "self.head.next = Node(x, self.head.next)"), APPEND)
    ends = "self.tail = Node(None); self.head = Node(None, self.tail)"
    source = source.replace("self.head = None", ends) + "\n    def end(self):\n        self.tail\n"
    [fault] = check(source)[1]["faults"]
    assert "the sentinel tail's next points at node 1, but should be None" in fault["message"]


def test_a_lost_sentinel_is_blamed_on_the_method_that_lost_it(check):
    push = ("push(x)", "self.head.next = Node(x, self.head.next)")
    pop = ("pop()", "if self.head.next:\n    self.head = self.head.next.next or Node(None)")
    source = linked("Stack", push, pop, ("is_empty()", "return not self.head.next"))
    assert faulty(check(source.replace("self.head = None", "self.head = Node(None)"))[1]) == {"pop"}


def test_a_stale_tail_is_not_blamed_on_a_reverse_that_moves_it(check):
    append = ("append(x)", STAYS_OPEN.replace("if self.head", "if self.tail"))
    turn = "node, before = self.head, None\nwhile node:\n"
    turn += "    node.next, before, node = before, node, node.next\n"
    turn += "self.head, self.tail = self.tail, self.head"
    source = linked("List", append, ("remove_first()", POP[1]), ("reverse()", turn))
    assert "reverse" not in faulty(check(having("self.tail = None", source))[1])


@pytest.mark.parametrize(("name", "found"), [("Queue", set()), ("Stack", {"get"})])
def test_the_name_of_the_class_says_which_end_gives(check, name, found):
    assert faulty(check(linked(name, ("put(x)", APPEND[1]), ("get()", POP[1])))[1]) == found


def test_its_file_may_say_that_it_is_a_ring(check):
    source = having("self.tail = None", linked("List", ("append(x)", CLOSES)))
    assert check(source, name="circular_list.py")[0] == 0


def test_a_ring_left_open_is_blamed_for_the_crashes_that_follow(check):
    second = ("second()", "return self.head and self.head.next.data")
    third = ("peek()", "return self.head and self.tail.next.data")
    source = linked("CircularList", ("append(x)", CLOSES), second, third)
    report = check(having("self.tail = None", source))[1]
    assert faulty(report) == {"append"} and "the ring is open" in report["faults"][0]["message"]


BY_ITS_TAIL = """\
class Ring:
    def __init__(self):
        self.tail = None

    def append(self, x):
        node = Node(x)
        node.next = self.tail.next if self.tail else node
        if self.tail:
            self.tail.next = node
        self.tail = node
"""


def test_the_tail_of_a_ring_must_be_in_it(check):
    pop = """
    def pop(self):
        if self.tail and self.tail.next is not self.tail:
            node = self.tail
            while node.next is not self.tail:
                node = node.next
            node.next = self.tail.next
        else:
            self.tail = None
"""
    [fault] = check(NODE + BY_ITS_TAIL + pop)[1]["faults"]
    assert fault["method"] == "pop" and "tail still points at node 2" in fault["message"]


def test_a_ring_that_is_held_by_its_tail_may_have_a_sentinel(check):
    sentinel = "self.tail = Node('start'); self.tail.next = self.tail"
    code, report = check(NODE + BY_ITS_TAIL.replace("self.tail = None", sentinel))
    assert code == 0 and report["classes"][0]["called"].startswith("circular")


HELD_BY_ITS_TAIL = """\
class Node:
    def __init__(self, data, next=None):
        self.data, self.next = data, next


class CircularList:
    def __init__(self, value):
        self.tail = Node(value)

    def add_first(self, x):
        self.tail.next = Node(x, self.tail.next or self.tail)

    def add_last(self, x):
        self.add_first(x)
        self.tail = self.tail.next

    def remove_first(self):
        if self.tail.next in (None, self.tail):
            raise IndexError("one must stay")
        self.tail.next = self.tail.next.next
"""


def test_a_ring_that_is_held_by_its_tail_may_start_open_and_keep_one_item(check):
    code, report = check(HELD_BY_ITS_TAIL)
    assert code == 0 and report["tested"] == ["add_first", "add_last", "remove_first"]


def test_the_link_into_a_ring_is_its_last_nodes(check):
    idle = HELD_BY_ITS_TAIL.replace("self.tail.next = self.tail.next.next", "self.old = None")
    [fault] = check(idle)[1]["faults"]
    assert "never sets node 100's next" in fault["message"]


def test_one_adder_that_links_its_first_node_to_itself_makes_no_ring(fault):
    body = "node = Node(x)\nif self.head is None:\n    self.head = node\n"
    body += "node.next = self.head.next\nself.head.next = node"
    found = fault(linked("List", APPEND, PUSH, ("add(x)", body)))
    assert found["method"] == "add" and "points at itself" in found["message"]


def test_a_node_that_adds_may_call_its_link_by_another_name(check):
    add = "\n    def append(self, x):\n        while self.next:\n            self = self.next\n"
    source = f"{NODE}{add}        self.next = Node(x)\n".replace("next", "prox")
    assert check(source)[1]["tested"] == ["append"]


def test_a_ring_with_only_a_tail_starts_behind_it_though_one_adder_is_broken(fault):
    start = "node = Node(x)\nif not self.tail:\n    self.tail = node.next = node\n    return\n"
    start += "node.next = self.tail.next\n"
    front, back = f"{start}self.tail.next = node", f"{start}self.tail = node"
    source = linked("CLL", ("add_first(x)", front), ("add_last(x)", back))
    assert fault(source.replace("self.head", "self.tail"))["method"] == "add_last"


ROUND_FROM_ITS_TAIL = """
class Ring:
    def __init__(self):
        self.tail = None

    def link(self, x, before, after):
        before.next = Node(x, after)

    def {}(self, x):
        if self.tail is None:
            self.tail = Node(x)
            self.tail.next = self.tail
            return
        self.link(x, self.tail, self.tail.next)
"""


def test_a_ring_that_is_held_by_its_tail_has_its_front_after_that(check):
    assert check(NODE + ROUND_FROM_ITS_TAIL.format("add_first"))[0] == 0
    [fault] = check(NODE + ROUND_FROM_ITS_TAIL.format("add_last"))[1]["faults"]
    assert fault["source"] == "self.link(x, self.tail, self.tail.next)"
    assert "add_last never sets tail" in fault["message"]
