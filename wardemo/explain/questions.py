"""Questions for Predict, drawn from the trace."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from wardemo.explain.markup import code, variable
from wardemo.explain.wording import Cast, Vocabulary
from wardemo.trace import Ref, Step, Trace, Value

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
    """Where will this pointer point? A chapter that writes none asks about its variables."""
    words = Vocabulary(trace, cast)
    chosen = set(_choose(trace, chapters, words))
    questions: list[Question] = []
    for index, step in enumerate(trace.steps):
        if index in chosen:
            questions += _ask(index, trace.steps[index - 1], step, words)
        if step.writes:
            words.heap.apply(step.writes)
    return questions


def _choose(trace: Trace, chapters: Sequence[int], words: Vocabulary) -> Iterator[int]:
    writes: list[list[int]] = [[] for _ in chapters]
    moves: list[list[int]] = [[] for _ in chapters]
    for index in range(1, len(trace.steps)):
        before, step = trace.steps[index - 1], trace.steps[index]
        # After a nested call the code pane would have to show another function's line.
        if before.call is not step.call or step.kind not in ("line", "return"):
            continue
        if len(step.writes) == 1:
            write = step.writes[0]
            if words.is_pointer(write) and write.old != write.new:
                writes[bisect_right(chapters, index) - 1].append(index)
        elif not step.writes and _moved(step):
            moves[bisect_right(chapters, index) - 1].append(index)
    for written, moved in zip(writes, moves, strict=True):
        yield from a_few(written or moved)


def _moved(step: Step) -> str | None:
    for name in step.assigned:
        if type(step.variables[name]) is Ref:
            return name
    return None


def _ask(index: int, before: Step, step: Step, words: Vocabulary) -> Iterator[Question]:
    owner: Value = None
    if step.writes:
        owner, field, old, new, _ = step.writes[0]
        subject = words.field(owner, words.pointer(field))
    else:
        moved = _moved(step) or ""
        subject, old, new = variable(moved), before.variables.get(moved), step.variables[moved]
    if new is not None and not (isinstance(new, Ref) and words.is_node(new)):
        return
    source = step.meaning.value or step.text
    held = f"was {words.null}" if new is None else f"pointed at {words.value(new)}"
    why = f"{code(source)} {held}, and the line copies that into {subject}."
    if source == words.language.null:
        why = f"The line sets {subject} to {words.null}."
    near = [new, old, owner, *before.variables.values()]
    near += [words.follow(node, link) for node in near for link in words.link_fields]
    nodes = dict.fromkeys(node for node in near if isinstance(node, Ref) and words.is_node(node))
    prompt = f"When {code(step.text)} runs, where will {subject} point?"
    yield Question(index, index, prompt, new, why, near=list(nodes)[:_BUTTONS])
