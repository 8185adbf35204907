"""Where the author's own text shows which line was meant for the case that fails."""

import pytest

from tests.check.parts import APPEND, AT_FRONT, NODE, PUSH, WALK, faulty, films, having, linked
from tests.check.test_java_habits import ADD, java
from tests.check.test_vetting import doubly
from tests.java.jdk import needs_jdk
from wardemo.explain.markup import code

SHOW = WALK.format("print(node.data)")
TURN = "at, self.head = self.head, None\nwhile at:\n"
TURN += "    at.next, self.head, at = self.head, at, at.next"


def test_a_loops_own_counter_is_not_taken_for_the_size(fault):
    remove = """\
if index == 0:
    self.head, self.count = self.head.next, self.count - 1
    return
at = self.head
count = 1
while count < index:
    at, count = at.next, count + 1
at.next = at.next.next"""
    methods = ("push(x)", f"self.count += 1\n{AT_FRONT}"), ("size()", "return self.count")
    found = fault(having("self.count = 0", linked("List", *methods, ("remove_at(index)", remove))))
    assert found["source"] == "at.next = at.next.next" and "A write is missing" in found["message"]


def test_a_method_that_lacks_self_is_blamed_for_its_callers_crash(check):
    source = linked("List", APPEND, ("add_first(x)", "self._link(x)"), ("_link(x)", AT_FRONT))
    [found] = check(source.replace("_link(self, x)", "_link(x)"))[1]["faults"]
    assert found["source"] == "def _link(x):" and "_link needs self" in found["message"]


def test_a_film_quotes_a_line_that_its_code_pane_does_not_have(check, tmp_path):
    source = linked("List", APPEND).replace("__init__(self):", "_init_(self):")
    check(source, "--html", tmp_path / "run.html")
    [film] = films((tmp_path / "run.html").read_text("utf-8")).values()
    assert f"Line 8, {code('def _init_(self):')}: append(1)" in film


def test_a_field_that_is_not_among_the_slots_is_put_down_to_them(fault):
    source = linked("List", APPEND).replace("Node:\n", "Node:\n    __slots__ = 'item', 'next'\n", 1)
    found = fault(source)
    assert found["line"] == 2 and "data is not among the __slots__." in found["message"]


def test_a_reverse_that_sets_the_head_itself_may_return_any_node(check):
    turn = """\
if not (node and node.next):
    self.head = node
    return node
self.reverse(node.next).next = node
node.next = None
return node"""
    report = check(linked("List", APPEND, ("reverse(node)", turn)))[1]
    assert report["ok"] and "reverse" in report["tested"]


def test_a_case_for_one_item_that_is_passed_over_is_blamed_for_its_test(fault):
    take = """\
if self.head is None:
    return
if self.head is self:
    self.head = None
    return
at = self.head
while at.next.next:
    at = at.next
at.next = None"""
    found = fault(linked("List", APPEND, ("remove_last()", take)))
    assert found["source"] == "if self.head is self:" and "false with one item" in found["message"]


def test_a_test_that_only_says_not_found_passes_the_blame_to_its_loop(fault):
    remove = """\
if self.head and self.head.data == key:
    self.head = self.head.next
    return
at = self.head
while at and at.next and at.next.data // 2 > 1000:
    at = at.next
if not (at and at.next) or at.next.data != key:
    print("not found")
    return
at.next = at.next.next"""
    assert fault(linked("List", APPEND, ("remove(key)", remove)))["source"].startswith("while at")


def test_a_printer_that_reverses_the_list_is_blamed_and_not_the_reverse(fault):
    methods = ("_reverse()", TURN), ("display()", f"self._reverse()\n{SHOW}")
    found = fault(linked("List", APPEND, *methods))
    assert found["source"] == "self._reverse()" and "nothing puts it back" in found["message"]


def test_a_wrappers_own_count_is_traced_to_the_call_that_spoilt_it(check):
    stack = """
class Stack:
    def __init__(self):
        self.items, self.count = _Chain(), 0

    def push(self, x):
        self.items.push(x)
        self.count += 1

    def pop(self):
        self.count -= 1
        return self.items.pop()

    def size(self):
        return self.count
"""
    pop = "if not self.head:\n    raise IndexError\nfirst, self.head = self.head, self.head.next\n"
    chain = linked("_Chain", PUSH, ("pop()", f"{pop}return first.data"))
    [found] = check(chain + stack, "--class", "Stack")[1]["faults"]
    assert (found["method"], found["source"]) == ("pop", "self.count -= 1")
    assert "left out" not in found["message"]


def test_a_test_that_crashes_is_not_mended_by_leaving_it_out(check):
    add = ("add_first(x)", f"if not self.head.is_last():\n    pass\n{AT_FRONT}")
    faults = check(linked("List", APPEND, add))[1]["faults"]
    assert faults and not any("true, the call" in each["message"] for each in faults)


