"""A method that works inside the chain, and goes wrong at an end."""

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import actions_for
from wardemo.check.calls.trial import Trial, trials
from wardemo.trace import Value

_LONG, _INSIDE = 6, (2, 3)


def works_inside(trial: Trial) -> bool:
    """Then its walk is right."""
    subject = trial.subject
    if not (subject.adder and trial.reading.is_placed and trial.reading.effect.changes):
        return False
    fill = subject.filling(range(1, _LONG + 1))
    actions = actions_for(trial.reading, subject.models(fill)[-1], FIRST_ITEM + _LONG + 1)
    cases = ([*fill, action] for action in actions)
    inner = trials(
        subject, (c for c in cases if _first_changed(*subject.models(c)[-2:]) in _INSIDE)
    )
    return bool(inner) and all(each.holds_right_items and not each.excused for each in inner)


def _first_changed(items: list[Value], expected: list[Value]) -> int | None:
    pairs = zip(items, expected, strict=False)
    return next((place for place, (old, new) in enumerate(pairs) if old != new), None)
