"""Classes that were written to be driven from a menu."""

import textwrap

import pytest

from tests.check.parts import APPEND, AT_BACK, AT_FRONT, POP, PUSH, faulty, linked

BACK_IN_A_LOOP = textwrap.indent(AT_BACK.replace("return", "continue"), "    ")


def by_choice(first, second, names=(1, 2)):
    branches = zip(("if", "elif"), names, (first, second), strict=True)
    return "\n".join(
        f"{word} where == {name!r}:\n{textwrap.indent(body, '    ')}"
        for word, name, body in branches
    )


@pytest.mark.parametrize("names", [(1, 2), ("front", "back")])
def test_each_choice_of_a_parameter_is_tried(check, names):
    body = by_choice(AT_FRONT, AT_BACK, names)
    assert check(linked("List", ("insert(x, where)", body)))[0] == 0
    body = body.replace("last.next = Node(x)", "self.head.next = Node(x)")
    [fault] = check(linked("List", ("insert(x, where)", body)))[1]["faults"]
    assert fault["operations"][-1] == f"insert(3, {names[1]!r})"


def test_a_choice_may_come_with_an_item_that_is_typed(check):
    body = f"x = int(input())\n{by_choice(AT_FRONT, AT_BACK)}"
    code, report = check(linked("List", ("insert(where)", body)))
    assert code == 0 and report["tested"] == ["insert"]


def test_what_a_menu_of_any_name_calls_is_no_helper(check):
    looks = [(f"{name}()", "print(self.head and self.head.data)") for name in ("ver", "mira")]
    drop = ("suelta()", "self.head = self.head.next")
    menu = ("empieza()", "[self.push, self.ver, self.mira, self.suelta][int(input())]()")
    assert faulty(check(linked("List", PUSH, *looks, drop, menu))[1]) == {"suelta"}


@pytest.mark.parametrize("stop", ['input("More? ") == "n"', 'int(input("More? ")) != 1'])
def test_an_adder_may_ask_whether_there_is_more(check, stop):
    add = (
        f"while True:\n    self.head = Node(int(input()), self.head)\n    if {stop}:\n        break"
    )
    code, report = check(linked("List", ("create()", add), POP))
    assert code == 0 and report["tested"] == ["create", "pop"]


def test_a_choice_may_also_be_ruled_out(check):
    body = f"if where != 1:\n    print(x)\n{by_choice(AT_FRONT, AT_BACK)}"
    code, report = check(linked("List", ("insert(x, where)", body)))
    assert code == 0 and report["tested"] == ["insert"]


def test_an_adder_may_say_that_the_list_must_first_be_created(check):
    create = "create()", f"for _ in range(int(input())):\n    x = int(input())\n{BACK_IN_A_LOOP}"
    add = "add_first(x)", f"if not self.head:\n    return print('Empty')\n{AT_FRONT}"
    code, report = check(linked("List", create, add))
    assert code == 0 and "add_first" in report["tested"]


def test_an_index_that_is_counted_down_is_no_menu(check):
    body = """\
if index == 0:
    self.head = self.head.next
    return
at = self.head
while index != 1:
    at = at.next
    index -= 1
at.next = at.next.next"""
    assert check(linked("List", APPEND, ("remove_at(index)", body)))[0] == 0
