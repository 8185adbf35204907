"""The exercises that courses set on a list, beside its own operations."""

import re
from collections.abc import Callable
from itertools import groupby, permutations
from typing import Any, NamedTuple

from wardemo.specs.effects import Argument, Effect
from wardemo.specs.names import bare, spelling

_SHUFFLED = (
    *(order for size in (1, 2, 3) for order in permutations(range(1, size + 1))),
    *((3, 1, 4, 2), (2, 5, 1, 4, 3), (4, 6, 2, 5, 1, 3)),
)
_RISING = tuple(tuple(range(1, size + 1)) for size in range(1, 7))
# Sorted, since many solutions count on that.
_REPEATED = ((1,), (1, 2), (1, 1), (1, 1, 2), (1, 2, 2), (1, 1, 1), (1, 1, 2, 2), (1, 2, 2, 2, 3))
_MIRRORED = ((1,), (1, 1), (1, 2), (1, 2, 1), (1, 1, 2), (1, 2, 2, 1), (1, 2, 3, 1))
_ASK = "(get|find|print|show|display|return)?"
_TAKE = "(remove|delete)(at|from)?"
_KTH_LAST = "[kn](th)?(from|to)?(last|end)"


class Exercise(NamedTuple):
    """`names` is a pattern. It is done rightly if one of its `meanings` fits all of its `cases`."""

    names: str
    cases: tuple[tuple[int, ...], ...]
    meanings: tuple[Effect, ...]


def _asks(
    names: str, cases: Any, *models: Callable[..., Any], takes: tuple[Argument, ...] = ()
) -> Exercise:
    effects = (Effect("exercise", takes, each, needs_items=True, changes=False) for each in models)
    return Exercise(names, cases, tuple(effects))


def _changes(
    names: str, cases: Any, *models: Callable[..., Any], takes: tuple[Argument, ...] = ()
) -> Exercise:
    effects = (Effect("exercise", takes, each, needs_items=True) for each in models)
    return Exercise(names, cases, tuple(effects))


def _sort_down(items: list[Any]) -> None:
    items.sort(reverse=True)


def _keep_one_of_each(items: list[Any]) -> None:
    items[:] = [item for item, _ in groupby(items)]


def _keep_those_met_once(items: list[Any]) -> None:
    items[:] = [item for item in items if items.count(item) == 1]


def _extreme(noun: str, pick: Callable[[list[Any]], Any]) -> tuple[Exercise, Exercise]:
    """A priority queue's `getMin` may take out what it gives."""
    asks = _asks(f"{_ASK}{noun}", _SHUFFLED, pick)
    takes = _changes(f"{_TAKE}{noun}", _SHUFFLED, lambda items: items.remove(pick(items)))
    return asks._replace(meanings=(*asks.meanings, *takes.meanings)), takes


_EXERCISES = (
    _changes(
        "(bubble|selection|insertion|merge|quick)?sort(ing)?(in)?((asc|desc)[a-z]*)?",
        _SHUFFLED,
        *(list.sort, _sort_down),
    ),
    _changes(
        f"({_TAKE}|de)dup(licate)?s?((with|using).+|(from|in)?(un)?sorted)?",
        _REPEATED,
        *(_keep_one_of_each, _keep_those_met_once),
    ),
    _changes(
        f"{_TAKE}mid(dle)?",
        _RISING[1:],
        lambda items: items.pop(len(items) // 2),
        lambda items: items.pop((len(items) - 1) // 2),
    ),
    _changes(
        f"{_TAKE}({_KTH_LAST}|(last|end)at)",
        _RISING[:4],
        lambda items, k: items.pop(~k),
        takes=("index",),
    ),
    _asks(
        f"{_ASK}({_KTH_LAST}|from(last|end))",
        _RISING[:4],
        lambda items, k: items[~k],
        takes=("index",),
    ),
    _asks(
        f"{_ASK}mid(dle)?(value)?",
        _RISING,
        lambda items: items[len(items) // 2],
        lambda items: items[(len(items) - 1) // 2],
    ),
    *_extreme("(min|minimum|smallest)(value)?", min),
    *_extreme("(max|maximum|largest)(value)?", max),
    _asks("(is|check)?palindrome?", _MIRRORED, lambda items: items == items[::-1]),
)


def exercise_named(name: str) -> Exercise | None:
    plain = bare(spelling(name))
    return next((each for each in _EXERCISES if re.fullmatch(each.names, plain)), None)


def is_an_exercise(effect: Effect) -> bool:
    return effect.name == "exercise"
