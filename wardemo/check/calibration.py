"""Names such as `add` and `remove` mean different things to different people, so try each."""

from typing import NamedTuple

from wardemo.check.operations import Action, Reading
from wardemo.check.search import actions_for
from wardemo.check.subject import Subject, Trial


class _Fit(NamedTuple):
    """The share of small cases that went as a reading says, and of those that came close."""

    right: float
    close: float
    # Whether it failed in a way that no argument could explain.
    broken: bool


def best_reading(subject: Subject, adder: Reading, candidates: list[Reading]) -> Reading | None:
    """How the method is meant, or None if it is a stub or may mean something else again."""
    fits = {reading: fit for reading in candidates if (fit := _fit(subject, adder, reading))}
    if not fits:
        return None
    best = max(fits, key=lambda reading: fits[reading][:2])
    if fits[best].right == 1:
        return best
    # A name with one meaning is held to it. A vague one must show some sign of fitting.
    vague = len({reading.effect for reading in candidates}) > 1 or not best.is_plain
    if vague and best.name != adder.name and not (fits[best].close or fits[best].broken):
        return None
    # Counting from 1 is believed only where enough cases bear it out.
    if best.base and fits[best].right < 0.25:
        return max((r for r in fits if not r.base), key=lambda r: fits[r], default=best)
    return best


def _fit(subject: Subject, adder: Reading, reading: Reading) -> _Fit | None:
    fill: list[Action] = []
    sequences = []
    for size in (1, 2, 3):
        # Numbered from 11, so that no item can be mistaken for an index.
        fill.append(actions_for(adder, Trial(subject, fill, len(fill)), 10)[-1])
        if size > 1:
            start = Trial(subject, fill, size)
            sequences += [[*fill, action] for action in actions_for(reading, start, 10)]
    cases, broken = [], not reading.effect.takes
    for trial in subject.trials(sequences):
        outcome, chain = trial.outcome, trial.chain()
        if outcome.error.startswith("NotImplementedError"):
            return None
        broken = broken or outcome.error.startswith(("NameError", "UnboundLocalError"))
        right = not trial.answer and not (chain and chain.check_items(trial.model))
        handed_back = not trial.answer and outcome.value is not None
        changed = trial.model != Trial(subject, trial.actions, len(trial.actions) - 1).model
        cases.append((right, changed and (right or handed_back)))
    total = len(cases) or 1  # none at all if nothing could be added
    return _Fit(sum(r for r, _ in cases) / total, sum(c for _, c in cases) / total, broken)
