"""Turns what the search found into faults: each with its line and recording, one cause once."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from wardemo.check.calls.readings import UNKNOWN
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import breaks_too, fail_too, listed
from wardemo.check.causes.background import background, opening, the_way_there
from wardemo.check.causes.blame import guilty
from wardemo.check.causes.callees import faulty_callee
from wardemo.check.causes.clues import Blame, is_undefined
from wardemo.check.causes.kin import Case, also_crashes, are_kin, waits_for_the_ring
from wardemo.check.causes.mends import is_apart, is_blurred, mends, nearest
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.retelling import retold
from wardemo.check.causes.slips import slip_behind
from wardemo.check.report import Fault, fault_at, plain, severity
from wardemo.check.searching.history import unless_unread
from wardemo.check.searching.search import Failure
from wardemo.check.target import Method, Recorded
from wardemo.specs.effects import ADDS, READ
from wardemo.specs.names import adds, removes

MOST_STEPS_RECORDED = 600
MOST_CALLS_FILMED = 6


class Evidence(NamedTuple):
    """A fault, and the recording of its last few calls, if any were made."""

    fault: Fault
    recorded: Recorded | None = None


@dataclass(eq=False)
class _Cause:
    """A fault in the making. Its `key` is the same for failures that plainly share it.

    `broken` has the other methods that fail by it, and whether that is proven. `alike` has
    those that meet the same error at a line of their own.
    """

    key: object
    fault: Fault
    case: Case
    recorded: Recorded
    broken: dict[str, bool] = field(default_factory=dict)
    alike: dict[str, int] = field(default_factory=dict)
    more: str = ""

    def is_plainly_of(self, told: "_Cause") -> bool:
        return self.key == told.key or waits_for_the_ring(self.case.trial, told.case.trial)

    def repeats_the_error_of(self, told: "_Cause") -> bool:
        is_elsewhere = self.key == told.key and self.fault.spot != told.fault.spot
        return is_elsewhere and is_undefined(self.case.trial.outcome)

    def belongs_with(self, told: "_Cause") -> bool:
        trial, other = self.case.trial, told.case.trial
        # A line may crash in its own method, and also be the wrong one for a caller to reach.
        is_called = trial.reading.name in {*other.reading.method.uses} - {other.reading.name}
        if is_called and other.outcome.ending == "returned" != trial.outcome.ending:
            return False
        if told.alike.get(self.fault.method) in (self.fault.line, trial.outcome.line):
            return True
        # What a method of no known meaning was to do, the one that it calls may tell.
        own = trial.reading
        calls_it = own.effect is UNKNOWN and other.reading.name in own.method.uses
        is_alike = self.fault.spot == told.fault.spot
        is_alike = is_alike and (calls_it or self.fault.kind == told.fault.kind)
        return self.is_plainly_of(told) or is_alike or are_kin(self.case, told.case)

    def go_through(self, replay: Replay) -> None:
        """Its line is only read from the recording, so the way there may hold the cause."""
        trial, blame = self.case
        if blame.place and replay.steps:
            said = map(plain, the_way_there(trial, replay, blame))
            self.fault.message = " ".join([self.fault.message, *said])
        if _needs_retelling(trial, blame):
            self.fault.steps = list(map(plain, retold(trial, replay, blame)))

    def evidence(self) -> Evidence:
        last = self.fault.operations[-1].partition("(")[0]
        proven = [name for name, is_proven in self.broken.items() if is_proven and name != last]
        others = [name for name in self.broken if name not in (*proven, last)]
        message = self.fault.message + self.more + breaks_too(proven) + fail_too(others)
        alike = listed([f"{name} (line {line})" for name, line in self.alike.items()])
        message += f" The same error stops {alike}." * bool(alike)
        return Evidence(replace(self.fault, message=message), self.recorded)


def explain(
    subject: Subject, failures: Sequence[Failure], tested: Collection[Method]
) -> list[Evidence]:
    if not failures:
        return []
    shown = list(dict.fromkeys(trial for failure in failures for trial in failure))
    runs = [t.subject.run(t.actions, max(1, len(t.actions) + 1 - MOST_CALLS_FILMED)) for t in shown]
    recorded = subject.target.record(runs, MOST_STEPS_RECORDED)
    recordings = dict(zip(shown, recorded, strict=True))
    failures = [unless_unread(each, recordings[each.trial]) for each in failures]
    mended = mends(failures, recordings)
    names = {failure.cause.reading.name for failure in failures}
    sound = {each: _sound_beside(each, failures, tested) for each in failures}

    def rank(failure: Failure) -> tuple[bool, int, bool]:
        # A method that calls another faulty one is broken by it, not the other way round.
        reading = failure.cause.reading
        calls_one = bool(names & set(reading.method.uses) - {reading.name})
        calls_one |= failure.trial.copy is not None and reading.method.kind != "constructor"
        return roots[failure] is not None, severity(failure.trial.kind), calls_one

    failures = [each for each in failures if not is_blurred(each, mended)]
    roots = {each: faulty_callee(each.cause, recordings[each.cause], failures) for each in failures}
    roots = {
        each: None if root and is_apart(each, mended.get(root, [])) else root
        for each, root in roots.items()
    }
    causes: list[_Cause] = []
    homes: dict[Failure | None, _Cause] = {}
    cured: set[Failure] = set()
    for failure in sorted(failures, key=rank):
        blame = guilty(failure.cause, recordings[failure.cause], sound[failure])
        new = _cause(failure, blame, recordings[failure.trial])
        # A change that steers a call round a known fault mends nothing.
        is_known = any(map(new.is_plainly_of, causes))
        mend = None if is_known else nearest(failure.cause, mended.get(failure, []), blame)
        if mend:
            new = _cause(failure, mend.in_place_of(blame, failure), recordings[failure.trial])
            roots |= {each: failure for each in mend.cures if each != failure and each not in homes}
            cured |= set(mend.cures)
        root = homes.get(roots[failure])
        home = homes[failure] = root or next(filter(new.belongs_with, causes), new)
        if home is new:
            causes.append(new)
            if not mend:
                new.go_through(Replay(recordings[failure.cause], sound[failure]))
        elif new.repeats_the_error_of(home) or new.fault.method in home.alike:
            home.alike.setdefault(new.fault.method, new.case.trial.outcome.line or new.fault.line)
        elif new.fault.method != home.fault.method:
            is_proven = not root or failure in cured or new.key == home.key
            home.broken.setdefault(new.fault.method, is_proven)
        elif failure not in cured:
            home.more = home.more or also_crashes(failure.cause, home.case.trial)
    return [each.evidence() for each in causes]


def _needs_retelling(trial: Trial, blame: Blame) -> bool:
    """Its line is read from the recording, and the message alone may not explain it."""
    is_its_own = blame.place and blame.place.function.name == trial.reading.name
    is_plain = blame.how == "is wrong" or (trial.advice and is_its_own and not blame.hint)
    is_plain = is_plain or (blame.how == "lacks" and trial.kind == "size")
    is_plain = is_plain or (trial.outcome.ending == "crashed" and not blame.hint + blame.remark)
    return bool(blame.place and trial.chain) and not is_plain


def _sound_beside(
    failure: Failure, failures: Sequence[Failure], tested: Collection[Method]
) -> set[Method]:
    """A method that only crashes is not to blame for a wrong link, nor the other way round.

    Nor is one that gets the items right. An end that any removal or add leaves is told once.
    """

    def returned(each: Failure) -> bool:
        return each.cause.outcome.ending == "returned"

    def keeps_the_items(each: Failure) -> bool:
        only_answers = each.trial.kind == "answer" != failure.trial.kind
        changes = only_answers and each.trial.reading.effect.changes
        return (each.trial.holds_right_items or changes) and not each.cause.leftover

    readings = failure.trial.subject.readings
    known = {r.method for r in readings if r.method in tested and r.effect not in (UNKNOWN, READ)}
    if failure.cause is not failure.trial:
        names = {each.cause.reading.name for each in failures}
        names |= {m.name for m in known if adds(m.name) and failure.cause.reading.effect in ADDS}
        return {m for m in known if not (removes(m.name) or m.name in names)}
    alike = [each for each in failures if returned(each) == returned(failure)]
    if not failure.trial.holds_right_items:
        alike = [each for each in alike if not keeps_the_items(each)]
    return known - {each.cause.reading.method for each in alike}


def _cause(failure: Failure, blame: Blame, recorded: Recorded) -> _Cause:
    trial, cause = failure
    method, outcome = cause.reading.method, cause.outcome
    place, remark, how, hint, *_ = blame
    if slip := slip_behind(trial, cause):
        file, line, message = slip.method.file, slip.line, f"{trial.message} {slip.remark}"
        if outcome.ending == "null" and outcome.file == file and outcome.line != line:
            message += f" (The crash is at line {outcome.line}.)"
        fault = fault_at(file, line, trial.kind, method.name, message, trial.calls)
        return _Cause((slip.method, slip.line), fault, Case(cause, Blame(None)), recorded)
    if place and place.function.file:
        file, line = place.function.file, place.line
    else:
        file, line = (outcome.file, outcome.line) if outcome.line else (method.file, method.line)
    items = trial.subject.items
    # The class that has the stub reports it at its heading.
    stubs = (m for m in items.methods if m.is_stub and m.file == file and line in items.lines_of(m))
    line = next((stub.line for stub in stubs if stub.owner != method.owner), line)
    message = f"{trial.message} {remark or trial.advice * (not hint + blame.proof)}"
    if cause is not trial and cause.leftover:
        later = re.sub("^A(?=fter | walk )", "a", trial.message)
        message = f"After {cause.call}, {cause.leftover.message}. {remark} {hint} Then, {later}"
        hint = ""
    said = (opening(trial.subject), message, *background(failure, remark), hint, blame.proof)
    message = " ".join(said)
    fault = fault_at(file, line, trial.kind, method.name, " ".join(message.split()), trial.calls)
    # A missing write has no line of its own: it is one cause wherever its function goes.
    flaw = cause.flaw or cause.leftover
    lacked = blame.field or (flaw and flaw.field)
    missing = (place.function.first_line, lacked) if how == "lacks" and place and lacked else None
    key = file, outcome.error if is_undefined(outcome) else missing or line
    return _Cause(key, fault, Case(cause, blame), recorded)
