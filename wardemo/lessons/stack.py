"""One stack, or two that deal or act as a queue."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import ClassVar

from wardemo.diagram.layout.lanes import peak_size, two_stacks
from wardemo.diagram.staging import Lane
from wardemo.inputs.scripts import Grammar
from wardemo.inputs.settings import Query
from wardemo.lessons._structure import StructureLesson
from wardemo.specs import effects
from wardemo.specs.spec import OperationSpec
from wardemo.specs.stack import STACK
from wardemo.structures import LinkedListStack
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


_ON_TWO_STACKS = (
    OperationSpec("deal", effects.REMOVE_FIRST),
    OperationSpec("enqueue", effects.ADD_LAST),
    OperationSpec("dequeue", effects.REMOVE_FIRST),
)


class StackLesson(StructureLesson):
    name, route, title, position = "stack", "Stack", "Stack", 40
    spec = STACK
    presets: ClassVar[Mapping[str, Query]] = {
        "Last in, first out": {"script": "push 7H, push KS, push 2D, peek, pop"},
        "Popping an empty stack": {"script": "push A, pop, pop"},
        "Dealing reverses the order": {"items": "4C 3D 2H AS", "script": "deal, deal, deal, deal"},
        "A queue from two stacks": {
            "script": "enqueue A, enqueue B, enqueue C, dequeue, enqueue D, dequeue, dequeue"
        },
    }

    @classmethod
    def grammar(cls) -> Grammar:
        return {**super().grammar(), **{each.name: each for each in _ON_TWO_STACKS}}

    def build(self) -> Sized:
        if any(command.verb in vars(TwoStacks) for command in self.commands):
            return TwoStacks(self.items)
        return LinkedListStack(self.items)

    def lanes(self, subject: Sized, recording: Recording) -> Sequence[Lane]:
        if not isinstance(subject, TwoStacks):
            return super().lanes(subject, recording)
        first, second = recording.ref(subject.first), recording.ref(subject.second)
        most = max(4, *(peak_size(recording.trace, ref, STACK) for ref in (first, second)))
        names = {first: "First stack", second: "Second stack"}
        return two_stacks(names, STACK, most, self.all_items)


LESSON = StackLesson
