"""What a method takes for granted, as its docstring, the comments by it or its callers say."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal, TypeAlias

from wardemo.check.calls.items import Items
from wardemo.check.target import Method, source_of
from wardemo.specs.exercises import exercise_named
from wardemo.specs.names import adds, words

Assumption: TypeAlias = Literal["", "an item", "what it seeks"]
_COMMENT = re.compile(r"\s*(#|//|/\*|\*|@)")
_MOST_LINES = 10
_OPENING = re.compile(r"""\s*("{3}|'{3})(.*?)\1""", re.DOTALL)
_ASSUMES = r"(assum|\bpre\b|precond|\brequire)[^.]{0,60}"
_NOT_EMPTY = re.compile(
    rf"{_ASSUMES}((not|non|n't)[- ]?(be )?(is_?)?(empty|null|none)|!\s*(is_?)?empty"
    r"|at ?least (one|1)|(al|pelo) menos u[nm]|\bn\w?o (\w+ )?va[cz]\w[ao])",
    re.IGNORECASE,
)
# A set problem may give this anywhere in its file.
_CONSTRAINT = re.compile(r"(?i)constraints\W+(1 *(<=|≤)|the number of nodes[^.]*\[1,)")
_PRESENT = re.compile(rf"{_ASSUMES}\b(is present|exists|is in the list)", re.IGNORECASE)
_NO_REPEATS = re.compile(rf"{_ASSUMES}\b(no dupl|unique|distinct)", re.IGNORECASE)
# Then the empty case is its own to handle.
_HANDLED = re.compile(f"throw|raise|exception|error|{_ASSUMES}otherwise", re.IGNORECASE)


def is_a_starter(method: Method) -> bool:
    """An adder for the empty case alone, such as `addToEmpty`."""
    return adds(method.name) and "empty" in words(method.name)


def is_spared_the_empty_case(
    method: Method, methods: Sequence[Method], started_by: Method | None
) -> bool:
    """Its caller chooses between it and a starter: another method, or the check as a menu would."""
    starters = {m.name for m in methods if is_a_starter(m)}
    choosers = (m for m in methods if adds(m.name) and starters & set(m.uses))
    is_chosen = any(method.name in m.uses and method.name != m.name for m in choosers)
    is_chosen = is_chosen or started_by is not None
    return is_chosen and adds(method.name) and starters.isdisjoint((method.name, *method.uses))


def assumed(method: Method, items: Items) -> Assumption:
    """So does its declaration in an interface, or the wrapped list's method that it only calls."""
    called = [m for m in items.methods if m.name in method.uses and m.owner != method.owner]
    hands_on = len(method.uses) == 2 and len(called) == 1 and not method.writes
    sources = (method, *called * hands_on, *_declarations(method, items))
    return next(filter(None, map(_stated, sources)), "")


def _declarations(method: Method, items: Items) -> Iterator[Method]:
    """A target lists no method that lacks a body, so these are found in the text."""
    own = items.named(method.owner)
    heading = re.compile(rf"\s*(?!return)(\w[\w<>\[\]]* +)+{re.escape(method.name)} ?\(")
    for base in (each for each in items.classes if own and each.name in own.bases):
        lines = enumerate(source_of(base.file).split("\n"), 1)
        if line := next((n for n, text in lines if n > base.line and heading.match(text)), 0):
            yield method._replace(file=base.file, line=line)


def rules_out_repeats(method: Method) -> bool:
    return bool(_NO_REPEATS.search(_comments(method)))


def _stated(method: Method) -> Assumption:
    """As "pre: the list is not empty" or "assumes that the item is present" says."""
    said = _comments(method)
    if _HANDLED.search(said):
        return ""
    if _PRESENT.search(said):
        return "what it seeks"
    is_set = exercise_named(method.name) and _CONSTRAINT.search(source_of(method.file))
    return "an item" if is_set or _NOT_EMPTY.search(said) else ""


def _comments(method: Method) -> str:
    lines = source_of(method.file).split("\n")
    above, below = lines[: max(method.line - 1, 0)], lines[method.line :]
    if "".join(lines[len(above) : method.line]).rstrip().endswith(("}", ";")):
        below = [""]  # it is all on one line, so what follows is about the next method
    before = list(takewhile(_COMMENT.match, reversed(above)))
    if above and above[-1].strip() == '"""':  # a docstring that stands above its method
        before = list(takewhile(lambda line: '"""' not in line, reversed(above[:-1])))[:_MOST_LINES]
    opening = lines[len(above) : method.line + below[0].lstrip().startswith("{")] if below else []
    beside = [re.split("#|//|$", line, maxsplit=1)[-1] for line in opening]
    comments = [*reversed(before), *beside, *takewhile(_COMMENT.match, below[len(opening) - 1 :])]
    docstring = _OPENING.match("\n".join(below))
    return " ".join(" ".join([*comments, docstring[2] if docstring else ""]).split())
