"""A chain that every instance shares, as two players' hands must not."""

import pytest

from tests.check.parts import NODE
from tests.java.jdk import needs_jdk

HAND = """\
public class Chain {
    static class Node { int item; Node next; }
    %s Node top;
    public Chain() { %s }
    public void push(int x) { Node n = new Node(); n.item = x; n.next = top; top = n; }
    public int pop() {
        if (top == null) throw new IllegalStateException();
        int x = top.item; top = top.next; return x;
    }
}"""
HEADED = """
class Stack:
    def __init__(self, head={}):
        self.head = head or Node(None)

    def push(self, x):
        self.head.next = Node(x, self.head.next)

    def pop(self):
        if first := self.head.next:
            self.head.next = first.next
            return first.data
"""


def sharing(result):
    code, report = result
    assert code == 0
    notes = (note for note in report["notes"] if note.startswith("Only one can be used"))
    return next((note.split(": ")[1].split(".")[0] for note in notes), None)


@needs_jdk
@pytest.mark.parametrize(
    ("parts", "seen"),
    [
        (("static", ""), "a second Chain starts out with the first one's items"),
        (("static", "top = null;"), "making a second Chain empties the first"),
        (("", "top = null;"), None),
    ],
)
def test_a_static_top_gets_a_note(judge, parts, seen):
    assert sharing(judge(HAND % parts)) == seen


@pytest.mark.parametrize(
    ("default", "seen"),
    [("Node(None)", "a second Stack starts out with the first one's items"), ("None", None)],
)
def test_so_does_a_sentinel_that_is_a_default_argument(check, default, seen):
    assert sharing(check(NODE + HEADED.format(default))) == seen
