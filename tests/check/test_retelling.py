"""A failing call, told line by line."""

import re

from click.testing import CliRunner

from tests.check.parts import APPEND, AT_FRONT, WALK_TO, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk
from wardemo.cli import main

# No one change mends it: the walk is one short, and the link is the wrong one.
TAKE_LAST = """\
if not (self.head and self.head.next):
    self.head = None
    return
at = self.head  # start at the front
self.head.next = self.head
self.head = at.next.next"""
FIND_END = "at = self.head\nwhile at.next:\n    at = at.next\nreturn at"


def rows(found):
    """Each as its mark, its code and its notes."""
    parts = (re.fullmatch(r"([ >]) *\d+  (.*?)(?: +(?:#|//) (.*))?", e) for e in found["steps"][1:])
    return [each.groups() if each else None for each in parts]


def test_each_line_says_what_it_did(fault):
    found = fault(linked("List", APPEND, ("remove_last()", TAKE_LAST)))
    assert found["steps"][0] == "remove_last(), step by step, when it holds 1 2:"
    assert rows(found) == [
        (" ", "if not (self.head and self.head.next):", "False"),
        (" ", "at = self.head", "at → node 1"),
        (">", "self.head.next = self.head", "node 1's next → node 1 (wrong)"),
        (" ", "self.head = at.next.next", "head → node 1"),
    ]


def test_the_text_has_them_under_the_fault(write, fault):
    source = linked("List", APPEND, ("remove_last()", TAKE_LAST))
    text = CliRunner().invoke(main, ["check", str(write(source))]).stdout
    found = fault(source)
    assert "\n  ".join([found["source"], *found["steps"]]) in text


def test_a_fault_that_needs_no_more_words_is_not_retold(check):
    unguarded = ("get_last()", f"{FIND_END}.data")
    off_by_one = ("get(index)", f"{WALK_TO.format('index + 1')}return at.data")
    faults = check(linked("List", APPEND, unguarded, off_by_one))[1]["faults"]
    assert [each["steps"] for each in faults] == [[], []]


def test_a_helper_is_indented_under_its_call_unless_it_only_asks(fault):
    last = ("get_last()", "if self._is_odd():\n    return 0\nreturn self._end().data")
    found = fault(linked("List", APPEND, last, ("_end()", FIND_END), ("_is_odd()", "return 1 > 2")))
    assert rows(found) == [
        (" ", "if self._is_odd():", "False"),
        (" ", "return self._end().data", "calls _end"),
        (" ", "  at = self.head", "at → None"),
        (">", "  while at.next:", "raises AttributeError"),
    ]


def test_an_endless_loop_is_told_until_it_repeats(fault):
    body = "at, other = self.head, None\nwhile at:\n    other = at\n    print(other.data)"
    found = fault(linked("List", APPEND, ("tidy()", body)))
    assert [row and row[1] for row in rows(found)].count("while at:") == 3
    assert found["steps"][-1].strip() == "and so on"


def test_a_long_call_loses_its_middle(fault):
    body = "for turn in range(40):\n    spare = turn\nif self.head:\n    self.head.next = self.head"
    steps = fault(linked("List", APPEND, ("tidy()", body)))["steps"]
    assert len(steps) == 22 and steps[7].strip() == "(63 more steps)"
    assert "self.head.next = self.head" in steps[-1]


def test_lines_that_are_right_for_another_place_are_not_marked(fault):
    body = f"{WALK_TO.format('index - 1')}new = Node(x)\nnew.next = at.next\nat.next = new"
    found = fault(linked("List", APPEND, ("insert(index, x)", body)))
    assert len(found["steps"]) > 3 and "(wrong)" not in "".join(found["steps"])


def test_what_the_code_holds_cannot_steer_the_terminal(fault):
    body = TAKE_LAST.replace("at = self.head ", "at = self.head; s = '\x1b[31m#'")
    steps = fault(linked("List", APPEND, ("remove_last()", body)))["steps"]
    assert "s = '#'" in steps[2] and "\x1b" not in "".join(steps)


def test_a_wrong_count_that_skips_a_write_is_blamed(fault):
    push = ("push(x)", f"self.size += 1\n{AT_FRONT}")
    pop = "if not self.size:\n    return\nself.size = -self.size\nif self.size == 0:\n"
    pop += "    self.head = None\nelif self.head.next:\n    self.head = self.head.next"
    found = fault(having("self.size = 0", linked("Stack", push, ("pop()", pop))))
    assert found["source"] == "self.size = -self.size"
    assert f"sets size wrongly, and line {found['line'] + 1} then goes by" in found["message"]


@needs_jdk
def test_java_is_told_in_its_own_words(judge):
    take = """void removeLast() {
        if (size == 0) return;
        if (size < 2) {
            head = null;
        } else {
            Node at = head; // the front
            at.next = at;
            head = at.next.next;
        }
        size--;
    }"""
    [found] = judge(java(ADD, take))[1]["faults"]
    assert rows(found) == [
        (" ", "if (size == 0) return;", "false"),
        (" ", "if (size < 2) {", "false"),
        (" ", "Node at = head;", "at → node 2"),
        (">", "at.next = at;", "node 2's next → node 2 (wrong)"),
        (" ", "head = at.next.next;", "head → node 2"),
        (" ", "size--;", "size = 1"),
    ]


def test_a_generator_has_no_steps_to_tell(fault):
    walk = "at = self.head\nwhile at and at.next:\n    yield at.data\n    at = at.next"
    found = fault(linked("List", APPEND, ("__iter__()", walk)))
    assert (found["source"], found["steps"]) == ("while at and at.next:", [])


def test_a_node_keeps_its_name_when_its_item_is_wiped(fault):
    body = "if self.head:\n    old = self.head\n    old.data = None\n    old.next = old"
    notes = [row[2] for row in rows(fault(linked("List", APPEND, ("remove_first()", body))))]
    assert notes[-2:] == ["node 1's data → None", "node 1's next → node 1"]


def test_a_page_keeps_their_columns_and_their_text(check, tmp_path):
    body = TAKE_LAST.replace(
        "self.head and self.head.next", "self.head and self.head.next and '<b>'"
    )
    check(linked("List", APPEND, ("remove_last()", body)), "--html", tmp_path / "run.html")
    [steps] = re.findall(
        r'(?s)<pre tabindex="0">(.*?)</pre>', (tmp_path / "run.html").read_text("utf-8")
    )
    assert "&lt;b&gt;" in steps and steps.count("\n") == 3 and "\n&gt;  " in steps
