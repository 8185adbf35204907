"""Reads a method's body in Python. `ast` parses it; whatever has no case here is refused."""

import ast
import re

from wardemo.errors import quoted
from wardemo.lab import tree
from wardemo.lab.reader import HEADER, TOO_DEEP, CodeError, Reader, did_you_mean
from wardemo.lab.tasks import Task
from wardemo.languages import PYTHON, Line, LineKind

_OPERATORS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Is: "is", ast.IsNot: "is not"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.And: "and", ast.Or: "or", ast.Not: "not", ast.USub: "-"},
}
_RESERVED = ("self", "Node", "range")
_FROM_JAVA = {"null": "None", "this": "self", "true": "True", "false": "False", "none": "None"}
_HINTS: dict[type, str] = {
    ast.FunctionDef: "write only the method's body, without its “def” line",
    ast.Call: "its only call is “Node(item)”, so read and set the fields yourself",
    ast.For: "count with “for i in range(n):”, or walk with “while”",
    ast.While: "a loop has no “else” here",
    ast.Raise: "write it like “raise IndexError('empty')”",
    ast.Delete: "a node goes by itself once nothing points at it",
    ast.Div: "divide whole numbers with “//”",
    ast.UAdd: "to add one, write “+= 1”",
}


def read_python(task: Task, source: str) -> tuple[tree.Block, dict[int, str]]:
    """The body, and the lines that stand round it."""
    try:
        module = ast.parse(source)
    except SyntaxError as error:
        raise _explained(error, source) from None
    except (RecursionError, MemoryError):
        lines = source.split("\n")
        raise CodeError(lines.index(max(lines, key=len)) + 1, TOO_DEEP) from None
    return _PythonReader(task, source, module).block(module.body), {HEADER: task.header(PYTHON)}


def _explained(error: SyntaxError, source: str) -> CodeError:
    lines = source.split("\n")
    line = min(error.lineno or 1, len(lines))
    if opener := re.match(r"expected an indented block.* line (\d+)", error.msg):
        return CodeError(int(opener[1]), "the “:” needs an indented line after it, if only “pass”")
    if error.msg.startswith("too many"):
        return CodeError(line, TOO_DEEP)
    if isinstance(error, IndentationError):
        return CodeError(line, "the indentation does not fit the lines above it")
    detail = error.msg.rstrip(".").partition(" (detected")[0]
    return CodeError(line, f"Python cannot read {quoted(lines[line - 1].strip())}: {detail}")


