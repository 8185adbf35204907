"""Checks a shuffle: every card kept once, a new order each time, and no bias."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wardemo.check.calls.items import FIRST_ITEM, Items
from wardemo.check.calls.wording import show_items
from wardemo.check.report import Report, fault_at
from wardemo.check.shuffling.bias import Order, bias
from wardemo.check.shuffling.decks import FULL_DECK, Deal, deals, order_in
from wardemo.check.target import Class, Method, Outcome, Request, Target
from wardemo.check.verdicts.examine import Examination
from wardemo.trace import Value

_NAME = re.compile("shuffl|fisher|knuth|randomi[sz]e|mezcl|barajar|embaralh|misch|m.lang", re.I)
_NOT_ONE = re.compile("^(test|is|was|get|set|check|print|show|un|has)|unshuffl|test$|count$", re.I)
_EXACT = re.compile("perfect|faro|riffle|interle|^(in|out)_?shuffle", re.I)
_CHANCE = re.compile("rand|nextInt|seed", re.I)
_FEWEST_CARDS = 10  # fewer could repeat an order by chance
_TRIES, _FRESH_RUNS = 6, 3
# As many cards in all, whatever the size of the deck.
_CARDS_DEALT = FULL_DECK * 2_000
_MOST_RUNS, _BATCH = 4_000, 250


class _Sample(NamedTuple):
    outcome: Outcome
    before: list[Value]
    after: list[Value]


class Shuffle:
    """`orders` are those that were sampled for bias."""

    def __init__(self, target: Target, owner: Class, method: Method, ways: Sequence[Deal]) -> None:
        self._target, self._method, self._chance = target, method, random.Random()
        self.report = Report(f"{owner.name}.{method.name}".lstrip("."), "shuffle", method.file)
        self.orders: list[Order] = []
        if method.is_stub:
            self._fault("unwritten", "is not written yet")
        elif deal := self._choose(ways):
            self._judge(deal)
        else:
            self.report.not_tested = [method.name]
            self.report.notes.append(f"No way was found to hand {method.name} a deck.")
        self.report.tested = [method.name] * (not self.report.not_tested)

    def _samples(self, deal: Deal, count: int, *, fresh: bool = False) -> list[_Sample]:
        found = []
        for outcomes in self._target.run(
            [deal.run(self._chance, fresh=fresh) for _ in range(count)]
        ):
            first, last = outcomes[0], outcomes[-1]
            before = list(deal.cards) or order_in(first, first.subject, ())
            # In what it returns, or else in place.
            places = [last.value, *last.arguments, *[last.subject] * bool(deal.setup)]
            orders = [order_in(last, place, deal.cards) for place in places]
            if deal.setup and deal.cards:
                orders += [
                    order_in(last, ref, deal.cards)
                    for ref in last.classes
                    if last.classes[ref] == self._method.owner
                ][:1]
            found.append(_Sample(last, before, next(filter(None, orders), [])))
        return found

    def _choose(self, ways: Sequence[Deal]) -> Deal | None:
        """The first with which it goes well, or else the one that gets furthest."""
        best: tuple[int, Deal | None] = (0, None)
        for deal in ways:
            samples = self._samples(deal, _TRIES)
            if len(samples[0].before) < _FEWEST_CARDS:
                continue
            if any(_fails_in_a_card(sample.outcome, deal, self._target) for sample in samples):
                continue
            score = max(map(_progress, samples))
            best = (score, deal) if score > best[0] else best
            if score == 5:
                break
        return best[1]

    def _judge(self, deal: Deal) -> None:
        samples = self._samples(deal, _FRESH_RUNS, fresh=True)
        if not self._keeps_its_cards(samples):
            return
        size = len(samples[0].before)
        if len(set(samples[0].before)) < _FEWEST_CARDS:
            self.report.notes.append("Its cards are too much alike to tell their order.")
        elif all(sample.after == sample.before for sample in samples):
            self._fault("unshuffled", f"leaves a deck of {size} cards in the order that it had")
        elif len({tuple(sample.after) for sample in samples}) > 1:
            self._look_for_bias(deal, min(_MOST_RUNS, _CARDS_DEALT // size))
        elif _EXACT.search(self._method.name) and not _CHANCE.search(" ".join(self._method.uses)):
            self.report.notes.append(
                "It gives the same order each time, as a perfect shuffle does."
            )
        else:
            advice = "It needs random numbers, and no fixed seed"
            self._fault("repeats", f"gives the same order on {_FRESH_RUNS} fresh runs. {advice}")

    def _look_for_bias(self, deal: Deal, runs: int) -> None:
        orders: list[Order] = []
        while len(orders) < runs:
            samples = self._samples(deal, _BATCH)
            if not self._keeps_its_cards(samples):
                return
            if len(set(samples[0].before)) < len(samples[0].before):
                self.report.notes.append("Some of its cards are alike, so bias was not looked for.")
                return
            for _, before, after in samples:
                places = {card: place for place, card in enumerate(after)}
                orders.append([places[card] for card in before])
        if runs / 20 < sum(one == two for one, two in pairwise(orders)):
            note = "Its seed seems to be the clock, so bias was not looked for."
            self.report.notes.append(note)
            return
        self.orders = orders
        tried = f"{len(orders):,} shuffles of {len(orders[0])} cards"
        if sign := bias(orders):
            self._fault("biased", f"is biased: in {tried}, {sign}")
        else:
            self.report.notes.append(f"No bias showed in {tried}.")

    def _keeps_its_cards(self, samples: Sequence[_Sample]) -> bool:
        for outcome, before, after in samples:
            deck = f"a deck of {len(before)} cards"
            lost, extra = Counter(before) - Counter(after), Counter(after) - Counter(before)
            if outcome.ending == "endless":
                self._fault("endless", f"never finishes with {deck}", outcome)
            elif outcome.ending != "returned":
                self._fault("crash", f"crashes with {outcome.error}, given {deck}", outcome)
            elif lost or extra:
                parts = [
                    f"{verb} {_cards(list(cards))}"
                    for verb, cards in (
                        ("loses", lost),
                        ("doubles", extra.keys() & set(before)),
                        ("adds", extra.keys() - set(before)),
                    )
                    if cards
                ]
                self._fault("lost" if lost else "items", f"{' and '.join(parts)}, in {deck}")
            else:
                continue
            return False
        return True

    def _fault(self, kind: str, words: str, outcome: Outcome | None = None) -> None:
        method = self._method
        place = (
            (outcome.file, outcome.line) if outcome and outcome.line else (method.file, method.line)
        )
        calls = [f"{method.name}({'deck' * bool(method.parameters)})"]
        self.report.faults.append(
            fault_at(*place, kind, method.name, f"{method.name} {words}.", calls)
        )


def _fails_in_a_card(outcome: Outcome, deal: Deal, target: Target) -> bool:
    """One that we made up may lack what its own methods need."""
    given = (each for request in (*deal.setup, deal.call) for each in request.arguments)
    made = [each.method.owner for each in given if isinstance(each, Request) and each.label]
    is_a_crash = outcome.ending in ("crashed", "null")
    return is_a_crash and Items(target.classes).is_of_a_record(outcome.file, outcome.line, made)


def _progress(sample: _Sample) -> int:
    outcome, before, after = sample
    if outcome.ending != "returned":
        # These may well come of being handed the wrong sort of deck.
        ours = outcome.ending == "endless" or re.search(
            "Index|NameError|Unbound|bound must", outcome.error
        )
        return 1 if ours else 0
    if Counter(before) != Counter(after):
        return 4 if after else 0
    return 3 if after == before else 5


def _cards(cards: list[Value]) -> str:
    shown = [c - FIRST_ITEM if isinstance(c, int) and c > FIRST_ITEM else c for c in cards[:4]]
    more = f" and {len(cards) - 4} more" if len(cards) > 4 else ""
    return f"card{'s' * (len(cards) > 1)} {', '.join(show_items([c]) for c in shown)}{more}"


def check_shuffles(
    target: Target, classes: Sequence[Class], structures: Sequence[Examination]
) -> list[Shuffle]:
    lists = [each.subject for each in structures if each.subject.shape and each.subject.readings]
    found: dict[tuple[str, int], tuple[Class, Method]] = {}
    for owner in classes:
        for method in owner.methods:
            named = _NAME.search(method.name) and not _NOT_ONE.search(method.name)
            # In Spanish, one word also means to merge two lists.
            merges = "mezcl" in method.name.lower() and any(
                p.type == owner.name for p in method.parameters
            )
            is_abstract = owner.is_abstract and method.kind != "static"
            if named and not (merges or is_abstract or "Test" in owner.name):
                found.setdefault((method.file, method.line), (owner, method))
    # One step of a shuffle, such as a single riffle, is judged through the shuffle that uses it.
    steps = {name for _, method in found.values() for name in method.uses if name != method.name}
    return [
        Shuffle(target, owner, method, list(deals(method, owner, target.classes, lists)))
        for owner, method in found.values()
        if method.name not in steps or method.name == "shuffle"
    ]
