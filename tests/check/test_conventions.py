"""Sound code that counts on a convention of its caller's, or of its course's."""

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
    faulty,
    having,
    linked,
)
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk


def test_a_queue_may_also_push_at_its_front(check):
    source = linked("Queue", PUSH, ("enqueue(x)", AT_BACK), ("dequeue()", OFF_FRONT))
    assert check(source)[1]["faults"] == []


def test_a_class_that_is_both_a_stack_and_a_queue_is_a_list(check):
    source = linked("Both(Queue, Stack)", PUSH, ("add(x)", AT_BACK), ("pop()", OFF_FRONT))
    report = check(f"class Queue: pass\nclass Stack: pass\n{source}", "--class", "Both")[1]
    assert (report["ok"], report["kind"]) == (True, "list")


def test_a_step_of_a_recursion_is_not_a_removal_of_one_node(check):
    erase = ("erase(node)", "return self.erase(node.next) if node else None")
    assert (
        check(linked("List", APPEND, ("clear()", "self.head = self.erase(self.head)"), erase))[0]
        == 0
    )


def test_a_length_counts_from_the_node_that_it_is_given(check):
    length = ("length(head)", "return 1 + self.length(head.next) if head else 0")
    source = linked("List", ("add(x)", "self.head.next = Node(x, self.head.next)"), length)
    report = check(source.replace("self.head = None", "self.head = Node(None)"))[1]
    assert (report["ok"], report["tested"]) == (True, ["add", "length"])


def test_a_list_that_returns_a_longer_one_is_refused_and_not_accused(check):
    source = (
        NODE.replace("Node", "Chain") + "    def push(self, x):\n        return Chain(x, self)\n"
    )
    code, message = check(source)
    assert code == 2 and "push returns another Chain" in message


@needs_jdk
@pytest.mark.parametrize(("link", "found"), [("at.next", set()), ("null", {"insert"})])
def test_null_may_stand_for_the_place_before_the_first(check, link, found):
    insert = f"""void insert(Node at, int x) {{
        Node n = new Node(); n.item = x;
        if (at == null) {{ n.next = head; head = n; }} else {{ n.next = {link}; at.next = n; }}
    }}"""
    report = check(java(insert), name="Chain.java")[1]
    assert faulty(report) == found and report["tested"] == ["insert"]


@needs_jdk
@pytest.mark.parametrize(
    ("main", "code"), [("keys = new java.util.Scanner(System.in);", 0), ("", 1)]
)
def test_a_scanner_may_be_opened_by_main(check, main, code):
    ask = "static java.util.Scanner keys; void addFirst() { add(keys.nextInt()); }"
    source = java(ADD, ask, f"public static void main(String[] words) {{ {main} }}")
    assert check(source, name="Chain.java")[0] == code


@needs_jdk
def test_an_adder_may_give_its_item_a_priority_of_its_own(check):
    ranked = """void enqueue(int x, int priority) {
        Node n = new Node(), before = null; n.item = x; n.rank = priority;
        for (Node at = head; at != null && at.rank <= priority; at = at.next) before = at;
        if (before == null) { n.next = head; head = n; }
        else { n.next = before.next; before.next = n; }
    }"""
    source = java(ranked, "void enqueue(int x) { enqueue(x, 0); }", name="PriorityChain")
    assert check(source.replace("Node next;", "int rank; Node next;"), name="Chain.java")[0] == 0


@needs_jdk
def test_a_record_inside_a_record_is_not_expected_to_be_there(check):
    records = "class Shop { } class Sale { Shop shop; Sale(int n, Shop s) { shop = s; } }"
    show = "void printShop() { if (head != null) System.out.print(head.item.shop.toString()); }"
    source = records + java(ADD.replace("int x", "Sale x"), show, item="Sale")
    assert check(source, name="Chain.java")[0] == 0


