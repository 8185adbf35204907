"""Which fields are links, and whether the chain is meant to close."""

import pytest

from tests.check.parts import APPEND, POP, PUSH, faulty, having, linked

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
