"""The ways in which a class may want to be made and given items, and those that have none."""

import pytest
from click.testing import CliRunner

from tests.check.parts import (
    AT_BACK,
    AT_FRONT,
    NODE,
    OFF_FRONT,
    POP,
    PUSH,
    WALK,
    faulty,
    films,
    having,
    linked,
    summary,
)
from tests.java.jdk import needs_jdk
from wardemo.cli import main

ASKS = """\
import java.util.Scanner;
class Cell {
    int item;
    Cell next;
    Cell() { item = new Scanner(System.in).nextInt(); }
}
public class Stack {
    Cell top;
    int room, count;
    Stack() { room = new Scanner(System.in).nextInt(); }
    void push() {
        if (count == room) return;
        Cell cell = new Cell();
        cell.next = top; top = cell; count++;
    }
    int pop() {
        if (top == null) return -1;
        int x = top.item; top = top.next; count--;
        return x;
    }
}
"""


@needs_jdk
def test_the_constructors_of_the_class_and_of_its_node_may_read_the_keyboard(check):
    report = check(ASKS, name="Stack.java")[1]
    assert (report["ok"], report["tested"]) == (True, ["push", "pop"])
    assert faulty(check(ASKS.replace("cell.next = top;", ""), name="Stack.java")[1]) == {"push"}


@pytest.mark.parametrize("rest", ["self.menu()", "self.room = int(input())"])
def test_a_constructor_may_ask_for_a_capacity_or_run_the_menu(check, rest):
    menu = ("menu()", "while True:\n    self.push(input())")
    report = check(having(rest, linked("Stack", PUSH, POP, menu)))[1]
    assert (report["ok"], report["tested"]) == (True, ["push", "pop"])


def test_a_name_may_end_in_the_initials_of_the_list(check):
    add = ("appendCSLL(x)", AT_BACK.replace("self.head = Node(x)", "print('There is no list')"))
    report = check(linked("List", ("createCSLL(x)", "self.head = Node(x)"), add))[1]
    assert (report["ok"], report["tested"]) == (True, ["createCSLL", "appendCSLL"])


@pytest.mark.parametrize(
    ("end", "note"), [("tail", "only tried empty"), ("head", "linked the nodes")]
)
def test_a_class_that_cannot_be_filled_is_still_tried(check, end, note):
    source = having(f"self.{end} = None", linked("Queue", ("peek()", f"return self.{end}.data")))
    source += "\n    def enqueue(x):\n        self.head = Node(x)\n"
    report = check(source)[1]
    assert {"enqueue", "peek"} <= faulty(report)
    assert note in report["notes"][0]


def test_it_is_not_called_sound_for_that(check):
    assert check(linked("LinkedList", ("is_empty()", "return not self.head")))[0] == 2


def test_a_list_inside_a_node_is_not_where_the_items_are_kept(check):
    add = "node = self.head\nwhile node and node.data != word:\n    node = node.next\n"
    add += f"if node is None:\n    x = word\n    {AT_FRONT}\n    node = self.head\n"
    source = linked("LinkedList", ("insert(word, page)", add + "node.pages.append(page)"))
    assert check(source.replace("self.next = next", "self.next, self.pages = next, []"))[1]["ok"]


def test_an_array_that_loses_items_is_still_an_array(check):
    source = having("self.cells = [0] * 9", linked("Stack", ("push(x)", "self.cells[0] = x"), POP))
    assert summary(check(source.replace(NODE, ""))[1]) == [("not-linked", "push")]


@pytest.mark.parametrize(
    "asks", ["where, x = int(input()), input()", "x, where = input(), int(input())"]
)
def test_a_position_and_an_item_may_both_be_typed(check, write, tmp_path, asks):
    body = f"{asks}\nif where == 1:\n    {AT_FRONT}\n    return\nnode = self.head\n"
    body += "for _ in range(where - 2):\n    node = node.next\nnode.next = Node(x, node.next)"
    source = linked("LinkedList", ("insert_at()", body))
    report = check(source)[1]
    assert (report["ok"], report["notes"]) == (True, ["insert_at counts positions from 1."])
    [fault] = check(source.replace("Node(x, node.next)", "Node(x)"))[1]["faults"]
    assert fault["kind"] == "lost" and " then " in fault["operations"][-1]
    script = ["--script", "insert 0 A, insert 1 B", "-o", str(tmp_path / "run.html")]
    CliRunner().invoke(main, ["show", str(write(source)), *script], catch_exceptions=False)
    [film] = films((tmp_path / "run.html").read_text("utf-8")).values()
    assert "insert_at(" in film and "B" in film and "waits for input" not in film


def test_a_constructor_may_need_a_collection_with_an_item_in_it(check):
    source = linked("Stack", PUSH, POP).replace("__init__(self)", "__init__(self, items)")
    assert check(source.replace("self.head = None", "self.head = Node(items[0])"))[0] == 0


