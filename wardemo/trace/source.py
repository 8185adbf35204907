"""Reads a function's source in the form that the code pane shows."""

import ast
import inspect
from types import CodeType

from wardemo.trace.events import Function


def read_function(code: CodeType) -> Function:
    """The lines of `code`. Type hints and the docstring go, so that it fits a projector."""
    try:
        lines, start = inspect.getsourcelines(code)
        # Wrapped rather than dedented: comments and strings may start left of the def.
        indented = lines[0][0].isspace()
        module = ast.parse("if 1:\n" * indented + "".join(lines))
        node = next(n for n in ast.walk(module) if isinstance(n, ast.FunctionDef))
    except (OSError, SyntaxError, StopIteration):
        # Typed at a prompt, or a lambda: the steps are still recorded.
        return Function(code.co_name, "", {code.co_firstlineno: f"def {code.co_name}(...):"})

    shift = start - 1 - indented
    text = {start + offset: line.rstrip() for offset, line in enumerate(lines)}
    doc = ast.get_docstring(node) or ""
    header = node.lineno + shift
    margin = len(text[header]) - len(text[header].lstrip())
    if node.body[0].lineno == node.lineno:
        return Function(node.name, doc, {header: text[header].strip()})

    body = (node.body[0].end_lineno or 0) + 1 if doc else node.body[0].lineno
    shown = {header: _signature(node)}
    for number in range(body + shift, (node.end_lineno or 0) + shift + 1):
        line = text[number]
        if line:
            shown[number] = (line[:margin].lstrip() + line[margin:]).expandtabs(4)
    return Function(node.name, doc, shown)


def _signature(node: ast.FunctionDef) -> str:
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return f"def {node.name}({ast.unparse(node.args)}):"
