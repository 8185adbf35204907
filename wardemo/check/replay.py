"""Questions about the last call of a recording: whose choice each thing in it was."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from wardemo.check.target import Recorded
from wardemo.languages import Place
from wardemo.trace import Call, Heap, Ref, Step, Value, Write


class Replay:
    """`sound` names the methods that are known to work. `heap` is as the call left it."""

    def __init__(self, recorded: Recorded, sound: Collection[str] = ()) -> None:
        self.trace, self.subject, starts = recorded
        self.steps = [step for step in recorded.last_call if step.kind != "done"]
        self.heap = Heap(self.trace)
        self.heap.apply(self.trace.writes)
        self.new = {ref for ref, step in self.trace.made.items() if step >= max(starts, default=0)}
        self._sound = sound

    def last(self, *kinds: str) -> Step:
        """The outermost call's last line of these kinds, or else its last that does work."""
        outermost = self.steps[0].call
        own = [s for s in self.steps if s.call is outermost and s.meaning.kind != "end"]
        working = [step for step in own if step.meaning.kind != "return"]
        alike = [step for step in own if step.meaning.kind in kinds]
        # One that only moves a counter, as `if (size > 0) size--` does, decides nothing else.
        counting = [s for s in alike if s.writes and all(type(w.new) is int for w in s.writes)]
        return ([s for s in alike if s not in counting] or alike or working or self.steps)[-1]

    def chooser(self, step: Step) -> Step:
        """What a setter or a sound method does is its caller's choice."""
        chooser = step.call
        for call in step.call.stack():
            name = call.function.name
            is_setter = len(call.function.meanings) <= 2 and "set" in name.lower()
            if call.caller and (is_setter or name in self._sound):
                chooser = call.caller
        return self.next_in(chooser, step)

    def next_in(self, call: Call | None, step: Step) -> Step:
        """A line's step comes after those of the calls that it makes."""
        return next((each for each in self.steps[self.index(step) :] if each.call is call), step)

    def index(self, step: Step) -> int:
        return next(index for index, each in enumerate(self.steps) if each is step)

    @property
    def writes(self) -> list[tuple[Step, Write]]:
        """Each with the line that chose it."""
        return [
            (self.chooser(step), write)
            for step in self.steps
            for write in step.writes
            if not self._starts_a_link(step, write)
        ]

    def _starts_a_link(self, step: Step, write: Write) -> bool:
        """A new node's links start as null, by its constructor or by a helper that makes it."""
        by_a_helper = step.call.caller and write.target in self.new and write.old is None
        return write.new is None and bool(write.first or by_a_helper)

    def answering(self) -> Step:
        """The line that gave the answer, inside any methods that only passed it on."""
        step = self.last("return")
        while inner := [s for s in self.steps if s.kind == "return" and s.call.caller is step.call]:
            if (
                inner[-1].value != step.value
                or inner[-1].call.function.name not in step.meaning.uses
            ):
                break
            step = inner[-1]
        return step

    def dropping(self, node: Value) -> Step | None:
        """A line that is only a call, and so drops this node that the call returns."""
        returns = (s for s in self.steps if s.kind == "return" and s.value == node)
        sites = (self.next_in(s.call.caller, s) for s in returns if s.call.caller)
        return next((site for site in sites if site.meaning.kind == "call"), None)

    def branch_ends(self) -> Iterator[tuple[Step, Heap]]:
        """Each last line of an `if` after which the call has more to do, with the heap as then."""
        own = [step for step in self.steps if step.call is self.steps[0].call]
        heap, branch = Heap(self.trace), set[int]()
        following = {id(step): after for step, after in pairwise(own)}
        for step in self.trace.steps:
            heap.apply(step.writes)
            if after := following.get(id(step)):
                leaves = step.line in branch and after.line not in branch and after.line > step.line
                if leaves and after.meaning.kind not in ("return", "end"):
                    yield step, heap
                if step.meaning.kind == "test" and step.line not in branch:
                    branch = set(step.meaning.body)

    def loop_before(self, step: Step) -> Place | None:
        """The loop that ended last before this line, in the same call."""
        own = (s for s in self.steps[: self.index(step)] if s.call is step.call)
        loops = [s for s in own if s.meaning.kind == "loop" and s.line != step.line]
        return loops[-1].place if loops and step.line not in loops[-1].meaning.body else None

    def walk_to(self, step: Step) -> tuple[Place, str] | None:
        """That loop, with a variable that it moves along the nodes and this line mentions."""
        if (loop := self.loop_before(step)) is None:
            return None
        meaning = loop.function.meaning(loop.line)
        moved = [meaning.target, *(loop.function.meaning(line).target for line in meaning.body)]
        named = (name for name in moved if name in re.findall(r"\w+", step.text))
        found = (name for name in named if isinstance(step.variables.get(name), Ref))
        return next(((loop, name) for name in found), None)
