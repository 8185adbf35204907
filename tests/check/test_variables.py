"""A line that is right, and fails for what an earlier one left in a variable or a field."""

import pytest

from tests.check.parts import APPEND, NODE, POP, PUSH, WALK_TO, having, linked

SEEKS = "before, at = None, self.head\nwhile at and at.data != x:\n{}    at = at.next\n"
UNLINKS = """\
if at is self.head and at:
    self.head = at.next
elif at:
    before.next = at.next"""
QUEUE = f"""{NODE}

class Queue:
    def __init__(self):
        self.front = None
        self.rear = None

    def enqueue(self, x):
        node = Node(x)
        if self.rear is None:
            FIRST
        else:
            self.rear.next = node
        self.rear = node

    def dequeue(self):
        if self.front:
            first, self.front = self.front, self.front.next
            return first.data
"""


def test_a_variable_that_is_cleared_too_soon_is_blamed(fault):
    body = "if self.head:\n    old = self.head\n    old = None\n    self.head = old.next"
    found = fault(linked("Stack", PUSH, ("pop()", body)))
    assert found["source"] == "old = None" and "This leaves old None" in found["message"]


def test_so_is_one_that_is_cleared_and_then_returned(fault):
    body = "old = self.head\nif old:\n    self.head = old.next\n    if not self.head:\n"
    found = fault(linked("Stack", PUSH, ("pop()", f"{body}        old = None\nreturn old")))
    assert found["source"] == "old = None" and "returns." in found["message"]


def test_a_loop_that_never_notes_the_node_before_is_blamed(fault):
    found = fault(linked("List", APPEND, ("remove(x)", SEEKS.format("") + UNLINKS)))
    assert found["source"].startswith("while at and")
    assert "No line in this loop sets before" in found["message"]


def test_a_loop_that_notes_it_too_soon_has_that_line_moved(fault):
    body = """\
at = self.head
if at and at.data == x:
    self.head = at.next
    return
while at:
    before = at
    if at.data == x:
        break
    at = at.next
if at:
    before.next = at.next"""
    found = fault(linked("List", APPEND, ("remove(x)", body)))
    assert found["source"] == "before = at" and "moved to just above" in found["message"]


def test_a_wrong_write_says_where_its_variables_were_set(fault):
    body = f"if not self.head:\n    return\n{WALK_TO.format(0)}rest = at\nat.next = rest"
    found = fault(linked("List", APPEND, ("tidy()", body)))
    assert found["steps"][-2].endswith("# rest → node 1")


def test_a_queue_that_never_sets_its_front_is_not_read_from_its_rear(fault):
    found = fault(QUEUE.replace("FIRST", "pass"))
    assert found["method"] == "enqueue" and "never sets front" in found["message"]


def test_a_forgotten_self_is_blamed_though_it_is_the_next_line_that_crashes(fault):
    found = fault(QUEUE.replace("FIRST", "front = node\n            self.front.next = None"))
    assert "a variable called front, and not self.front" in found["message"]


def test_a_missing_write_is_not_put_down_to_the_test_for_an_empty_one(fault):
    body = "if self.head is None:\n    raise IndexError\nfirst = self.head\nreturn first.data"
    found = fault(linked("Stack", PUSH, ("pop()", body)))
    assert found["source"] == "first = self.head" and "never sets head" in found["message"]


def test_a_wrapper_shares_a_missing_write_with_its_list(fault):
    take = ("remove_first()", "if not self.head:\n    return\nfirst = self.head\nreturn first.data")
    stack = "class Stack:\n    def __init__(self):\n        self.cards = List()\n\n"
    stack += "    def push(self, x):\n        self.cards.push(x)\n\n"
    stack += "    def pop(self):\n        return self.cards.remove_first()\n"
    assert fault(f"{linked('List', PUSH, take)}\n\n{stack}")["source"] == "first = self.head"


def test_an_empty_test_that_is_the_wrong_way_round_is_one_fault(fault):
    body = "if self.is_empty():\n    self.head = self.head.next\nelif not self.head.next:\n"
    empty = ("is_empty()", "return self.head is None")
    found = fault(linked("List", PUSH, empty, ("remove_first()", f"{body}    self.head = None")))
    assert found["source"] == "if self.is_empty():" and "wrong way round" in found["message"]


def test_a_misspelt_field_is_not_mended_by_leaving_its_line_out(fault):
    body = "if index == 0:\n    self.head = Node(x, self.head)\nelse:\n    at = self.head\n"
    body += "    for _ in range(index - 1):\n        at = at.next\n    at.next = Node(x, at.next)\n"
    found = fault(
        linked("List", APPEND, ("insert(index, x)", f"{body}self.n = self.n + 1\nreturn x"))
    )
    assert found["source"] == "self.n = self.n + 1" and found["message"].endswith("attribute 'n'.")


