"""Text that is no program is refused, with its line and the cause."""

import ast
from pathlib import Path

import pytest

import wardemo.lab
from tests.lab.programs import SCALE, mangled
from wardemo.errors import InputError
from wardemo.lab.java import syntax
from wardemo.lab.program import read_program
from wardemo.lab.reader import CodeError
from wardemo.lab.tasks import TASKS
from wardemo.languages import JAVA, PYTHON
from wardemo.languages.java import parse

PYTHON_REFUSALS = [
    ("node = Node(item)\nnode.next = = 1", 2, "cannot read"),
    ("pass\nif self.top\n    pass", 2, "expected ':'"),
    ("if self.top:\n    # off\nself.size = 1", 1, "needs an indented line"),
    ("pass\n    pass", 2, "indentation"),
    ("    raise IndexError\npass", 1, "indentation"),
    ("pass\nnode = Node(item", 2, "never closed"),
    ("def push(self, item):\n    pass", 1, "only the method's body"),
    ("pass\nimport os", 2, "not in the lab's language"),
    ("__import__('os').system('ls')", 1, "its only call"),
    ("x = item.__class__", 1, "has no “__class__”"),
    ("x = [1, 2]", 1, "not in the lab's language"),
    ("x = 2 ** 99", 1, "not in the lab's language"),
    ("x = 1 / 2", 1, "“//”"),
    ("x = 'a'", 1, "not in the lab's language"),
    ("x = self", 1, "cannot stand alone"),
    ("self = None", 1, "cannot be given a value"),
    ("x = top", 1, "Did you mean “self.top”?"),
    ("self.top = null", 1, "Did you mean “None”?"),
    ("node = Node(item)\nself.top = nod", 2, "Did you mean “node”?"),
    ("self.head = None", 1, "Did you mean “top”?"),
    ("x = self.top.data", 1, "Did you mean “item”?"),
    ("self.top.prev = None", 1, "only “item” and “next”"),
    ("self.top = Node(item, self.top)", 1, "takes just the item"),
    ("a, b = 1, 2, 3", 1, "same number"),
    ("a, = 1,", 1, "not in the lab's language"),
    ("for x in self:\n    pass", 1, "range(n)"),
    ("pass\nbreak", 2, "not inside a loop"),
    ("raise item", 1, "raise IndexError"),
    ("x = 1000001", 1, "limit is 1,000,000"),
    ("pass\nx = " + "(" * 900 + "1" + ")" * 900, 2, "too deeply"),
    ("pass\nx = " + "-" * 1900 + "1", 2, "too deeply"),
    ("x = self.top" + ".next" * 390, 1, "too deeply"),
    ("\n".join(f"x{n} = 1" for n in range(20)), 12, "limit is 12"),
    ("x" * 25 + " = 1", 1, "more than 24"),
    ("pass\npass\x00", 2, "invisible"),
]
JAVA_REFUSALS = [
    ("Node n = new Node(item)\nn.next = top;", 1, "“;” is missing"),
    ("size++;\ntop = null\nsize++;", 2, "“;” is missing"),
    ("size++;\nsize++", 2, "“;” is missing"),
    ("size++\ntop = null;", 1, "“;” is missing"),
    ("size++;\nif (top == null) {\nsize++;", 2, "“{” is never closed"),
    ("size++;\n} void other() {", 2, "closes nothing"),
    ("size++;\nif (top == null {\n}", 2, "“(” is never closed"),
    ("size++;\ntop = null // note\n\n" + "size++;\n" * 99, 2, "“;” is missing"),
    ("size++;\ntop = = null;", 2, "cannot read"),
    ("if (top == null) size++;\nsize--;\nelse size++;", 3, "does not follow an “if”"),
    ("public void push(T item) {\n}", 1, "only the method's body"),
    ("System.exit(0);", 1, "its only call"),
    ("top = new Object();", 1, "makes only nodes"),
    ("top = new Node<>(item, top);", 1, "takes just the item"),
    ("n = new Node<>(item);", 1, "has not been declared"),
    ("self.top = null;", 1, "Did you mean “this”?"),
    ("top = item;", 1, "“item” is an item, but Java needs a node"),
    ("size++;\nif (top) size++;", 2, "compare it with “null”"),
    ("if (top = null) size++;", 1, "needs a boolean"),
    ("top == null;", 1, "not a statement"),
    ("Node n;\nif (size > 0) n = top;\ntop = n;", 3, "may not have been given a value"),
    ("Node top = top;", 1, "may not have been given a value"),
    ("Node n = top;\nNode n = top;", 2, "already been declared"),
    ("if (size > 0) { Node n = top; }\ntop = n;", 2, "has not been declared"),
    ("final Node n = top;\nn = null;", 2, "final"),
    ("return;\nsize++;", 2, "never be reached"),
    ("return item;", 1, "void"),
    ("int[] a;", 1, "its types are"),
    ("do {\n} while (true);", 1, "use “while”"),
    ("int a[];", 1, "no arrays"),
    ("size = 010;", 1, "not in the lab's language"),
    ("size = 99999999999;", 1, "limit is 1,000,000"),
    ("size <<= 1;", 1, "not in the lab's language"),
    ("// \\u000a size++;", 1, "not in the lab's language"),
    ("size = " + "1+" * 90 + "1;", 1, "too deeply"),
    ("size = " + "1+" * 900 + "1;", 1, "limit is 200"),
    ("size++;\n/* size--;", 2, "never closed"),
    ("if (size > 0)\n  size = = 1;", 2, "cannot read"),
    ("if (size > 0) {\n  size++\n}", 2, "“;” is missing"),
    ("{ }\nelse { }", 2, "does not follow"),
    ("if (true) " * 22 + ";", 1, "too deeply"),
]


