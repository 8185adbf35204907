"""Items that are equal, and a first item that the constructor is given."""

import pytest

from tests.check.parts import APPEND, NODE, POP, PUSH, having, linked
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

REMOVE = """\
lead = at = Node(None, self.head)
while at and at.next:
    if at.next.data == key:
        at.next = at.next.next
        self.head = lead.next{}
    at = at.next"""
IN_ORDER = """\
if self.head is None or x {} self.head.data:
    self.head = Node(x, self.head)
    return
before, at = None, self.head
while at and at.data < x:
    before, at = at, at.next
before.next = Node(x, at)"""


@pytest.mark.parametrize("then", ["break", "continue"])
def test_a_removal_may_take_one_of_the_equal_items_or_all(check, then):
    body = REMOVE.format(f"\n        {then}")
    assert check(linked("List", APPEND, ("remove(key)", body)))[0] == 0


def test_a_removal_must_not_take_only_some(fault):
    found = fault(linked("List", APPEND, ("remove(key)", REMOVE.format(""))))
    assert "one of the equal items, or all of them" in found["message"]
    assert "With a return after this line" in found["message"]


@pytest.mark.parametrize(("sign", "calls"), [("<=", []), ("<", [["add(1)", "add(1)"]])])
def test_a_sorted_adder_must_not_crash_on_an_equal_item(check, sign, calls):
    faults = check(linked("SortedList", ("add(x)", IN_ORDER.format(sign))))[1]["faults"]
    assert [each["operations"] for each in faults] == calls


def counted(start):
    push = "push(x)", f"{PUSH[1]}\nself.count += 1"
    pop = "pop()", POP[1].replace("return", "self.count -= 1\nreturn")
    source = linked("Stack", push, pop, ("size()", "return self.count"))
    source = having(f"self.count = 0\n        if first is not None:\n            {start}", source)
    return source.replace("__init__(self):", "__init__(self, first=None):")


@pytest.mark.parametrize("start", ["self.push(first)", "self.name = first"])
def test_an_optional_argument_may_be_a_first_item_or_not(check, start):
    assert check(counted(start))[0] == 0


def test_an_optional_first_item_must_be_counted(fault):
    found = fault(counted("self.head = Node(first)"))
    assert found["source"] == "self.head = Node(first)"
    assert "count is 0; when push adds that item, it is 1" in found["message"]


@needs_jdk
def test_so_must_that_of_a_second_constructor(fault):
    makers = "Chain() { }", "Chain(int x) {\nhead = new Node(); head.item = x;\n}"
    found = fault(java(*makers, ADD, "int size() { return size; }"), name="Chain.java")
    assert "The constructor leaves a field wrong: size is 0" in found["message"]


RING_APPEND = """\
last = self.head
while last and last.next is not self.head:
    last = last.next
node = Node(x, self.head)
self.head = self.head or node
(last or node).next = node"""
ROUND = "at = self.head\nwhile at:\n    print(at.data)\n    at = at.next\n    if {}:\n        break"


@pytest.mark.parametrize(
    ("test", "said"),
    [
        ("at.data == self.head.data", "cannot tell two nodes with equal items apart"),
        ("at == self.head", "Use `is` to tell two apart"),
        ("at is self.head", None),
    ],
)
def test_a_printer_must_tell_equal_items_apart(check, test, said):
    node = "@dataclasses.dataclass\nclass Node:\n    data: int\n    next: object = None\n"
    ring = linked("Ring", ("append(x)", RING_APPEND), ("show()", ROUND.format(test)))
    report = check(f"import dataclasses\n{ring.replace(NODE, node)}")[1]
    found = [(each["source"], said in each["message"]) for each in report["faults"]]
    assert found == [(f"if {test}:", True)] * bool(said)
    assert report["classes"][0]["called"].startswith("circular")


@pytest.mark.parametrize(("comment", "code"), [("# Assumes no duplicates.\n", 0), ("", 1)])
def test_a_comment_may_rule_out_equal_items(check, comment, code):
    assert check(linked("List", APPEND, ("remove(key)", comment + REMOVE.format(""))))[0] == code
