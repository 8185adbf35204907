"""The line that a fault is put down to, where another line is the one at which it shows."""

import pytest

from tests.check.parts import (
    APPEND,
    AT_BACK,
    AT_FRONT,
    NODE,
    OFF_FRONT,
    POP,
    PUSH,
    WALK,
    WALK_TO,
    having,
    linked,
)
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk


def test_a_wrong_answer_is_put_down_to_the_loop_that_came_to_it(fault):
    walk = WALK.format("count += 1").replace("while node:", "while node and node.next:")
    found = fault(linked("List", APPEND, ("size()", f"count = 0\n{walk}\nreturn count")))
    assert found["source"] == "while node and node.next:"
    assert f"line {found['line'] + 3} answers with count" in found["message"]


def test_a_write_to_the_wrong_node_is_put_down_to_the_loop_that_chose_it(fault):
    body = "node = self.head\nfor _ in range(min(index, 1)):\n    node = node.next\nnode.data = x"
    found = fault(linked("List", APPEND, ("set(index, x)", body)))
    assert found["source"] == "for _ in range(min(index, 1)):"
    assert (
        f"leaves node at node 2, which is the wrong node for line {found['line'] + 2}."
        in found["message"]
    )


def test_a_size_that_is_changed_too_soon_is_blamed_for_what_a_sound_method_does(fault):
    first = "if self.size == 0:\n    return None\nself.size -= 1\n" + OFF_FRONT
    inside = "at = self.head\nfor _ in range(index - 1):\n    at = at.next\nat.next = at.next.next"
    remove = f"self.size = self.size - 1\nif index == 0:\n    return self.remove_first()\n{inside}"
    add = ("add_first(x)", f"self.size += 1\n{AT_FRONT}")
    source = linked("List", add, ("remove_first()", first), ("remove_at(index)", remove))
    found = fault(having("self.size = 0", source))
    assert found["source"] == "self.size = self.size - 1"


def test_a_helper_that_makes_a_node_is_not_blamed_for_its_null_link(fault):
    make = ("_make(x)", "node = Node(x)\nnode.next = None\nreturn node")
    found = fault(linked("Stack", make, ("push(x)", "self.head = self._make(x)"), POP))
    assert found["source"] == "self.head = self._make(x)"


def test_a_counter_is_not_blamed_for_a_lost_item(fault):
    push = ("push(x)", "node = Node(x)\nself.head = None\nself.size += 1")
    assert (
        fault(having("self.size = 0", linked("Stack", push, POP)))["source"] == "self.head = None"
    )


def test_a_new_head_that_is_not_stored_is_blamed_on_the_call(fault):
    turn = "done = None\nwhile at:\n    at.next, done, at = done, at, at.next\nreturn done"
    found = fault(
        linked("List", APPEND, ("_turn(at)", turn), ("reverse()", "self._turn(self.head)"))
    )
    assert found["source"] == "self._turn(self.head)" and "not stored" in found["message"]


def test_a_field_of_any_name_that_is_left_behind_is_blamed_on_the_call_that_left_it(fault):
    add = "n = Node(x)\nif self.zed:\n    self.zed.next = n\nelse:\n    self.head = n\nself.zed = n"
    found = fault(
        having("self.zed = None", linked("Queue", ("enqueue(x)", add), ("dequeue()", OFF_FRONT)))
    )
    assert found["method"] == "dequeue" and "never sets zed" in found["message"]


def test_an_adder_that_keeps_the_placeholder_is_the_cause_of_what_follows(fault):
    append = f"if self.head.data is None:\n    self.head.data = x\n    return\n{AT_BACK}"
    drop = """\
at = self.head
while at.next and at.next.next:
    at = at.next
if at.next:
    at.next = None
else:
    at.data = None"""
    source = linked(
        "List", ("append(x)", append), ("prepend(x)", AT_FRONT), ("remove_last()", drop)
    )
    assert fault(having("self.head = Node(None)", source))["method"] == "prepend"


def test_a_wrong_search_is_the_one_fault_of_the_methods_that_trust_it(fault):
    walk = WALK.format("if node.next and node.data == x:\n        return True")
    remove = """\
if not self.contains(x):
    return
at = before = Node(None, self.head)
while at.next.data != x:
    at = at.next
at.next = at.next.next
self.head = before.next"""
    found = fault(
        linked("List", PUSH, ("remove(x)", remove), ("contains(x)", f"{walk}\nreturn False"))
    )
    assert found["method"] == "contains" and "The same fault breaks remove too." in found["message"]


