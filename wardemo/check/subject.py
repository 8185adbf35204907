"""The class under test: how to make one, and how to run calls on it beside a model."""

import inspect
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

from wardemo.check.chain import Chain, Flaw, show_items
from wardemo.check.guard import Guard, Outcome
from wardemo.check.links import Links, fields, follow, is_object, reachable
from wardemo.check.operations import ADDS, MEANINGS, Action, Reading
from wardemo.languages import PYTHON

FIRST_ITEM = 100  # for a constructor that wants one
CAPACITY = 1_000
_SIZE_NAME = re.compile(r"(.*_)?(size|length|len|count|n|height|num\w*)_*", re.IGNORECASE)
_LIMIT_NAME = re.compile("cap|max|limit", re.IGNORECASE)


@dataclass
class Subject:
    kind: type
    is_stack: bool
    guard: Guard
    arguments: tuple[int, ...] = ()
    links: Links | None = None
    size_field: str | None = None
    readings: list[Reading] = field(default_factory=list)
    # The calls under way, for a report if one never comes back.
    current: list[Action] = field(default_factory=list)

    def choose_arguments(self) -> None:
        """A constructor may want a capacity, or a first item."""
        parameters = inspect.signature(self.kind).parameters.values()
        needed = [p.name for p in parameters if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
        self.arguments = tuple(
            CAPACITY if _LIMIT_NAME.search(name) or "size" in name else FIRST_ITEM
            for name in needed
        )

    def find_size_field(self, instance: object) -> None:
        holder = self.links.holder(instance) if self.links else instance
        start = self.arguments.count(FIRST_ITEM)
        counters = [
            n for n, value in fields(holder).items() if type(value) is int and value == start
        ]
        named = [
            n for n in counters if _SIZE_NAME.fullmatch(n) and not re.search("mod|op|push|add", n)
        ]
        self.size_field = named[0] if len(named) == 1 else None


def perform(instance: object, action: Action) -> Any:
    member = getattr(instance, action.reading.name)
    result = (
        member if action.reading.is_property else member(*action.reading.arguments(action.values))
    )
    if action.reading.meaning.startswith("items") and not isinstance(result, str):
        # An __iter__ may return an object that has __next__ alone.
        items = iter(result.__next__, object()) if hasattr(result, "__next__") else result
        return list(islice(items, CAPACITY))
    return result


class Trial:
    """A new instance and its model. After each call `line` is where the code stopped."""

    def __init__(self, subject: Subject) -> None:
        self.subject, subject.current = subject, []
        self.made = subject.guard.call(lambda: subject.kind(*subject.arguments))
        self.instance, self.line = self.made.value, self.made.line
        self.model = [FIRST_ITEM] * subject.arguments.count(FIRST_ITEM)
        self.added = 0
        self.outcome = self.made
        self._gone: list[int] = []
        links = subject.links
        self._sentinels = [
            each
            for each in reachable([self.instance])[1:]
            if links and links.forward in fields(each) and follow(each, links.item) != FIRST_ITEM
        ]

    def chain(self) -> Chain | None:
        links = self.subject.links
        return Chain(self.instance, links, self._sentinels) if links else None

    def run(self, actions: Sequence[Action]) -> Flaw | None:
        return next(filter(None, map(self.step, actions)), None)

    def step(self, action: Action) -> Flaw | None:
        return self.call(action) or self.inspect()

    def inspect(self) -> Flaw | None:
        chain = self.chain()
        return (chain and chain.flaw(self.model)) or self._check_size()

    def call(self, action: Action) -> Flaw | None:
        """Make the call, and judge only what it answered."""
        self.subject.current.append(action)
        name, meaning = action.reading.meaning, MEANINGS[action.reading.meaning]
        before = self.model[:]
        self.outcome = outcome = self.subject.guard.call(lambda: perform(self.instance, action))
        self.line = outcome.line
        empty = meaning.needs_items and not before
        absent = name in ("remove", "find") and action.values[0] not in before
        if outcome.kind in ("endless", "crashed"):
            return Flaw(_breakdown(action, outcome, empty))
        if name in ADDS and self._is_full(outcome):
            return None
        expected = None if empty else meaning.model(self.model, *action.values)
        self.added += name in ADDS
        stale, self._gone = self._gone, self._gone + [i for i in before if i not in self.model]
        if outcome.kind == "refused":
            harmless = empty or absent or (not before and name in ("reverse", "clear"))
            refusal = f"{action} raises {type(outcome.value).__name__}"
            return None if harmless else Flaw(f"{refusal} when it holds {show_items(before)}")
        value = self._unwrapped(outcome.value)
        if empty:
            old = type(value) is int and value in stale
            return Flaw(f"{action} returns {value}, which was removed earlier") if old else None
        if _acceptable(action, value, expected, self.instance):
            return None
        return Flaw(f"{action} returns {_shown(value)}, but should return {_shown(expected)}")

    def _is_full(self, outcome: Outcome) -> bool:
        limits = [
            value for name, value in fields(self.instance).items() if _LIMIT_NAME.search(name)
        ]
        limits += [
            value for name, value in vars(type(self.instance)).items() if _LIMIT_NAME.search(name)
        ]
        size = len(self.model)
        if size < 3 or (outcome.kind != "refused" and size not in limits):
            return False
        chain = self.chain()
        return chain is None or len(chain.nodes) == size

    def _unwrapped(self, value: Any) -> Any:
        """Returning the node rather than its item is a style, not a fault."""
        links = self.subject.links
        if isinstance(value, list):
            return [self._unwrapped(each) for each in value]
        if links and is_object(value) and value is not self.instance:
            inner = [value, *fields(value).values()]  # or a position that wraps it
            nodes = [each for each in inner if is_object(each) and links.item in fields(each)]
            return follow(nodes[0], links.item) if nodes else value
        return value

    def _check_size(self) -> Flaw | None:
        subject, right = self.subject, len(self.model)
        holder = subject.links.holder(self.instance) if subject.links else self.instance
        count = follow(holder, subject.size_field)
        if subject.size_field is None or count == right:
            return None
        # The field may count something else. If there is a way to ask the size, that decides.
        for reading in subject.readings:
            if reading.meaning == "size":
                answer = subject.guard.call(partial(perform, self.instance, Action(reading)))
                if answer.value == right:
                    return None
        message = f"{PYTHON.written(subject.size_field)} is {count!r}, but should be {right}"
        return Flaw(message, holder, subject.size_field)


def _acceptable(action: Action, value: Any, expected: Any, instance: object) -> bool:
    meaning = action.reading.meaning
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
        return value is None or value is True or value is instance or bool(value == expected)
    if meaning == "is_empty":
        return bool(value) == bool(expected)
    if meaning.startswith("items") and isinstance(value, str):
        return True
    answers = meaning.startswith("remove_") or not MEANINGS[meaning].changes
    return not answers or bool(value == expected)


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return "items without end" if len(value) == CAPACITY else repr(value)
    return f"a {type(value).__name__}" if is_object(value) else repr(value)


def _breakdown(action: Action, outcome: Outcome, empty: bool) -> str:
    error = outcome.value
    if outcome.kind == "endless" or isinstance(error, RecursionError):
        return f"{action} never finishes: it is caught in an endless loop"
    if isinstance(error, MemoryError):
        return f"{action} uses up all the memory that it is allowed"
    if isinstance(error, AttributeError) and "NoneType" in str(error):
        advice = ". Check for the empty case first" if empty else ""
        return (
            f"{action} crashes by following a link that is None (AttributeError: {error}){advice}"
        )
    return f"{action} crashes with {type(error).__name__}: {error}"
