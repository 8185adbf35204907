"""The lines at which a shuffle seeds its generator and draws from it, and changes to try there."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wardemo.check.calls.items import Items
from wardemo.check.target import Edit, Method

_DRAW = re.compile(r"(\w+\.|new \w+\(\)\.)*\b(nextInt|nextDouble|random|randint|randrange)\(")
_SEED = re.compile(r"\b(Random|seed|setSeed)\(((?:[^()]|\((?:[^()]|\(\))*\))+)\)")
_STORED = re.compile(r"((?:final )?(?:int )?\w+ ?= ?)[^=]*?(;?)")
_COUNTER = re.compile(r"for ?\(? ?(?:int )?(\w+)(?: ?=| in range)")
# From 0 up to and including the loop's place, which is fair whichever way the loop runs.
_FAIR = {"nextInt": "{} + 1", "randrange": "{} + 1", "randint": "0, {}"}


class Line(NamedTuple):
    """One without its comment, and what might stand in its place."""

    file: str
    number: int
    code: str
    other: str = ""

    @property
    def edit(self) -> Edit | None:
        return Edit(self.file, ((self.number, self.other),)) if self.other else None


def draws(shuffle: Method, items: Items) -> Iterator[Line]:
    """Each that stores its number inside a counting loop comes with Fisher and Yates's draw."""
    counter = ""
    for line in _lines(shuffle, items):
        if loop := _COUNTER.match(line.code):
            counter = loop[1]
        if draw := _DRAW.search(line.code):
            stored = _STORED.fullmatch(line.code) if counter else None
            other = (
                stored and f"{stored[1]}{_fair(draw, counter, is_java=bool(stored[2]))}{stored[2]}"
            )
            yield line._replace(other=other or "")


def _fair(draw: re.Match[str], counter: str, *, is_java: bool) -> str:
    if draw[2] in _FAIR:
        return f"{draw[0]}{_FAIR[draw[2]].format(counter)})"
    return f"{'(int) ' if is_java else 'int'}({draw[0]}) * ({counter} + 1))"


def seeding(shuffle: Method, items: Items) -> Line | None:
    """The first that gives the generator a seed, with the same line giving a random one."""
    other = "None" if shuffle.file.endswith(".py") else "new java.util.Random().nextLong()"
    for line in _lines(shuffle, items):
        if seed := _SEED.search(line.code):
            return line._replace(
                other=line.code[: seed.start(2)] + other + line.code[seed.end(2) :]
            )
    return None


def _lines(shuffle: Method, items: Items) -> Iterator[Line]:
    for method in dict.fromkeys(items.with_callees(shuffle)):
        for number, text in items.lines_of(method).items():
            comment = "#" if method.file.endswith(".py") else r"//|/\*|^\s*\*"
            if number > method.line:
                yield Line(method.file, number, re.split(comment, text)[0].strip())
