"""Puts a failure down to a method that was called on the way, if that one fails there too."""

import re
from collections.abc import Sequence

from wardemo.check.calls.items import decoded
from wardemo.check.calls.readings import Action, actions_for
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.searching.search import Failure
from wardemo.check.target import Recorded
from wardemo.trace import Variables

_PLAIN = ("index", "item", "member")


def faulty_callee(trial: Trial, recorded: Recorded, failures: Sequence[Failure]) -> Failure | None:
    """A method that it calls gives a wrong result too, if called so on the same structure."""
    steps = recorded.last_call
    calls = [step.call for step in steps if step.kind == "call" and step.call.caller]
    for failure in failures:
        other = failure.cause
        if other.reading.name == trial.reading.name or other.outcome.ending != "returned":
            continue
        given = [call.arguments for call in calls if call.function.name == other.reading.name]
        # On a second list, whose field it then takes over.
        is_apart = given and all(recorded.subject not in each.values() for each in given)
        is_alike = trial.flaw and other.flaw and trial.flaw.field == other.flaw.field
        if is_apart and is_alike and trial.kind == other.kind == "link":
            return failure
        # A method of one plain assignment has no steps.
        call = re.compile(
            rf"(this\.|(?<![\w.])){other.reading.name}\(\)|self\.{other.reading.name}\b"
        )
        if not other.reading.roles and any(call.search(step.text) for step in steps):
            given.append({})
        actions = actions_for(other.reading, trial.items, (None, *trial.action.values)[-1])
        alike = [each for each in actions if any(_is_given(each, trial, g) for g in given)]
        again = trials(trial.subject, ([*trial.actions[:-1], each] for each in alike))
        if any(each.kind == other.kind and _explains(each, trial) for each in again):
            return failure
    return None


def _is_given(action: Action, trial: Trial, arguments: Variables) -> bool:
    passed = [value for role, value in action.passed(trial.items) if role in _PLAIN]
    got = [decoded(value, passed) for value in arguments.values()]
    return all(value in got for value in passed)


def _explains(inner: Trial, outer: Trial) -> bool:
    """A wrong answer may lead to anything, and a wrong change to its like or to a wrong count."""
    is_miscounted = outer.kind == "size" and outer.is_futile and not inner.holds_right_items
    return not inner.reading.effect.changes or inner.kind == outer.kind or is_miscounted
