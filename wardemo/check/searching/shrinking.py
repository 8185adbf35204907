"""Makes a sequence of calls that goes wrong easier to read."""

from collections.abc import Sequence

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import Action, actions_for
from wardemo.check.calls.roles import PLACES
from wardemo.check.calls.subject import apply
from wardemo.check.calls.trial import Trial, trials


def shrunk(trial: Trial) -> Trial:
    def makes_sense(actions: Sequence[Action]) -> bool:
        model = list(trial.subject.start)
        for action in actions:
            if set(action.reading.roles) & set(PLACES):
                new = action.values[-1]
                if action not in actions_for(action.reading, model, new):
                    return False
            apply(action, model)
        return True

    while True:
        long = list(trial.actions)
        cuts = (long[:n] + long[n + k :] for k in (8, 2, 1) for n in range(len(long) - k))
        tried = trials(trial.subject, filter(makes_sense, cuts))
        shorter = next((each for each in tried if each.kind == trial.kind), None)
        if shorter is None:
            return trial
        trial = shorter


def from_one(actions: Sequence[Action]) -> list[Action]:
    """The same calls, with their items numbered from 1."""
    items = {v for a in actions for v in a.values if isinstance(v, int) and v > FIRST_ITEM}
    numbers = {item: number for number, item in enumerate(sorted(items), 1)}
    return [
        Action(a.reading, tuple(numbers.get(v, v) if isinstance(v, int) else v for v in a.values))
        for a in actions
    ]
