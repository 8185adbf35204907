"""The same checker, on Java."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.check.parts import films, summary
from tests.java.jdk import needs_jdk
from wardemo.cli import main

pytestmark = needs_jdk

CARD = """\
package war;
public class Card {
    enum Suit { SPADES, HEARTS, DIAMONDS, CLUBS }
    private final int rank;
    private final Suit suit;
    public Card(int rank, Suit suit) { this.rank = rank; this.suit = suit; }
}
"""
LIST = """\
package war;
public class CardList {
    private class Link {
        Card card;
        Link next, prev;
        Link(Card card) { this.card = card; }
    }
    private Link head, tail;
    private int size;

    public void add(Card card) {
        Link link = new Link(card);
        link.prev = tail;
        if (tail == null) head = link;
        else tail.next = link;
        tail = link;
        size++;
    }
    protected Card removeLast() {
        if (tail == null) throw new IllegalStateException("empty");
        Card card = tail.card;
        tail = tail.prev;
        if (tail == null) head = null;
        else tail.next = null;
        size--;
        return card;
    }
    public boolean contains(Card card) {
        for (Link link = head; link != null; link = link.next) if (link.card == card) return true;
        return false;
    }
    public int size() { return size; }
}
"""
PILE = """\
package war;
public class Pile {
    private final CardList cards = new CardList();
    public void push(Card card) { cards.add(card); }
    public Card pop() { return cards.removeLast(); }
}
"""
STACK = """\
public class Stack<T> {
    static class Node<T> { T item; Node<T> next; }
    private Node<T> top;

    public void push(T item) {
        Node<T> node = new Node<>();
        node.item = item;
        top = node;
        node.next = top;
    }
    public T pop() {
        T item = top.item;
        top = top.next;
        return item;
    }
}
"""
SHUFFLER = """\
public class Shuffler {
    static void shuffle(int[] cards) {
        java.util.Random random = new java.util.Random(42);
        for (int i = cards.length - 1; i > 0; i--) {
            int j = random.nextInt(i + 1), card = cards[i];
            cards[i] = cards[j];
            cards[j] = card;
        }
    }
}
"""


def test_a_project_with_cards_a_wrapper_and_a_broken_neighbour(check, write):
    for name, source in {
        "Card": CARD,
        "CardList": LIST,
        "Pile": PILE,
        "Main": "class Main {",
    }.items():
        folder = write(source, f"src/war/{name}.java").parents[2]
    code, report = check(folder)
    kinds = {each["name"]: each["kind"] for each in report["classes"]}
    assert kinds == {"CardList": "doubly linked list", "Pile": "doubly linked stack"}
    assert (code, report["not_tested"]) == (0, []) and "Main.java" in report["notes"][0]

    write(LIST.replace("else tail.next = null;", ""), "src/war/CardList.java")
    [fault] = check(folder)[1]["faults"]
    assert (Path(fault["file"]).name, fault["source"]) == ("CardList.java", "tail = tail.prev;")


def test_faults_are_told_and_filmed_in_javas_words(check, tmp_path):
    report = check(STACK, "--html", tmp_path / "out.html", name="Stack.java")[1]
    assert [(f["kind"], f["line"]) for f in report["faults"]] == [("cycle", 9), ("empty", 12)]
    cycle, crash = films((tmp_path / "out.html").read_text("utf-8")).values()
    assert "points at itself" in cycle and "a link that is null" in crash


def test_a_shuffle_with_a_fixed_seed(check):
    assert summary(check(SHUFFLER, name="Shuffler.java")[1]) == [("repeats", "shuffle")]


def test_a_shuffle_that_is_seeded_from_the_clock(check):
    source = SHUFFLER.replace("(42);", "();\n        random.setSeed(System.currentTimeMillis());")
    code, report = check(source, name="Shuffler.java")
    assert code == 0 and "No bias showed" in report["notes"][0]


@pytest.mark.parametrize(
    ("static", "maker"),
    [
        ("static", "static void initDeck() { for (int i = 0; i < 52; i++) cards.add(i); }"),
        (
            "",
            "static Deck standard() { Deck d = new Deck(); "
            "for (int i = 0; i < 52; i++) d.cards.add(i); return d; }",
        ),
    ],
    ids=["static", "from a factory"],
)
def test_ways_to_get_a_full_deck(check, static, maker):
    source = f"""class Deck {{
        {static} java.util.List<Integer> cards = new java.util.ArrayList<>();
        {maker}
        {static} void shuffle() {{ cards.set(0, cards.get(1)); }}
    }}"""
    assert summary(check(source, name="Deck.java")[1]) == [("lost", "shuffle")]


def test_show_hands_it_cards(write, tmp_path):
    write(CARD, "war/Card.java")
    path, out = write(LIST, "war/CardList.java"), tmp_path / "out.html"
    script = ["--script", "add KH, add 2S, removeLast"]
    assert CliRunner().invoke(main, ["show", str(path), *script, "-o", str(out)]).exit_code == 0
    assert "K♥" in films(out.read_text("utf-8"))["CardList"]


def test_inherited_storage_is_a_library_collection(check):
    source = """\
    public class Pile extends java.util.ArrayList<Integer> {
        public void push(int item) { add(item); }
        public int pop() { return remove(size() - 1); }
    }
    """
    [fault] = check(source, name="Pile.java")[1]["faults"]
    assert fault["kind"] == "not-linked" and "in a Java ArrayList." in fault["message"]


def test_private_methods_are_tried_if_no_public_one_adds(check):
    source = """\
    public class Demo {
        static class Node { int item; Node next; }
        static class Stack {
            Node top;
            private void push(int item) {
                Node node = new Node();
                node.item = item;
                node.next = top;
                top = node;
            }
            private int pop() { return top == null ? -1 : removeHead(); }
            private int removeHead() { int item = top.item; top = top.next; return item; }
        }
        public static void main(String[] args) { new Stack().push(1); }
    }
    """
    code, report = check(source, name="Demo.java")
    assert (code, report["tested"]) == (0, ["push", "pop"])


WAITING = """\
public class WaitingQueue {
    static class TreeNode { int key; TreeNode left, right; TreeNode(int key) { this.key = key; } }
    static class Cell { TreeNode item; Cell nextCell; }
    private Cell first, last;
    private int count;

