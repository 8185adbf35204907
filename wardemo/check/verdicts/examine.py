"""The check of one class: learn its ways, search for faults, and put them into words."""

from collections.abc import Sequence
from dataclasses import replace

from wardemo.check.calls.answers import told
from wardemo.check.calls.leftovers import unbind_an_unread_tail
from wardemo.check.calls.preconditions import is_a_starter
from wardemo.check.calls.readings import Action, Reading
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.causes.constructors import crashes_with_no_items, never_made
from wardemo.check.causes.evidence import Evidence, explain
from wardemo.check.causes.slips import inborn_flaw
from wardemo.check.causes.unlinked import not_linked
from wardemo.check.causes.unwritten import buried, not_written, relies_on
from wardemo.check.inference import kinds, promises
from wardemo.check.inference.calibration import Calibration
from wardemo.check.inference.counter import bind_counter, unbind_if_unused
from wardemo.check.inference.cursors import cursor_of
from wardemo.check.inference.guesses import (
    calls_on_a_new_one,
    is_for_a_ring,
    is_no_operation,
    only_makes_one,
)
from wardemo.check.inference.helpers import (
    counts_on_main,
    helpers_among,
    is_left_to_callers,
    leaves_the_tail_to_us,
)
from wardemo.check.inference.probing import Probe, behind_a_header, seem_to_add
from wardemo.check.report import Fault, Report, worst_first
from wardemo.check.searching.beyond import look_beyond
from wardemo.check.searching.capacity import try_with_little_room
from wardemo.check.searching.exercises import try_exercises
from wardemo.check.searching.first_item import try_with_a_first_item
from wardemo.check.searching.history import traced_back
from wardemo.check.searching.ordering import try_out_of_order
from wardemo.check.searching.repeats import try_with_repeats
from wardemo.check.searching.search import Search
from wardemo.check.target import Class, Method, Recorded
from wardemo.check.verdicts.notes import notes_on, why_not_tested
from wardemo.specs import effects
from wardemo.specs.exercises import exercise_named
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, spelling
from wardemo.specs.spec import Spec


