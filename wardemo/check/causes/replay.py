"""Questions about the last call of a recording: whose choice each thing in it was."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from wardemo.check.calls.link_names import NEXT
from wardemo.check.target import Method, Recorded
from wardemo.languages import Place
from wardemo.languages.terms import Term, read_term
from wardemo.trace import Call, Heap, Ref, Step, Value, Write

_SETTER = re.compile("(?i)(?<!re)set")


class Walk(NamedTuple):
    """A loop, or the call of a method that has one, which is to move a variable along."""

    place: Place
    variable: str
    has_moved: bool


class Replay:
    """`sound` names the methods that are known to work. `heap` is as the call left it."""

    def __init__(self, recorded: Recorded, sound: Collection[Method] = ()) -> None:
        self.trace, self.subject, starts = recorded
        self.steps = [step for step in recorded.last_call if step.kind != "done"]
        self.heap = Heap(self.trace)
        self.heap.apply(self.trace.writes)
        self.new = {ref for ref, step in self.trace.made.items() if step >= max(starts, default=0)}
        self._sound = sound

    def read(self, text: str) -> Term:
        return read_term(text, self.trace.language)

    def test(self, step: Step) -> Term:
        return self.read(step.meaning.condition)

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
            if call.caller and (self._is_an_accessor(call) or self._is_sound(call)):
                chooser = call.caller
        return self.next_in(chooser, step)

    def is_of_a_sound_callee(self, step: Step) -> bool:
        return step.call.caller is not None and self._is_sound(step.call)

    def _is_an_accessor(self, call: Call) -> bool:
        """A setter, a node's method that only stores what it is given or null, or its getter."""
        own, function = call.arguments.get(self.trace.language.receiver), call.function
        is_a_node = isinstance(own, Ref) and any(map(NEXT.search, self.heap.fields.get(own, ())))
        if not is_a_node or own == self.subject or own in self.new:
            return self._is_a_setter(call)
        kinds = {each.kind for each in function.meanings.values()} - {"end"}
        writes = [write for step in self.steps if step.call is call for write in step.writes]
        given = (None, *call.arguments.values())
        only_stores = kinds == {"assignment"} and all(
            w.target == own and w.new in given for w in writes
        )
        is_a_getter = kinds == {"return"} and function.name.startswith("get")
        return only_stores or is_a_getter or self._is_a_setter(call)

    def _is_a_setter(self, call: Call) -> bool:
        """It stores what it is given, and not a node of its own making."""
        if len(call.function.meanings) > 4 or not _SETTER.search(call.function.name):
            return False
        stored = {write.new for step in self.steps if step.call is call for write in step.writes}
        return not stored & self.new - {*call.arguments.values()}

    def _is_sound(self, call: Call) -> bool:
        """An overload of it may not be."""
        own = call.function
        return any(each.name == own.name and each.line in own.lines for each in self._sound)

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

    def making(self, node: Ref) -> Step:
        """The line of the outermost call that made this new node."""
        later = self.trace.steps[self.trace.made[node] :]
        return next((s for s in later if s.call is self.steps[0].call), self.steps[-1])

    def dropping(self, node: Value) -> Step | None:
        """A line that is only a call, and so drops this node that the call returns."""
        returns = (s for s in self.steps if s.kind == "return" and s.value == node)
        sites = (self.next_in(s.call.caller, s) for s in returns if s.call.caller)
        return next((site for site in sites if site.meaning.kind == "call"), None)

    def branch_ends(self, fields: Collection[str]) -> Iterator[tuple[Step, Heap]]:
        """Each last line of an `if` that sets one of these, and that is not the end of the call.

        The heap is as it was then.
        """
        own = [step for step in self.steps if step.call is self.steps[0].call]
        following = {id(step): after for step, after in pairwise(own)}
        # Each open branch has the number of such writes that were made before it.
        heap, branches, made, before = Heap(self.trace), dict[tuple[int, ...], int](), 0, 0
        for step in self.trace.steps:
            heap.apply(step.writes)
            made += any(write.field in fields for write in step.writes)
            if after := following.get(id(step)):
                left = [branches.pop(body) for body in [*branches] if after.line not in body]
                is_one_line = step.meaning.kind == "test" and not step.meaning.body
                if is_one_line and (step.writes or self.hands_over(step)):
                    left.append(before)
                elif step.meaning.kind == "test" and after.line in step.meaning.body:
                    branches[step.meaning.body] = made
                goes_on = after.line > step.line and after.meaning.kind not in ("return", "end")
                if goes_on and made > min(left, default=made):
                    yield step, heap
                before = made

    def hands_over(self, step: Step) -> bool:
        """Whether this line only has another method change the structure."""
        is_a_call = step.meaning.kind in ("call", "test") and not step.meaning.body
        return is_a_call and any(
            e.writes and not self._is_a_setter(e.call) for e in self.inside(step)
        )

    def before(self, step: Step, *kinds: str) -> list[Step]:
        """The earlier lines of the same call; if kinds are given, the other lines of those."""
        own = [s for s in self.steps[: self.index(step)] if s.call is step.call]
        return [s for s in own if not kinds or (s.meaning.kind in kinds and s.line != step.line)]

    def guards(self, step: Step) -> list[Step]:
        """The tests that led to this line, the innermost last."""
        return [test for test in self.before(step, "test") if step.line in test.meaning.body]

    def loop_before(self, step: Step) -> Place | None:
        """The loop that ended last before this line."""
        loops = self.before(step, "loop")
        return loops[-1].place if loops and step.line not in loops[-1].meaning.body else None

    def is_passed_over(self, test: Step) -> bool:
        """Whether the branch that this test governs did not run."""
        later = (s for s in self.steps[self.index(test) + 1 :] if s.call is test.call)
        after = next(later, None)
        return test.value is not True and (after is None or after.line not in test.meaning.body)

    def test_before(self, step: Step) -> Step | None:
        """The one that chose between this line and other work."""
        test = next(reversed(self.before(step, "test", "loop")), None)
        if test is None or test.meaning.kind == "loop" or step.meaning.kind in ("test", "loop"):
            return None
        if step.line in test.meaning.body:
            return test if step.meaning.kind == "call" or self.loop_before(step) else None
        return test if self.skips_work(test) else None

    def skips_work(self, test: Step) -> bool:
        """It passes over a branch that does more than to print and leave."""
        places = (Place(test.call.function, line) for line in test.meaning.body)
        branch = (p.function.meaning(p.line) for p in places if self.read(p.text).printed is None)
        works = any(e.kind == "assignment" or (e.uses and e.kind != "raise") for e in branch)
        return works and test.meaning.kind == "test" and self.is_passed_over(test)

    def walk_to(self, step: Step) -> Walk | None:
        """The last before this line, if the line counts on the variable that it moves."""
        own, wanted = self.before(step), self.read(step.text).names | self.test(step).names
        for each in reversed(own):
            meaning = each.meaning
            if meaning.kind == "loop" and each.line != step.line:
                return _by_a_loop(each, own, wanted - {step.meaning.target})
            name = meaning.target.removeprefix(f"{self.trace.language.receiver}.")
            if meaning.kind == "assignment" and name in wanted:
                called = (m for s in self.inside(each) for m in s.call.function.meanings.values())
                is_a_node = isinstance(each.variables.get(name), Ref | None)
                if is_a_node and any(line.kind == "loop" for line in called):
                    return Walk(each.place, name, has_moved=True)
                is_replaced = meaning.target == name and bool(meaning.value)
                wanted -= {name} if is_replaced else set()
                wanted |= self.read(meaning.value).names
        return None

    def returns_to(self, step: Step) -> list[Step]:
        """The last step of each call that this line itself makes."""
        return [s for s in self.inside(step) if s.kind == "return" and s.call.caller is step.call]

    def inside(self, step: Step) -> list[Step]:
        """Those of the calls that this line makes."""
        earlier = reversed(self.steps[: self.index(step)])
        return list(takewhile(lambda each: each.call is not step.call, earlier))[::-1]


def _by_a_loop(loop: Step, own: Sequence[Step], wanted: set[str]) -> Walk | None:
    meanings = (loop.meaning, *map(loop.call.function.meaning, loop.meaning.body))
    for name in (each.target for each in meanings if each.target in wanted):
        if isinstance(loop.variables.get(name, 0), Ref | None):
            inside = (s for s in own if s.line in (loop.line, *loop.meaning.body))
            return Walk(loop.place, name, any(name in s.assigned for s in inside))
    return None