def test_a_fault_says_where_the_first_item_came_from(check):
    source = linked("Stack", ("push(x)", AT_BACK), POP).replace("(self):", "(self, item):", 1)
    source = source.replace("self.head = None", "self.head = Node(item)")
    [fault] = check(source)[1]["faults"]
    assert fault["message"].startswith("(The constructor gave it the item 100 to start with.)")


def test_a_parameter_called_node_may_be_an_item(check):
    push = ("push(node)", "new = Node(node)\nself.head = new")
    assert check(linked("Stack", push, POP))[1]["faults"][0]["operations"] == ["push(1)", "push(2)"]


def test_a_parameter_may_go_unused(check):
    assert check(linked("Stack", PUSH, ("pop(item)", POP[1])))[1]["notes"] == []
    assert faulty(check(linked("Stack", PUSH, ("pop(item)", "return self.head")))[1]) == {"pop"}


def test_a_class_of_stubs_is_reported_as_that(check):
    source = linked("Playlist", *((name, '"""To do."""') for name in ("add_song(x)", "length()")))
    report = check(source.replace("self.head = None", "pass"))[1]
    assert summary(report) == [("unwritten", "length")]
    assert (
        "Not written yet, but no fault unless the course asks for it: add_song." in report["notes"]
    )


@pytest.mark.parametrize(("other", "status"), [("LinkedStack", 0), ("LinkedList", 1)])
def test_a_library_list_is_let_off_beside_a_linked_one_of_its_kind(check, other, status):
    plain = """
class Stack:
    def __init__(self):
        self.items = []
    def push(self, x):
        self.items.append(x)
    def pop(self):
        return self.items.pop()
"""
    methods = (PUSH, POP) if status == 0 else [("append(x)", AT_BACK)]
    assert check(linked(other, *methods) + plain)[0] == status


IN_ORDER = """\
if self.head is None or x < self.head.data:
    self.head = Node(x, self.head)
    return
node = self.head
while node.next and node.next.data < x:
    node = node.next
node.next = Node(x, node.next)"""


@pytest.mark.parametrize("sign", "<>")
def test_a_sorted_list_is_given_items_out_of_order(check, sign):
    source = linked("List", ("insert(x)", IN_ORDER.replace("<", sign)))
    assert check(source)[0] == 0
    assert summary(check(source.replace("Node(x, node.next)", "Node(x)"))[1]) == [
        ("lost", "insert")
    ]


BUILD = "self.head = None\nfor x in items[::-1]:\n    self.head = Node(x, self.head)"


@pytest.mark.parametrize(
    ("signature", "first"),
    [
        ("build(items)", ""),
        ("build(items, n)", "items = items[:n]"),
        ("build()", "items = [input() for _ in range(int(input()))]"),
        ("build()", "items = list(iter(input, '-1'))"),
    ],
)
def test_it_may_only_be_filled_all_at_once(check, tmp_path, signature, first):
    source = linked("LinkedList", (signature, f"{first}\n{BUILD}"), ("remove_first()", POP[1]))
    report = check(source, "--html", tmp_path / "run.html")[1]
    assert (report["ok"], report["tested"]) == (True, ["build", "remove_first"])
    broken = source.replace("self.head, self.head.next", "self.head, None")
    [fault] = check(broken, "--html", tmp_path / "run.html")[1]["faults"]
    assert len(fault["operations"]) == 2 and "[1, 2]" in fault["operations"][0]


BASE = f"""{NODE}
class _LinkedBase:
    def __init__(self):
        self._header, self._trailer = Node(None), Node(None)
        self._header.next, self._trailer.prev = self._trailer, self._header
    def _insert_between(self, x, before, after):
        before.next = after.prev = node = Node(x, after)
        node.prev = before
    def _delete_node(self, node):
        node.prev.next, node.next.prev = node.next, node.prev
"""


def test_a_private_base_may_only_insert_between_two_nodes(check):
    report = check(BASE)[1]
    assert (report["ok"], report["tested"]) == (True, ["_insert_between", "_delete_node"])
    assert faulty(check(BASE.replace("= node.next, node.prev", "= node.next, node"))[1]) == {
        "_delete_node"
    }


def test_an_instance_may_take_the_name_of_its_class(check):
    source = linked("Stack", PUSH, POP, ("again()", "return Stack.head")) + "\nStack = Stack()\n"
    assert check(source)[1]["name"] == "Stack"


def test_a_stack_with_no_methods_has_no_pop(check):
    assert summary(check(linked("Stack"))[1]) == [("missing", "pop")]


def test_items_are_strings_if_any_method_needs_that(check):
    pop = ("pop()", POP[1].replace("return first.data", "print('Off: ' + first.data)"))
    assert check(linked("Stack", PUSH, pop))[1]["tested"] == ["push", "pop"]


def test_items_that_are_typed_and_kept_as_text_are_sought_as_text(check):
    search = ("search(key)", WALK.format("if node.data == key:\n        return True"))
    assert check(linked("List", ("add()", f"x = input()\n{AT_FRONT}"), search))[0] == 0


