import random

from wardemo.languages import Line
from wardemo.languages.java import first_error, line_of, parse, read_methods

SOURCE = """\
class Chain<T> {
\tclass Node {
\t\tNode next;
\t\tNode getNext() { return next; }
\t\tvoid setNext(Node next) { this.next = next; }
\t}

\t/**
\t * Drop the {@code last} node. O(n).
\t * @param stop where to stop
\t */
\t@Override
\tpublic void drop(int stop, T item)
\t{
\t\tif (head == null)
\t\t\tthrow new IllegalStateException(
\t\t\t\t"empty");

\t\tNode next = head.getNext(), other;
\t\tfor (Node n = head; n != null; n = n.next) {
\t\t\tsize++;
\t\t}
\t\tdo {
\t\t\thead = next;
\t\t} while (stop > 0);
\t\tif (stop == 1) return;
\t\telse if (stop == 2) {
\t\t\tlog(item);
\t\t}
\t}
\tChain() { size += 1; }
}
"""


def test_methods_know_their_class_and_their_sort():
    found = [
        (m.owner, m.function.name, tuple(m.parameters), m.is_accessor, m.is_constructor)
        for m in read_methods(SOURCE)
    ]
    assert found == [
        ("Chain.Node", "getNext", (), True, False),
        ("Chain.Node", "setNext", ("next",), True, False),
        ("Chain", "drop", ("stop", "item"), False, False),
        ("Chain", "Chain", (), False, True),
    ]


def test_each_line_has_its_meaning():
    drop = read_methods(SOURCE)[2]
    assert drop.function.meanings == {
        15: Line("test", condition="head == null", body=(16, 17), uses=("head",)),
        16: Line("raise"),
        19: Line("assignment", "next", "head.getNext()", uses=("head", "getNext")),
        20: Line("loop", "n", condition="n != null", body=(21,), uses=("next",)),
        21: Line("assignment", "size"),
        24: Line("assignment", "head", "next"),
        25: Line("loop", condition="stop > 0", body=(24,)),
        26: Line("test", condition="stop == 1"),
        27: Line("test", condition="stop == 2", body=(28,)),
        28: Line("call", uses=("log",)),
        30: Line("end"),
    }
    assert drop.continued == {17: 16}


def test_a_method_is_shown_from_its_header_without_margin_or_blank_lines():
    function = read_methods(SOURCE, "Chain.java")[2].function
    assert function.doc == "Drop the `last` node. O(n)."
    assert function.first_line == 13 and 18 not in function.lines
    assert [function.lines[n] for n in (14, 15, 30)] == ["{", "    if (head == null)", "}"]


def test_a_lone_method_can_start_at_any_line():
    [method] = read_methods("void push(T item) {\n    top = null;\n}", start=7)
    assert method.function.meaning(8) == Line("assignment", "top", "null")


def test_a_missing_semicolon_is_pointed_at():
    error = first_error(parse("int a = 1;\nint b = 2\nint c = 3;"))
    assert (error.is_missing, error.type, line_of(error)) == (True, ";", 2)
    assert first_error(parse(SOURCE)) is None


def test_damaged_source_is_read_as_far_as_it_goes():
    dice = random.Random(1)
    for _ in range(200):
        start = dice.randrange(len(SOURCE))
        damaged = SOURCE[:start] + dice.choice("{}();é") + SOURCE[start + dice.randrange(20) :]
        assert all(method.function.lines for method in read_methods(damaged))
