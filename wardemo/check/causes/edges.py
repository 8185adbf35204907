"""A method that works inside the chain, and goes wrong at an end."""

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import actions_for
from wardemo.check.calls.trial import Trial, trials

_LONG, _INSIDE = 6, (2, 3)


def works_inside(trial: Trial) -> bool:
    """Then its walk is right."""
    subject = trial.subject
    if not (subject.adder and trial.reading.is_placed and trial.reading.effect.changes):
        return False
    fill = subject.filling(range(1, _LONG + 1))
    actions = actions_for(trial.reading, subject.models(fill)[-1], FIRST_ITEM + _LONG + 1)
    tried = trials(subject, ([*fill, action] for action in actions))
    inner = [each for each in tried if _first_changed(each) in _INSIDE]
    return bool(inner) and all(each.holds_right_items and not each.excused for each in inner)


def _first_changed(trial: Trial) -> int | None:
    pairs = zip(trial.items, trial.expected, strict=False)
    return next((place for place, (old, new) in enumerate(pairs) if old != new), None)
