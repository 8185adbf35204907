"""The class under test: how to run calls on it, and how to judge them beside a model."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wardemo.check.links import follow, reachable
from wardemo.check.operations import ADDS, Action, Reading
from wardemo.check.target import CELLS, MOST_CELLS, Class, Outcome, Request, Run, Target
from wardemo.check.wording import StudentChain, show_items
from wardemo.specs import effects
from wardemo.specs.invariants import Flaw
from wardemo.specs.spec import Binding
from wardemo.trace import Ref

FIRST_ITEM = 100  # for a constructor that wants one
CAPACITY = 1_000
_LIMIT_NAME = re.compile("cap|max|limit", re.IGNORECASE)


@dataclass
class Subject:
    target: Target
    kind: Class
    is_stack: bool
    binding: Binding | None = None
    size_field: str | None = None
    readings: list[Reading] = field(default_factory=list)

    @property
    def arguments(self) -> tuple[int, ...]:
        """A constructor may want a capacity, or a first item."""
        needed = [p.name for p in self.kind.constructors[0].parameters if p.required]
        return tuple(
            CAPACITY if _LIMIT_NAME.search(n) or "size" in n else FIRST_ITEM for n in needed
        )

    def run(self, actions: Sequence[Action], skip: int) -> Run:
        make = Request(self.kind.constructors[0], self.arguments)
        return Run([make, *(action.request for action in actions)], skip)

    def trials(
        self, sequences: Iterable[Sequence[Action]], *, whole: bool = False
    ) -> list["Trial"]:
        """Each is judged on its last call or, if `whole`, up to the first that goes wrong."""
        sequences = list(sequences)
        runs = [self.run(each, 1 if whole else len(each)) for each in sequences]
        found = zip(sequences, runs, self.target.run(runs), strict=True)
        return [Trial(self, each, run.skip - 1, outcomes) for each, run, outcomes in found]


class Trial:
    """`answer` is what was wrong with the last call's result, and `flaw` with that or the links."""

    def __init__(
        self,
        subject: Subject,
        actions: Sequence[Action],
        skip: int = 0,
        outcomes: Sequence[Outcome] = (),
    ) -> None:
        self.subject, self.actions = subject, list(actions[:skip])
        self.model: list[Any] = [FIRST_ITEM] * subject.arguments.count(FIRST_ITEM)
        self.known, self.added = set(self.model), 0
        self.answer: Flaw | None = None
        self.flaw: Flaw | None = None
        for action in self.actions:
            self.apply(action)
        for action, self.outcome in zip(actions[skip:], outcomes, strict=False):
            self.actions.append(action)
            self.answer = self._judge(action)
            self.flaw = self.answer or self._inspect()
            if self.flaw:
                break

    def apply(self, action: Action) -> Any:
        effect = action.reading.effect
        if effect in ADDS:
            self.known.add(action.values[-1])
            self.added += 1
        empty = effect.needs_items and not self.model
        return None if empty else effect.model(self.model, *action.values)

    @property
    def holder(self) -> Ref:
        return follow(self.outcome, self.subject.binding.path if self.subject.binding else ())

    def chain(self) -> StudentChain | None:
        binding, language = self.subject.binding, self.subject.target.language
        return binding and StudentChain(
            self.outcome.heap, self.holder, binding, self.known, language
        )

    def _inspect(self) -> Flaw | None:
        if chain := self.chain():
            flaw = chain.check_end() or chain.check_items(self.model)
            return flaw or chain.check_tail() or chain.check_prev() or self._check_size()
        return self._check_size()

    def _judge(self, action: Action) -> Flaw | None:
        effect, outcome, before = action.reading.effect, self.outcome, self.model[:]
        empty = effect.needs_items and not before
        absent = effect in (effects.REMOVE, effects.FIND) and action.values[0] not in before
        if outcome.ending not in ("returned", "refused"):
            return Flaw(_breakdown(action, outcome, empty))
        if effect in ADDS and self._is_full():
            return None
        stale = self.known - set(before)
        expected = self.apply(action)
        if outcome.ending == "refused":
            harmless = (
                empty or absent or (not before and effect in (effects.REVERSE, effects.CLEAR))
            )
            refusal = f"{action} raises {outcome.error.partition(':')[0]}"
            return None if harmless else Flaw(f"{refusal} when it holds {show_items(before)}")
        value = self._unwrapped(outcome.value)
        if empty:
            old = type(value) is int and value in stale
            return Flaw(f"{action} returns {value}, which was removed earlier") if old else None
        if _acceptable(action, value, expected, outcome.subject):
            return None
        return Flaw(
            f"{action} returns {self._shown(value)}, but should return {self._shown(expected)}"
        )

    def _is_full(self) -> bool:
        fields = self.outcome.heap.fields[follow(self.outcome, ())]
        limits = [value for name, value in fields.items() if _LIMIT_NAME.search(name)]
        size, chain = len(self.model), self.chain()
        if size < 3 or (self.outcome.ending != "refused" and size not in limits):
            return False
        return chain is None or len(chain.nodes) == size

    def _unwrapped(self, value: Any) -> Any:
        """Returning the node rather than its item is a style, not a fault."""
        fields, binding = self.outcome.heap.fields, self.subject.binding
        if not isinstance(value, Ref) or value == self.outcome.subject:
            return value
        if CELLS in fields[value]:
            return [self._unwrapped(v) for name, v in fields[value].items() if name != CELLS]
        inner = reachable(self.outcome.heap, value)  # or a position that wraps it
        held = (
            fields[each][binding.item] for each in inner if binding and binding.item in fields[each]
        )
        return next(held, value)

    def _check_size(self) -> Flaw | None:
        subject, right = self.subject, len(self.model)
        if not subject.size_field:
            return None
        count = self.outcome.heap.get(self.holder, subject.size_field)
        if count == right:
            return None
        # The field may count something else. If there is a way to ask the size, that decides.
        asks = [[*self.actions, Action(r)] for r in subject.readings if r.effect is effects.SIZE]
        if any(
            o.value == right for [o] in subject.target.run([subject.run(a, len(a)) for a in asks])
        ):
            return None
        name = subject.target.language.written(subject.size_field)
        return Flaw(f"{name} is {count!r}, but should be {right}", self.holder, subject.size_field)

    def _shown(self, value: Any) -> str:
        if isinstance(value, list) and len(value) == MOST_CELLS:
            return "items without end"
        return f"a {self.outcome.classes[value]}" if isinstance(value, Ref) else repr(value)