@needs_jdk
def test_an_iterator_that_stops_short_is_blamed_where_it_says_so(fault):
    walker = """class Walker {
        Node at = head;
        boolean hasNext() { return at != null && at.next != null; }
        int next() { int x = at.item; at = at.next; return x; }
    }"""
    found = fault(
        java(ADD, walker, "Walker iterator() { return new Walker(); }"), name="Chain.java"
    )
    assert "hasNext" in found["source"]


def test_a_tail_that_no_adder_sets_is_blamed_on_the_first_add(fault):
    add = "n = Node(x)\nif self.head:\n    self.tail.next = self.tail = n\nelse:\n    self.head = n"
    found = fault(
        having("self.tail = None", linked("Queue", ("enqueue(x)", add), ("dequeue()", OFF_FRONT)))
    )
    assert found["source"] == "self.head = n" and "never sets tail" in found["message"]


def test_a_crash_is_not_put_down_to_an_unset_tail_that_it_never_reaches(fault):
    add = "n = Node(x)\nif self.head:\n    (self.tail or self.head).next = n\n    self.tail = n\n"
    add += "else:\n    self.head = n"
    drop = "if self.head:\n    at = self.head\n    while at.next.next:\n        at = at.next\n"
    drop += "    at.next, self.tail = None, at"
    source = linked("List", ("append(x)", add), ("remove_last()", drop))
    assert fault(having("self.tail = None", source))["source"] == "while at.next.next:"


def test_a_branch_that_does_the_whole_job_and_runs_on_is_named(fault):
    body = AT_BACK.replace("    return\n", "    if x is None:\n        print('blank')\n")
    found = fault(linked("List", ("append(x)", body)))
    assert found["source"] == "if x is None:"
    assert (
        f"After this line the items are right, and line {found['line'] + 5} then"
        in found["message"]
    )
    assert "a return or an else is missing" in found["message"]


REMOVE_AT = "if index == 0:\n    self.head = self.head.next\n    return\n" + WALK_TO
UNLINK = "gone = at.next\nat.next = gone.next"


def test_a_walk_that_goes_too_far_is_one_fault_on_its_loop(fault):
    found = fault(linked("List", APPEND, ("remove_at(index)", REMOVE_AT.format("index") + UNLINK)))
    assert found["source"] == "for _ in range(index):"
    assert (
        f"leaves at at node 2, which is the wrong node for line {found['line'] + 3}"
        in found["message"]
    )


def test_a_loop_that_never_ran_is_not_said_to_have_placed_anything(fault):
    body = """if self.head is None:\n    return
before, at = None, self.head
while at.next:\n    before = at\n    at = at.next
before.next = None"""
    found = fault(linked("List", APPEND, ("remove_last()", body)))
    assert "loop" not in found["message"] and "before → None" in found["steps"][2]


def test_a_sound_method_that_is_called_in_the_wrong_case_names_the_test(fault):
    inside = WALK_TO.format("index - 1") + "at.next = Node(x, at.next)"
    body = f"if index <= 1:\n    self.add_first(x)\n    return\n{inside}"
    found = fault(linked("List", ("add_first(x)", AT_FRONT), ("insert(index, x)", body)))
    assert found["source"] == "if index <= 1:"
    assert f"wrong index, and so leads to line {found['line'] + 1}." in found["message"]


def test_an_error_that_is_raised_on_purpose_is_put_down_to_its_test(fault):
    pop = ("pop()", OFF_FRONT.replace("is None", "is None or self.head.next is None"))
    found = fault(linked("Stack", PUSH, pop))
    assert found["source"] == "if self.head is None or self.head.next is None:"
    assert f"This condition leads to the error at line {found['line'] + 1}." in found["message"]


def test_a_node_that_is_linked_in_without_its_item_is_said_to_be(fault):
    body = "node = Node(None)\nnode.next = self.head\nself.head = node"
    found = fault(linked("List", APPEND, ("add_first(x)", body)))
    assert found["source"] == "node = Node(None)"


def test_a_field_that_a_removal_clears_is_traced_back_where_it_starts_with_an_item(check):
    source = f"""{NODE}
class Stack:
    def __init__(self, item):
        self.head = self.walker = Node(item)

    def push(self, x):
        while self.walker.next:
            self.walker = self.walker.next
        self.walker.next = Node(x)

    def pop(self):
        at = self.head
        if at.next is None:
            raise IndexError
        while at.next.next:
            at = at.next
        last, at.next = at.next, None
        self.walker = None
        return last.data
"""
    assert [each["source"] for each in check(source)[1]["faults"]] == ["self.walker = None"]


