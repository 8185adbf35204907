"""Failures that are told as one fault, and faults that several classes share."""

from click.testing import CliRunner

from tests.check.parts import (
    APPEND,
    AT_BACK,
    AT_FRONT,
    OFF_FRONT,
    POP,
    PUSH,
    WALK,
    having,
    linked,
    summary,
)
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk
from wardemo.cli import main

SEEK = "at = self.head\nwhile at.data != key:\n    at = at.next\n"


def test_a_crash_for_an_absent_item_and_on_an_empty_list_are_one(fault):
    found = fault(
        linked("List", APPEND, ("insert_after(key, x)", f"{SEEK}at.next = Node(x, at.next)"))
    )
    assert "not there, and insert_after must allow for that." in found["message"]
    assert "It also crashes when it is empty" in found["message"]


def test_one_crash_does_not_hide_that_for_an_absent_item(check):
    body = f"{SEEK}at.next = Node(x, at.next)\nprint(at.next.next.data)"
    faults = check(linked("List", APPEND, ("insert_after(key, x)", body)))[1]["faults"]
    assert {each["operations"][-1] for each in faults} == {
        "insert_after(1, 2)",
        "insert_after(99, 2)",
    }


def test_two_failures_at_one_line_are_one(fault):
    body = "if self.head.is_last():\n    return None\nreturn self.head.data"
    found = fault(linked("Stack", PUSH, POP, ("peek()", body)))
    assert "is_last" in found["message"] and "also crashes when it is empty" in found["message"]


def test_a_fault_that_an_heir_shares_is_told_once(write):
    source = linked("List", APPEND, ("size()", "return 1 if self.head else 0"))
    path = write(
        f"{source}\n\nclass BetterList(List):\n    def clear(self):\n        self.head = None\n"
    )
    said = CliRunner().invoke(main, ["check", str(path)]).stdout
    assert said.count("returns 1") == 1 and "It shares 1 fault with List: mine.py, line" in said


def test_a_length_of_none_breaks_its_callers(fault):
    length = "count = 0\n" + WALK.format("count += 1") + "\nif count:\n    return count"
    found = fault(linked("List", APPEND, ("__len__()", length), ("halve()", "len(self)")))
    assert "needs it to return a number" in found["message"] and "halve" in found["message"]


def test_an_is_empty_that_only_prints_is_blamed_for_its_callers(fault):
    asks = "is_empty()", "print('yes' if self.head is None else 'no')"
    pop = "pop()", "if not self.is_empty():\n    self.head = self.head.next"
    peek = "peek()", "if not self.is_empty():\n    return self.head.data"
    found = fault(linked("Stack", PUSH, asks, pop, peek))
    assert found["source"] == asks[1] and "breaks peek too" in found["message"]


def test_a_wrapper_does_not_answer_for_a_size_that_it_never_reads(check):
    methods = ("add_first(x)", f"{PUSH[1]}\nself.count += 1"), ("remove_first()", POP[1])
    inner = having("self.count = 0", linked("List", *methods, ("size()", "return self.count")))
    stack = "class Stack:\n    def __init__(self):\n        self.list = List()\n"
    stack += "    def push(self, x):\n        self.list.add_first(x)\n"
    stack += "    def pop(self):\n        return self.list.remove_first()\n"
    classes = check(inner + stack)[1]["classes"]
    assert {each["name"]: each["ok"] for each in classes} == {"List": False, "Stack": True}


def test_a_line_that_crashes_in_two_ways_is_told_once(fault):
    look = "if self.head.is_empty():\n    return None\n"
    methods = ("pop()", look + OFF_FRONT), ("peek()", look + "return self.head.data")
    assert "The same error stops" in fault(linked("Stack", PUSH, *methods))["message"]


def test_methods_that_all_count_on_a_first_node_have_one_fault(fault):
    first = ("add_first(x)", "self.head.next = Node(x, self.head.next)")
    last = ("add_last(x)", AT_BACK.split("return\n")[1])
    found = fault(linked("List", first, last, ("clear()", "self.head.next = None")))
    assert found["source"] == "self.head = None" and "no adder sets it" in found["message"]


def test_what_follows_a_faulty_removal_is_not_a_fault_of_its_own(fault):
    take = "if self.head:\n    self.head = self.head.get_next\n    self.size -= 1"
    show = "node = self.head\nwhile node:\n    print(node.data)\n    node = node.next"
    add = ("add_first(x)", f"{AT_FRONT}\nself.size += 1")
    source = linked(
        "List", add, ("remove_first()", take), ("show()", show), ("__len__()", "return self.size")
    )
    source = source.replace(
        "\n\n\nclass List", "\n    def get_next(self):\n        return self.next\nclass List"
    )
    assert "() is missing" in fault(having("self.size = 0", source))["message"]


@needs_jdk
def test_a_wrapper_shares_the_stub_of_its_list(judge):
    wrapper = """class Pile {
        Chain chain = new Chain();
        void push(int x) { chain.add(x); }
        int pop() { return chain.removeFirst(); }
        boolean isEmpty() { return chain.isEmpty(); }
    }"""
    take = """int removeFirst() {
        if (head == null) throw new IllegalStateException();
        int x = head.item; head = head.next; size--; return x;
    }"""
    source = java(ADD, take, "boolean isEmpty() {\nreturn false;\n}") + wrapper
    assert summary(judge(source)[1]) == [("unwritten", "isEmpty")]


def test_a_walk_that_runs_off_any_list_is_one_fault(fault):
    show = "at = self.head\nwhile self:\n    print(at.data)\n    at = at.next"
    assert (
        "also crashes when it is empty"
        in fault(linked("List", APPEND, ("show()", show)))["message"]
    )


def test_an_heir_may_have_the_adder_that_sets_the_head(check):
    first = ("add_first(x)", "self.head.next = Node(x, self.head.next)")
    last = ("add_last(x)", AT_BACK.split("return\n")[1])
    heir = f"\nclass Stack(List):\n    def push(self, x):\n        {AT_FRONT}\n"
    faults = check(linked("List", first, last) + heir, "--class", "List")[1]["faults"]
    assert faults and not any("no adder sets" in each["message"] for each in faults)


def test_a_wrappers_crash_is_told_though_its_list_has_another_fault_at_that_line(check):
    walk = "at = self.head\nfor _ in range(index - 1):\n    at = at.next\n"
    front = "if index == 0:\n    self.head = self.head.next\n    return\n"
    take = ("remove_at(index)", f"{front}{walk}at.next = at.next.next\nself.size -= 1")
    add = ("add_first(x)", "self.head = Node(x, self.head)\nself.size += 1")
    inner = having("self.size = 0", linked("List", add, take, ("length()", "return self.size")))
    outer = "class Stack:\n    def __init__(self):\n        self.list = List()\n"
    outer += "    def push(self, x):\n        self.list.add_first(x)\n"
    outer += "    def pop(self):\n        self.list.remove_at(0)\n"
    assert {("size", "remove_at"), ("empty", "pop")} <= set(summary(check(inner + outer)[1]))
