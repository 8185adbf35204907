"""Java items that take some making, and Java's own ways to read and to walk."""

import pytest

from tests.check.parts import faulty
from tests.check.test_java_habits import ADD, java
from tests.java.jdk import needs_jdk

pytestmark = needs_jdk

TICKET = "interface Ticket extends Comparable<Ticket> { int code(); void show(); boolean due(); }"
CANCEL = """void remove(int code) {
    if (head == null) return;
    if (head.item.code() == code) { head = head.next; size--; return; }
    for (Node at = head; at.next != null; at = at.next)
        if (at.next.item.code() == code) { at.next = %s; size--; return; }
}"""


def holding(item, *members):
    return java(ADD.replace("int x", f"{item} x"), *members, item=item)


@pytest.mark.parametrize("ticket", [TICKET, f"public {TICKET}"])
@pytest.mark.parametrize(("rest", "found"), [("at.next.next", set()), ("null", {"remove"})])
def test_an_item_may_be_known_only_by_its_interface(judge, ticket, rest, found):
    shows = "void print() { for (Node at = head; at != null; at = at.next) at.item.show(); }"
    asks = "boolean urgent() { return head != null && head.item.due(); }"
    report = judge(holding("Ticket", ticket, CANCEL % rest, shows, asks))[1]
    assert faulty(report) == found and {"add", "remove", "print"} <= set(report["tested"])


@pytest.mark.parametrize(
    "record",
    [
        "class Row { String last; Row(Object[] cells) { last = cells[7].toString(); } }",
        "class Row { int day; Row(Stamp stamp) { day = stamp.day(); } }\n"
        "class Stamp { int d; Stamp(int d) { this.d = d; } int day() { return d; } }",
    ],
)
def test_a_record_may_be_made_from_a_row_or_another_record(judge, record):
    code, report = judge(holding("Row") + record)
    assert code == 0 and report["tested"] == ["add"]


def test_a_record_may_be_typed_in_lines_and_numbers(judge):
    reads = ") { String town = keys.nextLine(); int x = keys.nextInt(); town.charAt(0);"
    keys = "java.util.Scanner keys = new java.util.Scanner(System.in);"
    code, report = judge(java(keys, ADD.replace("int x) {", reads)))
    assert code == 0 and report["tested"] == ["add"]


@pytest.mark.parametrize(("more", "found"), [("at", set()), ("at.next", {"getIterator"})])
def test_an_iterator_may_have_other_names(judge, more, found):
    walker = f"""class Walker {{
        Node at = head;
        boolean hasMore() {{ return at != null && {more} != null; }}
        int getNext() {{ int x = at.item; at = at.next; return x; }}
    }}"""
    report = judge(java(ADD, walker, "Walker getIterator() { return new Walker(); }"))[1]
    assert faulty(report) == found and "getIterator" in report["tested"]


@pytest.mark.parametrize("name", ["iterator", "getIterator"])
def test_an_iterator_that_cannot_be_walked_is_no_fault(judge, name):
    walker = "class Walker { Node at = head; void advance() { at = at.next; } }"
    assert judge(java(ADD, walker, f"Walker {name}() {{ return new Walker(); }}"))[0] == 0


def test_a_caller_that_stores_the_head_may_store_the_tail(judge):
    add = "Node addFirst(Node head, int x) { Node n = new Node(); n.item = x; n.next = head; "
    ends = "Node last; Node getLast() { return last; } void setLast(Node n) { last = n; }"
    reads = "Node getHead() { return head; }"
    assert judge(java(add + "return n; }", ends, reads))[0] == 0


def test_a_pop_that_returns_an_item_may_not_hand_back_the_next_node(check):
    pop = "Object pop() {\nif (head == null) return null;\nObject x = head.next;\n"
    pop += "head = head.next;\nreturn x;\n}"
    source = java(ADD.replace("add", "push").replace(" size++;", ""), pop, name="Stack")
    [fault] = check(source, name="Stack.java")[1]["faults"]
    assert "`Object x = head.item;`" in fault["message"]


def test_a_file_with_no_package_may_import_from_the_folder_beside_it(check, write):
    write(
        "package course.parts;\npublic class Cell { public int item; public Cell next; }",
        "parts/Cell.java",
    )
    source = """import course.parts.Cell;
    public class Chain {
        Cell head;
        void add(int x) { Cell c = new Cell(); c.item = x; c.next = head; head = c; }
    }"""
    code, report = check(source, name="lists/Chain.java")
    assert code == 0 and report["tested"] == ["add"]


def test_a_record_with_only_setters_has_its_parts_set(judge):
    record = """class Song {
        String artist;
        void setArtist(String name) { artist = name; }
        String getArtist() { return artist; }
    }"""
    letters = "int letters() { return head == null ? 0 : head.item.getArtist().length(); }"
    code, report = judge(java(ADD.replace("int x", "Song x"), letters, item="Song") + record)
    assert code == 0 and "letters" in report["tested"]


@pytest.mark.parametrize("part", ["java.time.LocalDate", "java.math.BigInteger"])
def test_a_record_may_have_a_date_or_a_big_number(judge, part):
    record = f"class Loan {{ String due; Loan({part} due) {{ this.due = due.toString(); }} }}"
    code, report = judge(holding("Loan") + record)
    assert code == 0 and report["tested"] == ["add"]