    public WaitingQueue(Cell first, Cell last) { this.first = first; this.last = last; }
    public void enqueue(TreeNode item) {
        Cell cell = new Cell();
        cell.item = item;
        if (first == null) first = cell;
        else last.nextCell = cell;
        last = cell;
        count++;
    }
    public TreeNode dequeue() {
        if (first == null) return null;
        TreeNode item = first.item;
        first = first.nextCell;
        count = count - 1;
        return item;
    }
    public void clear() { first = last = null; }
    public void setLast(Cell last) { this.last = last; }
    public void addAll(TreeNode[] items) { for (TreeNode item : items) enqueue(item); }
    public void take(WaitingQueue other) {
        while (other.first != null) enqueue(other.dequeue());
    }
}
"""


def test_items_that_are_nodes_and_a_counter_that_nothing_reads(check):
    code, report = check(WAITING, name="WaitingQueue.java")
    assert (code, report["not_tested"]) == (0, [])
    reads = WAITING.replace("if (first == null) return", "if (count == 0) return")
    assert summary(check(reads, name="WaitingQueue.java")[1]) == [("size", "clear")]


def test_a_record_in_many_parts_and_an_item_called_i(check):
    source = """\
    public class Roll {
        static class Node { String name; Node next; }
        Node head;
        void insert(String a, String b, String c, String d, String e, String f) {
            Node node = new Node();
            node.name = a + "";
            node.next = head;
            head = node;
        }
    }
    class IntStack {
        static class Link { int item; Link next; }
        Link top;
        void push(int i) { Link link = new Link(); link.item = i; link.next = top; top = link; }
        int pop() { if (top == null) return -1; int i = top.item; top = top.next; return i; }
    }
    """
    code, report = check(source, name="Roll.java")
    assert (code, report["tested"]) == (0, ["insert", "push", "pop"])


def test_a_shuffle_is_given_its_generator(check):
    source = SHUFFLER.replace("(int[] cards)", "(java.util.Random random, int[] cards)")
    source = source.replace("java.util.Random random = new java.util.Random(42);", "")
    source = source.replace("nextInt(i + 1)", "nextInt(i)")
    assert summary(check(source, name="Shuffler.java")[1]) == [("biased", "shuffle")]


@pytest.mark.parametrize(
    ("parameter", "item"),
    [
        ("java.util.Scanner keys", "keys.nextInt()"),
        ("", 'Integer.parseInt(javax.swing.JOptionPane.showInputDialog(null, "Item?"))'),
    ],
)
def test_an_adder_may_ask_for_its_item(check, parameter, item):
    source = """\
    public class Stack {
        static class Node { int item; Node next; }
        Node top;
        void push(java.util.Scanner keys) {
            Node node = new Node();
            node.item = keys.nextInt();
            top = node;
        }
        void pop() {
            if (top == null) javax.swing.JOptionPane.showMessageDialog(null, "Empty");
            else top = top.next;
        }
    }
    """
    source = source.replace("java.util.Scanner keys", parameter).replace("keys.nextInt()", item)
    assert summary(check(source, name="Stack.java")[1]) == [("lost", "push")]


@pytest.mark.parametrize(
    ("kind", "same", "noted"),
    [("Object", " == ", True), ("String", " == ", True), ("String", ".equals", False)],
)
def test_comparing_objects_with_two_equals_signs_gets_a_note(check, kind, same, noted):
    source = LIST.replace("Card card", f"{kind} card").replace("Card remove", f"{kind} remove")
    code, report = check(source.replace(" == card", f"{same}(card)"), name="CardList.java")
    assert code == 0 and any("Compare with equals" in note for note in report["notes"]) == noted
