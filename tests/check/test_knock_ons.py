"""Faults that show away from their cause, and things nearby that only look like the cause."""

import pytest

from tests.check.parts import APPEND, AT_FRONT, POP, having, linked
from tests.check.test_java_habits import java
from tests.java.jdk import needs_jdk

SHOW = ("display(head)", "while head:\n    print(head.data)\n    head = head.next")


def counted(*methods):
    add, size = ("add_first(x)", f"{AT_FRONT}\nself.size += 1"), ("__len__()", "return self.size")
    return having("self.size = 0", linked("List", add, size, *methods))


def test_a_removal_that_counts_and_unlinks_nothing_is_blamed_at_its_link(check):
    body = """\
if self.head and self.head.next:
    second = self.head.next
    self.head.next = second
    self.size -= 1"""
    [fault] = check(counted(("delete_second()", body)))[1]["faults"]
    assert fault["source"] == "self.head.next = second"
    assert "It counts one item fewer, but this write takes no node out." in fault["message"]


def test_a_wrong_size_is_no_second_fault_if_a_callee_lost_the_item(check):
    append = """\
self.size += 1
if self.head:
    last = self.head
    while last.next:
        last = last.next
    last.next = Node(x)"""
    twice = ("add_twice(x)", "self.append(x)\nself.append(x)")
    [fault] = check(counted(("append(x)", append), twice))[1]["faults"]
    assert fault["method"] == "append" and "add_twice calls it, and fails too." in fault["message"]


@needs_jdk
def test_a_callee_of_one_plain_assignment_is_the_one_fault_of_its_caller(check):
    # Only in Java does such a method have no steps.
    source = java(
        "void add(int x) { Node n = new Node(); n.item = x; n.next = head; head = n; }",
        "void clear() { head = head.next; }",
        "void removeAll() {\nif (head == null) return;\nclear();\n}",
    )
    [fault] = check(source, name="Chain.java")[1]["faults"]
    assert fault["method"] == "clear" and "removeAll calls it, and fails too." in fault["message"]


def test_an_adder_that_takes_the_head_and_ignores_its_item_is_not_given_a_first_node(check):
    source = linked("List", ("add_first(head, x)", "return Node(0, head)"), SHOW)
    [fault] = check(source)[1]["faults"]
    assert fault["source"] == "return Node(0, head)"
    assert fault["message"].endswith("nothing leads to 1. add_first never uses x.")


def test_a_copy_of_the_head_is_no_slip_though_the_head_moves_on(check):
    push = ("push(x)", "head = self.head\nself.head = Node(None, head)")
    [fault] = check(linked("Stack", push, POP))[1]["faults"]
    assert fault["source"] == "self.head = Node(None, head)"
    assert "a variable called" not in fault["message"]


def test_a_crash_before_the_line_that_reads_an_unset_tail_is_not_put_down_to_it(check):
    append = """\
node = Node(x)
if self.head:
    (self.tail or self.head).next = node
    self.tail = node
else:
    self.head = node"""
    remove = """\
if self.head:
    at = self.head
    while at.next.next:
        at = at.next
    gone = self.tail
    at.next, self.tail = None, at
    return gone.data"""
    source = linked("List", ("append(x)", append), ("remove_last()", remove))
    [fault] = check(having("self.tail = None", source))[1]["faults"]
    assert (fault["method"], fault["source"]) == ("remove_last", "while at.next.next:")


@needs_jdk
def test_a_crash_on_an_unset_tail_is_put_down_to_it_through_a_getter(check):
    add = """void add(int x) {
        Node n = new Node(); n.item = x;
        if (head == null) head = n;
        else { (tail == null ? head : tail).next = n; tail = n; }
    }"""
    get = "int getLast() {\nif (head == null) return -1;\nreturn last().item;\n}"
    source = java("Node tail;", "Node last() { return tail; }", add, get)
    [fault] = check(source, name="Chain.java")[1]["faults"]
    assert fault["method"] == "add" and "never sets tail" in fault["message"]


def test_an_end_that_a_callee_leaves_behind_is_put_down_to_the_callee(fault):
    append = (
        "node = Node(x)\nif self.tail:\n    self.tail.next = node\nelse:\n    self.head = node\n"
    )
    remove = "if index == 0:\n    self.remove_first()\n    return\nat = self.head\n"
    remove += "for _ in range(index - 1):\n    at = at.next\nat.next = at.next.next\n"
    remove += "self.tail = self.tail if at.next else at"
    methods = [("append(x)", f"{append}self.tail = node"), ("remove_at(index)", remove)]
    source = linked("List", *methods, ("remove_first()", POP[1]))
    found = fault(having("self.tail = None", source))
    assert "here remove_first never sets tail" in found["message"]


def test_a_reverse_that_stops_short_is_put_down_to_its_loop(fault):
    body = """\
if not self.head:
    return
before, at = None, self.head
while at.next:
    at.next, before, at = before, at, at.next
self.head = at"""
    found = fault(linked("List", ("add_first(x)", AT_FRONT), ("reverse()", body)))
    assert found["source"] == "while at.next:" and "This loop ends before" in found["message"]