NODE_AT = ("_node(index)", WALK_TO.format("index") + "return at")


def test_a_helper_that_is_asked_for_the_wrong_node_is_blamed_at_its_call(fault):
    front = f"if index == 0:\n    {AT_FRONT}\n    return\n"
    body = front + "at = self._node(min(index, self.size() - 1))\nat.next = Node(x, at.next)"
    size = ("size()", f"count = 0\n{WALK.format('count += 1')}\nreturn count")
    found = fault(linked("List", APPEND, NODE_AT, size, ("insert(index, x)", body)))
    assert found["source"].startswith("at = self._node(")


def test_the_right_link_in_the_wrong_node_is_put_down_to_the_walk(fault):
    alone = "if self.head is None or self.head.next is None:\n    self.head = None\n    return\n"
    body = alone + "at = self.head\nwhile at.next:\n    at = at.next\nat.next = None"
    assert fault(linked("List", APPEND, ("remove_last()", body)))["source"] == "while at.next:"


def test_a_wrong_item_from_a_helper_is_put_down_to_the_loop_in_it(fault):
    short = (NODE_AT[0], NODE_AT[1].replace("index", "min(index, 1)"))
    found = fault(linked("List", APPEND, short, ("get(index)", "return self._node(index).data")))
    assert found["source"] == "for _ in range(min(index, 1)):"


def test_a_walk_off_the_end_is_put_down_to_its_loop(fault):
    body = "if self.head:\n    at = self.head\n    for _ in range(9):\n        at = at.next"
    found = fault(linked("List", APPEND, ("last()", body + "\n    return at.data")))
    assert found["source"] == "for _ in range(9):"


def test_an_endless_loop_is_not_the_short_one_inside_it(fault):
    body = "while self.head:\n    for _ in range(3):\n        self.head = self.head"
    assert fault(linked("List", APPEND, ("clear()", body)))["source"] == "while self.head:"


def test_a_size_that_is_raised_twice_names_both_lines(fault):
    front = ("add_first(x)", f"{AT_FRONT}\nself.size += 1")
    twice = ("prepend(x)", "self.size = self.size + 1\nself.add_first(x)")
    found = fault(
        having("self.size = 0", linked("List", front, twice, ("len()", "return self.size")))
    )
    assert found["source"] == "self.size = self.size + 1"
    assert f"The call at line {found['line'] + 1} changes size too." in found["message"]


def test_a_branch_for_the_tail_that_is_not_taken_is_named(fault):
    append = "new = Node(x)\nif self.head is None:\n    self.head = new\nelse:\n"
    append += "    self.tail.next = new\nself.tail = new"
    front = "if index == 0:\n    self.head = self.head.next\n    return\n"
    ending = "if index == 50:\n    self.tail = at\nat.next = at.next.next"
    remove = ("remove_at(index)", front + WALK_TO.format("index - 1") + ending)
    found = fault(having("self.tail = None", linked("List", ("append(x)", append), remove)))
    assert f"The case at line {found['line'] - 2} sets it" in found["message"]


def test_no_check_for_the_empty_case_is_advised_where_there_is_one(fault):
    body = "at = self.head\nif at is None:\n    self.head = Node(x)\nat.next = Node(x, at.next)"
    found = fault(linked("List", ("append(x)", body)))
    assert "Check for the empty" not in found["message"] and "a return" in found["message"]


@needs_jdk
def test_a_variable_in_place_of_a_field_is_blamed_in_the_constructor(fault):
    make = "Chain() {\nNode head = new Node();\n}"
    add = "void add(int x) { Node n = new Node(); n.item = x; n.next = head.next; head.next = n; }"
    found = fault(
        java(make, add, "boolean isEmpty() { return head.next == null; }"), name="Chain.java"
    )
    assert (
        found["source"] == "Node head = new Node();" and "The same fault breaks" in found["message"]
    )


@needs_jdk
def test_a_setter_that_sets_the_other_link_is_blamed(fault):
    source = """public class Chain {
        class Node {
            int item; Node next, prev;
            void setPrev(Node to) { next = to; }
        }
        Node head;
        void addFirst(int x) {
            Node n = new Node(); n.item = x; n.next = head;
            if (head != null) head.setPrev(n);
            head = n;
        }
    }"""
    found = fault(source.replace("Chain", "DoublyLinked"), name="DoublyLinked.java")
    assert found["source"].startswith("void setPrev") and "sets next" in found["message"]


