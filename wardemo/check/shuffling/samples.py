"""Reads the order of a deck from the snapshots before and after a shuffle."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wardemo.check.calls.items import decoded
from wardemo.check.calls.link_names import BACK
from wardemo.check.calls.links import reachable
from wardemo.check.shuffling.bias import Order
from wardemo.check.shuffling.decks import Deal
from wardemo.check.target import CELLS, Outcome
from wardemo.trace import Ref, Value

_PLACE = re.compile("_*(index|pos(ition)?|.*(count|total|size).*)", re.IGNORECASE)


class Sample(NamedTuple):
    outcome: Outcome
    before: list[Value]
    after: list[Value]

    @property
    def is_spoilt(self) -> bool:
        return self.outcome.ending != "returned" or Counter(self.before) != Counter(self.after)

    def order(self, chance: random.Random) -> Order:
        """Cards that are alike are paired off at random, which leaves a fair shuffle fair."""
        places = defaultdict[Value, list[int]](list)
        for place in chance.sample(range(len(self.after)), len(self.after)):
            places[self.after[place]].append(place)
        return [places[card].pop() for card in self.before]


class _Row(NamedTuple):
    """The `cards` that a collection or a chain shows, and any `objects` that they are."""

    cards: list[Value]
    objects: Sequence[Value] = ()


def sample(deal: Deal, outcomes: Sequence[Outcome]) -> Sample:
    """The cards end in what it returns or, failing that, in place or in a field of its own."""
    first, last, none = outcomes[0], outcomes[-1], _Row([])
    befores = [_Row(list(deal.cards))] if deal.cards else _longest(first, first.subject, ())
    places = [*last.arguments, *[last.subject] * bool(deal.setup)]
    if deal.setup and deal.cards:
        places += [ref for ref in last.classes if last.classes[ref] == deal.call.method.owner][:1]
    afters = _longest(last, last.value, deal.cards)
    afters = afters or [row for place in places for row in _longest(last, place, deal.cards)]
    # A deck may also keep a full one in order, from which it starts again.
    before = next((each for each in befores if each not in afters), (*befores, none)[0])
    changed = [each for each in afters if each not in befores]
    whole = (e for e in changed if e.cards != before.cards or not deal.cards)
    whole = (each for each in whole if Counter(each.cards) == Counter(before.cards))
    after = next(whole, (*(() if deal.cards else changed), *afters, none)[0])
    return Sample(last, *_told_apart(before, after))


def _told_apart(before: _Row, after: _Row) -> tuple[list[Value], list[Value]]:
    """Cards that are alike go by their old places, if they are objects that have only moved."""
    old, new = (list(zip(*row, strict=False)) for row in (before, after))
    if len(set(before.cards)) < len(set(old)) == len(old) and Counter(old) == Counter(new):
        return list(range(len(old))), [old.index(each) for each in new]
    return before.cards, after.cards


def _longest(outcome: Outcome, start: Value, known: Sequence[Value]) -> list[_Row]:
    """Of the collections and chains that `start` leads to."""
    rows = [row for row in _rows(outcome, start, known) if row.cards]
    sizes = [(sum(card in known for card in row.cards), len(row.cards)) for row in rows]
    most = max(sizes, default=None)
    return [row for row, size in zip(rows, sizes, strict=True) if size == most]


def _rows(outcome: Outcome, start: Value, known: Sequence[Value]) -> Iterator[_Row]:
    heap, classes, walked = outcome.heap, outcome.classes, set[tuple[Ref, str]]()

    def card(value: Value) -> Value:
        return decoded(value, known, heap) if known else _face(outcome, value)

    for ref in reachable(heap, start):
        fields = heap.fields[ref]
        if CELLS in fields:
            cells = [cell for name, cell in fields.items() if name.isdigit()]
            yield _Row(list(map(card, cells)), cells)
            continue
        for link, value in list(fields.items()):
            is_a_link = isinstance(value, Ref) and classes.get(value) == classes.get(ref)
            if is_a_link and not (BACK.search(link) or (ref, link) in walked):
                nodes = heap.chain(ref, link)
                walked |= {(node, link) for node in nodes}
                yield _Row([c for c in map(card, nodes) if (c in known if known else c)])


def _face(outcome: Outcome, value: Value, depth: int = 2) -> Value:
    """A card that we did not choose is known by what it holds, since a shuffle may copy it."""
    if not isinstance(value, Ref):
        return value
    heap, classes, fields = outcome.heap, outcome.classes, outcome.heap.fields[value]
    inside = [
        part
        for part in fields.values()
        if depth and isinstance(part, Ref) and classes.get(part) != classes.get(value)
        if CELLS not in heap.fields[part]
    ]
    # A node is known by its card alone, and not by its place.
    plain = (v for n, v in fields.items() if not (isinstance(v, Ref) or _PLACE.fullmatch(n)))
    parts = (part for part in (*inside, *plain) if part is not None)
    return " ".join(str(_face(outcome, part, depth - 1)) for part in parts)