def _acceptable(action: Action, value: Any, expected: Any, instance: object) -> bool:
    meaning = action.reading.effect.name
    if meaning == "find":
        if isinstance(value, str):
            return True
        if expected is None:
            return value is None or (type(value) in (int, bool) and value <= 0)
        # Yes, its index from 0 or 1, or the item itself.
        return value is True or (
            type(value) is int and value in (expected, expected + 1, *action.values)
        )
    if meaning.startswith("remove_") and "pop" not in action.reading.name.lower():
        # A delete need not hand the item back.
        return value is None or value is True or value == instance or bool(value == expected)
    if meaning == "is_empty":
        return bool(value) == bool(expected)
    if meaning.startswith("items") and isinstance(value, str):
        return True
    answers = meaning.startswith("remove_") or not action.reading.effect.changes
    return not answers or bool(value == expected)


def _breakdown(action: Action, outcome: Outcome, empty: bool) -> str:
    if outcome.ending == "endless":
        return f"{action} never finishes: it is caught in an endless loop"
    if outcome.error.startswith("MemoryError"):
        return f"{action} uses up all the memory that it is allowed"
    if outcome.ending == "null":
        advice = ". Check for the empty case first" if empty else ""
        return f"{action} crashes by following a link that is None ({outcome.error}){advice}"
    return f"{action} crashes with {outcome.error}"