def test_an_item_that_is_handed_over_for_a_node_is_the_callers_fault(fault):
    first = ("is_first(node)", "if node == self.head:\n    return True\nreturn False")
    body = SEEKS.format("    before = at\n") + "if self.is_first(x):\n    self.head = at.next\n"
    found = fault(
        linked(
            "List",
            APPEND,
            first,
            ("remove(x)", f"{body}elif before and at:\n    before.next = at.next"),
        )
    )
    assert found["source"] == "if self.is_first(x):"


@pytest.mark.parametrize("reader", ["is_empty()", "peek()"])
def test_a_count_that_no_adder_keeps_is_the_adders_fault(check, reader):
    pop = ("pop()", f"{POP[1].replace('return', 'self.count -= 1; return')}")
    source = having(
        "self.count = 0", linked("Stack", PUSH, pop, (reader, "return self.count == 0"))
    )
    [found] = [each for each in check(source)[1]["faults"] if each["kind"] == "size"]
    assert found["method"] == "push"


def test_a_count_in_one_branch_is_not_mended_by_a_detour(fault):
    body = """\
before = at = self.head
while at:
    if at.data == x:
        if at is self.head:
            self.head = at.next
        else:
            before.next = at.next
            self.size -= 1
            return
    before = at
    at = at.next"""
    append = ("append(x)", f"self.size += 1\n{APPEND[1]}")
    source = linked("List", append, ("__len__()", "return self.size"), ("remove(x)", body))
    message = fault(having("self.size = 0", source))["message"]
    assert "in another case" in message and "With this" not in message


def test_an_early_return_that_skips_a_call_is_named(fault):
    body = "if self.head:\n    Node(0).next = self.head\n    return\nself.drop()"
    drop = ("_drop()", "self.head = self.head and self.head.next")
    found = fault(linked("Stack", PUSH, drop, ("pop()", body.replace("self.drop", "self._drop"))))
    assert "It returns at line" in found["message"]


def test_a_yes_or_no_that_is_never_given_lacks_a_return(fault):
    body = "if not (self.head and self.head.next):\n    return True\nprint('looked')"
    found = fault(linked("List", APPEND, ("is_palindrome()", body)))
    assert "returns None" in found["message"] and "with no return" in found["message"]


def test_a_head_that_a_branch_deletes_is_no_misspelt_field(fault):
    body = "if not self.head:\n    return\nif not self.head.next:\n    del self.head\n"
    body += "at = self.head\nwhile at.next.next:\n    at = at.next\nat.next = None"
    assert fault(linked("List", APPEND, ("remove_last()", body)))["source"] == "del self.head"


def test_a_nodes_method_that_only_clears_is_its_callers_choice(fault):
    body = "if self.head:\n    self.head.unhook()"
    source = linked("Stack", PUSH, ("pop()", body))
    source = source.replace(NODE, f"{NODE}\n    def unhook(self):\n        self.next = None\n")
    assert fault(source)["source"] == "self.head.unhook()"


def test_a_constructor_that_forgets_self_is_blamed(fault):
    found = fault(linked("Stack", PUSH, POP).replace("self.head = None", "head = None"))
    assert found["source"] == "head = None"


def test_a_null_test_after_a_walk_that_ran_off_is_put_down_to_the_walk(fault):
    body = (
        "if not self.head or self.head.data == x:\n    self.head = self.head and self.head.next\n"
    )
    body += "    return\nat = self.head\nwhile at.next is not None and x:\n    at = at.next\n"
    body += "if at.next is not None:\n    at.next = at.next.next"
    assert fault(linked("List", APPEND, ("remove(x)", body)))["source"].startswith("while at.next")


def test_a_removal_of_all_equal_items_is_held_to_that(fault):
    body = "while self.head and self.head.data == x:\n    self.head = self.head.next\n"
    body += "at = self.head\nwhile at and at.next:\n    if at.next.data == x:\n"
    body += "        at.next = at.next.next\n    at = at.next"
    assert "but should give 2 2." in fault(linked("List", APPEND, ("remove(x)", body)))["message"]


def test_a_bare_removal_that_walks_is_for_the_back(fault):
    body = "at = self.head\nwhile at and at.next:\n    at = at.next"
    assert "but should give 1." in fault(linked("List", APPEND, ("remove()", body)))["message"]
