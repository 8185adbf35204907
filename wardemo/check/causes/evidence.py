"""Turns what the search found into faults: each with its line and recording, one cause once."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from wardemo.check.calls.items import ABSENT
from wardemo.check.calls.readings import UNKNOWN
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import breaks_too, fail_too, show_items
from wardemo.check.causes.blame import guilty
from wardemo.check.causes.callees import faulty_callee
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.mends import is_blurred, mends, nearest
from wardemo.check.causes.slips import left_by_its_maker, name_of_its_maker, slip_behind
from wardemo.check.report import Fault, fault_at, severity
from wardemo.check.searching.history import unless_unread
from wardemo.check.searching.search import Failure
from wardemo.check.target import Method, Recorded
from wardemo.languages import Place
from wardemo.specs.effects import READ
from wardemo.specs.names import removes

MOST_STEPS_RECORDED = 600
MOST_CALLS_FILMED = 6
_UNDEFINED = re.compile("NameError|AttributeError|TypeError.*(takes no arguments|missing \\d)")


class Evidence(NamedTuple):
    """A fault, and the recording of its last few calls, if any were made."""

    fault: Fault
    recorded: Recorded | None = None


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
    causes: dict[object, Evidence] = {}
    firsts: dict[object, Trial] = {}
    broken: dict[object, dict[str, bool]] = {}
    names = {failure.cause.reading.name for failure in failures}
    judged = (r for r in subject.readings if r.method in tested and r.effect not in (UNKNOWN, READ))
    known = {reading.method for reading in judged}

    def sound_beside(failure: Failure) -> set[Method]:
        """A method that only crashes is not to blame for a wrong link, nor the other way round.

        Nor is one that gets the items right. An end that any removal leaves is told once.
        """
        if failure.cause is not failure.trial:
            return {m for m in known if not (removes(m.name) or m.name in names)}
        alike = [f for f in failures if _returned(f) == _returned(failure)]
        if not failure.trial.holds_right_items:
            alike = [
                each for each in alike if not each.trial.holds_right_items or each.cause.leftover
            ]
        return known - {each.cause.reading.method for each in alike}

    def rank(failure: Failure) -> tuple[int, bool]:
        # A method that calls another faulty one is broken by it, not the other way round.
        reading = failure.cause.reading
        return severity(failure.trial.kind), bool(names & set(reading.method.uses) - {reading.name})

    keys: dict[Failure | None, object] = {}
    mended = mends(failures, recordings)
    failures = [each for each in failures if not is_blurred(each, mended)]
    roots = {each: faulty_callee(each.cause, recordings[each.cause], failures) for each in failures}
    cured: set[Failure] = set()
    for failure in sorted(failures, key=lambda each: (roots[each] is not None, rank(each))):
        blame = guilty(failure.cause, recordings[failure.cause], sound_beside(failure))
        key, fault = _fault(failure, blame)
        # A change that steers a call round a known fault mends nothing.
        if key not in causes and (mend := nearest(mended.get(failure, []), blame)):
            blame = mend.in_place_of(blame, failure)
            key, fault = _fault(failure, blame)
            roots |= {each: failure for each in mend.cures if each != failure and each not in keys}
            cured |= set(mend.cures)
        is_proven = True
        if (root := roots[failure]) in keys:
            key, is_proven = keys[root], failure in cured or key == keys[root]
        elif (behind := _behind_a_crash(failure.cause, blame)) in causes:
            key = behind
        elif _is_a_crash_apart(failure.cause, blame.place, firsts.setdefault(key, failure.cause)):
            key = (key, "crash")
        else:
            key = next((k for k, each in causes.items() if each.fault.spot == fault.spot), key)
        keys[failure] = key
        causes.setdefault(key, Evidence(fault, recordings[failure.trial]))
        broken.setdefault(key, {}).setdefault(fault.method, is_proven)
    for key, (fault, _) in causes.items():
        told = (fault.method, fault.operations[-1].partition("(")[0])
        others = [name for name in broken[key] if name not in told]
        fault.message += breaks_too([name for name in others if broken[key][name]])
        fault.message += fail_too([name for name in others if not broken[key][name]])
    return list(causes.values())


def _behind_a_crash(trial: Trial, blame: Blame) -> tuple[str, object] | None:
    """The key of a walk to the wrong node, or of a missing case for the front: both crash too."""
    if "index" not in trial.reading.roles or trial.outcome.ending != "null":
        return None
    if trial.action.values[0] != 0:
        return blame.walk and (blame.walk.function.file, blame.walk.line)
    if not (blame.place and trial.chain and trial.items):
        return None
    function = blame.place.function
    return function.file, (function.first_line, trial.chain.binding.head)


def _returned(failure: Failure) -> bool:
    return failure.cause.outcome.ending == "returned"


def _is_a_crash_apart(trial: Trial, place: Place | None, other: Trial) -> bool:
    """A line may crash in its own method, and also be the wrong one for a caller to reach.

    A loop that lacks a test for the empty case may also stop at the wrong node.
    """
    name, caller = trial.reading.name, other.reading.method
    is_called = name != caller.name and name in caller.uses
    is_a_loop = place is not None and place.function.meaning(place.line).kind == "loop"
    is_apart = is_called or (is_a_loop and trial.kind == "empty" and bool(other.items))
    return is_apart and other.outcome.ending == "returned" != trial.outcome.ending


def _background(trial: Trial) -> Iterator[str]:
    """What the calls alone leave unexplained."""
    if start := trial.subject.start:
        is_lent = any(value for _, value in trial.subject.make.fields)
        maker = "The check" if is_lent else name_of_its_maker(trial.subject)
        yield f"{maker} gave it the item {show_items(start)} to start with."
    if trial.subject.inborn and len(trial.actions) == 1 and trial.kind != "crash":
        yield left_by_its_maker(trial.subject, trial.subject.inborn)
    if trial.subject.room and not trial.is_at_its_limit:
        yield f"It was made with room for {trial.subject.room}, and a removal must give room back."
    items = [parameter for role, parameter in trial.reading.parameters if role == "item"]
    if trial.kind == "lost" and [parameter.use for parameter in items] == ["nothing"]:
        yield f"{trial.reading.name} never uses {items[0].name}."
    is_absent = any(value == ABSENT for _, value in trial.action.passed(trial.items))
    if is_absent and trial.items and "is not there" not in trial.message:
        yield f"It does not hold {ABSENT}."
    if trial.subject.shape is None and trial.kind == "answer" and len(trial.actions) > 1:
        yield "No single chain of nodes was found, so the cause may lie in an earlier call."
    if trial.reading.effect is UNKNOWN and trial.kind in ("link", "size"):
        yield from _what_may_be_lost(trial)
    if trial.outcome.error.endswith("takes no arguments"):
        yield "It has no __init__."


def _what_may_be_lost(trial: Trial) -> Iterator[str]:
    """After a call of no known meaning, it may be the chain that is wrong, and not the field."""
    held = trial.chain.items if trial.chain else []
    gone = [item for item in trial.items if item not in held]
    is_given_two = trial.reading.further and {"collection", "structure"} & set(trial.reading.roles)
    if gone and not removes(trial.reading.name):
        yield f"If it is not meant to remove {show_items(gone)}, then that loss is the fault."
    elif len(gone) > 1 and held:
        yield f"It took out {show_items(gone)}: if only one was meant, that loss is the fault."
    elif is_given_two and len(held) == len(trial.items) + 1:
        yield "Only one of the two new items is in the chain: the loss may be the fault."


def _fault(failure: Failure, blame: Blame) -> tuple[object, Fault]:
    """With a key that is the same for faults of one cause."""
    trial, cause = failure
    method, outcome = cause.reading.method, cause.outcome
    place, remark, how, hint, *_ = blame
    if slip := slip_behind(trial, cause):
        file, line, message = slip.method.file, slip.line, f"{trial.message} {slip.remark}"
        fault = fault_at(file, line, trial.kind, method.name, message, trial.calls)
        return (slip.method, slip.line), fault
    if place and place.function.file:
        file, line = place.function.file, place.line
    else:
        file, line = (outcome.file, outcome.line) if outcome.line else (method.file, method.line)
    message = f"{trial.message} {remark or trial.advice * (not hint)}"
    if cause is not trial and cause.leftover:
        later = trial.message[0].lower() + trial.message[1:] if trial.flaw else trial.message
        message = f"After {cause.call}, {cause.leftover.message}. {remark} Then, {later}"
    message += "".join(f" {each}" for each in (*_background(trial), hint))
    fault = fault_at(file, line, trial.kind, method.name, " ".join(message.split()), trial.calls)
    # A missing write has no line of its own: it is one cause wherever its function goes.
    flaw = cause.flaw or cause.leftover
    missing = (place.function.first_line, flaw.field) if how == "lacks" and place and flaw else None
    # So is a name that is not defined, or a parameter that no caller gives.
    is_undefined = outcome.ending == "crashed" and _UNDEFINED.match(outcome.error)
    return (file, outcome.error if is_undefined else missing or line), fault
