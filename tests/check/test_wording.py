"""What a report calls things, and that each of its sentences is true of the call."""

import pytest

from tests.check.parts import APPEND, AT_FRONT, OFF_FRONT, POP, PUSH, having, linked
from tests.java.jdk import needs_jdk


def test_a_deque_is_called_one_and_keeps_its_kind(check):
    report = check(linked("Deque", ("add_first(x)", AT_FRONT), ("remove_first()", OFF_FRONT)))[1]
    assert (report["kind"], report["classes"][0]["called"]) == ("list", "deque")


def test_a_line_is_quoted_in_the_encoding_of_its_file(fault, write):
    path = write("")
    source = linked("Stack", PUSH, POP, ("peek()", "return self.head.data  # está"))
    path.write_bytes(source.encode("cp1252"))
    assert fault(path)["source"].endswith("# está")


def test_a_text_that_it_returns_is_in_quotes(fault):
    peek = ("peek()", "return 'No item' if self.head else None if self.head else self.head")
    assert 'returns "No item"' in fault(linked("Stack", PUSH, POP, peek))["message"]


def test_items_are_not_renumbered_to_match_a_number_of_its_own(fault):
    adds = "if not self.head:\n    self.head = Node(1)\nself.head = Node(x, self.head)"
    found = fault(linked("List", APPEND, ("prepend(x)", adds)))
    assert found["operations"] == ["prepend(101)"] and "a return" not in found["message"]


def test_a_loop_is_not_said_to_leave_what_a_later_line_moves(fault):
    walk = "if not self.head:\n    return\nat = self.head\nwhile at.next and at.next.next:\n"
    cut = "    at = at.next\nbefore = at\nat = at.next\nitem = at.data\nbefore.next = None\n"
    found = fault(linked("List", APPEND, ("remove_last()", f"{walk}{cut}return item")))
    assert "The loop" not in found["message"]


def test_a_line_inside_the_empty_case_is_not_told_to_check_for_it(fault):
    adds = "at = self.head\nif at is None:\n    at.head = Node(x)\nelse:\n    at.next = Node(x)"
    found = fault(
        linked(
            "List",
            ("prepend(x)", AT_FRONT),
            (
                "append(x)",
                adds.replace(
                    "    at.next = Node(x)",
                    "    while at.next:\n        at = at.next\n    at.next = Node(x)",
                ),
            ),
        )
    )
    assert found["message"].endswith(f"Line {found['line'] - 1} has just found at to be None.")


def test_a_link_that_is_no_walk_does_not_walk_off_the_end(fault):
    marks = "at = self.head\nwhile at:\n    at.twin = at.twin.next\n    at = at.next"
    source = linked("List", APPEND, ("mark()", marks))
    found = fault(source.replace("self.data = data", "self.data, self.twin = data, None"))
    assert found["source"] == "at.twin = at.twin.next"


def test_a_miscount_when_empty_is_told_beside_another_fault(check):
    push = ("push(x)", f"{AT_FRONT}\nself.size += 1")
    pop = ("pop()", "self.head = None\nself.size -= 1")
    source = linked("Stack", push, pop, ("length()", "return self.size"))
    faults = check(having("self.size = 0", source))[1]["faults"]
    assert [each["kind"] for each in faults] == ["lost", "size"]


@needs_jdk
@pytest.mark.parametrize("sentence", ['"Chain$Node.item()"', "takes an item, and not an index"])
def test_java_names_no_package_and_tells_overloads_apart(judge, sentence):
    [found] = judge("""package course.week3;
    public class Chain {
        class Node { String item; Node next; String item() { return item; } }
        Node head;
        void addFirst(String x) { Node n = new Node(); n.item = x; n.next = head; head = n; }
        void remove(int index) { head = without(head, index); }
        private Node without(Node at, int index) {
            if (index == 0) return at.next;
            at.next = without(at.next, index - 1);
            return at;
        }
        void remove(String x) {
            int index = 0;
            for (Node at = head; !at.item().equals(x); at = at.next) index++;
            remove(index);
        }
    }""")[1]["faults"]
    assert sentence in found["message"]