class _PythonReader(Reader):
    def __init__(self, task: Task, source: str, module: ast.Module) -> None:
        super().__init__(task)
        self._lines = source.encode().split(b"\n")  # ast counts columns in bytes
        names = (node for node in ast.walk(module) if isinstance(node, ast.Name))
        stored = (name.id for name in names if isinstance(name.ctx, ast.Store))
        self._variables = (*task.parameters, *stored)

    def block(self, nodes: list[ast.stmt]) -> tree.Block:
        block = []
        for node in nodes:
            match node:
                case ast.Expr(ast.Constant(str())):
                    pass  # a docstring
                case _:
                    with self.inside(node.lineno):
                        block.append(self.statement(node))
        return tuple(block)

    def statement(self, node: ast.stmt) -> tree.Statement:
        line = node.lineno
        match node:
            case ast.Assign(targets, value):
                return self.assignment(targets, value)
            case ast.AnnAssign(target, _, ast.expr() as value):
                return self.assignment([target], value)
            case ast.AugAssign(target, op, value):
                change = tree.Change(self.place(target), self.operator(op, node), self.value(value))
                return tree.Evaluate(line, Line("assignment", self.text(target)), change)
            case ast.If(test, body, otherwise):
                meaning, condition = self.test("test", test), self.value(test)
                return tree.If(line, meaning, condition, self.block(body), self.block(otherwise))
            case ast.While(test, body, []):
                return tree.While(line, self.test("loop", test), self.value(test), self.loop(body))
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"), bounds, []), body, []) if (
                1 <= len(bounds) <= 3
            ):
                counted = self.variable(name), tuple(map(self.value, bounds))
                return tree.ForRange(line, Line("loop", name), *counted, self.loop(body))
            case ast.Break():
                self.jump("break")
                return tree.Break(line, tree.keyword("break"))
            case ast.Continue():
                self.jump("continue")
                return tree.Continue(line, tree.keyword("continue"))
            case ast.Return(result):
                return tree.Return(line, Line("return"), self.value(result or ast.Constant(None)))
            case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name), [], []), None):
                return self.error(name, None, node)
            case ast.Raise(ast.Call(ast.Name(name), [message], []), None):
                return self.error(name, message, node)
            case ast.Assert(test, reason):
                failure = self.error("AssertionError", reason, node)
                meaning = self.test("test", test)._replace(value="assert")
                return tree.If(line, meaning, self.value(test), (), (failure,))
            case ast.Pass():
                return tree.Statement(line, tree.keyword("pass"))
            case ast.Expr(value):
                return tree.Evaluate(line, Line(), self.value(value))
        raise self.unknown(node, node)

    def value(self, node: ast.expr) -> tree.Expression:
        with self.inside(self.line):
            match node:
                case ast.Constant(None | True | False as value):
                    return tree.Constant(value)
                case ast.Constant(int(number)):
                    return self.number(number)
                case ast.Name(name):
                    return self.known(name)
                case ast.Attribute(ast.Name("self"), name):
                    return self.field(None, name)
                case ast.Attribute(owner, name):
                    return self.field(self.value(owner), name, self.text(owner))
                case ast.Call(ast.Name("Node"), [item], []):
                    return tree.NewNode(self.value(item))
                case ast.Call(ast.Name("Node")):
                    raise self.refuse("“Node(item)” takes just the item; set its links afterwards")
                case ast.UnaryOp(sign, operand):
                    return tree.Unary(self.operator(sign, node), self.value(operand))
                case ast.BinOp(left, op, right):
                    return tree.Binary(self.operator(op, node), self.value(left), self.value(right))
                case ast.BoolOp(word, [first, *rest]):
                    others = ast.BoolOp(word, rest) if len(rest) > 1 else rest[0]
                    return tree.Binary(
                        _OPERATORS[type(word)], self.value(first), self.value(others)
                    )
                case ast.Compare(first, signs, rest):
                    operators = [self.operator(sign, node) for sign in signs]
                    pairs = zip(operators, map(self.value, rest), strict=True)
                    return tree.Comparison(self.value(first), tuple(pairs))
                case ast.IfExp(test, then, otherwise):
                    return tree.Choice(self.value(test), self.value(then), self.value(otherwise))
            raise self.unknown(node, node)

    def assignment(self, targets: list[ast.expr], value: ast.expr) -> tree.Assign:
        def parts(node: ast.expr) -> list[ast.expr]:
            if isinstance(node, ast.Tuple) and len(node.elts) > 1:
                return node.elts
            return [node]

        places = tuple(tuple(map(self.place, parts(target))) for target in targets)
        values = tuple(map(self.value, parts(value)))
        if any(len(each) != len(values) for each in places):
            raise self.refuse("the two sides of “=” must have the same number of parts")
        # A caption names the link along which a variable hops, so only such links are noted.
        pairs = zip(places[-1], values, strict=True)
        read = [each for place, each in pairs if isinstance(place, tree.Variable)]
        uses = tuple(each.name for each in read if isinstance(each, tree.Field))
        meaning = Line("assignment", self.text(targets[0]), self.text(value), uses=uses)
        return tree.Assign(self.line, meaning, places, values)

    def place(self, node: ast.expr) -> tree.Place:
        if isinstance(node, ast.Name):
            return tree.Variable(self.variable(node.id))
        place = self.value(node)
        assert isinstance(place, tree.Field)  # Python's other targets have been refused
        return place

    def variable(self, name: str) -> str:
        if name in _RESERVED or name.startswith("__"):
            raise self.refuse(f"{quoted(name)} cannot be given a value; choose another name")
        return self.new_name(name)

    def known(self, name: str) -> tree.Variable:
        if name in _RESERVED:
            raise self.refuse(f"{quoted(name)} cannot stand alone in the lab")
        if name in self._variables:
            return tree.Variable(name)
        meant = f"self.{name}" if name in self.task.own_fields else _FROM_JAVA.get(name)
        hint = f". Did you mean {quoted(meant)}?" if meant else did_you_mean(name, self._variables)
        raise self.refuse(f"{quoted(name)} is never given a value{hint}")

    def loop(self, body: list[ast.stmt]) -> tree.Block:
        self.loops += 1
        block = self.block(body)
        self.loops -= 1
        return block

    def error(self, name: str, message: ast.expr | None, node: ast.stmt) -> tree.Raise:
        """Any name that could be an error's is taken to be one, such as a course's own."""
        if name[0].isupper() and name not in (*_RESERVED, *self._variables):
            match message:
                case None:
                    return tree.Raise(self.line, Line("raise"), f"{name}: ")
                case ast.Constant(str(words)):
                    return tree.Raise(self.line, Line("raise"), f"{name}: {words}")
        raise self.outside(self.text(node), _HINTS[ast.Raise])

    def test(self, kind: LineKind, condition: ast.expr) -> Line:
        return Line(kind, condition=self.text(condition))

    def operator(self, sign: ast.AST, node: ast.expr | ast.stmt) -> str:
        if type(sign) not in _OPERATORS:
            raise self.unknown(sign, node)
        return _OPERATORS[type(sign)]

    def unknown(self, kind: ast.AST, node: ast.expr | ast.stmt) -> CodeError:
        self.line = node.lineno
        return self.outside(self.text(node), _HINTS.get(type(kind), ""))

    def text(self, node: ast.expr | ast.stmt) -> str:
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        return " ".join(b" ".join(lines)[node.col_offset :].decode().split())
