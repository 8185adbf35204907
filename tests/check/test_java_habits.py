"""What Java's learners write that Python's do not."""

import pytest

from tests.check.parts import faulty, summary
from tests.java.jdk import needs_jdk

pytestmark = needs_jdk

ADD = "void add(int x) { Node n = new Node(); n.item = x; n.next = head; head = n; size++; }"


def java(*members, name="Chain", item="int"):
    inside = "\n".join(members)
    return (
        f"public class {name} {{\nclass Node {{ {item} item; Node next; }}\n"
        f"Node head; int size;\n{inside}\n}}\n"
    )


@pytest.fixture
def judge(check):
    return lambda source: check(source, name="Chain.java")


@pytest.mark.parametrize("modifiers", ["static", "static final"])
def test_a_scanner_that_is_kept_starts_afresh_with_each_run(judge, modifiers):
    keys = f"{modifiers} java.util.Scanner keys = new java.util.Scanner(System.in);"
    code, report = judge(java(keys, ADD.replace("int x) {", ") { int x = keys.nextInt();")))
    assert code == 0 and report["tested"] == ["add"]


@pytest.mark.parametrize(("more", "found"), [("at", set()), ("at.next", {"iterator"})])
def test_an_iterator_may_be_of_the_courses_own_type(judge, more, found):
    walker = f"""class Walker {{
        Node at = head;
        boolean hasNext() {{ return at != null && {more} != null; }}
        int next() {{ int x = at.item; at = at.next; return x; }}
    }}"""
    report = judge(java(ADD, walker, "Walker iterator() { return new Walker(); }"))[1]
    assert faulty(report) == found and "iterator" in report["tested"]


@pytest.mark.parametrize(("name", "code"), [("SortedChain", 0), ("BetterChain", 1)])
def test_a_sorted_list_may_switch_off_what_it_inherits(judge, name, code):
    off = "void addFirst(int x) { throw new UnsupportedOperationException(); }"
    base = java(ADD, "void addFirst(int x) { add(x); }")
    assert judge(f"{base}class {name} extends Chain {{ {off} }}")[0] == code


def test_a_number_that_is_counted_up_to_is_an_index(judge):
    delete = """void delete(int n) {
        Node at = head;
        for (int i = size - 2; i > n; i--) at = at.next;
        if (n == size - 1) head = head.next; else at.next = at.next.next;
        size--;
    }"""
    assert judge(java(ADD, delete))[0] == 0


def test_a_generic_list_may_seek_a_number(judge):
    remove = "void remove(int value) { if (head != null && head.item.equals(value)) head = null; }"
    report = judge(java(ADD.replace("int x", "T x"), remove, name="Chain<T>", item="T"))[1]
    assert summary(report)[0] == ("lost", "remove")


def test_a_list_may_be_named_for_its_topic(judge):
    source = java(ADD, name="HeaderNode").replace("head", "top")
    assert judge(source)[1]["name"] == "HeaderNode"


def test_an_add_that_only_replaces_is_at_fault(judge):
    insert = "void insert(String name, int count) { head = new Node(); head.item = name; }"
    assert summary(judge(java(insert, name="StockList", item="String"))[1]) == [("lost", "insert")]


def test_cards_that_are_kept_in_order_need_not_go_last(judge):
    card = (
        "class Card { int rank; Card(int r, int suit) { rank = r; } int rank() { return rank; } }"
    )
    add = """void add(Card card) {
        Node n = new Node(), before = null;
        n.item = card;
        n.next = head;
        for (; n.next != null && n.next.item.rank() <= card.rank(); n.next = before.next) {
            before = n.next;
        }
        if (before == null) head = n; else before.next = n;
    }"""
    code, report = judge(java(add, name="Hand", item="Card") + card)
    assert code == 0 and report["tested"] == ["add"]


def test_an_empty_that_returns_nothing_is_a_clear(judge):
    [fault] = judge(java(ADD, "void empty() { if (head != null) head.next = null; }"))[1]["faults"]
    assert fault["method"] == "empty" and "should give nothing" in fault["message"]