def test_an_end_that_is_set_before_it_is_read_is_not_blamed_for_a_later_call(check):
    add = "node = Node(x)\nif self.size == 0 and self.used:\n    self.head = node\n"
    add += "node.next = self.head if self.size or self.used else None\n"
    add += "self.head, self.used = node, True\nself.size += 1"
    take = "if self.size:\n    self.size -= 1\n    self.head = self.head.next or self.head"
    methods = ("add_first(x)", add), ("remove_first()", take), ("__len__()", "return self.size")
    report = check(having("self.size = 0; self.used = False", linked("List", *methods)))[1]
    assert [(each["kind"], each["method"]) for each in report["faults"]] == [("cycle", "add_first")]


def test_a_missing_case_for_the_head_is_put_down_to_the_walk_and_not_to_its_last_word(fault):
    body = """\
at, found = self.head, False
while at and at.next and not found:
    if at.next.data == key:
        at.next, found = at.next.next, True
    at = at.next
if not found:
    print('not there')"""
    found = fault(linked("List", ("add_first(x)", AT_FRONT), ("remove(key)", body)))
    assert found["source"].startswith("while at") and "never sets head" in found["message"]


def test_wiping_a_removed_node_is_not_blamed_for_the_unlinking(fault):
    wipe = ("_wipe(node)", "node.next = None\nnode.data = None")
    body = "at = self.head\nfor _ in range(index - 1):\n    at = at.next\ngone = at.next\n"
    body += (
        "if gone is None:\n    self.head = None\n    return\nat.next = gone.next\nself._wipe(gone)"
    )
    found = fault(linked("List", ("add_first(x)", AT_FRONT), wipe, ("remove_at(index)", body)))
    assert found["source"] == "at.next = gone.next"


def test_a_helper_is_right_to_turn_down_an_index_of_minus_one(fault):
    walk = "if i < 0:\n    raise IndexError\nat = self.head\nfor _ in range(i):\n    at = at.next\n"
    body = "before = self._at(index - 1)\nbefore.next = before.next.next"
    methods = ("_at(i)", f"{walk}return at"), ("get(index)", "return self._at(index).data")
    found = fault(linked("List", ("add_first(x)", AT_FRONT), *methods, ("remove_at(index)", body)))
    assert found["source"] == "before = self._at(index - 1)" and "remove_at(0)" in found["message"]


def test_a_first_item_that_is_not_counted_is_the_constructors_fault(fault):
    source = counted().replace("__init__(self):", "__init__(self, x):")
    found = fault(source.replace("self.head = None;", "self.head = Node(x);"))
    assert found["source"] == "def __init__(self, x):" and "does not count it" in found["message"]


def test_a_branch_that_runs_on_is_blamed_though_the_harm_is_in_an_earlier_function(fault):
    drop = ("_drop()", "self.head = None")
    body = "if index == 0:\n    self.remove_first()\nif index == 0:\n    return self._drop()\n"
    body += "at = self.head\nfor _ in range(index - 1):\n    at = at.next\nat.next = at.next.next"
    first = ("remove_first()", "if self.head:\n    self.head = self.head.next")
    found = fault(
        linked("List", ("add_first(x)", AT_FRONT), drop, first, ("remove_at(index)", body))
    )
    assert found["source"] == "self.remove_first()" and "a return or an else" in found["message"]


def test_a_sound_printer_is_not_blamed_for_a_ring_that_its_caller_made(fault):
    show = ("show()", "at = self.head\nwhile at:\n    print(at.data)\n    at = at.next")
    body = "node = Node(x)\nnode.next = [node][0]\nself.head = node\nself.show()"
    found = fault(linked("List", ("add_first(x)", AT_FRONT), show, ("append(x)", body)))
    assert found["source"] == "node.next = [node][0]" and "never ends" in found["message"]


def test_a_flag_that_is_only_returned_is_the_fault_of_the_change_before(fault):
    source = linked("List", APPEND, ("is_empty()", "return self.empty"))
    found = fault(having("self.empty = True", source))
    assert found["source"].startswith("def append")
    assert found["message"].endswith("It only returns empty, which append leaves wrong.")


def test_a_search_answers_for_a_field_that_it_walks_with(fault):
    walk = "if self.head:\n    self.current = self.head\n"
    find = f"{walk}    while self.current and self.current.data != key:\n"
    find += "        self.current = self.current.next\nreturn self.current"
    methods = ("find(key)", find), ("remove_first()", f"{walk}    self.head = self.head.next")
    found = fault(having("self.current = None", linked("List", APPEND, *methods)))
    assert found["method"] == "find"


@pytest.mark.parametrize("test", ["self.is_empty()", "self.head is None", "not self.head"])
def test_a_test_for_the_empty_case_that_runs_on_is_not_said_to_be_missing(fault, test):
    peek = f"if {test}:\n    pass\nreturn self.head.data"
    methods = ("is_empty()", "return not self.head"), ("first()", peek)
    message = fault(linked("List", APPEND, *methods))["message"]
    assert message.endswith("its branch runs on to this line: a return is missing.")


