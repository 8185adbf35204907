"""Reads Java's statements. Whatever has no case here is refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from tree_sitter import Node

from wardemo.errors import quoted
from wardemo.lab import tree
from wardemo.lab.java.expressions import ExpressionReader
from wardemo.lab.java.syntax import part, parts
from wardemo.lab.tasks import Task
from wardemo.languages import Line, LineKind
from wardemo.languages.java import line_of, text_of, walk

_ACTS = (
    "assignment_expression",
    "update_expression",
    "method_invocation",
    "object_creation_expression",
)
# A method that throws one of these has to say so in its first line.
_CHECKED = ("Exception", "Throwable", "IOException")
# The grammar lets these be names, and Java does not.
_KEYWORDS = frozenset(
    [
        "_",
        "abstract",
        "assert",
        "boolean",
        "break",
        "byte",
        "case",
        "catch",
        "char",
        "class",
        "const",
        "continue",
        "default",
        "do",
        "double",
        "enum",
        "extends",
        "false",
        "final",
        "finally",
        "float",
        "for",
        "goto",
        "if",
        "implements",
        "import",
        "instanceof",
        "int",
        "interface",
        "long",
        "native",
        "new",
        "null",
        "package",
        "private",
        "protected",
        "public",
        "return",
        "short",
        "static",
        "strictfp",
        "super",
        "switch",
        "synchronized",
        "this",
        "throw",
        "throws",
        "transient",
        "true",
        "try",
        "void",
        "volatile",
        "while",
    ]
)


class StatementReader(ExpressionReader):
    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self.checked: set[str] = set()
        self.returns = "T" if task.effect.needs_items else "" if task.may_return else "void"

    def block(self, node: Node) -> tree.Block:
        inside = (c for c in node.children if c.type not in ("{", "}"))
        return tuple(each for child in inside for each in self.statement(child))

    def statement(self, node: Node) -> tree.Block:
        line = line_of(node)
        with self.inside(line):
            match node.type, parts(node):
                case "local_variable_declaration", _:
                    return tuple(self.declaration(node))
                case "expression_statement", [expression]:
                    return (self.action(expression),)
                case "block" | ";", _:
                    with self.scope():
                        return (tree.Scope(line, Line(), self.block(node)),)
                case "if_statement", [test, *_]:
                    meaning, condition = self.test("test", test)
                    body, otherwise = self.body(node, "consequence"), self.body(node, "alternative")
                    return (tree.If(line, meaning, condition, body, otherwise),)
                case "while_statement", [test, *_]:
                    return (tree.While(line, *self.test("loop", test), self.loop(node)),)
                case "for_statement", _:
                    with self.scope():
                        return (tree.Scope(line, Line(), self.for_loop(node)),)
                case "break_statement", []:
                    self.jump("break")
                    return (tree.Break(line, tree.keyword("break")),)
                case "continue_statement", []:
                    self.jump("continue")
                    return (tree.Continue(line, tree.keyword("continue")),)
                case "return_statement", values:
                    meaning = Line("return") if values else tree.keyword("return")
                    return (tree.Return(line, meaning, self.result(values)),)
                case "throw_statement", [error] if thrown := self.error(error):
                    return (tree.Raise(line, Line("raise"), thrown),)
            raise self.unknown(node)

    def declaration(self, node: Node) -> Iterator[tree.Statement]:
        modifiers = "".join(text_of(each) for each in parts(node) if each.type == "modifiers")
        written, declarators = part(node, "type"), node.children_by_field_name("declarator")
        for declarator in declarators:
            name, value = text_of(part(declarator, "name")), declarator.child_by_field_name("value")
            if modifiers not in ("", "final" if value else "") or name in _KEYWORDS:
                raise self.outside(text_of(node))
            if len(parts(declarator)) > 1 + bool(value):
                raise self.outside(text_of(declarator), "it has no arrays")
            if name in self.variables:
                raise self.refuse(f"{quoted(name)} has already been declared")
            if text_of(written) == "var" and value and len(declarators) == 1:
                kind = self.typed(value).type
                if kind == "null":
                    raise self.refuse("“var” cannot tell a type from “null”")
            else:
                kind = self.type_of(written)
            self.variables[self.new_name(name)] = kind
            yield tree.Declare(self.line, Line(), name)
            if value:
                change = tree.Change(tree.Variable(name), None, self.value(value, kind))
                yield tree.Evaluate(self.line, _assigning(name, value), change)
            if modifiers:
                self.finals.add(name)

    def action(self, node: Node) -> tree.Evaluate:
        expression = self.typed(node).tree
        if node.type not in _ACTS:
            raise self.refuse(f"{quoted(text_of(node))} does nothing, so it is not a statement")
        meaning = Line()
        if isinstance(expression, tree.Change):
            meaning = _assigning(text_of(parts(node)[0]), parts(node)[-1])
        return tree.Evaluate(line_of(node), meaning, expression)

    def for_loop(self, node: Node) -> tree.Block:
        start: tree.Block = ()
        for each in node.children_by_field_name("init"):
            declares = each.type == "local_variable_declaration"
            start += self.statement(each) if declares else (self.action(each),)
        test = self.test("loop", node.child_by_field_name("condition"))
        update = tuple(map(self.action, node.children_by_field_name("update")))
        return (*start, tree.While(self.line, *test, self.loop(node), update))

    def test(self, kind: LineKind, node: Node | None) -> tuple[Line, tree.Expression]:
        if node is None:
            return Line(kind, condition="true"), tree.Constant(True)
        bare = parts(node)[0] if node.type == "parenthesized_expression" else node
        return Line(kind, condition=text_of(bare)), self.value(bare, "boolean")

    def body(self, owner: Node, name: str) -> tree.Block:
        node = owner.child_by_field_name(name)
        if node and node.type == "local_variable_declaration":
            self.line = line_of(node)
            raise self.refuse("a declaration here needs braces round it")
        return self.statement(node) if node else ()

    def loop(self, node: Node) -> tree.Block:
        self.loops += 1
        block = self.body(node, "body")
        self.loops -= 1
        return block

    def result(self, values: list[Node]) -> tree.Expression:
        """Where a task leaves it open, the first `return` decides whether the method is void."""
        self.returns = self.returns or ("T" if values else "void")
        if self.returns == "T" and not values:
            raise self.refuse("“return” needs an item to return")
        if self.returns == "void" and values:
            raise self.refuse("the method is void, so “return” cannot have a value")
        return self.value(values[0], "T") if values else tree.Constant(None)

    def error(self, node: Node) -> str:
        """Any name that could be an exception's is taken to be one, such as a course's own."""
        if node.type != "object_creation_expression" or len(parts(node)) != 2:
            return ""
        name, arguments = text_of(part(node, "type")).split(".")[-1], parts(part(node, "arguments"))
        kinds = [each.type for each in arguments]
        if not (name.isidentifier() and name.endswith(("Error", "Exception", "Throwable"))):
            return ""
        if name in _CHECKED:
            self.checked.add(name)
        message = text_of(arguments[0])[1:-1] if arguments else ""
        return f"{name}: {message}" if kinds in ([], ["string_literal"]) else ""

    @contextmanager
    def scope(self) -> Iterator[None]:
        outer = dict(self.variables), set(self.finals)
        yield
        self.variables, self.finals = outer


def _assigning(target: str, value: Node) -> Line:
    reads = (node for node in walk(value) if node.type == "field_access")
    uses = tuple(text_of(part(node, "field")) for node in reads)
    return Line("assignment", target, text_of(value), uses=uses)
