"""Methods that compare items, as sorts do. The search misses their faults: its items only rise."""

import re
from bisect import insort
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise, permutations
from operator import neg

from wardemo.check.calls.readings import UNKNOWN, Reading, actions_for
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.searching.search import Search
from wardemo.specs.effects import ADD_FIRST, ADD_LAST
from wardemo.specs.names import spelling

IN_ORDER = {
    ADD_LAST: ADD_LAST._replace(model=insort),
    ADD_FIRST: ADD_FIRST._replace(model=lambda items, item: insort(items, item, key=neg)),
}


def try_out_of_order(subject: Subject, search: Search) -> None:
    """Adds what goes wrong when these are given items in every order."""
    if subject.shape is None or subject.adder is None or subject.items.card:
        return
    faulty = {failure.cause.reading.method for failure in search.failures}
    mixed = cache(lambda: _in_every_order(subject, None, 3))
    for reading in subject.readings:
        is_plain = reading.effect in IN_ORDER and set(reading.roles) in ({"item"}, {"new node"})
        is_plain = is_plain and not reading.assumes
        is_plain = is_plain and not (search.failures and _leaves_an_end(subject, reading))
        if is_plain and reading.method not in faulty and (failed := _failed(subject, reading, 3)):
            in_order = replace(reading, effect=IN_ORDER[reading.effect])
            # One that fails on rising items has a fault of the usual kind.
            rising = list(filter(_is_rising, failed))
            search.add(
                (rising or _failed(subject, in_order, 4) or _on_equals(subject, in_order))[:1]
            )
        elif is_plain and reading.method not in faulty and subject.has_no_ends:
            search.add(_unsorted_rings(subject, reading)[:1])
        may_compare = reading.effect is UNKNOWN and {*reading.roles} <= {"self", "head", "member"}
        if may_compare and reading.method not in faulty:
            search.add(_failed_on_mixed_items(subject, reading, mixed()))


def _unsorted_rings(subject: Subject, adder: Reading) -> list[Trial]:
    """A ring may start at any of its items, but one that says "sorted" must go round in order."""

    def is_in_order(trial: Trial) -> bool:
        held = trial.chain.items if trial.chain else []
        return any(held[n:] + held[:n] == trial.expected for n in range(len(held)))

    if "sort" not in spelling(adder.name) or subject.cursor:
        return []
    in_order = replace(adder, effect=IN_ORDER[adder.effect], vague=False)
    return [trial for trial in _failed(subject, in_order, 4) if not is_in_order(trial)]


def _leaves_an_end(subject: Subject, adder: Reading) -> bool:
    """What comes of that is the search's to trace."""
    return trials(subject, [subject.filling([1], adder)])[0].leftover is not None


def _failed(subject: Subject, reading: Reading, most: int) -> list[Trial]:
    """It may leave the first item to another adder, or the second to a cursor."""
    firsts = trials(subject, (subject.filling(each, reading) for each in ([1], [1, 2])))
    tried = () if any(each.excused for each in firsts) else _in_every_order(subject, reading, most)
    return [trial for trial in tried if trial.kind and not _is_encoded(trial)]


def _is_encoded(trial: Trial) -> bool:
    """A stack may store `2 * item - least` for a new least item, to get the old one back."""
    held = trial.chain.items if trial.chain else []
    keeps_one = any(re.search("(?i)min|max", name) for name in trial.outcome.own_fields)
    is_whole = len(held) == len(trial.expected) and all(type(each) is int for each in held)
    return keeps_one and is_whole and set(held) != set(trial.expected)


def _on_equals(subject: Subject, adder: Reading) -> list[Trial]:
    """It may turn a second one down, but must not break down."""
    fills = (subject.filling(each, adder) for each in ((1, 1), (1, 2, 2), (1, 2, 1), (1, 2, 3, 2)))
    return [t for t in trials(subject, fills) if t.kind and t.outcome.ending in ("null", "endless")]


def _failed_on_mixed_items(subject: Subject, reading: Reading, filled: list[Trial]) -> list[Trial]:
    """Only a sort must take them all. Any other may count on an order, but not break a link."""
    is_a_sort = "sort" in reading.name.lower() and not reading.is_guess
    fills = [t for t in filled if not (t.kind or t.excused or t.leftover)]
    cases = ([*t.actions, a] for t in fills for a in actions_for(reading, t.expected, None))
    # One at a time, since each endless call is slow.
    tried = (trials(subject, [case])[0] for case in cases)
    wrong = (t for t in tried if t.kind and (is_a_sort or t.outcome.ending == "returned"))
    return list(islice(wrong, 1))


def _in_every_order(subject: Subject, adder: Reading | None, most: int) -> list[Trial]:
    orders = (each for size in range(2, most + 1) for each in permutations(range(1, size + 1)))
    return trials(subject, (subject.filling(order, adder) for order in orders))


def _is_rising(trial: Trial) -> bool:
    return all(a.values < b.values for a, b in pairwise(trial.actions))