class Examination:
    """One class that has proved to be a structure. `learn` is enough to show it."""

    def __init__(self, kind: Class, probe: Probe, spec: Spec | None) -> None:
        self.kind, self.subject, self._probe = kind, probe.subject, probe
        self._given = spec or kinds.by_name(kind, works=probe.kept > 1)
        self.spec, self.mirrored = self._given or LIST, False
        self.methods = [
            method
            for method in (*kind.methods, *promises.copy_constructors(kind))
            if not method.is_private and method.name != "main"
            if not promises.is_a_nodes(method, kind, probe.subject.items)
            if not promises.is_switched_off(method, kind, probe.subject.target.classes)
        ]
        self._faulty_adders = seem_to_add(kind) if probe.kept < 2 else []
        self.evidence: list[Evidence] = []
        self.faulty: set[Method] = set()
        self.report = Report(kind.name, self.spec.name, kind.file)

    @property
    def can_be_made(self) -> bool:
        return self._probe.made.ending == "returned"

    @property
    def can_be_filled(self) -> bool:
        return bool(self._probe.adders)

    @property
    def is_linked_for_it(self) -> bool:
        return any(adder.links for adder in self._probe.adders)

    def learn(self) -> None:
        subject, adders = self.subject, self._probe.adders
        if not adders:
            subject.readings = list(calls_on_a_new_one(subject, self.methods))
            return
        adder = next((each for each in adders if not self._is_not_its_own(each)), adders[0])
        self._calibrate(adder)
        subject.cursor = cursor_of(subject, self._probe.filled)
        seen = kinds.by_behaviour(self.kind, subject.readings)
        if seen and not self._given and not subject.cursor:
            self.spec = seen
            self._calibrate(adder)
        subject.readings = promises.held_to_its_kind(self.spec, subject.readings)
        is_ring = subject.shape is not None and subject.shape.binding.circular
        subject.has_no_ends = self.spec is LIST and bool(subject.cursor or is_ring)
        bind_counter(subject, self.kind, self._probe.made)
        doubly = "doubly linked " * bool(subject.shape and subject.shape.binding.prev)
        self.report.kind = doubly + self.spec.name
        closes = is_ring or bool(subject.shape and subject.shape.headed_ring)
        self.report.called = "circular " * closes + doubly + kinds.called(self.kind, self.spec)

    def check(self) -> None:
        if not self.can_be_made:
            self.add(*never_made(self.subject, self.kind, self._probe.made))
        elif self._probe.box:
            adder = self._probe.adders[0].method
            self.add(not_linked(self.kind, self._probe, self.spec))
            self.report.tested, self.faulty = [adder.name], {adder}
        else:
            self.learn()
            self._report(self._search())
            for each in crashes_with_no_items(self.subject, self.kind):
                self.add(*each)
            for fault in buried(self.kind, self.subject.items) if not self.can_be_filled else ():
                self.add(fault)
        tested = set(self.report.tested)
        left = [m for m in self.methods if m.name not in tested and m not in self.faulty]
        self.report.not_tested = list(dict.fromkeys(method.name for method in left))
        if self.subject.adder:
            done = [method for method in self.methods if method.name in tested]
            self.report.notes[:0] = why_not_tested(self.subject, left, done)

    def add(self, fault: Fault, recorded: Recorded | None = None) -> None:
        self.evidence.append(Evidence(fault, recorded))
        self.report.faults = worst_first([*self.report.faults, fault])

    def let_off(self) -> None:
        """It is not linked, and was not meant to be."""
        self.evidence, self.faulty, self.report.faults, self.report.tested = [], set(), [], []
        self.report.not_tested = list(dict.fromkeys(method.name for method in self.methods))
        self.report.notes.append(
            f"{self.kind.name} was left out: it is not linked, and need not be."
        )

    def _calibrate(self, adder: Reading) -> None:
        subject = self.subject
        named = (r for r in self._probe.adders if promises.is_its_way_in(r, self.spec))
        way_in = next(named, adder)
        self.mirrored = promises.is_mirrored(self.spec, way_in, subject.shape, self._probe.kept)
        ends = [effect for effect in self._promised(adder.method) if effect in effects.ADDS[:2]]
        if self.spec in kinds.ONE_WAY and self.spec.operations[0].effect in ends:
            ends = [self.spec.operations[0].effect]
        seen = subject.shape is not None and self._probe.kept > 1
        if not seen and ends and adder.effect in effects.ADDS[:2] and adder.effect not in ends:
            adder = replace(adder, effect=ends[0])
        subject.adder = adder
        subject.inborn = inborn_flaw(subject, self._probe.made)
        meanings = {method: self._promised(method) for method in self.methods}
        if not subject.shape:
            other_end = effects.OPPOSITE.get(adder.effect)
            meanings[adder.method] = [e for e in meanings[adder.method] if e is not other_end]
        written = {
            method: meant
            for method, meant in meanings.items()
            if not method.is_stub or _is_constant(method, meant)
            if meant not in ([], [effects.READ]) or not is_no_operation(method)
            if method == adder.method or not is_for_a_ring(method, subject.shape)
            if not only_makes_one(method) and method != subject.starter
            if meant or method.parameters or method.name not in subject.make.method.uses
        }
        if adder.is_a_last_resort:
            written.pop(adder.method, None)
        calibration = Calibration(subject, helpers_among(self.methods))
        found = calibration.readings(written)
        # An adder for the empty case alone would be tried on a full list.
        kept = [r for r in found if r.method == adder.method or not is_a_starter(r.method)]
        # A faulty adder may fit no meaning well, though it was seen to fill the class.
        own = [each for each in kept if each.method == adder.method]
        if adder.is_a_last_resort or (
            seen and all("member" in e.roles and e.is_guess for e in own)
        ):
            kept = [adder, *(each for each in kept if each not in own)]
        subject.readings = kept
        if calibration.wants_text and not subject.items.as_text:
            subject.pass_items_as_text()
            self._calibrate(adder)

    def _is_not_its_own(self, reading: Reading) -> bool:
        is_narrow = self.spec is not LIST or "deque" in kinds.own_name(self.kind)
        return is_narrow and promises.is_only_inherited(reading, self.kind, self._probe.adders)

    def _promised(self, method: Method) -> list[effects.Effect]:
        named = promises.promised_by(method, self.kind, self.spec, self.mirrored)
        return named or (list(effects.ADDS[:2]) if method in self._faulty_adders else [])

    def _has_a_known_job(self, method: Method) -> bool:
        """An exercise that only asks may be done with a constant: getMax may give a capacity."""
        exercise = exercise_named(method.name)
        changes = exercise is not None and exercise.meanings[0].changes
        meant = {*self._promised(method)} - {effects.READ}
        # updateDistance(i, d) may be for any part of a node, and few courses set a ListIterator.
        is_a_guess = meant == {effects.SET} and not promised(method.name, LIST)
        return changes or bool(meant and not is_a_guess and method.name != "listIterator")

    def _search(self) -> Search:
        """Whatever is found is put to any other view of the class that might clear it."""
        search = Search(self.subject)
        failed = [failure.trial for failure in search.failures]
        unbound = [each(self.subject, failed) for each in (unbind_if_unused, unbind_an_unread_tail)]
        if self._drop_those_not_meant_for_us(failed) or any(unbound):
            search = Search(self.subject)
        if view := self._other_view(search):
            other = Examination(self.kind, view, self.spec)
            other.learn()
            if (second := Search(other.subject)).gives_items_back:
                self.subject, self.mirrored = other.subject, other.mirrored
                self.report.kind, self.report.called = other.report.kind, other.report.called
                return second
        try_exercises(self.subject, search)
        try_out_of_order(self.subject, search)
        try_with_little_room(self.subject, search)
        search.failures = traced_back(search.failures)
        try_with_repeats(self.subject, search)
        try_with_a_first_item(self.subject, self.kind, search)
        look_beyond(self.subject, search)
        search.failures = [f for f in search.failures if not leaves_the_tail_to_us(f.cause)]
        return search

    def _other_view(self, search: Search) -> Probe | None:
        """If all its answers are right in this one, it is we who have misread it."""
        unread = self._probe._replace(subject=replace(self.subject, shape=None))
        adder = self.subject.adder
        if search.failures and (header := behind_a_header(self._probe, self.kind)):
            return header
        if adder is None or adder.into or {"head", "left", "right"} & set(adder.roles):
            return None  # it cannot be called without the chain
        if search.failures and all(_moves_to_another_chain(f.trial) for f in search.failures):
            return unread
        if self.subject.shape:
            kinds_met = {trial.kind for trial in search.stopped_by}
            is_stopped = kinds_met & {"lost", "items", "cycle"} and "link" not in kinds_met
            return unread if is_stopped and not any(map(_shows_it_so, search.stopped_by)) else None
        # With no chain to look at, a plain `insert` may work at either end.
        if search.failures and set(effects.ADDS[:2]) <= set(self._promised(adder.method)):
            turned = effects.OPPOSITE.get(adder.effect, adder.effect)
            return unread._replace(adders=[replace(adder, effect=turned)])
        return None

    def _drop_those_not_meant_for_us(self, failed: Sequence[Trial]) -> bool:
        subject, helpers = self.subject, helpers_among(self.methods)
        used = {action.reading for trial in failed for action in trial.actions}
        dropped = {
            trial.reading
            for trial in failed
            if is_left_to_callers(trial, self.methods, helpers) or counts_on_main(trial)
            if subject.adder and trial.reading.method != subject.adder.method
        }
        if any(map(self._is_not_its_own, used)):
            dropped |= set(filter(self._is_not_its_own, subject.readings))
        subject.readings = [reading for reading in subject.readings if reading not in dropped]
        return bool(dropped)

    def _report(self, search: Search) -> None:
        subject, notes = self.subject, self.report.notes
        self.faulty = {failure.cause.reading.method for failure in search.failures}
        if not (self._probe.kept or search.failures or search.gives_items_back):
            search.tested.clear()  # nothing shows that it ever held an item
        elif search.tested:
            search.tested |= {call.method for call in subject.setup}
        self.report.tested = list(dict.fromkeys(m.name for m in self.methods if m in search.tested))
        unwritten = [m for m in self.methods if m.is_stub and self._has_a_known_job(m)]
        own = [f for f in search.failures if not any(relies_on(f, stub) for stub in unwritten)]
        for each in explain(subject, own, search.tested):
            self.add(*each)
        for method in unwritten:
            self.add(not_written(method, search.failures))
            self.faulty.add(method)
        done = self.faulty | search.tested
        stubs = [m for m in self.methods if m.is_stub and not (m in done or _is_constant(m, ()))]
        if stubs:
            names = ", ".join(dict.fromkeys(method.name for method in stubs))
            notes.append(f"Not written yet, but no fault unless the course asks for it: {names}.")
        notes += notes_on(subject, search, self.faulty)


