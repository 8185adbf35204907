"""Runs someone's files. For the command line only: the web app never imports this."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from wardemo.check.report import Findings, Options, UnusableError
from wardemo.check.submission import check_targets
from wardemo.check.target import Target
from wardemo.targets.python import open_python

MOST_FILES = 200
MOST_BYTES = 1_000_000
_NOT_THEIRS = re.compile(r"\..*|__MACOSX|__pycache__|node_modules|site-packages|v?env")
_JAVA = re.compile(rb"^\s*(public |private |import java|package [\w.]+;)", re.MULTILINE)
_ADVICE = {
    ".ipynb": "It is a notebook. Save the class as a .py file first.",
    ".class": "It is compiled Java. Give the .java file instead.",
    ".zip": "It is a zip file. Unpack it first, or use `wardemo mark` on its folder.",
}


def check_path(path: Path, options: Options) -> Findings:
    """Check a Python or Java file, or one submission's folder."""
    with open_targets(path) as (targets, files):
        return check_targets(targets, files, options)


@contextmanager
def open_targets(path: Path) -> Iterator[tuple[list[Target], set[str]]]:
    """A target for each language that is there, and the files that were asked for."""
    path = path.resolve()
    files, root = source_files(path), path if path.is_dir() else path.parent
    java = [file for file in files if file.suffix.lower() == ".java"]
    python = [file for file in files if file not in java]
    with ExitStack() as stack:
        targets: list[Target] = []
        if python:
            targets.append(stack.enter_context(open_python(python, root)))
        if java:
            from wardemo.targets.java import open_java

            targets.append(stack.enter_context(open_java(java, root)))
        yield targets, set(map(str, files))


def source_files(path: Path) -> list[Path]:
    try:
        files = _in_folder(path) if path.is_dir() else [_lone_file(path)]
    except OSError as error:
        raise UnusableError(f"It cannot be read: {error.strerror}.") from None
    if not files:
        raise UnusableError("It has no .py or .java file.")
    return files


def _lone_file(path: Path) -> Path:
    if advice := _ADVICE.get(path.suffix.lower()):
        raise UnusableError(advice)
    with path.open("rb") as file:
        source = file.read(MOST_BYTES + 1)
    if len(source) > MOST_BYTES:
        raise UnusableError(f"It is larger than the limit of {MOST_BYTES:,} bytes.")
    if path.suffix.lower() != ".java" and _JAVA.search(source) and b"def " not in source:
        raise UnusableError("It looks like Java. Give it a name that ends in .java.")
    return path


def _in_folder(folder: Path) -> list[Path]:
    found: list[Path] = []
    waiting = [folder]
    for current in waiting:
        for child in sorted(current.iterdir()):
            if _NOT_THEIRS.fullmatch(child.name) or child.is_symlink():
                continue
            if child.is_dir():
                waiting.append(child)
            elif child.suffix.lower() in (".py", ".java") and child.is_file():
                if child.stat().st_size > MOST_BYTES:
                    raise UnusableError(
                        f"{child.name} is larger than the limit of {MOST_BYTES:,} bytes."
                    )
                found.append(child)
        if len(found) > MOST_FILES:
            raise UnusableError(
                f"It has more than {MOST_FILES} source files. Is it one submission?"
            )
    return found
