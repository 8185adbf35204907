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