@needs_jdk
def test_a_java_name_may_start_with_an_underscore_and_a_number(check):
    assert check(java(ADD, name="_3_Chain"), name="_3_Chain.java")[1]["tested"] == ["add"]


def test_a_printer_that_is_named_for_its_deque_must_print(check):
    show = "node = self.head\nif node:\n    return\nwhile node:\n    print(node.data)"
    source = linked("Deque", ("add_first(x)", AT_FRONT), ("print_deque()", show))
    assert faulty(check(source)[1]) == {"print_deque"}


@pytest.mark.parametrize(
    ("name", "is_a_ring"), [("CycleList", True), ("ListCycle", False), ("CycleFinder", False)]
)
def test_an_exercise_on_cycles_is_no_ring(check, name, is_a_ring):
    notes = check(linked(name, APPEND, POP))[1]["notes"]
    assert any("the ring is open" in note for note in notes) == is_a_ring


def test_a_tail_may_be_called_ult(check):
    add = "node = Node(x)\nif self.ult:\n    self.ult.next = node\nelse:\n    self.head = node\n"
    methods = ("append(x)", f"{add}self.ult = node"), ("add_first(x)", AT_FRONT)
    [fault] = check(having("self.ult = None", linked("Lista", *methods)))[1]["faults"]
    assert fault["method"] == "add_first" and "never sets ult" in fault["message"]


def test_a_class_for_the_end_of_a_chain_is_no_structure(check):
    end = "class EmptyListNode:\n    def add(self, x):\n        return Node(x)\n"
    assert [each["name"] for each in check(end + linked("List", APPEND))[1]["classes"]] == ["List"]


def test_a_list_that_is_its_own_first_node_may_insert_at_either_end(check):
    source = """\
class List:
    def __init__(self):
        self.data = self.next = None

    def insert(self, x):
        rest = List()
        rest.data, rest.next = self.data, self.next
        self.data, self.next = x, rest

    def to_list(self):
        return [self.data, *self.next.to_list()] if self.next else []
"""
    report = check(source)[1]
    assert (report["ok"], report["tested"]) == (True, ["insert", "to_list"])


def test_an_adder_may_leave_the_empty_case_to_one_for_that(check):
    methods = [("add_to_empty(x)", AT_FRONT), ("add_last(x)", AT_BACK.partition("return\n")[2])]
    assert faulty(check(linked("List", PUSH, *methods))[1]) == {"add_last"}
    add = ("add(x)", "self.add_last(x) if self.head else self.add_to_empty(x)")
    report = check(linked("List", add, *methods))[1]
    assert report["ok"] and "add_last" in report["tested"]


def test_where_no_adder_starts_a_list_the_one_for_an_empty_list_is_called_first(check):
    start, behind = ("insert_in_empty_list(x)", "self.head = Node(x)"), AT_BACK.split("return\n")[1]
    report = check(linked("List", start, ("add_last(x)", behind), ("remove_first()", OFF_FRONT)))[1]
    assert report["ok"] and report["tested"] == ["insert_in_empty_list", "add_last", "remove_first"]
    assert "It was set up with insert_in_empty_list first." in report["notes"]
    assert any(note.endswith("not tried empty: add_last.") for note in report["notes"])
    losing = ("add_last(x)", "self.head.next = Node(x)")
    [found] = check(linked("List", start, losing))[1]["faults"]
    assert (found["kind"], found["source"]) == ("lost", "self.head.next = Node(x)")


@pytest.mark.parametrize(
    ("starting", "remark"),
    [
        ("self.head = Node(x); self.size = 1", "leaves a field wrong: tail is None"),
        ("self.head = self.tail = Node(x)", "makes a node, and does not count it"),
    ],
)
def test_a_faulty_way_to_start_answers_for_what_it_breaks(fault, starting, remark):
    source = linked(
        "List",
        ("add_to_empty(x)", starting),
        ("add_first(x)", "self.head.data\nself.head = Node(x, self.head)\nself.size += 1"),
        ("add_last(x)", "self.tail.next = Node(x)\nself.tail = self.tail.next\nself.size += 1"),
        ("length()", "return self.size"),
    )
    found = fault(having("self.tail = None; self.size = 0", source))
    assert found["source"] in (starting, "def add_to_empty(self, x):")
    assert f"add_to_empty {remark}" in found["message"]