def _moves_to_another_chain(failed: Trial) -> bool:
    """As a queue does that takes its items in on one chain, and hands them out from a second."""
    chain, reading = failed.chain, failed.reading
    if not (chain and failed.kind == "lost" and reading.promised) or reading.roles:
        return False
    starts = chain.heap.fields[chain.holder]
    others = (
        chain.heap.chain(starts[f], chain.binding.next) for f in starts if f != chain.binding.head
    )
    held = ({chain.heap.get(node, chain.binding.item) for node in each} for each in others)
    return not chain.nodes and any(set(failed.expected) == each for each in held)


def _shows_it_so(failed: Trial) -> bool:
    """Its own printer gives the wrong order that we see in its chain."""
    subject, held = failed.subject, failed.chain.items if failed.chain else []
    printers = (
        r for r in subject.readings if r.effect in (effects.SHOW, effects.READ) and not r.roles
    )
    shown = trials(subject, ([*failed.actions, Action(each)] for each in printers if held[1:]))
    said = [items for items in map(told, shown) if len(items) > 1]
    return bool(said) and all(items == held for items in said)


def _is_constant(method: Method, meant: Sequence[effects.Effect]) -> bool:
    """An isFull that says no is complete, and so is a fixed text."""
    name = spelling(method.name)
    asks = (
        name.startswith(("is", "has", "detect"))
        or "full" in name
        or name in ("str", "repr", "tostring")
    )
    return asks and not (meant or method.parameters)