def test_a_test_of_the_index_is_blamed_for_choosing_the_wrong_place(fault):
    body = f"if index == 0:\n    {AT_FRONT}\n    return\nnode = self.head\n"
    body += "if index >= 1:\n    self.head = Node(x, node)\n"
    found = fault(linked("List", APPEND, ("insert_at(index, x)", body)))
    assert found["source"] == "if index >= 1:" and "is missing" not in found["message"]


def test_a_recursion_that_starts_one_late_is_blamed_where_it_starts(fault):
    body = f"if index == 0:\n    {AT_FRONT}\nelse:\n    self._put(self.head, index - 2, x)"
    step = "if left <= 0:\n    node.next = Node(x, node.next)\n"
    step += "else:\n    self._put(node.next, left - 1, x)"
    methods = ("insert_at(index, x)", body), ("_put(node, left, x)", step)
    assert fault(linked("List", APPEND, *methods))["source"] == "self._put(self.head, index - 2, x)"


@needs_jdk
def test_a_call_that_does_the_whole_job_is_blamed_for_running_on(fault):
    insert = """void insertAt(int index, int x) {
        if (index == 0) add(x);
        Node before = head, made = new Node();
        for (int i = 1; i < index; i++) before = before.next;
        made.item = x; made.next = before.next; before.next = made; size++;
    }"""
    found = fault(java(ADD, insert), name="Chain.java")
    assert (
        found["source"] == "if (index == 0) add(x);" and "a return or an else" in found["message"]
    )


def test_a_sort_that_moves_items_is_blamed_at_its_inner_loop(fault):
    body = """\
one = self.head
while one:
    other = one.next
    while other and other.next:
        if one.data > other.data:
            one.data, other.data = other.data, one.data
        other = other.next
    one = one.next"""
    found = fault(linked("List", APPEND, ("sort()", body)))
    assert found["source"] == "while other and other.next:" and "is missing" not in found["message"]


def test_an_adder_that_turns_every_item_down_is_blamed_at_its_test(fault):
    add = f"seen = Node(None)\nif seen.data is None:\n    return False\n{AT_FRONT}\nreturn True"
    assert fault(linked("List", ("add(x)", add)))["source"] == "if seen.data is None:"


def test_a_write_one_link_too_far_is_not_the_fault_of_its_walk(fault):
    body = "if self.head and self.head.next:\n    at = self.head\n    while at.next.next:\n"
    body += "        at = at.next\n    at.next.next = None\nelse:\n    self.head = None"
    assert fault(linked("List", APPEND, ("remove_last()", body)))["source"] == "at.next.next = None"


def test_a_crash_past_the_index_is_blamed_on_the_walk(fault):
    body = """\
if index == 0:
    self.head = self.head.next
    return
before, hops = self.head, 2 * index if self.head.next.next else 0
while before.next and hops:
    before = before.next
before.next = before.next.next"""
    found = fault(linked("List", APPEND, ("remove_at(index)", body)))
    assert "crashes" in found["message"] and found["source"].startswith("while before.next")


def test_an_unlinking_that_crashes_is_not_the_fault_of_the_search_around_it(fault):
    body = "at = self.head\nwhile at:\n    if at.data == x:\n        at.next = at.next.next\n"
    body += "    at = at.next"
    assert fault(linked("List", APPEND, ("remove(x)", body)))["source"] == "at.next = at.next.next"


def test_a_closing_print_is_not_blamed_for_what_its_loop_left_out(fault):
    body = WALK.format("print(node.data)").replace("node:", "node and node.next:") + "\nprint()"
    found = fault(linked("List", APPEND, ("display()", body)))
    assert found["source"] == "while node and node.next:"


def test_an_adder_that_skips_its_work_is_blamed_at_that_test(fault):
    body = "at = self.head\nif at:\n    at.next = Node(x, at.next)"
    assert fault(linked("List", ("add(x)", body)))["source"] == "if at:"


def test_a_method_that_only_miscounts_is_not_blamed_for_a_loss(check):
    add = ("add(x)", f"{AT_FRONT}\nself.size += 1")
    drop = ("remove_first()", "if self.head:\n    self.head = self.head.next")
    methods = add, drop, ("count()", "return self.size"), ("remove_last()", "self.remove_first()")
    faults = check(having("self.size = 0", linked("List", *methods)))[1]["faults"]
    assert [(each["kind"], each["source"]) for each in faults] == [
        ("lost", "self.remove_first()"),
        ("size", "self.head = self.head.next"),
    ]


