"""One stack, or two that deal or act as a queue."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Self

from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.staging import Staging
from wardemo.diagram.storyboard import Storyboard
from wardemo.errors import InputError, quoted, reading
from wardemo.explain.wording import count
from wardemo.inputs.scripts import Grammar
from wardemo.inputs.settings import Query
from wardemo.lessons import USUAL_VIEW, View
from wardemo.lessons._structure import StructureLesson
from wardemo.specs import effects
from wardemo.specs.array_stack import ARRAY_STACK
from wardemo.specs.spec import OperationSpec
from wardemo.specs.stack import STACK
from wardemo.structures import ArrayStack, LinkedListStack
from wardemo.trace import Recording, traced


@traced(operations=False)
class TwoStacks:
    def __init__(self, items: Iterable[str]) -> None:
        self.first = LinkedListStack(items)
        self.second: LinkedListStack[str] = LinkedListStack()

    def deal(self) -> None:
        """Move the top item to the second stack."""
        item = self.first.pop()
        self.second.push(item)

    def enqueue(self, item: str) -> None:
        """Join the back of the queue."""
        self.first.push(item)

    def dequeue(self) -> str:
        """Take the oldest item."""
        if self.second.size == 0:
            while self.first.size > 0:
                item = self.first.pop()
                self.second.push(item)
        return self.second.pop()

    def __getattr__(self, name: str) -> object:
        # push, pop and the rest mean the first stack.
        return getattr(self.first, name)

    def __len__(self) -> int:
        return len(self.first) + len(self.second)


class SideBySide:
    """Hands each operation to a linked stack, and then to an array stack."""

    def __init__(self, items: Sequence[str]) -> None:
        self.linked, self.array = LinkedListStack(items), ArrayStack(items)

    def __getattr__(self, name: str) -> object:
        return partial(self._run, name)

    def _run(self, name: str, *arguments: object) -> None:
        for stack in (self.linked, self.array):
            with suppress(IndexError):
                getattr(stack, name)(*arguments)

    def __len__(self) -> int:
        return len(self.linked)


_ON_TWO_STACKS = (
    OperationSpec("deal", effects.REMOVE_FIRST),
    OperationSpec("enqueue", effects.ADD_LAST),
    OperationSpec("dequeue", effects.REMOVE_FIRST),
)


@dataclass(frozen=True)
class StackLesson(StructureLesson):
    name, route, title, position = "stack", "Stack", "Stack", 40
    spec = STACK
    settings: ClassVar[Mapping[str, str]] = {
        **StructureLesson.settings,
        "beside": "array, to run the script on an array stack too.",
    }
    presets: ClassVar[Mapping[str, Query]] = {
        "Last in, first out": {"script": "push 7H, push KS, push 2D, peek, pop"},
        "Popping an empty stack": {"script": "push A, pop, pop"},
        "Dealing reverses the order": {"items": "4C 3D 2H AS", "script": "deal, deal, deal, deal"},
        "A queue from two stacks": {
            "script": "enqueue A, enqueue B, enqueue C, dequeue, enqueue D, dequeue, dequeue"
        },
        "Beside an array that grows": {
            "script": "push A, push B, push C, push D, push E, pop",
            "beside": "array",
        },
    }

    beside: str = ""

    @classmethod
    def from_query(cls, query: Query) -> Self:
        lesson = super().from_query(query)
        beside = query.get("beside", "")
        with reading("beside"):
            if beside not in ("", "array"):
                raise InputError(f"beside must be array, or left out, not {quoted(beside)}.")
            if beside and (verb := lesson.two_stack_verb):
                raise InputError(f"{verb} needs a second stack, so it cannot run beside an array.")
        return replace(lesson, beside=beside)

    def to_query(self) -> dict[str, str]:
        return super().to_query() | ({"beside": self.beside} if self.beside else {})

    @property
    def two_stack_verb(self) -> str | None:
        return next((each.verb for each in self.commands if each.verb in vars(TwoStacks)), None)

    @classmethod
    def grammar(cls) -> Grammar:
        return {**super().grammar(), **{each.name: each for each in _ON_TWO_STACKS}}

    def build(self) -> Sized:
        if self.beside:
            return SideBySide(self.items)
        return TwoStacks(self.items) if self.two_stack_verb else LinkedListStack(self.items)

    def structures(self, subject: Sized, recording: Recording) -> Sequence[Structure]:
        ref = recording.ref
        if isinstance(subject, SideBySide):
            linked = Structure(ref(subject.linked), "Linked stack", STACK)
            return [linked, Structure(ref(subject.array), "Array stack", ARRAY_STACK)]
        if isinstance(subject, TwoStacks):
            first = Structure(ref(subject.first), "First stack", STACK)
            return [first, Structure(ref(subject.second), "Second stack", STACK)]
        return super().structures(subject, recording)

    def first_shown(self, subject: Sized) -> Callable[..., object]:
        return ArrayStack.__init__ if self.beside else super().first_shown(subject)

    def staging(self, layout: Layout, structures: Sequence[Structure]) -> Staging:
        if self.beside:
            return layout.beside_array(*structures)
        return layout.pair(*structures) if self.two_stack_verb else layout.lone(*structures)

    def storyboard(self, view: View = USUAL_VIEW) -> Storyboard:
        board = super().storyboard(view)
        if self.beside:
            _show_totals(board)
        return board


def _show_totals(board: Storyboard) -> None:
    """Each stack's writes so far, beside it. One total for both would mean nothing."""
    staging = board.chapters[0].staging
    for ref in [each.ref for each in staging.structures]:
        totals, done = {0: 0}, 0
        for operation in (each for each in board.trace.operations if each.subject == ref):
            for step in range(operation.first, operation.last + 1):
                totals[step] = done + board.notes[step].spent.writes
            done = totals[operation.last]
        for step, writes in totals.items():
            board.show(step, f"total {ref.id}", staging.total(ref, count(writes, "write")))
    for note in board.notes:
        note.total = ""


LESSON = StackLesson
