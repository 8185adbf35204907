"""One stack, or two that deal or act as a queue."""

from collections.abc import Iterable, Mapping, Sized
from typing import ClassVar

from wardemo.diagram.slots import HEIGHT, rows
from wardemo.diagram.staging import STACK, Lane
from wardemo.lessons import layouts
from wardemo.lessons.commands import Grammar
from wardemo.lessons.settings import Query
from wardemo.lessons.workbench import Workbench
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


class StackLesson(Workbench):
    route = "Stack"
    title = "Stack"
    grammar: ClassVar[Grammar] = {
        "push": ("item",),
        "pop": (),
        "peek": (),
        "is_empty": (),
        "clear": (),
        "deal": (),
        "enqueue": ("item",),
        "dequeue": (),
    }
    presets: ClassVar[Mapping[str, Query]] = {
        "Last in, first out": {"script": "push 7H, push KS, push 2D, peek, pop"},
        "Popping an empty stack": {"script": "push A, pop, pop"},
        "Dealing reverses the order": {"items": "4C 3D 2H AS", "script": "deal, deal, deal, deal"},
        "A queue from two stacks": {
            "script": "enqueue A, enqueue B, enqueue C, dequeue, enqueue D, dequeue, dequeue"
        },
    }

    def build(self) -> Sized:
        if any(command.verb in vars(TwoStacks) for command in self.commands):
            return TwoStacks(self.items)
        return LinkedListStack(self.items)

    def lanes(self, subject: Sized, recording: Recording) -> list[Lane]:
        stacks = [subject.first, subject.second] if isinstance(subject, TwoStacks) else [subject]
        refs = [recording.ref(stack) for stack in stacks]
        count = max(4, *(layouts.peak_size(recording.trace, ref) for ref in refs))
        if len(refs) == 1:
            return [layouts.stack_lane(refs[0], "Stack", count, self.all_items)]
        named = zip(refs, ("First stack", "Second stack"), strict=True)
        if count <= layouts.TALLEST_COLUMN:
            size = layouts.column_size(count, self.all_items, 130)
            return [
                layouts.column_lane(ref, name, count, size, x)
                for (ref, name), x in zip(named, (215, 505), strict=True)
            ]
        per_row, size = layouts.small_rows(count, 2 if count <= 18 else 4, HEIGHT / 2 - 32)
        return [
            Lane(
                ref,
                name,
                STACK,
                rows(count, per_row, size, 1, y + 12 + size.gutter)[::-1],
                *layouts.heading(name, 18, y),
            )
            for (ref, name), y in zip(named, (20, HEIGHT / 2 + 16), strict=True)
        ]