def test_the_wrong_end_that_is_set_for_the_first_node_is_blamed(fault):
    body = "node = Node(x)\nif not self.head:\n    self.tail = node  # first\nelse:\n"
    body += "    self.tail.next = node\nself.tail = node"
    push = f"{AT_FRONT}\nself.tail = self.tail or self.head"
    methods = ("add_first(x)", push), ("append(x)", body)
    found = fault(having("self.tail = None", linked("List", *methods)))
    assert found["source"].endswith("# first") and "`self.head = node`" in found["message"]


def test_a_test_that_takes_two_items_for_one_is_blamed(fault):
    body = "if not (self.head and self.head.next and self.head.next.next):\n    self.head = None\n"
    body += "else:\n    self.head = self.head.next"
    assert fault(linked("List", APPEND, ("remove_first()", body)))["source"].startswith("if not")


def test_a_walk_that_is_one_long_is_one_fault(fault):
    body = "node = self.head\nfor _ in range(index + 1):\n    node = node.next\nreturn node.data"
    assert fault(linked("List", APPEND, ("get(index)", body)))["source"].startswith("for _")


def test_a_walk_is_blamed_for_the_branch_that_it_leads_to(fault):
    body = f"if index == 0:\n    {AT_FRONT}\n    return\nat = self._node(index)\n"
    body += "if not at.next:\n    self.append(x)\nelse:\n    at.next = Node(x, at.next)"
    find = "at = self.head\nwhile n and at.next:\n    at, n = at.next, n - 1\nreturn at"
    found = fault(linked("List", APPEND, ("insert_at(index, x)", body), ("_node(n)", find)))
    assert found["source"] == "at = self._node(index)"


def test_a_ring_of_one_needs_its_own_case(fault):
    add = "node = Node(x)\nif self.tail:\n    node.next, self.tail.next = self.tail.next, node\n"
    add += "else:\n    node.next = node\nself.tail = node"
    take = "if self.tail:\n    self.tail.next = self.tail.next.next"
    source = linked("Ring", ("append(x)", add), ("remove_first()", take))
    assert "A ring of one node" in fault(source.replace("self.head", "self.tail"))["message"]


@needs_jdk
def test_a_sentinel_that_is_not_linked_back_is_the_fault_of_the_constructor(fault):
    source = """public class Chain {
        class Node { int item; Node next, prev; }
        Node header = new Node(), trailer = new Node();
        Chain() { header.next = trailer; }
        void addFirst(int x) { put(x, header, header.next); }
        void addLast(int x) { put(x, trailer.prev, trailer); }
        private void put(int x, Node left, Node right) {
            Node n = new Node(); n.item = x; n.prev = left; n.next = right;
            left.next = n; right.prev = n;
        }
    }"""
    found = fault(source, name="Chain.java")
    assert found["source"].startswith("Chain()") and "empty case" not in found["message"]


def test_a_set_that_never_moves_on_is_blamed_at_its_loop(fault):
    body = "node = self.head\nwhile index < 0:\n    node = node.next\nnode.data = x"
    assert fault(linked("List", APPEND, ("set(index, x)", body)))["source"] == "while index < 0:"


def test_an_answer_that_was_read_before_the_walk_is_blamed_there(fault):
    body = "if not self.head:\n    return None\nitem = self.head.data\nnode = self.head\n"
    body += "while node.next:\n    node = node.next\nreturn item"
    assert fault(linked("List", APPEND, ("get_last()", body)))["source"] == "item = self.head.data"


def test_a_node_that_is_not_counted_is_not_the_fault_of_the_adder_beside_it(fault):
    add = ("add_first(x)", f"{AT_FRONT}\nself.size += 1")
    pad = ("pad()", "self.add_first(7)\nself.head.next = Node(8, self.head.next)")
    found = fault(
        having("self.size = 0", linked("List", add, pad, ("count()", "return self.size")))
    )
    assert found["source"].startswith("self.head.next =") and "is missing" in found["message"]


@needs_jdk
def test_a_null_that_is_handed_to_a_constructor_is_the_fault_of_its_caller(fault):
    copy = "Node getFirst() {\n return new Node(head); }"
    node = "Node next; Node() { }\n Node(Node old) { item = old.item; }"
    found = fault(java(ADD, copy).replace("Node next;", node), name="Chain.java")
    assert found["source"].startswith("return new Node(head);")


