"""Holds the faulty run against the right one: what a user would see, and where the two part."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from wardemo.diagram.storyboard import Hunt
from wardemo.explain.markup import code, item
from wardemo.inputs.scripts import Command
from wardemo.languages import Place
from wardemo.lessons.bugs.cases import Bug
from wardemo.specs.invariants import Chain
from wardemo.specs.spec import Spec
from wardemo.trace import Heap, Recording, Ref, Step, Trace

_ENDLESS = 7  # more items than any case has


class Run(NamedTuple):
    """One structure's steps, and what someone who used it would then see."""

    holder: Ref
    steps: range
    seen: dict[str, str]


def run(recording: Recording, structure: Any, spec: Spec, commands: Sequence[Command]) -> Run:
    holder, start = recording.ref(structure), len(recording.trace.steps)
    for command in commands:
        with suppress(IndexError, AttributeError):
            getattr(structure, command.verb)(*command.arguments)
    seen = {"it reads": _items(list(islice(structure, _ENDLESS)))}
    if spec.binding.prev:
        seen["backwards it reads"] = _items(list(islice(reversed(structure), _ENDLESS)))
    seen["its size is"] = item(str(structure.size))
    return Run(holder, range(start, len(recording.trace.steps)), seen)


class Comparison:
    """Every line and name that it quotes is in the trace's language."""

    def __init__(self, bug: Bug, spec: Spec, trace: Trace, faulty: Run, right: Run) -> None:
        self._bug, self._spec, self._trace = bug, spec, trace
        self._faulty, self._right = faulty, right
        self._null = code(trace.language.null)

    def hunt(self) -> Hunt:
        steps = self._trace.steps
        wrong, right = self._parting()
        explanation = re.sub("`(.*?)`", lambda name: self._name(name[1]), self._bug.explanation)
        quoted = {"wrong": _quote(steps[wrong]), "right": _quote(steps[right]), "null": self._null}
        verdict = f"{explanation.format(**quoted)} {self._broken()}"
        guilty = self._guilty(steps[wrong], steps[right])
        # Where the right code simply goes on to a call, its last line in common shows that best.
        right -= steps[right].kind == "call"
        warm, shared = self._holders(wrong), self._bug.shared
        return Hunt(self._symptom(), guilty, verdict, wrong, right, warm, shared)

    def _name(self, name: str) -> str:
        return code(self._trace.language.spell(name))

    def _parting(self) -> tuple[int, int]:
        """The first different lines that matter: two tests that agree have changed nothing."""
        steps = self._trace.steps
        for one, other in zip(self._faulty.steps, self._right.steps, strict=False):
            a, b = steps[one], steps[other]
            if a.text != b.text and (
                a.writes or b.writes or steps[one + 1].text != steps[other + 1].text
            ):
                return one, other
        raise AssertionError("The faulty code ran as the right code does.")

    def _guilty(self, wrong: Step, right: Step) -> list[Place]:
        """The line, and for a fault of order or of repetition its partner."""
        steps = [self._trace.steps[index] for index in self._faulty.steps if self._bug.shared]
        partners = [s for s in steps if s.kind != "call" and s.text in (wrong.text, right.text)]
        return list(dict.fromkeys(step.place for step in (wrong, *partners)))

    def _holders(self, wrong: int) -> list[Place]:
        """The guilty method's heading, and each line whose call leads there."""
        own, *callers = self._trace.steps[wrong].call.stack()
        later = self._trace.steps[wrong:]
        calls = [next(step.place for step in later if step.call is call) for call in callers]
        return [Place(own.function, own.function.first_line), *calls]

    def _symptom(self) -> str:
        bug, noun, raises = self._bug, self._spec.name, f"it {self._trace.language.raises}"
        faulty, right = (
            {raises: code(self._error(each) or "nothing"), **each.seen}
            for each in (self._faulty, self._right)
        )
        what = next(what for what in right if faulty[what] != right[what])
        start = f"A {noun} holds {_items(bug.items.split())}" if bug.items else f"A {noun} is empty"
        script = re.sub(r"[a-z_]+", lambda verb: self._trace.language.spell(verb[0]), bug.script)
        return f"{start}. After {code(script)}, {what} {faulty[what]}, not {right[what]}."

    def _error(self, of: Run) -> str:
        errors = [each.error for each in self._trace.operations if each.first in of.steps]
        return next(filter(None, errors), "").partition(":")[0]

    def _broken(self) -> str:
        """The first invariant that is broken when an operation has ended."""
        heap, ends = Heap(self._trace), {each.last: each.name for each in self._trace.operations}
        for index in self._faulty.steps:
            heap.apply(self._trace.steps[index].writes)
            if index in ends:
                chain = Chain(heap, self._faulty.holder, self._spec.binding)
                chain.NULL = self._null
                if flaw := chain.flaw():
                    return f"Unfixed, when {code(ends[index])} ends, {flaw.message}."
        return f"Unfixed, it goes on to follow a link that is {self._null}."


def _quote(step: Step) -> str:
    return code(step.meaning.condition or step.text.removesuffix(";"))


def _items(items: list[str]) -> str:
    words = item(" ".join(items)) if items else "as empty"
    return words + " … for ever" * (len(items) == _ENDLESS)
