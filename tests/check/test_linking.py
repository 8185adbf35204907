"""Methods that work on a chain, in a class that has no way to make one."""

import pytest
from click.testing import CliRunner

from tests.check.parts import NODE, OFF_FRONT, faulty, films, having, linked, summary
from tests.java.jdk import needs_jdk
from wardemo.cli import main

REVERSE = """
class Exercises:
    def reverse(self, head):
        done = None
        while head:
            head.next, done, head = done, head, head.next
        return done
"""
DROP = """
class Node { int item; Node next; Node prev; }
public class Drop {
    private static Node remove(Node start, int item) {
        Node at = start;
        while (at != null && at.item != item) at = at.next;
        if (at == null) return start;
        if (at.next != null) at.next.prev = at.prev;
        if (at.prev == null) return at.next;
        at.prev.next = at.next;
        return start;
    }
    public static void main(String[] words) { remove(null, 1); }
}
"""


def test_an_exercise_is_given_a_chain(check):
    code, report = check(NODE + REVERSE)
    assert (code, report["tested"]) == (0, ["reverse"])
    assert (
        "No method was seen to add an item, so the check linked the nodes itself."
        in report["notes"]
    )


def test_its_fault_shows_the_chain_that_it_was_given(check, tmp_path):
    source = NODE + REVERSE.replace("while head:", "while head and head.next:")
    [fault] = check(source, "--html", tmp_path / "run.html")[1]["faults"]
    assert fault["operations"] == ["head = 1", "head = reverse(head)"] and fault["kind"] == "lost"
    [film] = films((tmp_path / "run.html").read_text("utf-8")).values()
    assert "head = reverse(head)" in film


@needs_jdk
def test_back_links_are_made_for_methods_that_use_them(check):
    assert check(DROP, name="Drop.java")[1]["kind"] == "doubly linked list"
    assert check(DROP, name="Drop.java")[0] == 0
    slip = DROP.replace("at.next.prev = at.prev", "at.next.prev = at")
    assert summary(check(slip, name="Drop.java")[1]) == [("link", "remove")]


def test_a_back_link_that_no_method_uses_is_left_alone(check):
    node = NODE.replace("self.next = next", "self.next, self.prev = next, None")
    assert check(node + REVERSE)[1]["ok"]


def test_a_class_with_its_own_head_is_given_one_too(check):
    assert check(linked("LinkedList", ("remove_first()", OFF_FRONT)))[0] == 0
    slip = OFF_FRONT.replace("self.head.next", "None")
    assert faulty(check(linked("LinkedList", ("remove_first()", slip)))[1]) == {"remove_first"}


@pytest.mark.parametrize(
    ("name", "field", "use"),
    [
        ("CircularList", "pass", "pass"),
        ("LinkedList", "self.size = 0", "self.size -= 1"),
        ("LinkedList", "self.tail = None", "print(self.tail)"),
    ],
)
def test_a_ring_a_size_or_a_tail_is_not_guessed_at(check, name, field, use):
    assert check(having(field, linked(name, ("remove_first()", f"{use}\n{OFF_FRONT}"))))[0] == 2


def test_a_tree_is_not_given_a_chain(check):
    node = "class Node:\n    def __init__(self, data):\n        self.data = data\n"
    node += "        self.left = self.right = None\n"
    depth = "class Measures:\n    def size(self, root):\n"
    depth += "        return root and 1 + self.size(root.left) + self.size(root.right) or 0\n"
    assert check(node + depth)[0] == 2


def test_show_says_that_it_cannot_add(write, tmp_path):
    flags = ["--script", "reverse", "-o", str(tmp_path / "run.html")]
    result = CliRunner().invoke(main, ["show", str(write(NODE + REVERSE)), *flags])
    assert result.exit_code == 2 and "No way was found to put items" in result.stderr


def test_a_class_that_only_removes_is_lent_a_node_and_a_chain(fault):
    body = "if self.head:\n    self.head = self.head.next.next"
    found = fault(linked("List", ("remove_first()", body)).replace(NODE, ""))
    assert found["source"] == "self.head = self.head.next.next"


@pytest.mark.parametrize(("name", "end"), [("clinkedlist", "!= None"), ("List", "!= self.head")])
def test_no_plain_chain_is_linked_for_what_may_be_a_ring(check, name, end):
    body = f"at = self.head.next\nwhile at {end}:\n    at = at.next"
    source = linked(name, ("remove_last()", f"if not self.head:\n    return\n{body}"))
    assert check(source)[0] == 2
