"""What can be told from a function's text: its lines' kinds, its purpose and its stated cost."""

import re
from functools import lru_cache
from typing import NamedTuple

from wardemo.diagram.text import printable
from wardemo.lessons.wording import count
from wardemo.trace import Function

_BRANCH = re.compile(r"(?:if|elif|while) (.*):(?:\s*#.*)?$")


class Line(NamedTuple):
    kind: str
    text: str
    target: str = ""
    body: frozenset[int] = frozenset()
    outcomes: tuple[str, str] = ("", "")


@lru_cache(maxsize=1024)
def read_line(function: Function, number: int) -> Line:
    raw = function.lines.get(number, "")
    text, indent = raw.strip(), len(raw) - len(raw.lstrip())
    body = set()
    for later, line in function.lines.items():
        if later > number:
            if len(line) - len(line.lstrip()) <= indent:
                break
            body.add(later)
    if (branch := _BRANCH.match(text)) and body:
        outcomes = (", so its block is skipped", ", so its block runs")
        if text.startswith("while"):
            outcomes = (", so the loop ends", ", so the loop goes on")
        return Line("branch", branch[1], "", frozenset(body), outcomes)
    if text.startswith("for ") and body:
        return Line("loop", text, text.split()[1], frozenset(body))
    if text.split(" ")[0] == "return":
        return Line("return", text)
    return Line("plain", text, text.partition(" = ")[0])


@lru_cache(maxsize=256)
def purpose(function: Function) -> str:
    """The docstring's first sentence."""
    sentence = re.split(r"\.\s|\.$|\n", function.doc)[0].replace("`", "")
    return printable(sentence[:1].lower() + sentence[1:]) if len(sentence) <= 70 else ""


@lru_cache(maxsize=4096)
def cost_line(function: Function, writes: int, hops: int) -> str:
    order = re.search(r"O\([^)]*\)", function.doc)
    claim = f" is {printable(order[0])}" if order else ""
    return f"{function.name}{claim}: {count(writes, 'pointer write')}, {count(hops, 'hop')}"
