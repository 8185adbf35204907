"""Random programs, in both languages. LAB_FUZZ=100 makes every such test 100 times as long."""

import os
import random
import re

from wardemo.lab.starts import starting_code
from wardemo.lab.tasks import TASKS
from wardemo.languages import JAVA

SCALE = int(os.environ.get("LAB_FUZZ", "1"))

# A grammar gives each <symbol> its choices. Those before the first with a symbol end the descent.
PYTHON_GRAMMAR = {
    "var": ["a", "b", "a", "b", "c"],
    "link": ["next", "prev"],
    "end": ["self.head", "self.tail"],
    "node": [
        *("self.head", "self.tail", "node", "a", "b", "<end>", "<var>", "<node>.<link>"),
        *("(<node> or <node>)", "(<node> and <node>)", "(<node> if <test> else <node>)"),
    ],
    "link_to": ["None", "node", "<node>", "<node>", "<node>", "Node(<item>)", "<rare>"],
    "item": ["item", "<node>.item", "<rare>"],
    "int": [
        *("0", "1", "2", "-3", "7", "self.size", "n", "n", "(<int> <sign> <int>)"),
        *("(<int> <sign> <int>)", "-<int>", "<rare>"),
    ],
    "rare": ["None", "True", "item", "1", "<int>", "<node>", "(<test>)"],
    "sign": ["+", "-", "*", "//", "%"],
    "order": ["<", "<=", ">", ">=", "==", "!="],
    "same": ["is", "is not", "==", "!="],
    "test": [
        *("a", "n", "True", "<node>", "not <test>", "<node> <same> <link_to>", "<node> is None"),
        *("<int> <order> <int>", "<int> <order> <int> <order> <int>", "<item> <order> <item>"),
        *("<test> and <test>", "<test> or <test>", "<rare> <same> <rare>"),
    ],
    "place": ["a", "b", "<var>", "<end>", "<node>.<link>", "<node>.<link>"],
    "simple": [
        *("pass", "<place> = <link_to>", "<place> = <link_to>", "<place> = <place> = <link_to>"),
        *("<place>, <place> = <link_to>, <link_to>", "<node>.item = <item>", "n = <int>"),
        *("a, a.next, b = <link_to>, a, <link_to>", "n <sign>= <int>", "self.size <sign>= <int>"),
        *("c: object = <node>", "<node>", "assert <test>, 'no'"),
    ],
    "leave": ["return", "raise IndexError('empty')", "raise KeyError", "return <item>"],
    "jump": ["break", "continue"],
    "block": ["pass", "<statement>", "<statement>\n<statement>"],
    "statement": [
        *("pass", "<simple>", "<simple>", "<simple>", "<simple>; <simple>", "if <test>: <leave>"),
        *("if <test>:{<block>}", "if <test>:{<block>}\nelif <test>:{<block>}\nelse:{<block>}"),
        "while a:{<block>\na = a.<link>\nif <test>: <jump>\n<simple>}",
        "while <test>:{<block>\nn -= 1\nif -4 > n: break}",
        *("for n in range(<int>):{<block>}", "for i in range(<int>, <int>, <int>):{n += i}"),
        "for i in range(<int>, <int>):{if <test>: <jump>\n<block>}",
    ],
    "program": [
        "a, b, n = self.head, node, 2\n<block>\n<block>\n<statement>\nreturn <rare>\nc = 0"
    ],
}
JAVA_GRAMMAR = {
    "link": ["next", "prev"],
    "place": ["a", "b", "head", "this.tail", "tail", "this.head", "<node>.<link>", "<node>.<link>"],
    "node": [
        *("a", "b", "head", "node", "tail", "node", "<place>", "<place>", "(<place> = <link_to>)"),
        *("(<test> ? <node> : <node>)", "<unset>"),
    ],
    "unset": ["a", "b", "head", "node", "c"],
    "link_to": ["null", "node", "<node>", "<node>", "<node>", "new Node<>(<item>)"],
    "item": ["item", "<node>.item"],
    "counter": ["n", "size", "this.size"],
    "int": [
        *("0", "1", "2", "(-3)", "7", "size", "n", "(<int> <sign> <int>)", "<int> <sign> <int>"),
        *("(<counter>++)", "(--<counter>)", "(- <int>)", "(<counter> <sign>= <int>)"),
    ],
    "sign": ["+", "-", "*", "/", "%"],
    "order": ["<", "<=", ">", ">=", "==", "!="],
    "same": ["==", "!="],
    "test": [
        *("f", "f", "true", "false", "!(<test>)", "<node> <same> <link_to>", "<node> == null"),
        *("<int> <order> <int>", "<item>.equals(<item>)", "<item> <same> <item>"),
        *("<test> && <test>", "<test> || <test>", "(f = <test>)", "(c = <node>) != null"),
        "<node>.equals(<link_to>)",
    ],
    "simple": [
        *("n++;", "<place> = <link_to>;", "<place> = <link_to>;", "<place> = <place> = <link_to>;"),
        *("<node>.item = <item>;", "<counter> <sign>= <int>;", "<counter>--;", "c = <link_to>;"),
        *("f = <test>;", "<place> = <test> ? null : <link_to>;", "<odd>"),
    ],
    "odd": [
        *(
            ";",
            "n--;",
            "int k = n;",
            "var v = head;",
            "final Node<T> d = a, e = d;",
            "head = item;",
        ),
        *(
            "if (a) n++;",
            "Node<T> tail = a;",
            "int size = 4;",
            "Node<T> a;",
            "n = null;",
            "a.next;",
        ),
        *("break;", "return;", "return item;", "<leave>", "while (<test>) { <leave> }"),
    ],
    "leave": ["throw new IllegalStateException();", "return <item>;", "return null;"],
    "jump": ["break;", "continue;"],
    "block": ["n++;", "<statement>", "<statement>\n<statement>"],
    "statement": [
        *("n--;", "<simple>", "<simple>", "<simple>", "<simple> <simple>", "if (<test>) <leave>"),
        *("if (<test>) {\n<block>\n}", "if (<test>) if (<test>) <simple> else <simple>"),
        "if (<test>) {\n<block>\n} else if (<test>) {\n<block>\n} else {\n<block>\n}",
        "while (a != null) {\n<block>\na = a.<link>;\nif (<test>) <jump>\n<simple>\n}",
        "while (<test>) {\n<block>\nif (-4 > --n) break;\n}",
        "for (int i = 0, j = <int>; j > i; i++, j--) {\nif (<test>) <jump>\n<simple>\n}",
        *("for (c = head; c != null; c = c.next) <simple>", "for (;;) { <simple> if (f) break; }"),
    ],
    "program": [
        "Node<T> a = head, b = node, c; T item = node.item; int n = 2; boolean f = true;\n"
        "<block>\n<statement>\nreturn <item>;"
    ],
}
_SYMBOL = re.compile(r"<([a-z_]+)>")


