"""Finds the Java twin of one of our Python functions, in `listings/`, and pairs their lines.

A twin has the same class, the same name in Java's spelling, and the same statements in the same
order. tests/java/test_listings.py runs both, and requires the same writes from paired lines.
"""

import ast
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wardemo.languages import JAVA, PYTHON, Function
from wardemo.languages.java.methods import Method, read_methods

LISTINGS = Path(__file__).with_name("listings")
# Java has no functions, so a module's go into the class that it is about.
_HOMES = {"deck": "CardDeck", "shuffle": "Shuffler", "war": "WarGame"}


class Twin(NamedTuple):
    """`lines` and `names` lead from Python's line numbers and parameters to Java's."""

    function: Function
    lines: dict[int, int]
    names: dict[str, str]


@cache
def twin_of(python: Function) -> Twin:
    """Raises LookupError if there is none."""
    owner, parameters = _definitions(python.file)[python.first_line]
    name = owner if python.name == "__init__" else JAVA.spell(python.name)
    if (owner, name) not in _listings():
        raise LookupError(f"The Java listings have no {owner}.{name}.")
    java = _listings()[owner, name]
    own = [each for each in parameters if each != PYTHON.receiver]
    names = dict(zip(own, java.parameters, strict=False)) | {PYTHON.receiver: JAVA.receiver}
    return Twin(java.function, _paired_lines(python, java.function), names)


def _paired_lines(python: Function, java: Function) -> dict[int, int]:
    lines = {python.first_line: java.first_line}
    waiting = sorted(python.meanings, reverse=True)
    for number, line in sorted(java.meanings.items()):
        if not waiting or line.kind == "end":
            break
        # Java may need a variable to start as null, where Python needs no line.
        if line.value != JAVA.null or python.meanings[waiting[-1]].value == PYTHON.null:
            lines[waiting.pop()] = number
    return lines


@cache
def _listings() -> dict[tuple[str, str], Method]:
    return {
        (method.owner, method.function.name): method
        for path in LISTINGS.glob("*.java")
        for method in read_methods(path.read_text("utf-8"), str(path))
    }


@cache
def _definitions(file: str) -> dict[int, tuple[str, list[str]]]:
    """The Java class and the parameters of each function in a Python file, by its line."""
    path = Path(file)
    module = ast.parse(path.read_text("utf-8"))
    owners = [(each.name, each.body) for each in module.body if isinstance(each, ast.ClassDef)]
    owners.append((_HOMES.get(path.stem, path.stem.title()), module.body))
    return {
        each.lineno: (owner, [argument.arg for argument in each.args.args])
        for owner, body in owners
        for each in body
        if isinstance(each, ast.FunctionDef)
    }
