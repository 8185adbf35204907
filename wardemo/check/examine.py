"""A whole check: load the file, learn the class's ways, and search for faults."""

import re
from copy import deepcopy
from dataclasses import replace

from wardemo.check import search
from wardemo.check.calibration import best_reading
from wardemo.check.links import Probe, follow
from wardemo.check.operations import ADDS, Action, Reading, readings, spec_of
from wardemo.check.report import Fault, Report, UnusableError
from wardemo.check.subject import FIRST_ITEM, Subject, Trial
from wardemo.check.target import CELLS, Class, Outcome, Target
from wardemo.specs import effects
from wardemo.specs.linked_list import LIST
from wardemo.specs.stack import STACK
from wardemo.trace import Heap, Ref

_SIZE_NAME = re.compile(r"(.*_)?(size|length|len|count|n|height|num\w*)_*", re.IGNORECASE)
# Unlike any size or index. Out of order for a stack, which may track its smallest item;
# in order for a list, which may keep itself sorted.
_MARKERS = {True: (102, 103, 101), False: (101, 102, 103)}
_USUAL = {
    True: (*STACK.operations[1:3], STACK.others[0], STACK.operations[3]),
    False: (*LIST.operations[:6], STACK.others[0]),
}


def choose_class(target: Target, name: str | None) -> Class:
    classes, trouble = [kind for kind in target.classes if kind.name], " ".join(target.notes)
    if name is not None:
        named = [kind for kind in classes if name in (kind.name, kind.name.split(".")[-1])]
        if not named:
            has = ", ".join(kind.name for kind in classes) or "none"
            raise UnusableError(
                f"It has no class {name}; its classes are: {has}. {trouble}".strip()
            )
        classes = named
    able = [kind for kind in classes if spec_of(kind) and not kind.is_abstract]
    # A base class is checked through the class that completes it.
    able = [kind for kind in able if not any(kind.name in other.bases for other in able)]
    if len(able) > 1:
        names = ", ".join(kind.name for kind in able)
        raise UnusableError(
            f"It has several classes that could be checked: {names}. Choose one with --class."
        )
    if not able:
        raise UnusableError(
            f"{trouble} No suitable class was found: a stack needs push, and a list needs a "
            "method that adds, such as append or add_last.".strip()
        )
    return able[0]


class Examination:
    """`shown` is the run for the offline page: the first that failed, or else none."""

    def __init__(self, target: Target, kind: Class) -> None:
        spec = spec_of(kind) or LIST
        self.report = Report(kind.name, spec.name, notes=list(target.notes))
        self.shown: list[Action] = []
        subject = self.subject = Subject(target, kind, spec is STACK)
        [[made]] = target.run([subject.run([], 0)])
        if made.ending != "returned":
            self._cannot_be_made(made)
            return
        options = {m.name: readings(m, spec) for m in kind.methods if not m.is_private}
        adders = [each for each in options.values() if each and each[0].effect in ADDS]
        plainest = min(adders, key=lambda each: (len(each), ADDS.index(each[0].effect)))
        # Which end `add` adds at decides which way is forwards, so each answer gets a full trial.
        blank, trials = self.report, []
        for adder in plainest:
            self.subject, self.report, self.shown = replace(subject), deepcopy(blank), []
            self._search(self.subject, adder, options | {adder.name: [adder]})
            linked, sound = self.subject.binding is not None, not self.report.faults
            if linked and sound:
                return
            trials.append(((linked, sound, len(self.shown)), self.subject, self.report, self.shown))
        # The reading under which it gets furthest is the one that its author meant.
        _, self.subject, self.report, self.shown = max(trials, key=lambda trial: trial[0])

    def _search(self, subject: Subject, adder: Reading, options: dict[str, list[Reading]]) -> None:
        if self._learn_links(subject, adder):
            self._learn_methods(subject, options)
            for trial in search.failures(subject):
                self.shown = self.shown or trial.actions
                self.report.faults.append(search.explain(trial))

    def _cannot_be_made(self, made: Outcome) -> None:
        call = f"{self.report.name}()"
        what = "never finishes" if made.ending == "endless" else f"fails with {made.error}"
        if self.subject.arguments:
            raise UnusableError(f"{call} needs arguments, and with a number for each it {what}.")
        self.report.faults.append(Fault(f"{call} {what}.", made.line, [call]))

    def _learn_links(self, subject: Subject, adder: Reading) -> bool:
        """Add three items and look at what holds them. False if it is not a linked structure."""
        subject.readings, plan, actions = [adder], Trial(subject, []), []
        for marker in _MARKERS[subject.is_stack]:
            index = (len(plan.model),) if adder.effect is effects.INSERT else ()
            actions.append(Action(adder, (*index, marker)))
            plan.apply(actions[-1])
        [outcomes] = subject.target.run([subject.run(actions, 0)])
        last, heaps = outcomes[-1], [outcome.heap for outcome in outcomes]
        held = {ref: set(fields.values()) for ref, fields in last.heap.fields.items()}
        boxes = [r for r in held if CELLS in last.heap.fields[r] and held[r] >= set(plan.model)]
        if boxes:
            message = (
                f"{self.report.name} is not linked: it keeps its items in a Python "
                f"{last.classes[boxes[0]]}. A linked {self.report.kind} keeps each item in a node "
                "that points at the next."
            )
            calls = [str(Action(adder, (0, 1) if adder.effect is effects.INSERT else (1,)))]
            self.report.faults.append(Fault(message, adder.method.line, calls))
            self.report.tested = [adder.name]
            return False
        probe = Probe(follow(last, ()), heaps, outcomes[0].classes | last.classes)
        if not any(values & set(plan.model) for values in held.values()):
            # It never linked its nodes in, so only a recording sees them.
            [(trace, instance, _)] = subject.target.record([subject.run(actions, 1)], 2_000)
            heaps = [Heap(trace), Heap(trace)]
            heaps[1].apply(trace.writes)
            probe = Probe(instance if isinstance(instance, Ref) else Ref(0), heaps, trace.classes)
        used = {name for method in subject.kind.methods for name in method.uses}
        subject.binding = binding = probe.links(plan.model, used, stack=subject.is_stack)
        if binding is None:
            self.report.notes.append(
                "No single chain of nodes was found, so only its answers were checked."
            )
        elif binding.prev:
            self.report.kind = f"doubly linked {self.report.kind}"
        fields = outcomes[0].heap.fields[follow(outcomes[0], binding.path if binding else ())]
        start = subject.arguments.count(FIRST_ITEM)
        counters = [n for n, value in fields.items() if type(value) is int and value == start]
        named = [
            n for n in counters if _SIZE_NAME.fullmatch(n) and not re.search("mod|op|push|add", n)
        ]
        subject.size_field = named[0] if len(named) == 1 else None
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
        has = {r.effect for r in chosen} | ({effects.SIZE} if subject.size_field else set())
        self.report.not_tested += [
            f"{usual.name} (not found)"
            for usual in _USUAL[subject.is_stack]
            if usual.effect not in has and usual.name not in self.report.not_tested
        ]
