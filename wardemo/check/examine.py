"""A whole check: load the file, learn the class's ways, and search for faults."""

import inspect
from collections import deque
from copy import deepcopy
from dataclasses import replace
from types import FrameType
from typing import Any

from wardemo.check import search
from wardemo.check.calibration import best_reading
from wardemo.check.guard import MOST_SECONDS_A_CALL, Guard
from wardemo.check.links import Probe, fields, reachable
from wardemo.check.loading import choose_class, load
from wardemo.check.operations import ADDS, Action, Reading, kind_of, members, names_used, readings
from wardemo.check.report import Fault, Report, UnusableError
from wardemo.check.subject import Subject, Trial

# Unlike any size or index. Out of order for a stack, which may track its smallest item;
# in order for a list, which may keep itself sorted.
_MARKERS = {True: (102, 103, 101), False: (101, 102, 103)}
_USUAL = {
    "stack": {"remove_first": "pop", "first": "peek", "size": "size", "is_empty": "is_empty"},
    "list": {
        name: name
        for name in (
            "add_first",
            "add_last",
            "insert",
            "remove_first",
            "remove_last",
            "remove_at",
            "size",
        )
    },
}


class Examination:
    """`shown` is the run for the offline page: the first that failed, or else none."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self.subject: Subject | None = None
        self.report = Report("", "")
        self.shown: list[Action] = []

    def run(self, name: str | None) -> Report:
        module, trouble = load(self._guard)
        kind = choose_class(module, name, trouble)
        style = kind_of(kind) or ""
        self.report = Report(kind.__qualname__, style, notes=[trouble] if trouble else [])
        subject = self.subject = Subject(kind, style == "stack", self._guard)
        subject.choose_arguments()
        first = Trial(subject)
        if first.made.kind != "returned":
            return self._cannot_be_made(subject, first)
        options = {name: readings(name, member, style) for name, member in members(kind).items()}
        adders = [each for each in options.values() if each and each[0].meaning in ADDS]
        plainest = min(adders, key=lambda each: (len(each), ADDS.index(each[0].meaning)))
        # Which end `add` adds at decides which way is forwards, so each answer gets a full trial.
        blank, trials = self.report, []
        for adder in plainest:
            self.subject, self.report, self.shown = replace(subject), deepcopy(blank), []
            self._search(self.subject, adder, options | {adder.name: [adder]})
            linked, sound = self.subject.links is not None, not self.report.faults
            if linked and sound:
                return self.report
            trials.append(((linked, sound, len(self.shown)), self.subject, self.report, self.shown))
        # The reading under which it gets furthest is the one that its author meant.
        _, self.subject, self.report, self.shown = max(trials, key=lambda trial: trial[0])
        return self.report

    def _search(self, subject: Subject, adder: Reading, options: dict[str, list[Reading]]) -> None:
        if self._learn_links(subject, adder):
            subject.find_size_field(Trial(subject).instance)
            self._learn_methods(subject, options)
            for sequence in search.failing_sequences(subject):
                if fault := search.explain(subject, sequence):
                    self.shown = self.shown or sequence
                    self.report.faults.append(fault)

    def stuck(self) -> Report:
        """The report when a call has run out of time."""
        line, waited = self._guard.looping_line, f"after {MOST_SECONDS_A_CALL} seconds"
        if self.subject is None:
            raise UnusableError(f"Run from the top, it is still at line {line} {waited}.")
        calls = list(map(str, self.subject.current)) or [f"{self.report.name}()"]
        message = f"{calls[-1]} never finishes: it is still running {waited}."
        self.report.faults.append(Fault(message, line, calls))
        return self.report

    def _cannot_be_made(self, subject: Subject, trial: Trial) -> Report:
        call, made = f"{self.report.name}()", trial.made
        what = "never finishes" if made.kind == "endless" else f"fails with {made.value!r}"
        if subject.arguments:
            raise UnusableError(f"{call} needs arguments, and with a number for each it {what}.")
        self.report.faults.append(Fault(f"{call} {what}.", made.line, [call]))
        return self.report

    def _learn_links(self, subject: Subject, adder: Reading) -> bool:
        """Add three items and look at what holds them. False if it is not a linked structure."""
        subject.readings, trial = [adder], Trial(subject)
        probe, order = Probe(trial.instance), trial.model[:]
        held: list[object] = []

        def watch(frame: FrameType, line: int) -> None:
            held.extend(frame.f_locals.values())

        for marker in _MARKERS[subject.is_stack]:
            self._guard.on_line = watch
            index = (len(order),) if adder.meaning == "insert" else ()
            trial.call(Action(adder, (*index, marker)))
            self._guard.on_line = None
            order.insert(0 if adder.meaning == "add_first" else len(order), marker)
            probe.snapshot(held)

        if box := _builtin_holding(trial.instance, order):
            message = (
                f"{self.report.name} is not linked: it keeps its items in a Python {box}. A linked "
                f"{self.report.kind} keeps each item in a node that points at the next."
            )
            calls = [str(Action(adder, (0, 1) if adder.meaning == "insert" else (1,)))]
            self.report.faults.append(Fault(message, _first_line(subject.kind, adder.name), calls))
            self.report.tested = [adder.name]
            return False
        subject.links = probe.links(order, names_used(subject.kind), stack=subject.is_stack)
        if subject.links is None:
            self.report.notes.append(
                "No single chain of nodes was found, so only its answers were checked."
            )
        elif subject.links.back:
            self.report.kind = f"doubly linked {self.report.kind}"
        return True

    def _learn_methods(self, subject: Subject, options: dict[str, list[Reading]]) -> None:
        adder, chosen = subject.readings[0], []
        for name, candidates in options.items():
            taken = best_reading(subject, adder, candidates)
            chosen += [taken] if taken else []
            if not taken and not name.startswith("_"):
                self.report.not_tested.append(name)
            if taken and taken.base:
                self.report.notes.append(f"{name} counts positions from 1.")
        subject.readings = chosen or [adder]
        self.report.tested = list(dict.fromkeys(reading.name for reading in subject.readings))
        has = {reading.meaning for reading in chosen} | ({"size"} if subject.size_field else set())
        usual = _USUAL["stack" if subject.is_stack else "list"]
        self.report.not_tested += [
            f"{name} (not found)"
            for meaning, name in usual.items()
            if meaning not in has and name not in self.report.not_tested
        ]


def _builtin_holding(instance: object, items: list[int]) -> str | None:
    """The name of the built-in container that holds all the items side by side, if one does."""
    values: list[Any] = [instance, *(v for o in reachable([instance]) for v in fields(o).values())]
    kinds: list[Any] = [list, deque, dict, tuple]
    for value in values:
        for kind in kinds:
            if isinstance(value, kind):
                # Not its own __iter__, which a subclass may have replaced.
                inside = list(dict.values(value) if kind is dict else kind.__iter__(value))
                if all(any(type(v) is int and v == item for v in inside) for item in items):
                    return str(kind.__name__)
    return None


def _first_line(kind: type, name: str) -> int:
    return int(inspect.unwrap(getattr(kind, name)).__code__.co_firstlineno)
