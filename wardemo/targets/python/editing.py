"""Gives a loaded function the code that an edit to its file would give it. No file is changed."""

import __future__

import ast
import linecache
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from types import CodeType, FunctionType

from wardemo.check.target import Edit


@contextmanager
def edited(functions: Iterable[FunctionType], edit: Edit) -> Iterator[bool]:
    """Whether it could be made."""
    codes = _compiled(edit)
    before = {
        function: function.__code__
        for function in functions
        if function.__code__.co_filename == edit.file and _key(function.__code__) in codes
    }
    try:
        for function, code in before.items():
            function.__code__ = codes[_key(code)]
        yield bool(before)
    finally:
        for function, code in before.items():
            function.__code__ = code


def _key(code: CodeType) -> object:
    return code.co_name, code.co_firstlineno, code.co_freevars


@lru_cache(maxsize=64)
def _function_at(file: str, line: int) -> dict[int, str]:
    """Its lines, and the headers around it: a long file is too slow to compile for each edit."""
    lines = linecache.getlines(file)
    kept: list[int] = []
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        block = ast.parse("".join(lines)).body
        while inner := next((s for s in block if s.lineno <= line <= (s.end_lineno or 0)), None):
            block = [] if isinstance(inner, ast.FunctionDef) else getattr(inner, "body", [])
            end = _first_line(block[0]) - 1 if block else inner.end_lineno or 0
            kept += range(_first_line(inner), end + 1)
    return {number: lines[number - 1] for number in kept}


def _first_line(statement: ast.stmt) -> int:
    return min(each.lineno for each in (statement, *getattr(statement, "decorator_list", ())))


@lru_cache(maxsize=1)
def _compiled(edit: Edit) -> dict[object, CodeType]:
    lines = dict(_function_at(edit.file, edit.lines[0][0]))
    for number, text in edit.lines:
        old = "" if text[:1].isspace() else lines.get(number, "")
        lines[number] = f"{old[: len(old) - len(old.lstrip())]}{text}\n"
    source = "".join(lines.get(number, "\n") for number in range(1, max(lines) + 1))
    flags = __future__.annotations.compiler_flag
    try:
        with warnings.catch_warnings(action="ignore"):
            codes = [compile(source, edit.file, "exec", flags, dont_inherit=True)]
    except SyntaxError:
        return {}
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
    return {_key(code): code for code in codes}
