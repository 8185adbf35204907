"""The ways in which a class may want to be made and given items, and those that have none."""

import pytest

from tests.check.parts import AT_BACK, AT_FRONT, NODE, POP, PUSH, faulty, having, linked, summary
from tests.java.jdk import needs_jdk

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


def test_a_class_that_cannot_be_filled_is_still_tried_empty(check):
    source = linked("Queue", ("peek()", "return self.head.data"))
    source += "\n    def enqueue(x):\n        self.head = Node(x)\n"
    report = check(source)[1]
    assert {"enqueue", "peek"} <= faulty(report)
    assert "only tried empty" in report["notes"][0]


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