@pytest.mark.parametrize(
    ("cut", "says_so"), [("at.next = None", True), ("at.next.next = None", False)]
)
def test_a_single_item_is_said_to_need_a_case_only_if_more_work(check, cut, says_so):
    walk = "if not self.head:\n    return\nat = self.head\nwhile at.next.next:\n    at = at.next"
    faults = check(linked("List", APPEND, ("remove_last()", f"{walk}\n{cut}")))[1]["faults"]
    [crash] = (each for each in faults if each["kind"] == "crash")
    assert ("one item needs a case of its own" in crash["message"]) == says_so


def test_a_test_that_was_passed_by_is_not_said_to_lead_to_a_line(fault):
    behind = "if self.head is None:\n    self.head = Node(x)\n    return\nself.head.next = Node(x)"
    found = fault(linked("List", ("append(x)", behind)))
    assert found["source"] == "self.head.next = Node(x)"
    assert found["message"].endswith("nothing leads to 2.")


def test_an_uncounted_first_node_is_the_constructors_fault_when_is_empty_shows_it(fault):
    add = ("append(x)", f"self.size += 1\n{AT_BACK}")
    source = linked("List", add, ("is_empty()", "return self.size == 0")).replace(
        "(self):\n        self.head = None",
        "(self, data):\n        self.head = Node(data)\n        self.size = 0",
    )
    assert "The constructor makes a node, and does not count it." in fault(source)["message"]


def test_a_search_that_never_counts_is_blamed_at_its_loop(fault):
    body = "index = 0\n" + WALK.format("if node.data == key:\n        return index") + "\nreturn -1"
    found = fault(linked("List", APPEND, ("index_of(key)", body)))
    assert found["source"] == "while node:"
    assert "No line in this loop changes index," in found["message"]


def test_a_size_that_is_changed_inside_the_walk_is_blamed_there(fault):
    body = """\
if index == 0:
    return self.add_first(x)
at = self.head
for _ in range(index - 1):
    self.size += 1
    at = at.next
at.next = Node(x, at.next)"""
    add, size = ("add_first(x)", f"{AT_FRONT}\nself.size += 1"), ("__len__()", "return self.size")
    found = fault(having("self.size = 0", linked("List", add, size, ("insert(index, x)", body))))
    assert found["source"] == "self.size += 1"
    assert "This changes size only for each node passed." in found["message"]


def test_an_endless_loop_is_told_what_it_never_changes(fault):
    body = "at = self.head\nwhile at:\n    if at.data == key:\n        return True\nreturn False"
    found = fault(linked("List", APPEND, ("contains(key)", body)))
    assert "No line in this loop changes at." in found["message"]


def test_a_helper_that_stops_short_is_blamed_and_not_the_test_of_its_answer(check):
    seek = "at = self.head\nwhile at and at.next:\n    if at.data == key:\n        return at\n"
    seek += "    at = at.next"
    after = "at = self._seek(key)\nif at is None:\n    print('no')\nelse:\n    at.next = Node(x)"
    report = check(linked("List", APPEND, ("_seek(key)", seek), ("insert_after(key, x)", after)))[1]
    assert report["faults"][0]["source"] == "while at and at.next:"


def test_a_test_that_lets_the_only_item_go_unasked_is_blamed(fault):
    body = "if self.head and not self.head.next:\n    self.head = None\n"
    body += "elif self.head and self.head.data == key:\n    self.head = self.head.next\n"
    body += WALK.format(
        "if node.next and node.next.data == key:\n        node.next = node.next.next"
    )
    found = fault(linked("List", APPEND, ("remove(key)", body)))
    assert found["source"] == "if self.head and not self.head.next:"


def test_a_counter_that_never_moves_is_named(fault):
    cut = "if count == index - 1:\n        node.next = node.next.next\n        return"
    front = "if index == 0:\n    self.head = self.head.next\n    return\n"
    remove = f"{front}count = 0\n{WALK.format(cut)}"
    found = fault(linked("List", APPEND, ("remove_at(index)", remove)))
    assert (
        found["source"] == "while node:"
        and "No line in this loop changes count" in found["message"]
    )


def test_a_wrong_link_is_blamed_and_not_the_line_that_follows_it(fault):
    take = "if self.head and self.head.next:\n    self.head.next = self.head\n"
    take += "    self.head = self.head.next\n    self.head.next = None\nelse:\n    self.head = None"
    found = fault(linked("List", APPEND, ("remove_first()", take)))
    assert found["source"] == "self.head.next = self.head"
    assert f"Line {found['line'] + 1} then follows this link." in found["message"]
