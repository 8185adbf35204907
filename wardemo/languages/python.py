"""Reads a Python function into the lines that the code pane shows."""

import ast
import inspect
from collections.abc import Iterator
from types import CodeType

from wardemo.languages import Function, Line, LineKind

_KINDS: dict[type, LineKind] = {ast.Expr: "call", ast.Return: "return", ast.Raise: "raise"}


def read_code(code: CodeType) -> Function:
    """The function that `code` belongs to, from its source file if it has one."""
    try:
        lines, start = inspect.getsourcelines(code)
        return read_function("".join(lines), start, code.co_filename)
    except (OSError, SyntaxError, StopIteration):
        # Typed at a prompt, or a lambda: the steps are still recorded.
        numbers = sorted({number for _, _, number in code.co_lines() if number})
        shown = {number: f"    ...  # line {number}" for number in numbers}
        return Function(code.co_name, "", shown | {numbers[0]: f"def {code.co_name}(...):"})


def read_function(source: str, start: int = 1, file: str = "") -> Function:
    """`source` begins at line `start`. Type hints and the docstring go, to fit a projector."""
    wrapper, node = _wrapper(source), parse_function(source)
    shift = start - 1 - bool(wrapper)
    text = dict(enumerate(map(str.rstrip, source.split("\n")), start))
    doc, header = ast.get_docstring(node) or "", node.lineno + shift
    body = node.body[1:] if doc and len(node.body) > 1 else node.body
    margin = len(text[header]) - len(text[header].lstrip())

    shown = {header: _signature(node)}
    for number in range(body[0].lineno + shift, (node.end_lineno or 0) + shift + 1):
        if line := text[number]:
            shown[number] = (line[:margin].lstrip() + line[margin:]).expandtabs(4)
    meanings: dict[int, Line] = {}
    for statement in _statements(body):
        meanings.setdefault(statement.lineno + shift, _meaning(statement, wrapper + source, shift))
    return Function(node.name, doc, shown, meanings, file)


def parse_function(source: str) -> ast.FunctionDef:
    module = ast.parse(_wrapper(source) + source)
    return next(each for each in ast.walk(module) if isinstance(each, ast.FunctionDef))


def _wrapper(source: str) -> str:
    """A method is wrapped rather than dedented: comments and strings may start left of the def."""
    return "if 1:\n" * source[0].isspace()


def _signature(node: ast.FunctionDef) -> str:
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return f"def {node.name}({ast.unparse(node.args)}):"


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        yield from (node for node in ast.walk(statement) if isinstance(node, ast.stmt))


def _meaning(node: ast.stmt, source: str, shift: int) -> Line:
    def text(part: ast.AST) -> str:
        return " ".join((ast.get_source_segment(source, part) or "").split())

    def block(statements: list[ast.stmt]) -> tuple[int, ...]:
        first = max(node.lineno + 1, statements[0].lineno)
        return tuple(range(first + shift, (statements[-1].end_lineno or 0) + shift + 1))

    match node:
        case ast.If(test, body) | ast.While(test, body):
            kind: LineKind = "test" if isinstance(node, ast.If) else "loop"
            return Line(kind, condition=text(test), body=block(body), uses=_uses(test))
        case ast.For(target, items, body):
            return Line("loop", text(target), text(items), body=block(body), uses=_uses(items))
        case ast.Assign([target, *_], value) | ast.AnnAssign(target, _, ast.expr() as value):
            return Line("assignment", text(target), text(value), uses=_uses(value))
        case ast.AugAssign(target, _, value):
            return Line("assignment", text(target), uses=_uses(value))
        case ast.Expr() | ast.Return() | ast.Raise():
            return Line(_KINDS[type(node)], uses=_uses(node))
    return Line("break" if isinstance(node, ast.Break) else "other")


def _uses(expression: ast.AST) -> tuple[str, ...]:
    nodes = list(ast.walk(expression))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    fields = [node.attr for node in nodes if isinstance(node, ast.Attribute)]
    return (*fields, *(name.id for name in called if isinstance(name, ast.Name)))
