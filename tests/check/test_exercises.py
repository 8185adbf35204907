"""Methods beyond a list's own operations: the usual exercises, and those of no known meaning."""

import pytest

from tests.check.parts import APPEND, WALK, faulty, having, linked, summary
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

ITEMS = (
    "items = []\n" + WALK.format("items.append(node.data)") + "\nif not items:\n    return None\n"
)
REFILL = "\nself.head = None\nfor x in items[::-1]:\n    self.head = Node(x, self.head)"
# A signature, the ways to do it rightly, and a wrong way.
EXERCISES = [
    ("find_min()", ["return min(items)", "print('least:', min(items))"], "return min(items[:2])"),
    ("get_max()", ["return max(items)"], "return max(items[:-1] or items)"),
    (
        "get_smallest()",
        [f"items.remove(min(items)){REFILL}"],
        f"del items[len(items) // 2]{REFILL}",
    ),
    ("remove_max()", [f"items.remove(max(items)){REFILL}"], f"del items[len(items) // 2]{REFILL}"),
    (
        "middle()",
        ["return items[len(items) // 2]", "return items[(len(items) - 1) // 2]"],
        "return items[len(items) // 3]",
    ),
    ("kth_from_end(k)", ["return items[-k]", "return items[-k - 1]"], "return items[-min(k, 2)]"),
    ("is_palindrome()", ["return items == items[::-1]"], "return items[0] == items[-1]"),
    (
        "bubble_sort()",
        [f"items.sort(){REFILL}", f"items.sort(reverse=True){REFILL}"],
        f"items[:3] = sorted(items[:3]){REFILL}",
    ),
    (
        "remove_duplicates()",
        [f"items = sorted(set(items)){REFILL}"],
        f"items = [x for n, x in enumerate(items) if n != 1 or x != items[0]]{REFILL}",
    ),
]


@pytest.mark.parametrize(("signature", "right", "wrong"), EXERCISES)
def test_an_exercise_is_held_to_its_answer(check, signature, right, wrong):
    name = signature.partition("(")[0]
    for body in right:
        code, report = check(linked("List", APPEND, (signature, ITEMS + body)))
        assert code == 0 and name in report["tested"]
        assert not any("Checked only" in note for note in report["notes"])
    assert faulty(check(linked("List", APPEND, (signature, ITEMS + wrong)))[1]) == {name}


@pytest.mark.parametrize(
    "method",
    [
        ("get_max()", "return 1000"),
        ("sort()", f"{ITEMS}return sorted(items)"),
        ("sort()", f"{ITEMS}counts = [0, 0, 0]\nfor x in items:\n    counts[x] += 1"),
    ],
)
def test_its_name_may_stand_for_something_else(check, method):
    assert check(linked("List", APPEND, method))[0] == 0


def test_a_sort_may_take_the_head_and_return_the_new_one(check):
    sort = """\
if head is None:
    return None
rest = self.sort(head.next)
if rest is None or head.data <= rest.data:
    head.next = rest
    return head
head.next = rest.next
rest.next = {}
return rest"""
    for link, found in (("self.sort(head)", set()), ("head", {"sort"})):
        assert faulty(check(linked("List", APPEND, ("sort(head)", sort.format(link))))[1]) == found


def test_a_join_is_also_given_an_empty_list(check):
    link = "if self.head:\n    self.tail.next = {0}\nelse:\n    self.head = {0}\nself.tail = {1}"
    append = "node = Node(x)\n" + link.format("node", "node")
    extend = link.format("other.head", "other.tail")
    source = having(
        "self.tail = None", linked("List", ("append(x)", append), ("extend(other)", extend))
    )
    [fault] = check(source)[1]["faults"]
    assert fault["operations"][-1] == "extend(another with no items)"


@pytest.mark.parametrize(
    ("item", "found"),
    [("value", []), ("6", [("items", "add_second")]), ("None", [("items", "add_second")])],
)
def test_a_new_node_must_hold_the_item_that_was_given(check, item, found):
    body = f"if self.head:\n    self.head.next = Node({item}, self.head.next)"
    assert summary(check(linked("List", APPEND, ("add_second(value)", body)))[1]) == found


def test_a_name_that_says_backwards_is_a_promise(check):
    source = linked("List", APPEND, ("backwards()", ITEMS + "return str(items{})"))
    assert check(source.replace("{}", "[::-1]"))[0] == 0
    assert faulty(check(source.replace("{}", ""))[1]) == {"backwards"}


@needs_jdk
@pytest.mark.parametrize(
    "method",
    [
        "void rotate(int k) { Node at = head; while (at != null) at = at.next; at.next = head; }",
        """void printNext(int pos) {
            for (Node at = head; at != null; at = at.next) if (at.item == pos) at.next.item += 0;
        }""",
    ],
)
def test_a_count_in_range_or_an_item_that_it_seeks_must_not_crash_it(check, method):
    [fault] = check(java(ADD, method), name="Chain.java")[1]["faults"]
    assert fault["kind"] == "crash"


def test_a_sort_that_loses_items_is_shown_losing_them(check):
    body = "at = self.head\nwhile at and at.next and at.next.next:\n"
    body += "    at.next = at.next.next if at.data > at.next.data else at.next\n    at = at.next"
    assert summary(check(linked("List", APPEND, ("sort()", body)))[1]) == [("lost", "sort")]
