"""What a Python file leaves unsaid: where its modules are, its node, and what its names mean."""

import pytest

from tests.check.parts import (
    APPEND,
    AT_BACK,
    AT_FRONT,
    NODE,
    OFF_FRONT,
    POP,
    PUSH,
    WALK,
    faulty,
    linked,
)

STACK = linked("Stack", PUSH, POP)
IMPORTING = STACK.replace(NODE, "from cell import Node\n")


@pytest.mark.parametrize("home", ["cell.py", "unit/cell.py"])
def test_a_module_may_be_in_a_folder_above(check, write, home):
    write(NODE, home)
    code, report = check(IMPORTING, name="unit/stacks/mine.py")
    assert code == 0 and any("cell was taken to be ../" in note for note in report["notes"])


def test_a_module_is_not_taken_from_a_classmate(check, write):
    write(NODE, "bo/cell.py")
    assert check(IMPORTING, name="al/mine.py")[0] == 2


@pytest.mark.parametrize(("link", "found"), [("self.head", set()), ("None", {"push"})])
@pytest.mark.parametrize(
    ("signature", "first"), [("push(node)", ""), ("push(x)", "node = ListNode(x)\n")]
)
def test_a_file_with_no_node_class_is_lent_one(check, signature, first, link, found):
    push = signature, f"{first}node.next = {link}\nself.head = node"
    report = check(linked("Stack", push, POP).replace(NODE, ""))[1]
    assert faulty(report) == found and "push" in report["tested"]
    assert all(fault["line"] in (8, 9, 10) for fault in report["faults"])


def test_a_node_class_that_is_forgotten_is_still_a_fault(check):
    assert faulty(check(STACK.replace(NODE, ""))[1]) == {"push"}


def test_operations_may_be_dressed_as_special_methods(check):
    code, report = check(linked("Stack", ("__push__(x)", AT_FRONT), ("__pop__()", OFF_FRONT)))
    assert code == 0 and report["tested"] == ["__push__", "__pop__"]


def test_a_queue_with_an_adder_for_each_end_is_a_deque(check):
    ends = ("add_first(x)", AT_FRONT), ("add_last(x)", AT_BACK), ("remove_first()", OFF_FRONT)
    code, report = check(linked("TwoWayQueue", *ends))
    assert code == 0 and report["kind"] == "list"


@pytest.mark.parametrize(("rest", "found"), [("at.next", set()), ("None", {"insert"})])
def test_one_may_be_the_end_where_other_places_count_from_one(check, rest, found):
    body = f"""\
if location == 0 or self.head is None:
    self.head = Node(x, self.head)
    return
at, place = self.head, 2
while at.next and (location == 1 or place < location):
    at, place = at.next, place + 1
at.next = Node(x, {rest} if place == 5 else at.next)"""
    source = linked("Chain", APPEND, ("insert(x, location)", body))
    assert faulty(check(source)[1]) == found


def test_a_create_may_ask_for_the_first_item(check):
    create = "create()", "self.head = Node(int(input()))"
    append = "append(x)", "last = self.head\n" + AT_BACK.partition("last = self.head\n")[2]
    code, report = check(linked("Chain", create, append))
    assert code == 0 and report["tested"] == ["create", "append"]


def test_what_a_constructor_keeps_beside_the_head_is_no_item(check):
    push = "push(x)", "self.head = Node(self.wrap(x), self.head)"
    source = linked("Stack", push, POP).replace("(self):\n", "(self, wrap):\n", 1)
    source = source.replace("self.head = None\n", "self.head, self.wrap = None, wrap\n", 1)
    assert check(source)[0] == 2


@pytest.mark.parametrize(("name", "code"), [("print_out", 1), ("print_addresses", 0)])
def test_a_printer_of_any_name_must_not_print_addresses(check, name, code):
    assert check(linked("Chain", APPEND, (f"{name}()", WALK.format("print(node)"))))[0] == code


@pytest.mark.parametrize(("name", "code"), [("item", 1), ("target", 0)])
def test_what_is_named_as_the_adders_item_is_no_node(check, name, code):
    body = f"""\
before, at = None, self.head
while at != {name}:
    before, at = at, at.next
if before:
    before.next = at.next
else:
    self.head = at.next"""
    add = "add(item)", "self.head = Node(item, self.head)"
    assert check(linked("Chain", add, (f"remove({name})", body)))[0] == code


def test_a_lent_node_has_the_accessors_that_the_file_calls(check):
    push = "push(node)", "node.setNext(self.head)\nself.head = node"
    pop = (
        "pop()",
        "top = self.head\nif top:\n    self.head = top.getNext()\n    return top.getData()",
    )
    code, report = check(linked("Stack", push, pop).replace(NODE, ""))
    assert code == 0 and report["tested"] == ["push", "pop"]


def test_a_builder_may_be_passed_the_number_of_items_to_read(check):
    body = (
        "for x in reversed([int(input()) for _ in range(n)]):\n    self.head = Node(x, self.head)"
    )
    code, report = check(linked("List", ("build(n)", body), ("remove_first()", POP[1])))
    assert code == 0 and report["tested"] == ["build", "remove_first"]


def test_a_demonstration_that_takes_the_name_of_a_class_is_skipped(check):
    assert check(STACK + "\nfor Node in range(2):\n    print(Node)\n")[0] == 0


def test_a_polynomial_is_a_list(check):
    assert faulty(
        check(linked("Polynomial", ("add_term(x)", AT_FRONT), ("pop()", "self.head.next")))[1]
    ) == {"pop"}


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("self.head = None", "self.head = node()", "NameError"),
        ("__init__(self)", "_init_(self)", "never runs"),
    ],
)
def test_a_class_of_any_name_may_fail_to_start(check, right, wrong, words):
    source = linked("Player", APPEND).replace(right, wrong, 1)
    assert words in check(source)[1]["faults"][0]["message"]
