"""What a constructor may be given, and what it must set up."""

import pytest

from tests.check.parts import APPEND, AT_FRONT, POP, PUSH, films, linked, summary
from tests.java.jdk import needs_jdk

PLAIN = "def __init__(self):\n        self.head = None\n"


def made_with(parameter, lines, source):
    body = "".join(f"        {line}\n" for line in ("self.head = None", *lines))
    return source.replace(PLAIN, f"def __init__(self, {parameter}):\n{body}")


@pytest.mark.parametrize(("test", "found"), [("is not None", [("empty", "List")]), ("", [])])
def test_one_that_takes_a_collection_must_take_an_empty_one(check, test, found):
    lines = [f"if values {test}:", "    self.append(values.pop(0))", "    for x in values:"]
    source = made_with("values=None", [*lines, "        self.append(x)"], linked("List", APPEND))
    report = check(source)[1]
    assert summary(report) == found
    assert [each["operations"] for each in report["faults"]] == [["List([])"]] * len(found)


def test_a_capacity_is_given_though_it_is_optional(check):
    push = f"if self.is_full():\n    raise OverflowError\n{AT_FRONT}\nself.room -= 1"
    pop = POP[1].replace("return", "self.room += 1\nreturn")
    methods = (PUSH[0], push), (POP[0], pop), ("is_full()", "return self.room == 0")
    code, report = check(made_with("size=0", ["self.room = size"], linked("Stack", *methods)))
    assert code == 0 and {"push", "pop"} <= set(report["tested"])


@needs_jdk
def test_sentinels_that_are_never_made_are_one_fault(judge):
    [fault] = judge("""public class Chain {
        class Node { int item; Node prev, next; }
        Node header, trailer;
        Chain() {
            header = trailer = null;
        }
        void addFirst(int x) { link(x, header, header.next); }
        void addLast(int x) { link(x, trailer.prev, trailer); }
        private void link(int x, Node left, Node right) {
            Node n = new Node(); n.item = x; n.prev = left; n.next = right;
            left.next = right.prev = n;
        }
    }""")[1]["faults"]
    assert fault["source"] == "header = trailer = null;" and "too" in fault["message"]


def test_a_loop_through_a_slice_shows_a_collection(fault):
    lines = ["if values is not None:", "    self.append(values[0])", "    for x in values[1:]:"]
    source = made_with("values=None", [*lines, "        self.append(x)"], linked("List", APPEND))
    assert fault(source)["operations"] == ["List([])"]


def test_its_crash_is_filmed_with_the_node_that_it_made(check, tmp_path):
    lines = ["self.head = Node(None)", "self.head.next.next = None"]
    check(made_with("", lines, linked("List", APPEND)), "--html", tmp_path / "run.html")
    [film] = films((tmp_path / "run.html").read_text("utf-8")).values()
    assert "A new node is made" in film and "List() fails with AttributeError" in film
    assert "copy" not in film


@needs_jdk
def test_its_crash_is_filmed_in_java_with_the_end_that_is_null(check, tmp_path):
    source = """public class Chain {
        class Node { int item; Node next; Node(int x) { item = x; } }
        Node head, tail;
        Chain() {
            head = new Node(7);
            tail.next = head;
        }
        void add(int x) { tail = tail.next = new Node(x); }
    }"""
    check(source, "--html", tmp_path / "run.html", name="Chain.java")
    [film] = films((tmp_path / "run.html").read_text("utf-8")).values()
    assert "A new node is made to hold" in film and "tail=null" in film
