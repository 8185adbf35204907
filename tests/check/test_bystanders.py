"""Loops, second lists and names that are near a fault, and are not to be taken for it."""

import pytest

from tests.check.parts import APPEND, AT_BACK, AT_FRONT, WALK, having, linked, summary
from tests.check.test_java_habits import ADD, java
from tests.check.test_vetting import doubly
from tests.java.jdk import needs_jdk

REMOVE_LAST = """\
if self.head is None or self.head.next is None:
    self.head = None
    return
at = self.head
while at.next:
    at = at.next
at = self.head
at.next = None"""


def reverse_by(*steps):
    walk = WALK.format("\n    ".join(steps))
    return "reverse()", f"other = List()\n{walk}\nself.head = other.head"


def test_a_walk_has_no_say_in_a_variable_that_is_set_afresh_after_it(fault):
    found = fault(linked("List", APPEND, ("remove_last()", REMOVE_LAST)))
    assert found["source"] == "at.next = None"
    assert found["message"] == (
        "After remove_last(), following next from head gives 1, but should give 1 2: "
        "nothing leads to 2."
    )


def test_what_a_second_lists_constructor_sets_is_not_set_in_the_first(fault):
    append = ("append(x)", f"self.size += 1\n{AT_BACK}")
    clear = ("clear()", "fresh = List()\nself.head = fresh.head")
    source = linked("List", append, ("__len__()", "return self.size"), clear)
    found = fault(having("self.size = 0", source))
    assert found["source"] == "self.head = fresh.head"
    assert found["message"].endswith("A write is missing: here clear never sets size.")


def test_a_wrong_link_in_a_second_list_is_blamed_where_it_is_written(fault):
    wrong = "other.head.prev = other.head.next"
    found = fault(doubly(reverse_by("other.head = Node(node.data, other.head)", wrong)))
    assert (found["kind"], found["source"]) == ("link", wrong)
    assert "A write is missing" not in found["message"]


def test_a_fault_that_is_taken_over_from_a_second_list_is_told_once(check):
    report = check(doubly(("prepend(x)", AT_FRONT), reverse_by("other.prepend(node.data)")))[1]
    assert summary(report) == [("link", "prepend")]
    assert report["faults"][0]["message"].endswith("reverse calls it, and fails too.")


@pytest.mark.parametrize(
    ("name", "found"), [("PriorityList", []), ("BetterList", [("unwritten", "add_first")])]
)
def test_a_priority_list_may_switch_off_an_adder_that_chooses_the_place(check, name, found):
    base = linked("List", APPEND, ("add_first(x)", AT_FRONT))
    off = "    def add_first(self, x):\n        raise NotImplementedError\n"
    assert summary(check(f"{base}\n\nclass {name}(List):\n{off}")[1]) == found


@needs_jdk
def test_a_position_that_is_compared_with_a_payload_is_an_item(judge):
    insert = """void insertAt(int position, int x) {
        Node at = head;
        while (at != null && at.item != position) at = at.next;
        if (at == null) return;
        Node n = new Node(); n.item = x; at.next = n; size++;
    }"""
    [found] = judge(java(ADD, insert).replace("item", "payload"))[1]["faults"]
    assert found["message"].endswith("A write is missing: here insertAt never sets node 3's next.")
