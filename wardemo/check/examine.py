"""The check of one class: learn its ways, search for faults, and put them into words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wardemo.check import kinds
from wardemo.check.blame import guilty
from wardemo.check.calibration import Calibration
from wardemo.check.links import follow
from wardemo.check.probing import Probe, adds_by_name, probes
from wardemo.check.readings import UNKNOWN, Reading
from wardemo.check.report import Fault, Report, UnusableError, fault_at, severity, worst_first
from wardemo.check.search import Failure, Search
from wardemo.check.target import Class, Method, Outcome, Recorded, Target
from wardemo.specs import effects
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, spelling
from wardemo.specs.spec import Spec
from wardemo.trace import Ref

MOST_STEPS_RECORDED = 600
MOST_CALLS_FILMED = 6
_SIZE_NAME = re.compile(".*(size|length|len|count|counter)|n|height|num.*")


class Evidence(NamedTuple):
    """A fault, and the recording of its last few calls, if any were made."""

    fault: Fault
    recorded: Recorded | None = None


class Examination:
    """One class that has proved to be a structure. `learn` is enough to show it."""

    def __init__(self, kind: Class, probe: Probe, spec: Spec | None) -> None:
        self.kind, self.subject, self._probe = kind, probe.subject, probe
        self._given = spec or kinds.by_name(kind, works=probe.kept > 1)
        self.spec, self.mirrored = self._given or LIST, False
        self.methods = [m for m in kind.methods if not m.is_private and m.name != "main"]
        self.evidence: list[Evidence] = []
        self.faulty: set[Method] = set()
        self.report = Report(kind.name, self.spec.name, kind.file)

    @property
    def can_be_made(self) -> bool:
        return self._probe.made.ending == "returned"

    def learn(self) -> None:
        subject, adder = self.subject, self._probe.adders[0]
        self._calibrate(adder)
        subject.has_cursor = self.spec is LIST and any(map(_has_cursor, self._probe.filled))
        if (
            self._given is None
            and not subject.has_cursor
            and (seen := kinds.by_behaviour(subject.readings))
        ):
            self.spec = seen
            self._calibrate(adder)
        self._find_counter()
        doubly = "doubly linked " * bool(subject.shape and subject.shape.binding.prev)
        self.report.kind = doubly + self.spec.name

    def check(self) -> None:
        made = self._probe.made
        if not self.can_be_made:
            call, make = f"{self.kind.name}()", self.subject.make.method
            what = "never finishes" if made.ending == "endless" else f"fails with {made.error}"
            place = (made.file, made.line) if made.line else (make.file, make.line)
            self.add(fault_at(*place, "crash", make.name, f"{call} {what}.", [call]))
        elif self._probe.box:
            self._not_linked()
        else:
            self.learn()
            self._search()
        tested = set(self.report.tested)
        untested = (m.name for m in self.methods if m.name not in tested and m not in self.faulty)
        self.report.not_tested = list(dict.fromkeys(untested))

    def add(self, fault: Fault, recorded: Recorded | None = None) -> None:
        self.evidence.append(Evidence(fault, recorded))
        self.evidence.sort(key=lambda each: severity(each.fault.kind))
        self.report.faults = worst_first([*self.report.faults, fault])

    def _calibrate(self, adder: Reading) -> None:
        subject = self.subject
        self.mirrored = kinds.is_mirrored(self.spec, adder, subject.shape, self._probe.kept)
        ends = [effect for effect in self._promised(adder.method) if effect in effects.ADDS[:2]]
        seen = subject.shape is not None and self._probe.kept > 1
        if not seen and ends and adder.effect in effects.ADDS[:2] and adder.effect not in ends:
            adder = replace(adder, effect=ends[0])
        helpers = {name for m in self.methods for name in m.uses if name != m.name}
        calibration = Calibration(subject, adder, helpers)
        subject.readings = [
            reading
            for method in self.methods
            if not method.is_stub or _is_constant(method, self._promised(method))
            for reading in calibration.readings_of(method, self._promised(method))
        ]

    def _promised(self, method: Method) -> list[effects.Effect]:
        return kinds.promises(method, self.kind, self.spec, self.mirrored)

    def _find_counter(self) -> None:
        """A counter is held to the size if the class answers by it, or if it is the only way."""
        subject, made = self.subject, self._probe.made
        holder = subject.shape and follow(made.heap, made.subject, subject.shape.binding.path)
        if subject.shape is None or not isinstance(holder, Ref):
            return
        inner = subject.items.named(made.classes[holder])
        methods = (*self.kind.methods, *(inner.methods if inner else ()))

        def used_by(*wanted: effects.Effect) -> set[str]:
            meant = {r.method for r in subject.readings if r.effect in wanted}
            meant |= {m for m in methods if set(promised(m.name, LIST)) & set(wanted)}
            names = {name for method in meant for name in (method.name, *method.uses)}
            return names | {name for m in methods if m.name in names for name in m.uses}

        asked = used_by(effects.SIZE) or used_by(*effects.ADDS) & used_by(*effects.REMOVALS)
        for name, value in made.heap.fields[holder].items():
            counts = type(value) is int and value == len(subject.start)
            if (
                counts
                and name in asked
                and _SIZE_NAME.fullmatch(spelling(subject.target.language.written(name)))
                and "mod" not in name
            ):
                binding = subject.shape.binding._replace(size=name)
                subject.shape = subject.shape._replace(binding=binding)
                return

    def _search(self) -> None:
        subject, notes = self.subject, self.report.notes
        search = Search(subject)
        self.faulty = set(search.faulty)
        self.report.tested = list(dict.fromkeys(m.name for m in self.methods if m in search.tested))
        self._explain(sorted(search.failures, key=lambda each: severity(each.trial.kind)))
        for method in self.methods:
            if method.is_stub and set(self._promised(method)) - {effects.READ}:
                message = f"{method.name} is not written yet."
                self.add(fault_at(method.file, method.line, "unwritten", method.name, message))
                self.faulty.add(method)
            elif method.is_stub and method not in search.tested and not _is_constant(method, ()):
                notes.append(f"{method.name} is not written yet.")
        reached = [reading for reading in subject.readings if reading.method in search.tested]
        if self.faulty and any(
            r.method not in search.tested and not r.is_guess for r in subject.readings
        ):
            notes.append("Some methods cannot be tried until these faults are mended.")
        elif subject.shape is None and not self.faulty:
            notes.append("No single chain of nodes was found, so only its answers were checked.")
        notes += [f"{r.name} counts positions from 1." for r in reached if r.base]
        if loose := [r.name for r in reached if r.effect in (UNKNOWN, effects.READ)]:
            notes.append(f"Only the links were checked, and no answer, after: {', '.join(loose)}.")
        if (left := search.leftover) and left.leftover and not self.faulty:
            field = subject.target.language.written(left.leftover.field or "")
            notes.append(
                f"When {left.reading.name} empties it, {field} is left over. No call reads it."
            )

    def _explain(self, failures: Sequence[Failure]) -> None:
        subject = self.subject

        shown = [each for failure in failures for each in dict.fromkeys(failure)]
        runs = [
            subject.run(t.actions, max(1, len(t.actions) + 1 - MOST_CALLS_FILMED)) for t in shown
        ]
        recordings = dict(
            zip(
                shown, subject.target.record(runs, MOST_STEPS_RECORDED) if runs else (), strict=True
            )
        )
        causes: dict[object, Fault] = {}
        for trial, cause in failures:
            method, outcome = cause.reading.method, cause.outcome
            place, missing = guilty(cause, recordings[cause])
            where = (outcome.file, outcome.line) if outcome.line else (method.file, method.line)
            file, line = (
                (place.function.file, place.line) if place and place.function.file else where
            )
            message = trial.message
            if cause is not trial and cause.leftover:
                message = f"After {cause.call}, {cause.leftover.message}. Later: {message}"
            fault = fault_at(
                file, line, trial.kind, method.name, f"{message} {missing}".strip(), trial.calls
            )
            # A missing write has no line of its own: it is one cause wherever its function goes.
            flaw = cause.flaw or cause.leftover
            key = (
                (file, place.function.first_line, flaw.field)
                if missing and place and flaw
                else (file, line)
            )
            first = causes.setdefault(key, fault)
            if first is fault:
                self.add(fault, recordings[trial])
            elif first.method != method.name and f" {method.name} too." not in first.message:
                first.message += f" This breaks {method.name} too."

    def _not_linked(self) -> None:
        box, method = self._probe.box, self._probe.adders[0].method
        language = self.subject.target.language.name.title()
        message = (
            f"{self.kind.name} is not linked: it keeps its items in a {language} "
            f"{'array' if '[' in box else box}. A linked {self.spec.name} keeps each item in a "
            "node that points at the next."
        )
        self.add(
            fault_at(
                method.file, method.line, "not-linked", method.name, message, [f"{method.name}(1)"]
            )
        )
        self.report.tested, self.faulty = [method.name], {method}


def _has_cursor(outcome: Outcome) -> bool:
    fields = outcome.heap.fields[outcome.subject] if isinstance(outcome.subject, Ref) else {}
    return any(
        isinstance(value, Ref) and re.search("(?i)cur|fence", name)
        for name, value in fields.items()
    )


def _is_constant(method: Method, meant: Sequence[effects.Effect]) -> bool:
    """An isFull that says no is complete."""
    return not meant and spelling(method.name).startswith(("is", "has", "full"))


def examination(
    target: Target, kind: Class, spec: Spec | None, *, asked: bool
) -> Examination | None:
    """None if the class is no structure. One that was `asked` for gets the benefit of the doubt."""
    claims = asked or kinds.claims_to_be_one(kind)
    best: Probe | None = None
    for probe in probes(target, kind, kinds.neighbours(target, kind)):
        best = probe if best is None or probe.kept > best.kept else best
        if best.kept > 1 or not any(map(adds_by_name, kind.methods)):
            break
    assert best is not None
    named = claims and any(map(adds_by_name, kind.methods))
    needy = [o for o in (best.made, *best.filled) if o.ending == "input"]
    if named and needy and not best.kept:
        need = needy[0].error if "module" in needy[0].error else "waits for input"
        raise UnusableError(f"{kind.name} cannot be run: at line {needy[0].line} it {need}.")
    if named and not best.kept and None in best.subject.make.arguments:
        raise UnusableError(f"{kind.name}() wants nodes to start with, and cannot start empty.")
    if best.made.ending != "returned" and named and best.subject.make.arguments:
        raise UnusableError(f"{kind.name}() fails with guessed arguments: {best.made.error}.")
    if best.made.ending != "returned":
        return Examination(kind, best, spec) if named else None
    if (
        named
        and not best.adders
        and any(
            re.fullmatch("input|next(Int|Line)", name)
            for m in kind.methods
            if adds_by_name(m)
            for name in m.uses
        )
    ):
        raise UnusableError(
            f"{kind.name} reads its items from the keyboard. Take each as a parameter."
        )
    shape = best.subject.shape
    if not best.adders or (best.box and not asked and not kinds.claims_to_be_linked(kind)):
        return None
    holds_a_chain = shape is not None and not shape.binding.path and best.kept > 1
    return (
        Examination(kind, best, spec)
        if holds_a_chain or named or (claims and best.kept > 1)
        else None
    )