def generated(language, count, seed=0):
    """Bodies for insert_after in Python, and for remove_node, which may return, in Java."""
    grammar, rng = JAVA_GRAMMAR if language is JAVA else PYTHON_GRAMMAR, random.Random(seed)

    def expand(symbol, depth):
        plain = [choice for choice in grammar[symbol] if not _SYMBOL.search(choice)]
        choice = rng.choice(plain if plain and depth > rng.randint(2, 7) else grammar[symbol])
        return _SYMBOL.sub(lambda found: expand(found[1], depth + 1), choice)

    programs = (expand("program", 0) for _ in range(count))
    return [program if language is JAVA else _indented(program) for program in programs]


def _indented(text):
    while "{" in text:
        text = re.sub(r"\{([^{}]*)\}", lambda b: f"\n{b[1]}".replace("\n", "\n    "), text)
    return text


_JUNK = [
    *"(){}[];:,.=<>!&|+-*/%^~@#?\\'\"`$_ \t\n\r\x00\x0c\x85\u2028\ud800\ufeff\u00a0é٣²😀",
    *("//", "/*", "*/", "->", "::", ":=", "**", '"""', "1e9", "0x1F", "010", "1_0", "9" * 30, "1L"),
    *("self", "this", "super", "None", "null", "Node", "new", "item", "node", "size", "top", "int"),
    *(
        "if",
        "else",
        "while",
        "for",
        "do",
        "try",
        "def",
        "class",
        "lambda",
        "import",
        "yield",
        "var",
    ),
    *(
        "return",
        "raise",
        "throw",
        "break",
        "del",
        "in",
        "not",
        "final",
        "__class__",
        "<T>",
        "f'{a}'",
    ),
]


def mangled(language, count, seed=0):
    """A task, and a solution to it with a few tokens or lines dropped, doubled or changed."""
    rng = random.Random(seed)
    for _ in range(count):
        task = rng.choice(list(TASKS.values()))
        code = starting_code(task, "right", language)
        by_line = rng.random() < 0.3
        pieces = re.findall(r".+\n" if by_line else r"\w+|\s+|.", code + "\n")
        for _ in range(rng.choice([1, 1, 1, 2, 3, 10])):
            at, other = rng.randrange(len(pieces)), rng.choice(pieces)
            junk = other if by_line else rng.choice(_JUNK)
            pieces[at] = rng.choice(["", other, junk, f"{junk} {pieces[at]}", pieces[at] + junk])
        yield task, "".join(pieces)