def test_a_ring_that_is_started_open_is_the_fault_of_its_start(fault):
    behind = ("add_first(x)", "self.head.next = Node(x, self.head.next)")
    at_back = ("add_last(x)", f"{behind[1]}\nself.head = self.head.next")
    source = linked("CircularList", ("add_to_empty(x)", "self.head = Node(x)"), behind, at_back)
    found = fault(source.replace("head", "last"))
    assert found["source"] == "self.last = Node(x)" and "ring is open" in found["message"]


def test_an_adder_that_says_it_needs_an_item_is_not_used_to_fill(check):
    behind = '"""Assumes that it is not empty."""\n' + AT_BACK.partition("return\n")[2]
    assert check(linked("List", PUSH, ("add_last(x)", behind)))[1]["tested"] == ["push", "add_last"]


def test_a_stack_may_call_either_order_the_reverse(check):
    show = ("print_reverse()", WALK.format("print(node.data)"))
    assert check(linked("Stack", PUSH, POP, show))[0] == 0
    assert check(linked("List", APPEND, show))[0] == 1


def test_a_tail_may_be_left_over_behind_a_sentinel_if_no_call_reads_it(check):
    add = "last = self.tail if self.head.next else self.head\nlast.next = self.tail = Node(x)"
    take = "if self.head.next:\n    self.head.next = self.head.next.next"
    source = linked("Queue", ("enqueue(x)", add), ("dequeue()", take))
    source = source.replace("self.head = None", "self.head = self.tail = Node(None)")
    assert check(source)[0] == 0
    assert faulty(check(source.replace(" if self.head.next else self.head", ""))[1]) == {"dequeue"}


@needs_jdk
def test_a_getter_is_no_helper_for_sharing_a_name_with_its_nodes(check):
    getter = "int getInfo() { return head.getInfo(); }"
    source = java(ADD, getter, "int sum() { return size > 0 ? head.getInfo() : 0; }")
    source = source.replace("Node next;", "Node next; int getInfo() { return item; }")
    assert faulty(check(source, name="Chain.java")[1]) == {"getInfo"}


@needs_jdk
@pytest.mark.parametrize(("link", "found"), [("l.first", set()), ("null", {"addFirst"})])
def test_methods_may_be_handed_a_holder_of_the_ends(check, link, found):
    source = f"""class Node {{ int item; Node next; }} class Ends {{ Node first; }}
    public class Chain {{
        void addFirst(Ends l, int x) {{
            Node n = new Node(); n.item = x; n.next = {link}; l.first = n;
        }}
        void removeFirst(Ends l) {{ if (l.first != null) l.first = l.first.next; }}
    }}"""
    report = check(source, name="Chain.java")[1]
    assert faulty(report) == found and "addFirst" in report["tested"]


@needs_jdk
@pytest.mark.parametrize(("link", "found"), [("head", set()), ("null", {"addFirst"})])
def test_the_head_may_be_the_last_argument(check, link, found):
    source = f"""class Node {{ int item; Node next; }}
    public class Chain {{
        static Node addFirst(int x, Node head) {{
            Node n = new Node(); n.item = x; n.next = {link}; return n;
        }}
    }}"""
    report = check(source, name="Chain.java")[1]
    assert faulty(report) == found and report["tested"] == ["addFirst"]


