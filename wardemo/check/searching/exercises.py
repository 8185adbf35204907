"""Holds a method that is named for a usual exercise, such as `findMiddle`, to its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wardemo.check.calls import answers
from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import UNKNOWN, Action, Reading, actions_for
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.searching.search import Search
from wardemo.specs.effects import READ
from wardemo.specs.exercises import Exercise, exercise_named


def try_exercises(subject: Subject, search: Search) -> None:
    """Each that is seen to attempt its exercise is read as doing so from then on."""
    binding = subject.shape and subject.shape.binding
    if binding is None or subject.items.card:
        return
    faulty = {failure.cause.reading.method for failure in search.failures if failure.cause.items}
    readings = list(subject.readings)
    for place, reading in enumerate(readings):
        exercise = exercise_named(reading.name)
        if exercise and reading.effect in (UNKNOWN, READ) and reading.method not in faulty:
            fills = _fills(subject, exercise)
            tried = [_tried(subject, fills, each) for each in _meanings(reading, exercise)]
            best = max(filter(_is_an_attempt, tried), key=_passes, default=None)
            if best:
                readings[place] = best[0].reading
                search.tested.add(reading.method)
                failed = [trial for trial in best if trial.kind]
                # Which way a sort goes may be in doubt, but not that it keeps the items.
                search.add(sorted(failed, key=lambda trial: trial.kind == "items")[:1])
    subject.readings = readings


def _fills(subject: Subject, exercise: Exercise) -> list[Sequence[Action]]:
    """An adder that sorts, or turns a repeated item down, rules some cases out."""
    # Its own first item stands for the first of the case, which may be repeated.
    cases = ([n - 1 for n in case[1:]] if subject.start else case for case in exercise.cases)
    filled = trials(subject, filter(None, map(subject.filling, cases)))
    return [trial.actions for trial in filled if not (trial.kind or trial.excused)]


def _meanings(reading: Reading, exercise: Exercise) -> Iterator[Reading]:
    roles = tuple("index" if role == "member" else role for role in reading.roles)
    given = tuple(role for role in roles if role not in ("self", "head"))
    for effect in exercise.meanings:
        for base in ((1, 0) if given else (0,)) if given == effect.takes else ():
            yield replace(
                reading, effect=effect, roles=roles, base=base, spared=None, promised=True
            )


def _tried(subject: Subject, fills: Sequence[Sequence[Action]], reading: Reading) -> list[Trial]:
    """Up to the first endless call, since each of those is slow."""
    tried: list[Trial] = []
    for fill in fills:
        actions = actions_for(reading, subject.models(fill)[-1], FIRST_ITEM)
        tried += trials(subject, ([*fill, action] for action in actions))
        if any(trial.kind == "endless" for trial in tried):
            break
    return tried


def _passes(tried: Sequence[Trial]) -> tuple[bool, float, float]:
    """One that always turns 0 down counts from 1."""
    firsts = [trial for trial in tried if trial.action.values == (0,)]
    is_turned_down = bool(firsts) and all(each.outcome.ending == "refused" for each in firsts)
    right = sum(trial.holds_right_items for trial in tried) / len(tried)
    return not is_turned_down, right, sum(not trial.kind for trial in tried) / len(tried)


def _is_an_attempt(tried: Sequence[Trial]) -> bool:
    """A sort may give a copy, or take only 0, 1 and 2; `getMax` may give a capacity."""
    if not tried or any(t.outcome.ending in ("crashed", "input") or t.excused for t in tried):
        return False
    returned = [trial for trial in tried if trial.outcome.ending == "returned"]
    if any(trial.outcome.ending in ("null", "endless") for trial in tried):
        return True
    if not tried[0].reading.effect.changes:
        return any(answers.told(t) or type(t.outcome.value) is bool for t in returned)
    acts = any(trial.chain and trial.chain.items != trial.items for trial in returned)
    # It may go by a part of the node or of its item that the adder leaves the same.
    is_idle = not any(t.outcome.value or t.outcome.printed for t in returned)
    subject = tried[0].subject
    has_parts = subject.items.are_in_parts or any(map(subject.items.is_theirs, subject.item_types))
    return acts or (is_idle and not has_parts)
