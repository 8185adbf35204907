"""Reads the order of a deck from the snapshots before and after a shuffle."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wardemo.check.calls.items import decoded
from wardemo.check.calls.links import reachable
from wardemo.check.shuffling.bias import Order
from wardemo.check.shuffling.decks import Deal
from wardemo.check.target import CELLS, Outcome
from wardemo.trace import Ref, Value

_PLACE = re.compile("index|pos|count|total|size", re.IGNORECASE)


class Sample(NamedTuple):
    outcome: Outcome
    before: list[Value]
    after: list[Value]

    @property
    def is_spoilt(self) -> bool:
        return self.outcome.ending != "returned" or Counter(self.before) != Counter(self.after)

    @property
    def order(self) -> Order:
        places = {card: place for place, card in enumerate(self.after)}
        return [places[card] for card in self.before]


def sample(deal: Deal, outcomes: Sequence[Outcome]) -> Sample:
    """The cards end in what it returns or, failing that, in place or in a field of its own."""
    first, last = outcomes[0], outcomes[-1]
    before = list(deal.cards) or _order_in(first, first.subject, ())
    if returned := _order_in(last, last.value, deal.cards):
        return Sample(last, before, returned)
    places = [*last.arguments, *[last.subject] * bool(deal.setup)]
    if deal.setup and deal.cards:
        places += [ref for ref in last.classes if last.classes[ref] == deal.call.method.owner][:1]
    orders = [order for place in places if (order := _order_in(last, place, deal.cards))]
    shuffled = (each for each in orders if each != before and Counter(each) == Counter(before))
    return Sample(last, before, next(shuffled, next(iter(orders), [])))


def _order_in(outcome: Outcome, start: Value, known: Sequence[Value]) -> list[Value]:
    """The cards of the longest collection or chain that `start` leads to.

    A card that we did not choose is known by what it holds, since a shuffle may copy it.
    """
    heap, classes = outcome.heap, outcome.classes

    def card(value: Value, depth: int = 2) -> Value:
        if known or not isinstance(value, Ref):
            return decoded(value, known, heap)
        fields = heap.fields[value]
        inside = [
            part
            for part in fields.values()
            if depth and isinstance(part, Ref) and classes.get(part) != classes.get(value)
            if CELLS not in heap.fields[part]
        ]
        # A node is known by its card alone, and not by its place.
        plain = (v for n, v in fields.items() if not isinstance(v, Ref) and not _PLACE.search(n))
        parts = [*inside, *plain]
        return " ".join(str(card(part, depth - 1)) for part in parts if part is not None)

    found: list[list[Value]] = [[]]
    walked: set[tuple[Ref, str]] = set()
    for ref in reachable(heap, start):
        fields = heap.fields[ref]
        if CELLS in fields:
            found.append([card(cell) for name, cell in fields.items() if name.isdigit()])
        for link, value in list(fields.items()):
            same = isinstance(value, Ref) and classes.get(value) == classes.get(ref)
            if same and CELLS not in fields and (ref, link) not in walked:
                nodes = heap.chain(ref, link)
                walked |= {(node, link) for node in nodes}
                cards = [card(node) for node in nodes]
                backwards = bool(re.search("(?i)prev|back|prior", link))
                found.append(
                    [] if backwards else [c for c in cards if (c in known if known else c)]
                )
    return max(found, key=lambda cards: (sum(c in known for c in cards), len(cards)))