@needs_jdk
def test_a_comparator_is_given_the_natural_order(check):
    source = """import java.util.Comparator;
    public class SortedChain<T> {
        class Node { T item; Node next; }
        Node head; Comparator<T> order;
        SortedChain(Comparator<T> order) { this.order = order; }
        void add(T x) { head = put(head, x); }
        private Node put(Node at, T x) {
            if (at != null && order.compare(at.item, x) < 0) {
                at.next = put(at.next, x); return at;
            }
            Node n = new Node(); n.item = x; n.next = at; return n;
        }
    }"""
    report = check(source, name="SortedChain.java")[1]
    assert (report["ok"], report["tested"]) == (True, ["add"])


@pytest.mark.parametrize(
    ("full", "words"),
    [(">= self.room", None), ("> self.room", "adds a fourth"), ("== self.room - 1", "third item")],
)
def test_a_capacity_may_not_be_one_out(check, full, words):
    push = f"if self.size {full}:\n    raise OverflowError\n{AT_FRONT}\nself.size += 1"
    pop = OFF_FRONT.replace("return", "self.size -= 1\nreturn")
    source = linked("Stack", ("push(x)", push), ("pop()", pop))
    source = having("self.size = 0; self.room = capacity", source)
    faults = check(source.replace("__init__(self)", "__init__(self, capacity)"))[1]["faults"]
    expected = [(f"if self.size {full}:", True)] if words else []
    assert [(each["source"], words in each["message"]) for each in faults] == expected


@pytest.mark.parametrize("ending", ["", "\nif key == self.head.data:\n    self.head = at.next"])
def test_before_the_head_of_a_ring_may_be_its_front_or_its_back(check, ending):
    to_the_last = "at = self.head\nwhile at.next is not self.head:\n    at = at.next\n"
    first = (
        "if not self.head:\n    self.head = Node(x)\n    self.head.next = self.head\n    return\n"
    )
    append = f"{first}{to_the_last}at.next = Node(x, self.head)"
    before = "at = self.head\nwhile at and at.next.data != key:\n    at = at.next\n"
    before += "    if at is self.head:\n        return\nif not at:\n    return\n"
    before += f"at.next = Node(x, at.next){ending}"
    report = check(linked("Ring", ("append(x)", append), ("insert_before(key, x)", before)))[1]
    assert report["ok"] and "insert_before" in report["tested"]


def test_a_back_link_that_only_a_helpers_name_speaks_of_is_left_over(check):
    helper = ("_previous_of(node)", "return node")
    source = linked("List", APPEND, helper, ("peek()", "return self._previous_of(self.head)"))
    report = check(source.replace("self.next = next", "self.next, self.prev = next, None"))[1]
    assert (report["ok"], report["kind"]) == (True, "list")


def test_a_removal_at_the_cursor_may_do_nothing_without_one(check):
    add = ("append(x)", f"self.current = None\n{AT_BACK}")
    start = ("add_first(x)", f"{AT_FRONT}\nself.current = self.head")
    take = ("remove()", "if self.current:\n    self.current = self.head = self.head.next")
    assert check(having("self.current = None", linked("List", start, add, take)))[0] == 0


@pytest.mark.parametrize(("raised", "code"), [('print("It is empty")', 0), ('"It is empty"', 1)])
def test_a_raise_of_a_print_says_what_it_was_meant_to(check, raised, code):
    assert (
        check(linked("Stack", PUSH, ("pop()", OFF_FRONT.replace("IndexError", raised))))[0] == code
    )


def test_a_tail_that_is_only_read_to_see_whether_to_set_it(check):
    first = ("prepend(x)", f"{AT_FRONT}\nif self.tail is None:\n    self.tail = self.head")
    code, report = check(having("self.tail = None", linked("List", first, APPEND)))
    assert code == 0 and "No method counts on that field" in report["notes"][0]


def test_a_getter_that_is_written_to_remove_may(check):
    play = ("get_winner()", "while self.head and self.head.next:\n    self.remove_first()")
    assert check(linked("List", APPEND, ("remove_first()", OFF_FRONT), play))[0] == 0
