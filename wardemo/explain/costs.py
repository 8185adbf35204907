"""What each step costs, and what a function's own words claim."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wardemo.explain.markup import printable
from wardemo.explain.wording import Cast, Vocabulary, count
from wardemo.languages import Line
from wardemo.languages.terms import NOTHING, read_term
from wardemo.trace import Function, Step, Trace


class Cost(NamedTuple):
    """A hop is a variable's move along a link, in a walk."""

    pointer_writes: int = 0
    hops: int = 0
    cell_writes: int = 0

    @property
    def writes(self) -> int:
        return self.pointer_writes + self.cell_writes

    def plus(self, other: "Cost") -> "Cost":
        return Cost(self[0] + other[0], self[1] + other[1], self[2] + other[2])

    def __str__(self) -> str:
        links = f"{count(self.pointer_writes, 'pointer write')}, {count(self.hops, 'hop')}"
        cells = count(self.cell_writes, "cell write")
        return f"{links}, {cells}" if self.cell_writes else links


FREE, _A_HOP = Cost(), Cost(hops=1)


def step_costs(trace: Trace, words: Vocabulary) -> Iterator[Cost]:
    walking: dict[Function, dict[int, bool]] = {}
    before: Step | None = None
    for step in trace.steps:
        function = step.call.function
        if function not in walking:
            walking[function] = _link_readers(function, words)
        is_a_tuple = walking[function].get(step.line) and "," in step.meaning.target
        if step.writes or is_a_tuple:
            yield Cost(
                sum(map(words.is_pointer, step.writes)),
                _hops_in_a_tuple(step, words) if is_a_tuple else 0,
                sum(map(words.is_cell, step.writes)),
            )
        elif step.line in walking[function] and step.kind in ("line", "return"):
            name = step.meaning.target
            # Outside a loop, `after = node.next` only gives a neighbour a name.
            moved = (
                before and before.call is step.call and words.is_node(before.variables.get(name))
            )
            in_loop = walking[function][step.line]
            yield _A_HOP if name in step.variables and (in_loop or moved) else FREE
        else:
            yield FREE
        before = step


def _hops_in_a_tuple(step: Step, words: Vocabulary) -> int:
    """As the last pair makes in `at.next, before, at = before, at, at.next`."""
    target, *_, value = read_term(step.text, words.language).sides("=") or (NOTHING, NOTHING)
    pairs = zip(target.parts, value.parts, strict=False)
    reads = (tuple(new.words("field", "call")) for name, new in pairs if name.kind == "variable")
    return sum(bool(words.link_read(Line(uses=each))) for each in reads)


def _link_readers(function: Function, words: Vocabulary) -> dict[int, bool]:
    """The assignments that read a link, and whether each is in a loop."""
    lines = function.meanings
    looped = {number for line in lines.values() if line.kind == "loop" for number in line.body}
    return {
        number: number in looped
        for number, line in lines.items()
        if line.kind == "assignment" and words.link_read(line)
    }


def total_cost(trace: Trace, cast: Cast) -> Cost:
    costs = step_costs(trace, Vocabulary(trace, cast))
    return Cost(*map(sum, zip(*costs, strict=True)))


def purpose(function: Function) -> str:
    """The first sentence of its documentation."""
    sentence = re.split(r"\.\s|\.$|\n", function.doc)[0].replace("`", "")
    return printable(sentence[:1].lower() + sentence[1:]) if len(sentence) <= 70 else ""


def claim(function: Function) -> str:
    """Its name, with the order of growth that its documentation states."""
    order = re.search(r"O\([^)]*\)( on average)?", function.doc)
    return f"{function.name} is {printable(order[0])}" if order else function.name