def test_an_overload_may_leave_the_counting_to_its_namesake(judge):
    after = """void add(Node at, int x) {
        Node n = new Node(); n.item = x; n.next = at.next; at.next = n;
    }"""
    last = """void add(int x) {
        if (head == null) { head = new Node(); head.item = x; size++; return; }
        Node at = head;
        while (at.next != null) at = at.next;
        add(at, x);
        size++;
    }"""
    assert judge(java(last, after, "int size() { return size; }"))[0] == 0


def test_a_method_may_have_the_name_of_its_class(check):
    source = java(ADD, "void removeFirst() { head = head.next; size--; }", name="removeFirst")
    assert summary(check(source, name="removeFirst.java")[1]) == [("empty", "removeFirst")]


@pytest.mark.parametrize(("guard", "found"), [("if (c.head != null)", set()), ("", {"popFront"})])
def test_methods_that_all_take_the_list_are_given_their_own(judge, guard, found):
    push = """Chain pushFront(Chain c, int x) {
        Node n = new Node(); n.item = x; n.next = c.head; c.head = n; return c;
    }"""
    pop = f"Chain popFront(Chain c) {{ {guard} c.head = c.head.next; return c; }}"
    report = judge(java(push, pop))[1]
    assert faulty(report) == found and report["tested"] == ["pushFront", "popFront"]


@pytest.mark.parametrize(("reader", "code"), [("", 0), ("Node end() { return tail; }", 1)])
def test_a_stale_tail_is_a_fault_only_if_a_method_reads_it(judge, reader, code):
    add = ADD.replace("size++;", "if (size++ == 0) tail = n;")
    drop = """void removeLast() {
        if (size < 2) { head = tail = null; size = 0; return; }
        Node n = head;
        while (n.next.next != null) n = n.next;
        n.next = null; size--;
    }"""
    status, report = judge(java("Node tail;", add, drop, reader))
    assert status == code
    assert any(note.endswith("No method reads that field.") for note in report["notes"]) != code


def test_a_length_that_is_no_whole_number_is_no_count(judge):
    length = "double getLength() { return size * 12.5; }"
    code, report = judge(java(ADD, "int size() { return size; }", length))
    assert code == 0 and "getLength" in report["tested"]


def test_a_record_that_holds_a_list_is_given_an_empty_one(judge):
    pupil = """class Pupil {
        int id; java.util.List<String> marks;
        Pupil(int id, java.util.List<String> marks) {
            this.id = id; this.marks = new java.util.ArrayList<>(marks);
        }
    }"""
    code, report = judge(java(ADD.replace("int x", "Pupil x"), item="Pupil") + pupil)
    assert code == 0 and report["tested"] == ["add"]


def test_a_class_that_only_encloses_a_stack_needs_no_pop(check):
    pop = (
        "int pop() { if (head == null) return -1; int x = head.item; head = head.next; return x; }"
    )
    inner = java(ADD.replace("add", "push").replace(" size++;", ""), pop, name="Inner")
    assert check(f"public class Stack {{ static {inner} }}", name="Stack.java")[0] == 0


def test_a_class_may_be_declared_inside_main(check):
    inside = f"""class Node {{ int item; Node next; }}
        class Chain {{ Node head; int size; {ADD}
            void removeFirst() {{ head = head.next; size--; }}
        }}"""
    source = f"public class Main {{ public static void main(String[] words) {{ {inside} }} }}"
    [fault] = check(source, name="Main.java")[1]["faults"]
    assert (fault["kind"], fault["line"]) == ("empty", 3)


def test_a_search_for_any_object_is_given_the_kind_that_the_list_holds(judge):
    contains = """boolean contains(Object x) {
        for (Node n = head; n != null; n = n.next) if (n.item.equals(x)) return true;
        return false;
    }"""
    code, report = judge(java(ADD.replace("int x", "String x"), contains, item="String"))
    assert code == 0 and report["tested"] == ["add", "contains"]