def test_a_colour_from_a_missing_module_is_no_obstacle(check):
    push = ("push(x)", f"print(Ink.RED + Ink.BOLD + 'pushed' + Ink.OFF)\n{AT_FRONT}")
    report = check(f"from no_such_paint import Ink\n{linked('Stack', push, POP)}")[1]
    assert (report["ok"], report["tested"]) == (True, ["push", "pop"])


def test_an_adder_that_crashes_on_any_item_is_at_fault(check):
    insert = ("insert(x, index)", f"for _ in index - 1:\n    pass\n{AT_FRONT}")
    assert faulty(check(linked("LinkedList", insert))[1]) == {"insert"}


def test_a_create_that_makes_its_own_items_is_no_set_up(check):
    create = ("create()", "for x in range(5):\n    " + AT_FRONT)
    add = ("add(x)", "self.head.next = Node(x, self.head.next)")
    assert faulty(check(linked("LinkedList", create, add))[1]) == {"add"}


def test_a_constructor_that_counts_its_node_is_given_one(check):
    push, size = ("push(x)", f"self.size += 1\n{AT_FRONT}"), ("__len__()", "return self.size")
    source = linked("List", push, size).replace("__init__(self)", "__init__(self, head)")
    assert check(source.replace("self.head = None", "self.head, self.size = head, 1"))[0] == 0


def test_a_bare_node_with_two_places_for_an_item_is_not_said_to_lose_it(check):
    push = ("push(node)", "node.next, self.head = self.head, node")
    source = linked("Stack", push, POP).replace("(self, data, next=None)", "(self)")
    assert check(source.replace("= data", "= self.key = None").replace("= next", "= None"))[0] == 2


def test_a_class_that_leaves_out_what_its_interface_asks_for_is_at_fault(check):
    source = linked("LinkedList", PUSH).replace("List:", "List(Sized):")
    [fault] = check(f"from collections.abc import Sized\n{source}")[1]["faults"]
    assert "abstract" in fault["message"] and "__len__" in fault["message"]


@needs_jdk
def test_a_class_that_is_declared_abstract_is_mentioned(check):
    source = "abstract class Stack { Stack top; void push(int x) { top = this; } "
    source += "abstract int pop(); }"
    code, message = check(source, name="Stack.java")
    assert code == 2 and "Stack was not checked: it is abstract" in message


def test_a_node_that_adds_is_the_list_only_if_there_is_no_other(check):
    node = f"""{NODE}
    def append(self, x):
        if self.next:
            self.next.append(x)
        else:
            self.next = Node(x)

    def items(self):
        return [self.data, *(self.next.items() if self.next else [])]

    def to_list(self):
        return self.items()
"""
    code, report = check(node)
    assert code == 0 and report["name"] == "Node" and "to_list" in report["tested"]
    assert check(node.replace("self.next.append(x)", "self.next = Node(x)"))[0] == 1
    both = linked("Stack", PUSH, POP).replace(NODE, node)
    assert [each["name"] for each in check(both)[1]["classes"]] == ["Stack"]


def test_the_item_may_be_asked_for_only_after_a_good_index(check):
    body = """\
index, before = int(input()), Node(None, self.head)
node = before
for _ in range(index):
    node = node and node.next
if node:
    node.next = Node(int(input()), node.next)
    self.head = before.next"""
    code, report = check(linked("List", ("insert()", body)))
    assert code == 0 and report["tested"] == ["insert"]


def test_the_list_that_a_queue_extends_is_not_its_item(check):
    base = "class BaseList:\n    def __init__(self, count=0):\n        self.head = None\n"
    take = OFF_FRONT.replace("first.data", "first.data.amount()")
    queue = linked("Queue", ("enqueue(x)", AT_BACK), ("dequeue()", take))
    queue = queue.replace("class Queue:", f"{base}\n\nclass Queue(BaseList):")
    code, report = check(
        queue.replace("(self):\n        self.head = None", "(self):\n        super().__init__()")
    )
    assert code == 0 and report["tested"] == ["enqueue"]


def test_a_constructor_may_want_a_source_list(check):
    filling = "(self, sourceList):\n        self.head = None\n        for x in sourceList:\n"
    source = linked("List", ("push(x)", "self.head = Node(x, self.head)"))
    source = source.replace(
        "(self):\n        self.head = None\n", f"{filling}            self.push(x)\n"
    )
    source += "\n    def is_empty(self):\n        return self.head is None\n"
    code, report = check(source)
    assert code == 0 and report["tested"] == ["push", "is_empty"]


def test_a_nodes_field_may_be_named_for_the_class_of_its_record(check):
    record = "class Toll:\n    def __init__(self, fee):\n        self._fee = fee\n"
    add = "if not self.head or self.head.Toll._fee != x._fee:\n    self.head = Node(x, self.head)"
    source = linked("List", ("insert(x)", add)).replace("self.data", "self.Toll")
    assert check(record + source)[1]["tested"] == ["insert"]
