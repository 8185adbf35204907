"""Gives a loaded function the code that an edit to its file would give it. No file is changed."""

import __future__

import linecache
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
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


@lru_cache(maxsize=1)
def _compiled(edit: Edit) -> dict[object, CodeType]:
    lines = dict(enumerate(linecache.getlines(edit.file), 1))
    for number, text in edit.lines:
        old = lines.get(number, "")
        lines[number] = f"{old[: len(old) - len(old.lstrip())]}{text}\n"
    source, flags = "".join(lines.values()), __future__.annotations.compiler_flag
    try:
        with warnings.catch_warnings(action="ignore"):
            codes = [compile(source, edit.file, "exec", flags, dont_inherit=True)]
    except SyntaxError:
        return {}
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
    return {_key(code): code for code in codes}
