"""Puts a failure down to a method that was called on the way, if that one fails there too."""

from collections.abc import Sequence

from wardemo.check.calls.items import ABSENT, decoded
from wardemo.check.calls.readings import Action, actions_for
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.searching.search import Failure
from wardemo.check.target import Recorded
from wardemo.languages.terms import NOTHING, RECEIVER, Term, read_term
from wardemo.trace import Variables

_PLAIN = ("index", "item", "member")


def faulty_callee(trial: Trial, recorded: Recorded, failures: Sequence[Failure]) -> Failure | None:
    """A method that it calls gives a wrong result too, if called so on the same structure."""
    steps = recorded.last_call
    calls = [step.call for step in steps if step.kind == "call" and step.call.caller]
    lines = (read_term(step.text, recorded.trace.language) for step in steps)
    terms = {term for line in lines for term in line.walk()}
    for failure in failures:
        other = failure.cause
        given = [call.arguments for call in calls if call.function.name == other.reading.name]
        if other.reading.name == trial.reading.name:
            continue
        if other.outcome.ending != "returned":
            if given and other.outcome.line and _end(other) == _end(trial):
                return failure
            continue
        # With no model to say what it passes on, the same kind of failure must do.
        if given and trial.reading.is_guess and trial.kind == other.kind == "cycle":
            return failure
        # On a second list, whose field it then takes over.
        is_apart = given and all(recorded.subject not in each.values() for each in given)
        own, its = (each.flaw or each.leftover for each in (trial, other))
        is_alike = own and its and own.field == its.field
        if is_apart and is_alike and trial.kind == other.kind in ("link", ""):
            return failure
        # A method of one plain assignment has no steps.
        if not other.reading.roles and any(_asks_for(each, other.reading.name) for each in terms):
            given.append({})
        new = (ABSENT, *trial.action.values)[-1]
        actions = actions_for(other.reading, trial.items, new)
        alike = [each for each in actions if any(_is_given(each, trial, g) for g in given)]
        again = trials(trial.subject, ([*trial.actions[:-1], each] for each in alike))
        if any(each.kind == other.kind and _explains(each, trial) for each in again):
            return failure
    return None


def _end(trial: Trial) -> tuple[object, ...]:
    return trial.outcome.file, trial.outcome.line, trial.outcome.error, len(trial.items)


def _asks_for(term: Term, method: str) -> bool:
    """Of the structure itself, and with no arguments."""
    is_own = term.parts == (RECEIVER,) or (term.kind == "call" and term.parts == (NOTHING,))
    return is_own and term.word == method


def _is_given(action: Action, trial: Trial, arguments: Variables) -> bool:
    passed = [value for role, value in action.passed(trial.items) if role in _PLAIN]
    got = [decoded(value, passed) for value in arguments.values()]
    return all(value in got for value in passed)


def _explains(inner: Trial, outer: Trial) -> bool:
    """A wrong answer may lead to anything, and a wrong change to its like, count or loop."""
    follows = outer.kind == "endless" or (outer.kind == "size" and outer.is_futile)
    follows = follows and not inner.holds_right_items
    return not inner.reading.effect.changes or inner.kind == outer.kind or follows