def test_a_line_is_not_disarmed_where_a_second_fault_hides_the_right_test(check):
    insert = """\
new = Node(x, node.next)
if new.next is None:
    new.next.prev = new
node.next = new
node.next.prev = new"""
    crash = check(doubly(("insert_after(node, x)", insert)))[1]["faults"][0]
    assert crash["kind"] == "crash" and "With this" not in crash["message"]


@needs_jdk
def test_an_early_return_in_java_gives_what_the_last_one_does(fault):
    remove = """Chain remove(int key) {
        Node at = head, before = null;
        if (at != null && at.item == key) {
            head = at.next;
        }
        while (at != null && at.item != key) { before = at; at = at.next; }
        if (at != null) before.next = at.next;
        return this;
    }"""
    found = fault(java(ADD, remove), name="Chain.java")
    assert found["source"] == "head = at.next;" and "`return this;` after" in found["message"]


def test_a_removal_that_copies_the_next_node_may_leave_the_last(check):
    body = "if node.next:\n    node.data, node.next = node.next.data, node.next.next"
    report = check(linked("List", APPEND, ("delete_node(node)", body)))[1]
    assert report["ok"] and "delete_node" in report["tested"]


def test_a_node_that_is_first_unlinked_is_no_new_one(check):
    add = "node.next, self.head = self.head, node"
    remove = "if self.head is node:\n    self.head = node.next\n    return\nat = self.head\n"
    remove += "while at.next is not node:\n    at = at.next\nat.next = node.next"
    again = ("add_to_front(node)", "self.remove(node)\nself.push(node)\nnode.next")
    report = check(linked("List", ("push(node)", add), ("remove(node)", remove), again))[1]
    assert (report["ok"], report["not_tested"]) == (True, ["add_to_front"])


@pytest.mark.parametrize("names", ["predecessor, successor", "before, after"])
def test_an_adder_may_be_given_both_its_neighbours(check, names):
    left, right = names.split(", ")
    source = linked("List", (f"add(x, {names})", f"{left}.next = Node(x, {right})"))
    report = check(source.replace("self.head = None", "self.head = Node(None, Node(None))"))[1]
    assert (report["ok"], report["tested"]) == (True, ["add"])


def test_a_list_that_no_adder_can_start_is_given_its_first_node(check):
    behind = "at = self.head\nwhile at.next:\n    at = at.next\nat.next = Node(x)"
    in_front = f"self.head.data\n{AT_FRONT}"
    take = ("remove_first()", "if self.head.next:\n    self.head = self.head.next")
    source = linked("List", ("add_last(x)", behind), ("add_first(x)", in_front), take)
    source = source.replace(
        "(self):\n        self.head = None", "(self, head):\n        self.head = head"
    )
    assert check(source)[0] == 0


def test_a_class_that_a_later_one_replaces_is_said_to_be_unchecked(check):
    source = linked("List", APPEND) + linked("List", PUSH).removeprefix(NODE)
    assert "In mine.py, the List at line 7 was not checked" in check(source)[1]["notes"][0]


@needs_jdk
def test_a_removal_by_any_object_may_want_a_part_of_the_record(judge):
    player = "static class Player { int score; Player(int score) { this.score = score; } }"
    add = ADD.replace("int x", "Player p").replace("= x;", "= p.score;")
    remove = """void remove(Object x) {
        if (head != null && head.item == x) { head = head.next; return; }
        for (Node at = head; at != null && at.next != null; at = at.next)
            if (at.next.item == x) at.next = at.next.next;
    }"""
    assert judge(java(player, add, remove, item="Object"))[0] == 0


@pytest.mark.parametrize(
    "method",
    [
        ("remove(after)", "if after.next:\n    after.next = after.next.next"),
        ("link_to(index)", "self.head.next = self.head"),
        ("split()", "if self.head and self.head.next:\n    self.head = None\n    return [List()]"),
        ("peek()", "# Assuming that head is not None\nreturn self.head.data"),
    ],
)
def test_what_its_name_or_comment_says_is_no_fault(check, method):
    assert check(linked("List", APPEND, method))[0] == 0


@pytest.mark.parametrize(
    "method",
    [
        ("remove_by_name(name)", "print(name == self.head)"),
        ("insert_between(node, x)", "made = Node(x, node.next)"),
    ],
)
def test_a_method_that_is_named_for_a_change_must_make_it(check, method):
    assert faulty(check(linked("List", APPEND, method))[1]) == {method[0].partition("(")[0]}


def test_a_size_may_be_the_sum_of_two_counters(check):
    methods = [
        ("add_first(x)", f"self.left_count += 1\n{PUSH[1]}"),
        ("add_last(x)", f"self.right_count += 1\n{APPEND[1]}"),
        ("size()", "return self.left_count + self.right_count"),
    ]
    assert check(having("self.left_count = self.right_count = 0", linked("List", *methods)))[0] == 0
