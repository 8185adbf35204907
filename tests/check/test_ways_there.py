"""What a message says of the way to its line: a null's origin, a variable's, and a call."""

import pytest
from click.testing import CliRunner

from tests.check.parts import APPEND, POP, PUSH, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk
from wardemo.cli import main

GUARD = "if self.head is None:\n    return\n"
FRONT = f"{GUARD}if self.head.data == x:\n    self.head = self.head.next\n    return\n"
SEEK = "at = self.head\nwhile at.next and at.next.data != x:\n    at = at.next\n"


def line_of(source, text):
    [number] = [n for n, line in enumerate(source.split("\n"), 1) if line.strip() == text]
    return number


def test_a_null_link_is_named_with_its_node(fault):
    found = fault(linked("List", APPEND, ("remove(x)", f"{FRONT}{SEEK}at.next = at.next.next")))
    said = f"At line {found['line']}, at.next is None: at is at node 1, the only one."
    assert said in found["message"]


def test_a_null_variable_is_traced_to_the_helper_that_gave_it(fault):
    seek = ("_before(x)", f"{SEEK}return at if at.next else None")
    remove = ("remove(x)", f"{FRONT}before = self._before(x)\nbefore.next = before.next.next")
    source = linked("List", APPEND, seek, remove)
    call, end = (
        line_of(source, "before = self._before(x)"),
        line_of(source, seek[1].split("\n")[-1]),
    )
    said = f"before is None: line {call} got that from _before, which ended at line {end}."
    assert said in fault(source)["message"]


def test_a_null_that_the_call_has_stored_is_traced_to_that_line(fault):
    body = f"{GUARD}gone = self.head\nself.head = gone.next\nprint(self.head.data)"
    source = linked("Stack", PUSH, ("step()", body), POP)
    said = f"self.head is None: line {line_of(source, 'self.head = gone.next')} has made it so."
    assert said in fault(source)["message"]


@needs_jdk
def test_a_null_is_named_through_getters_and_bare_fields(judge):
    second = "int second() {\nif (head == null) return -1;\nreturn head.getNext().item;\n}"
    getter = "Node next;\nNode getNext() { return next; } }"
    [found] = judge(java(ADD, second).replace("Node next; }", getter))[1]["faults"]
    assert "head.getNext() is null: head is at node 1, the only one." in found["message"]


def test_the_empty_case_needs_no_word_on_its_null(fault):
    body = "gone, self.head = self.head, self.head.next\nreturn gone.data"
    assert fault(linked("Stack", PUSH, ("pop()", body)))["message"].endswith("empty case first.")


def test_a_line_of_another_method_comes_with_the_call_that_led_there(fault):
    remove = ("remove(x)", f"{FRONT}{SEEK}at.next = at.next and at.next.next")
    last = "at = self.head\nwhile at.next:\n    at = at.next\nself.remove(at.data)\nreturn at.data"
    source = linked("List", APPEND, remove, ("remove_last()", f"{GUARD}{last}"))
    call = line_of(source, "self.remove(at.data)")
    assert f"remove_last comes to this line by its call at line {call}." in fault(source)["message"]


def test_a_line_that_is_right_says_where_its_node_came_from(fault):
    source = linked("List", APPEND, ("get_last()", f"{GUARD}end = self.head\nreturn end.data"))
    said = f"Here end is at node 1, from line {line_of(source, 'end = self.head')}."
    assert said in fault(source)["message"]


def test_a_node_keeps_its_name_when_its_item_is_overwritten(fault):
    front = "if index == 0:\n    self.head = Node(x, self.head)\n    return\n"
    walk = "at = self.head\nfor _ in range(index + 1):\n    at = at.next or at\n"
    body = f"{front}{walk}at.next = Node(at.data, at.next)\nat.data = x"
    found = fault(linked("List", APPEND, ("insert(index, x)", body)))
    new = found["operations"][-1].rstrip(")").split()[-1]
    assert f"at node {new}" not in found["message"]


def test_a_wrong_answer_names_every_line_that_made_it(fault):
    walk = "while at and at.data != x:\n    at = at.next\n    place += 3\n"
    body = f"at = self.head\nplace = 7\n{walk}if not at:\n    return -1\nreturn place"
    source = linked("List", APPEND, ("index_of(x)", body))
    said = f"answers with place, as set at line {line_of(source, 'place = 7')}."
    assert said in fault(source)["message"]


@pytest.mark.parametrize("name", ["to_list", "size"])
def test_a_method_that_never_returns_its_result_is_told_so(fault, name):
    body = "found, at = [], self.head\nwhile at:\n    found.append(at.data)\n    at = at.next"
    found = fault(linked("List", APPEND, (f"{name}()", body)))
    assert found["source"].startswith(f"def {name}") and "no return" in found["message"]


@needs_jdk
def test_a_size_that_is_set_in_another_list_is_named(judge):
    pop = "void pop() {\nif (head == null) return;\nChain rest = new Chain();\nrest.size--;\n"
    source = java(ADD, f"{pop}head = head.next;\n}}", "int size() { return size; }")
    [found] = judge(source)[1]["faults"]
    assert f"Line {line_of(source, 'rest.size--;')} sets it in another object." in found["message"]


def test_a_condition_that_keeps_a_call_from_its_write_is_named(fault):
    test = "if at is None and self.head is None:"
    walk = "at = self.head\nwhile at.next:\n    at = at.next\n"
    first = "if not self.head:\n    self.head = Node(x)\n    return\n"
    source = linked(
        "List",
        PUSH,
        ("append(x)", f"{first}{walk}{test}\n    at.next = Node(x)\n    at.next.next = at"),
    )
    found = fault(source)
    assert f"The condition at line {line_of(source, test)} keeps it from there." in found["message"]


def test_a_report_says_how_nodes_are_named_only_where_it_names_one(write):
    def text(*methods):
        return CliRunner().invoke(main, ["check", str(write(linked("Stack", *methods)))]).stdout

    assert "named by its item" not in text(PUSH, ("pop()", "self.head = self.head.next"))
    assert "named by its item" in text(
        ("push(x)", "self.head = Node(x)\nself.head.next = self.head")
    )


def test_source_that_a_message_quotes_cannot_steer_the_terminal(fault):
    body = f"{GUARD}at = self.head.next and '\x1b[31m'\nreturn at.upper()"
    found = fault(linked("List", APPEND, ("second()", body)))
    assert "last set it, to self.head.next" in found["message"] and "\x1b" not in found["message"]
