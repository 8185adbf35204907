"""What the panes say at every step: the caption, the variables and the cost."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from wardemo.explain.captions import Captions
from wardemo.explain.costs import FREE, Cost, claim, step_costs
from wardemo.explain.wording import Cast, Vocabulary, summary
from wardemo.trace import Function, Operation, Step, Trace, Value


@dataclass(slots=True)
class Note:
    """A variable's row is its name, a tab and its value."""

    caption: str
    variables: list[str]
    cost: str  # of this operation so far
    total: str  # of the chapter's finished operations, once there are two
    spent: Cost  # what `cost` puts in words


def narrate(trace: Trace, cast: Cast, chapters: Collection[int] = ()) -> list[Note]:
    """A note for every step. `chapters` are the steps at which the total starts again."""
    words = Vocabulary(trace, cast)
    captions = Captions(trace, words)
    ours = [operation for operation in trace.operations if operation.subject in cast.specs]
    ends = {operation.last: operation for operation in ours}
    costs = _cost_lines(trace, words, ours, chapters)
    notes, rows, before = [], _Rows(words), None
    for index, step in enumerate(trace.steps):
        if step.writes:
            words.heap.apply(step.writes)
        caption = captions.of(index, step)
        if index in ends:
            caption = summary(ends[index], words)
        notes.append(Note(caption, rows.after(step, before), *next(costs)))
        before = step
    return notes


def _cost_lines(
    trace: Trace, words: Vocabulary, operations: list[Operation], chapters: Collection[int]
) -> Iterator[tuple[str, str, Cost]]:
    @cache
    def worded(function: Function, cost: Cost) -> str:
        return f"{claim(function)}: {cost}"

    starts = {operation.first: operation for operation in operations}
    operation, so_far, line = None, FREE, ""
    total, finished, total_line = FREE, 0, ""
    for index, cost in enumerate(step_costs(trace, words)):
        if index in chapters:
            total, finished, total_line = FREE, 0, ""
        if index in starts:
            operation, so_far = starts[index], FREE
            line = worded(operation.call.function, so_far)
            total_line = total_line and f"Earlier: {total}"
        if operation and cost is not FREE:
            so_far = so_far.plus(cost)
            line = worded(operation.call.function, so_far)
        if operation and index == operation.last:
            total, finished, operation = total.plus(so_far), finished + 1, None
            total_line = f"In all: {total}" if finished > 1 else ""
            yield line, total_line, so_far
            line, so_far = "", FREE
        else:
            yield line, total_line, so_far


class _Rows:
    """The variables pane. Most steps repeat rows that have been worded before."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self._known: defaultdict[Value, dict[str, str]] = defaultdict(dict)
        self._rows: dict[str, str] = {}

    def after(self, step: Step, before: Step | None) -> list[str]:
        same = before and before.call is step.call and len(before.variables) <= len(step.variables)
        for write in step.writes:
            if write.field in self._words.item_fields or write.first:  # a node goes by its item
                self._known.pop(write.target, None)
                same = False
        if not same:
            self._rows = {}
        for name in step.assigned if same else step.variables:
            value = step.variables[name]
            known = {} if type(value) is bool else self._known[value]  # True and 1 are one key
            if name not in known:
                known[name] = self._words.row(name, value)
            self._rows[name] = known[name]
        return list(filter(None, map(self._rows.get, step.variables)))
