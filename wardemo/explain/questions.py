"""Questions for Predict, drawn from the trace."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from wardemo.explain.markup import code, variable
from wardemo.explain.wording import Cast, Vocabulary
from wardemo.trace import Operation, Ref, Step, Trace, Value

T = TypeVar("T")

ALL_UP_TO = 14
A_FEW = 7
_BUTTONS = 5


class Question(NamedTuple):
    """Asked before `step`; `reveal` shows the answer. With no `options`, it is a node or null."""

    step: int
    reveal: int
    prompt: str
    answer: Ref | int | None
    why: str
    options: Sequence[str] = ()
    near: Sequence[Ref] = ()
    blank: str = ""  # shown in place of a line that would give the answer away


def a_few(candidates: Sequence[T]) -> list[T]:
    """All of a short run; of a long one, a few spread from first to last."""
    if len(candidates) <= ALL_UP_TO:
        return list(candidates)
    return [candidates[n * (len(candidates) - 1) // (A_FEW - 1)] for n in range(A_FEW)]


def pointer_questions(trace: Trace, cast: Cast, chapters: Sequence[int]) -> list[Question]:
    """Where will this pointer point? Each chapter asks the best kind of question that it has."""
    words = Vocabulary(trace, cast)
    chosen = dict(_choose(trace, chapters, words))
    questions: list[Question] = []
    for index, step in enumerate(trace.steps):
        if index in chosen:
            questions.append(_ask(trace, index, words, chosen[index]))
        if step.writes:
            words.heap.apply(step.writes)
    return questions


def _choose(
    trace: Trace, chapters: Sequence[int], words: Vocabulary
) -> Iterator[tuple[int, Operation | None]]:
    """Steps to ask about, each with its operation if the line is to be blanked.

    In `before.next = node` a label points at the answer. So a line must follow a link, or else
    be blanked; then the question is what the operation needs.
    """
    needed = _needed_writes(trace, words)
    # For each chapter: writes that need thought, hops, and what can be read off a label.
    ranks: list[tuple[list[int], ...]] = [([], [], []) for _ in chapters]
    for index, (before, step) in enumerate(pairwise(trace.steps), 1):
        # After a nested call the code pane would have to show another function's line.
        if before.call is not step.call or step.kind not in ("line", "return"):
            continue
        if len(step.writes) == 1:
            _, _, old, new, _ = write = step.writes[0]
            if not words.is_pointer(write) or old == new or not (new is None or words.is_node(new)):
                continue
            if words.link_read(step.meaning):
                needed.pop(index, None)
            rank = 0 if index in needed or words.link_read(step.meaning) else 2
        elif step.assigned and not step.writes and _moved(step, words):
            rank = 1 if words.link_read(step.meaning) else 2
        else:
            continue
        ranks[bisect_right(chapters, index) - 1][rank].append(index)
    for writes, hops, easy in ranks:
        yield from ((index, needed.get(index)) for index in a_few(writes or hops or easy))


def _needed_writes(trace: Trace, words: Vocabulary) -> dict[int, Operation]:
    """The steps whose write lasts to the end of an operation that is known to be right."""
    needed: dict[int, Operation] = {}
    for operation in trace.operations:
        spec = words.specs.get(operation.subject) if type(operation.subject) is Ref else None
        if spec and any(each.closing for each in spec.operations):
            last = {
                write[:2]: index
                for index in range(operation.first, operation.last)
                for write in trace.steps[index].writes
            }
            needed |= dict.fromkeys(last.values(), operation)
    return needed


def _moved(step: Step, words: Vocabulary) -> str | None:
    for name in step.assigned:
        if words.is_node(step.variables[name]):
            return name
    return None


def _ask(trace: Trace, index: int, words: Vocabulary, needed_by: Operation | None) -> Question:
    before, step = trace.steps[index - 1 : index + 1]
    owner: Value = None
    if step.writes:
        owner, field, old, new, _ = step.writes[0]
        subject = words.field(owner, words.pointer(field))
        if needed_by and trace.made.get(owner, -1) > needed_by.first:
            subject = f"the new node's {words.pointer(field)}"
    else:
        moved = _moved(step, words) or ""
        subject, old, new = variable(moved), before.variables.get(moved), step.variables[moved]
    assert new is None or isinstance(new, Ref)
    source = step.meaning.value or step.text
    held = f"was {words.null}" if new is None else f"pointed at {words.value(new)}"
    why = f"{code(source)} {held}, and the line copies that into {subject}."
    if source == words.language.null:
        why = f"The line sets {subject} to {words.null}."
    near = [new, old, owner, *before.variables.values()]
    near += [words.follow(node, link) for node in near for link in words.link_fields]
    nodes = dict.fromkeys(node for node in near if isinstance(node, Ref) and words.is_node(node))
    prompt, blank = f"When {code(step.text)} runs, where will {subject} point?", ""
    if needed_by:
        call, bracket, _on_what = words.call(needed_by.call).rpartition(code(")"))
        prompt = f"To finish {call}{bracket}, where must {subject} point?"
        blank = f"{step.meaning.target} = ?"
    return Question(index, index, prompt, new, why, near=list(nodes)[:_BUTTONS], blank=blank)
