"""Reads a Python file, and tells its definitions from its demonstration."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from wardemo.check.report import UnusableError
from wardemo.check.target import decode

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_SETTING_UP = re.compile(r"(\w+\.)*(seed|setrecursionlimit)\(")
_PYTHON_2 = re.compile(r"^\s*(print +[\w\"']|except \w+, \w+:|raise \w+, )|`\w.*`", re.MULTILINE)
_NEWER = {
    (3, 12): r"^\s*((class|def) \w+\[|type \w+(\[.*\])? *=)|\bf\".*\{[^}]*\".*\}",
    (3, 14): r"^\s*except \w+(, \w+)+:|\bt[\"']",
}


def parse(path: Path) -> ast.Module:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise UnusableError(f"{path.name} cannot be read: {error.strerror}.") from None
    if "\0" in text:
        raise UnusableError(f"{path.name} is not text that Python can read. Save it as UTF-8.")
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, str(path), "exec", dont_inherit=True)
            return ast.parse(text)
    except SyntaxError as error:
        raise UnusableError(_syntax_error(path, text, error)) from None
    except (ValueError, RecursionError, MemoryError):
        raise UnusableError(f"{path.name} is nested too deeply for Python to read.") from None


def _syntax_error(path: Path, text: str, error: SyntaxError) -> str:
    line, running = error.text or "", sys.version_info[:2]
    if _PYTHON_2.search(line) and re.search(r"^\s*print +[\w\"']", text, re.MULTILINE):
        return f"{path.name} is Python 2, as line {error.lineno} shows. It needs to be Python 3."
    for version, pattern in _NEWER.items():
        if version > running and re.search(pattern, line):
            needs, has = (".".join(map(str, each)) for each in (version, running))
            return (
                f"{path.name}, line {error.lineno}, needs Python {needs} or later; this is {has}."
            )
    return f"{path.name} has a syntax error at line {error.lineno}: {error.msg}."


def needed(module: ast.Module) -> list[ast.stmt]:
    """The top-level statements that define things, and those that set up what they use."""
    statements: list[ast.stmt] = []
    for top in module.body:
        # A class may be written under the guard, and so may a setting that a method reads.
        inner = top.body if isinstance(top, ast.If) and _is_main_guard(top) else [top]
        is_whole = inner == [top] or _has_class(top)
        statements += [s for s in inner if is_whole or _is_setting(s)]
    kept = [s for s in statements if any(isinstance(n, _DEFINITIONS) for n in ast.walk(s))]
    kept += [s for s in statements if isinstance(s, ast.Expr) and _SETTING_UP.match(ast.unparse(s))]
    classes = {s.name for s in statements if isinstance(s, ast.ClassDef)}
    while True:
        used = classes | {name for statement in kept for name in _globals_read(statement)}
        others = (s for s in statements if s not in kept and classes.isdisjoint(_rebound(s)))
        more = [s for s in others if used & set(_changed(s)) or _is_constant(s)]
        if not more:
            return [statement for statement in statements if statement in kept]
        kept += more


def node_replaced_by(statement: ast.stmt, kept: Sequence[ast.stmt]) -> str:
    """The name of a node class that this defines again, if a class above goes by the old one."""
    if not (isinstance(statement, ast.ClassDef) and statement.name.lower().endswith("node")):
        return ""
    classes = [each for each in kept if isinstance(each, ast.ClassDef)]
    above = classes[: classes.index(statement)]
    older = [each for each in above if each.name == statement.name]
    last = {each.name: each for each in classes}
    users = (each for each in above if last[each.name] is each and older)
    is_needed = any(
        e.lineno > older[-1].lineno and statement.name in _globals_read(e) for e in users
    )
    return statement.name if is_needed else ""


def is_the_linked_version(kind: ast.ClassDef, kept: Sequence[ast.stmt]) -> bool:
    """It makes nodes, and the later classes of its name make none."""
    twins = [each for each in kept if isinstance(each, ast.ClassDef) and each.name == kind.name]
    linked = [e for e in twins if any(n.lower().endswith("node") for n in _globals_read(e))]
    return linked[-1:] == [kind] != twins[-1:]


def left_out(module: ast.Module, kept: Sequence[ast.stmt]) -> Iterator[str]:
    """What a report should say was not taken as it stands."""
    classes = [each for each in kept if isinstance(each, ast.ClassDef)]
    last = {each.name: each for each in classes}
    for each in classes:
        where = f"the {each.name} at line {each.lineno}"
        if node_replaced_by(each, kept):
            yield f"{where} has the name of an earlier one; the classes above it keep that one"
        elif is_the_linked_version(each, kept):
            yield f"{where} was checked, though a later class takes its name"
        elif last[each.name] is not each and not each.name.lower().endswith("node"):
            yield f"{where} was not checked: a later class has the same name"
    for statement in module.body:
        if statement not in kept and not re.match("[fu]?['\"]", ast.unparse(statement)):
            yield f"code outside the definitions, as at line {statement.lineno}, was not run"
            break


def stray(kind: ast.ClassDef) -> list[ast.stmt]:
    """What follows its last method: a demonstration, if that was indented by mistake."""
    return list(takewhile(lambda each: not isinstance(each, _DEFINITIONS), kind.body[::-1]))[::-1]


def _is_main_guard(statement: ast.If) -> bool:
    return "__main__" in ast.unparse(statement.test)


def _is_setting(statement: ast.stmt) -> bool:
    """Unlike an instance made for the demonstration."""
    return isinstance(statement, ast.Assign) and _globals_read(statement) <= {"int", "input"}


def _has_class(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.ClassDef) for node in ast.walk(statement))


def _is_constant(statement: ast.stmt) -> bool:
    """Another module may import it."""
    if not isinstance(statement, ast.Assign | ast.AnnAssign):
        return False
    if any(
        isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store) for n in ast.walk(statement)
    ):
        return False
    names = [node.id for node in ast.walk(statement) if isinstance(node, ast.Name)]
    return len(names) == 1 or (bool(names) and names[0].isupper())


def _globals_read(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    found = {name for child in ast.iter_child_nodes(node) for name in _globals_read(child)}
    if isinstance(node, ast.FunctionDef):
        inside = list(ast.walk(node))
        found -= {n.arg for n in inside if isinstance(n, ast.arg)}
        found -= {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        found |= {name for n in inside if isinstance(n, ast.Global) for name in n.names}
    return found


def _rebound(statement: ast.stmt) -> set[str]:
    """A demonstration may take a class's name for a variable, and so hide the class."""
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _changed(statement: ast.stmt) -> Iterator[str]:
    """The names that it assigns, assigns a part of, or adds to."""
    for node in ast.walk(statement):
        target = node
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            grows = node.func.attr in ("append", "extend", "update") and isinstance(
                statement, ast.For
            )
            target = node.func if grows else node
        elif not isinstance(getattr(node, "ctx", None), ast.Store):
            continue
        while isinstance(target, ast.Attribute | ast.Subscript):
            target = target.value
        if isinstance(target, ast.Name):
            yield target.id