def test_an_insert_that_passes_on_an_open_ring_is_not_blamed_for_it(fault):
    add = "node = Node(x)\nif self.head:\n    self.tail.next, node.next = node, self.head\n"
    add += "self.head, self.tail = self.head or node, node"
    after = "if at is self.tail:\n    self.tail = at.next = Node(x, at.next)\nelse:\n"
    after += "    at.next = Node(x, at.next)"
    source = linked("CircularList", ("append(x)", add), ("insert_after(at, x)", after))
    assert fault(having("self.tail = None", source))["method"] == "append"


def test_an_unset_tail_is_not_blamed_for_what_goes_wrong_with_it_set(check):
    last = "node = Node(x)\nif self.head:\n    (self.tail or self.head).next = node\n"
    last += "    self.tail = node\nelse:\n    self.head = node"
    twice = "if self.head:\n    self.add_last(x)\nself.add_last(x)"
    source = linked("List", ("append(x)", twice), ("add_last(x)", last))
    [found] = check(having("self.tail = None", source))[1]["faults"]
    assert found["method"] == "append" and "tail" not in found["message"]


def test_an_item_that_is_wiped_is_no_link(fault):
    add = "node = Node(x)\nif self.head:\n    self.tail.next = node\n"
    add += "self.head, self.tail = self.head or node, node"
    last = (
        "at = self.head\nif not (at and at.next):\n    self.head = self.tail = None\n    return\n"
    )
    last += "while at.next.next:\n    at = at.next\ngone, at.next = at.next, None\ngone.data = None"
    source = linked("List", ("append(x)", add), ("remove_last()", last))
    assert fault(having("self.tail = None", source))["source"] == "gone, at.next = at.next, None"


def test_a_tail_that_is_taken_over_from_a_second_list_is_that_lists_fault(fault):
    first = f"{AT_FRONT}\nself.tail = self.tail or self.head"
    last = f"if not self.head:\n    return self.add_first(x)\n{APPEND[1]}"
    build = "other, at = List(), self.head\nwhile at:\n    other.add_last(at.data)\n"
    build += "    at = at.next\nself.head, self.tail = other.head, other.tail"
    methods = ("add_first(x)", first), ("add_last(x)", last), ("rebuild()", build)
    found = fault(having("self.tail = None", linked("List", *methods)))
    assert "rebuild calls it, and fails too." in found["message"]


def test_a_loop_that_waits_on_a_faulty_removal_is_not_a_second_fault(fault):
    take = ("remove_first()", "if self.head:\n    self.head.next = self.head.next")
    clear = ("clear()", "while self.head:\n    self.remove_first()")
    assert fault(linked("List", APPEND, take, clear))["method"] == "remove_first"


def test_a_caller_that_crashes_inside_a_faulty_method_is_not_a_second_fault(fault):
    last = "at = self.head\nwhile at:\n    at = at.next\nreturn at.data"
    methods = (
        ("get_last()", f"if not self.head:\n    return\n{last}"),
        ("peek_last()", "return self.get_last()"),
    )
    assert fault(linked("List", APPEND, *methods))["source"] == "while at:"


def test_a_peek_that_has_its_inner_list_remove_is_blamed_at_that_call(check):
    inner = linked("List", ("add_first(x)", AT_FRONT), ("remove_first()", POP[1]))
    calls = {"push(self, x)": "add_first(x)", "pop(self)": "remove_first()"}
    calls["peek(self)"] = "remove_first()  # looks"
    stack = "class Stack:\n    def __init__(self):\n        self.list = List()\n"
    stack += "".join(f"    def {m}:\n        return self.list.{c}\n" for m, c in calls.items())
    [found] = check(inner + stack)[1]["faults"]
    assert found["source"].endswith("# looks") and "nothing puts it back" in found["message"]


@needs_jdk
def test_a_sound_overload_is_not_blamed_for_what_its_namesake_gives_it(judge):
    front = "void addFirst(int x) { Node n = new Node(); n.item = x; n.next = head; head = n; }"
    back = """void add(int x) {
        if (head == null) { addFirst(x); return; }
        Node at = head;
        while (at.next != null) at = at.next;
        at.next = new Node();
        at.next.item = x;
    }"""
    placed = """void add(int index, int x) {
        if (head != null) add(7);
        if (index == 0) { addFirst(x); return; }
        Node at = head, n = new Node();
        for (int i = 1; i < index; i++) at = at.next;
        n.item = x; n.next = at.next; at.next = n;
    }"""
    found = judge(java(front, back, placed))[1]["faults"]
    assert [each["source"] for each in found] == ["if (head != null) add(7);"]


def test_a_stray_parameter_of_a_getter_is_one_fault(fault):
    methods = (
        ("remove_first()", "self.head = self.head and self.head.after()"),
        ("append(x)", APPEND[1].replace("while last.next", "while last.after()")),
    )
    getter = "= next\n\n    def after(self, next):\n        return self.next\n"
    source = linked("List", ("add_first(x)", AT_FRONT), *methods).replace("= next\n", getter, 1)
    assert "The same fault breaks" in fault(source)["message"]
