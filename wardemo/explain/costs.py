"""What a function's own words claim: its purpose and its cost."""

import re
from functools import lru_cache

from wardemo.explain.markup import printable
from wardemo.explain.wording import count
from wardemo.trace import Function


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
