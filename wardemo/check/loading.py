"""Runs the file, and finds the class in it that is a stack or a list."""

import inspect
import re
import sys
from types import CodeType, ModuleType

from wardemo.check.guard import Guard
from wardemo.check.operations import kind_of
from wardemo.check.report import UnusableError

_MOST_BYTES = 1_000_000
_STEPS_TO_LOAD = 1_000_000
_JAVA = re.compile(rb"^\s*(public|private|import java|package [\w.]+;)", re.MULTILINE)
_NOT_PYTHON = "Only Python can be checked."


def load(guard: Guard) -> tuple[ModuleType, str]:
    """The module, and what went wrong if its top level did not run to the end."""
    code = _compile(guard)
    module = sys.modules["checked_file"] = ModuleType("checked_file")
    module.__file__ = str(guard.path)
    sys.path.insert(0, str(guard.path.parent))
    outcome = guard.call(lambda: exec(code, vars(module)), _STEPS_TO_LOAD)
    # A neighbour called queue.py must not stand in for a module that we import later.
    sys.path.append(sys.path.pop(0))
    if outcome.kind == "returned":
        return module, ""
    what = "loops for ever" if outcome.kind == "endless" else f"stops with {outcome.value!r}"
    return module, f"Run from the top, the file {what} at line {outcome.line}."


def _compile(guard: Guard) -> CodeType:
    path = guard.path
    try:
        with path.open("rb") as file:
            source = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise UnusableError(f"It cannot be read: {error.strerror}.") from None
    if len(source) > _MOST_BYTES:
        raise UnusableError(f"It is larger than the limit of {_MOST_BYTES:,} bytes.")
    if path.suffix.lower() in (".java", ".class"):
        raise UnusableError(f"It is a Java file. {_NOT_PYTHON}")
    if path.suffix.lower() == ".ipynb":
        raise UnusableError("It is a notebook. Save the class as a .py file first.")
    if b"\0" in source:
        raise UnusableError("It is not text that Python can read. Save it as UTF-8.")
    try:
        return compile(source, str(path), "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        if _JAVA.search(source):
            raise UnusableError(f"It looks like Java. {_NOT_PYTHON}") from None
        where = f" at line {error.lineno}" if isinstance(error, SyntaxError) else ""
        raise UnusableError(f"It has a syntax error{where}: {error.args[0]}.") from None


def own_classes(module: ModuleType) -> list[type]:
    """The classes that the file defines, nested ones included."""
    found: list[type] = []
    spaces: list[object] = [module]
    for space in spaces:
        for value in vars(space).values():
            if (
                isinstance(value, type)
                and value.__module__ == module.__name__
                and value not in found
            ):
                found.append(value)
                spaces.append(value)
    return found


def choose_class(module: ModuleType, name: str | None, trouble: str) -> type:
    classes = own_classes(module)
    if name is not None:
        named = [kind for kind in classes if name in (kind.__name__, kind.__qualname__)]
        if not named:
            has = ", ".join(kind.__qualname__ for kind in classes) or "none"
            raise UnusableError(
                f"It has no class {name}; its classes are: {has}. {trouble}".strip()
            )
        classes = named
    able = [kind for kind in classes if kind_of(kind) and not _is_interface(kind)]
    # A base class is checked through the class that completes it.
    able = [kind for kind in able if not any(kind in other.__mro__[1:] for other in able)]
    if len(able) > 1:
        names = ", ".join(kind.__qualname__ for kind in able)
        raise UnusableError(
            f"It has several classes that could be checked: {names}. Choose one with --class."
        )
    if not able:
        raise UnusableError(
            f"{trouble} No suitable class was found: a stack needs push, and a list needs a "
            "method that adds, such as append or add_last.".strip()
        )
    return able[0]


def _is_interface(kind: type) -> bool:
    return inspect.isabstract(kind) or getattr(kind, "_is_protocol", False)
