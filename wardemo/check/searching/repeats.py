"""Structures that hold an item twice. The search misses them: its items all differ."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.preconditions import rules_out_repeats
from wardemo.check.calls.readings import Action, Reading, actions_for
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.searching.search import Search
from wardemo.specs import effects
from wardemo.trace import Value

_FILLS = ((1, 1), (1, 2, 1), (2, 1, 1), (1, 1, 1), (2, 1, 1, 1, 2))
# These go by place, so that it is plain which of two equal items is meant.
_BY_PLACE = (
    *(effects.REMOVE_FIRST, effects.REMOVE_LAST, effects.REMOVE_AT),
    *(effects.INSERT, effects.REVERSE, effects.SIZE, effects.SHOW, effects.ITEMS),
)


def try_with_repeats(subject: Subject, search: Search) -> None:
    """Adds what goes wrong for a method that takes equal items for the same node."""
    if subject.shape is None or subject.adder is None or subject.items.card:
        return
    if subject.shape.binding.has_sentinel:
        return  # one that used to be an item could not be told from its twin
    faulty = {failure.cause.reading.method for failure in search.failures}
    # A set may turn the second one down.
    made = trials(subject, map(subject.filling, _FILLS))
    starts = [each for each in made if not (each.kind or each.excused or each.leftover)]

    def cases(reading: Reading) -> Iterator[list[Action]]:
        for start in starts:
            actions = actions_for(reading, start.expected, FIRST_ITEM + 3)
            yield from ([*start.actions, action] for action in actions)

    for reading in subject.readings:
        if reading.method not in search.tested - faulty or rules_out_repeats(reading.method):
            continue
        if reading.promised and reading.effect in _BY_PLACE:
            search.add([each for each in trials(subject, cases(reading)) if each.kind][:1])
        elif reading.effect in effects.ADDS and "member" in reading.roles and starts:
            # One that walks on after it has added would meet what it seeks again.
            fills = map(subject.filling, ([1], [1, 2]))
            again = ([*f, Action(reading, (0, subject.models(f)[-1][0]))] for f in fills)
            search.add([each for each in trials(subject, again) if each.kind == "endless"][:1])
        elif reading.effect is effects.REMOVE and len(starts) == len(_FILLS):
            removals = ([*each.actions, Action(reading, (FIRST_ITEM + 1,))] for each in starts)
            tried = trials(subject, removals)
            takes_all = reading.is_for_repeats or bool(tried[0].chain and not tried[0].chain.nodes)
            wrong = filter(None, (_wrong_in_any_sense(each, takes_all) for each in tried))
            search.add([*wrong, *_in_two_senses(tried)][:1])


def _in_two_senses(tried: Sequence[Trial]) -> Iterator[Trial]:
    """It takes one of several equal items at the front, and all of them further in."""
    several = [t for t in tried if t.chain and t.items.count(FIRST_ITEM + 1) > 1]
    left = {t: FIRST_ITEM + 1 in t.chain.items for t in several if t.chain}
    if len(set(left.values())) == 2:
        yield from (t for t in several if t.kind and not left[t])


def _remove_all(items: list[Value], item: Value) -> None:
    items[:] = [each for each in items if each != item]


def _remove_last(items: list[Value], item: Value) -> None:
    del items[max(place for place, each in enumerate(items) if each == item)]


def _wrong_in_any_sense(trial: Trial, takes_all: bool) -> Trial | None:
    """A removal by value may take the first, the last or all of them."""
    senses = [trial]
    for model in (_remove_all, _remove_last):
        reading = replace(trial.reading, effect=effects.REMOVE._replace(model=model))
        actions = [*trial.actions[:-1], Action(reading, trial.action.values)]
        senses.append(Trial(trial.subject, actions, trial.outcome))
    if not all(each.kind for each in senses):
        return None
    nearest = senses[1] if takes_all else trial
    return next((each for each in senses if each.holds_right_items), nearest)