@pytest.mark.parametrize(
    ("language", "code", "line", "cause"),
    [(PYTHON, *case) for case in PYTHON_REFUSALS] + [(JAVA, *case) for case in JAVA_REFUSALS],
    ids=lambda value: ascii(getattr(value, "name", value))[:30],
)
def test_a_refusal_names_its_line_and_cause(language, code, line, cause):
    with pytest.raises(CodeError) as refusal:
        read_program(TASKS["push"], code, language)
    assert f"line {line}," in str(refusal.value)
    assert cause in str(refusal.value)


def test_java_must_return_on_every_path():
    with pytest.raises(CodeError, match=r"line 2, .* without a “return”"):
        read_program(TASKS["pop"], "if (top != null)\n    return top.item;", JAVA)


@pytest.mark.parametrize("language", [PYTHON, JAVA])
def test_the_length_is_limited(language):
    assert read_program(TASKS["push"], " " * 2000, language).body == ()
    with pytest.raises(InputError, match="2,001 characters; the limit is 2,000"):
        read_program(TASKS["push"], " " * 2001, language)


def test_a_body_copied_from_its_class_keeps_its_line_numbers():
    code = '\t\t"""Doc."""\r\n# note\r\n\r\n\t\tif self.top:\r\n\t\t\tself.size += 1\r\n'
    lines = read_program(TASKS["push"], code, PYTHON).function.lines
    assert (lines[4], lines[5]) == ("    if self.top:", "        self.size += 1")


@pytest.mark.parametrize(
    ("task", "code", "header"),
    [
        ("pop", "String s = top.item; return s;", "String pop() {"),
        ("pop", "throw new Exception();", "T pop() throws Exception {"),
        ("remove_node", "return;", "void removeNode(Node node) {"),
        ("remove_node", "Node<E> n = node;", "void removeNode(Node<E> node) {"),
        ("remove_node", "return node.item;", "T removeNode(Node node) {"),
    ],
)
def test_javas_first_line_is_one_that_the_body_compiles_under(task, code, header):
    function = read_program(TASKS[task], code, JAVA).function
    assert function.lines[function.first_line] == header


@pytest.mark.parametrize("language", [PYTHON, JAVA], ids=["python", "java"])
def test_any_text_is_read_or_refused_at_one_of_its_lines(language):
    read = 0
    for task, code in mangled(language, 1500 * SCALE):
        try:
            read_program(task, code, language)
            read += 1
        except CodeError as error:
            assert 1 <= error.line <= len(code.replace("\r", "\n").split("\n")), code
            assert str(error).encode()
    assert 100 * SCALE < read < 1400 * SCALE


@pytest.mark.parametrize("nonsense", ["~?", "+:}", "+:;", "é # ", "/*;", "'~?"])
def test_javas_parser_is_never_given_much_nonsense(nonsense, monkeypatch):
    java, seen = '/* é😀 { */ if (size < 1) { Node é = new Node(item); } // ( "\n' * 15, []
    assert read_program(TASKS["push"], java * 2, JAVA).body
    monkeypatch.setattr(syntax, "parse", lambda text: seen.append(text) or parse(text))
    with pytest.raises(CodeError, match="line 16,"):
        read_program(TASKS["push"], java + nonsense * 200, JAVA)
    assert all(len(text) < 250 for text in seen)


def test_the_lab_has_no_way_to_run_typed_text():
    files = Path(wardemo.lab.__file__).parent.rglob("*.py")
    nodes = [node for path in files for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    names |= {node.name for node in nodes if isinstance(node, ast.alias)}
    assert "ast" in names
    assert not names & {"exec", "eval", "compile", "getattr", "setattr", "os", "subprocess"}
