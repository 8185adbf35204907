"""Runs the file."""

import re
import sys
from pathlib import Path
from types import CodeType, ModuleType

from wardemo.check.report import UnusableError
from wardemo.targets.python.guard import Guard

_MOST_BYTES = 1_000_000
_JAVA = re.compile(rb"^\s*(public|private|import java|package [\w.]+;)", re.MULTILINE)
_NOT_PYTHON = "Only Python can be checked."


class Program:
    def __init__(self, guard: Guard, files: list[Path], root: Path) -> None:
        [path] = files
        code = _compile(path)
        module = sys.modules["checked_file"] = ModuleType("checked_file")
        module.__file__ = str(path)
        guard.files = set(map(str, [path, *root.glob("*.py")]))
        sys.path.insert(0, str(root))
        with guard.timed(50):
            result = guard.call(lambda: exec(code, vars(module)), 50)
        if result.ending == "input":
            advice = 'Move that under `if __name__ == "__main__":`.'
            raise UnusableError(
                f"Line {result.line} waits for input, and nobody is there. {advice}"
            )
        what = "loops for ever" if result.ending == "endless" else f"stops with {result.error}"
        trouble = f"Run from the top, the file {what} at line {result.line}."
        self.modules, self.notes = [module], [trouble] * (result.ending != "returned")

    def reset(self) -> None:
        """Class-level fields are left as they are."""


def _compile(path: Path) -> CodeType:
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
