"""Checks a shuffle: every card kept once, a new order each time, and no bias."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from wardemo.check.calls.items import FIRST_ITEM, Items
from wardemo.check.calls.wording import show_items
from wardemo.check.report import Report, fault_at
from wardemo.check.shuffling.bias import Order, bias
from wardemo.check.shuffling.decks import FULL_DECK, Deal, deals
from wardemo.check.shuffling.draws import Line, draws, seeding
from wardemo.check.shuffling.samples import Sample, sample
from wardemo.check.target import Class, Method, Outcome, Request, Run, Target
from wardemo.check.verdicts.examine import Examination
from wardemo.trace import Value

_NAME = re.compile("shuffl|fisher|knuth|randomi[sz]e|mezcl|barajar|embaralh|misch|m.lang", re.I)
_NOT_ONE = re.compile(
    "^(test|is|was|get|set|check|print|show|un|has|deal|distribut)|unshuffl|test$|count$", re.I
)
_EXACT = re.compile("perfect|faro|riffle|interle|^(in|out)_?shuffle", re.I)
_CHANCE = re.compile("rand|nextInt|seed", re.I)
_CLOCK = re.compile(r"(.*\.)?(time(_ns)?|now|nanoTime|currentTimeMillis|getTime)")
_FEWEST_CARDS = 10  # fewer could repeat an order by chance
_TRIES, _FRESH_RUNS = 6, 3
# As many cards in all, whatever the size of the deck.
_CARDS_DEALT = FULL_DECK * 2_000
_MOST_RUNS, _BATCH = 4_000, 250
# How far a shuffle gets with one way of handing it a deck.
_STOPPED, _IDLE, _SPOILT, _SHUFFLED = range(1, 5)


class Shuffle:
    """`orders` are those that were sampled for bias."""

    def __init__(self, target: Target, owner: Class, method: Method, ways: Sequence[Deal]) -> None:
        self._target, self.method, self._chance = target, method, random.Random()
        self.report = Report(f"{owner.name}.{method.name}".lstrip("."), "shuffle", method.file)
        self.orders: list[Order] = []
        self._items = Items(target.classes)
        self._call = f"{method.name}({'deck' * bool(method.parameters)})"
        if method.is_stub:
            self._fault("unwritten", "is not written yet")
        elif deal := self._choose(ways):
            self._call = deal.words
            self._judge(deal)
            if not self.report.faults:
                self._try_again(deal)
        elif failed := self._failing_to_start(owner):
            line, why = _line_of(failed), f"{owner.name}() fails with {failed.error}"
            self._fault("crash", f"cannot be called: {why}", line)
        else:
            self.report.not_tested = [method.name]
            self.report.notes.append(f"No way was found to call {method.name} on a deck.")
        self.report.tested = [method.name] * (not self.report.not_tested)

    def _failing_to_start(self, owner: Class) -> Outcome | None:
        """With no argument to guess, a constructor's crash is its own."""
        runs = [Run([Request(make)]) for make in owner.constructors if not make.parameters]
        made = (got[-1] for got in self._target.run(runs))
        return next(
            (each for each in made if each.ending in ("crashed", "null") and each.line), None
        )

    def _samples(
        self, deal: Deal, count: int, *, fresh: bool = False, times: int = 1
    ) -> list[Sample]:
        runs = [deal.run(self._chance, fresh=fresh, times=times) for _ in range(count)]
        found = [sample(deal, outcomes) for outcomes in self._target.run(runs)]
        if not deal.is_its_own:
            return found
        # It makes its own deck, which must at least have the same cards each time.
        return [each._replace(before=sorted(found[0].after, key=str)) for each in found]

    def _choose(self, ways: Sequence[Deal]) -> Deal | None:
        """The first with which it goes well, or else the one that gets furthest."""
        merits: list[tuple[tuple[int, bool], Deal]] = []
        full: list[Sequence[Request]] = []
        for deal in ways:
            if deal.setup[:-1] in full and not deal.cards:
                continue  # its last call would fill a deck that is full
            samples = self._samples(deal, _TRIES)
            cards = samples[0].before
            if deal.setup and len(set(cards)) >= _FEWEST_CARDS:
                full.append(deal.setup)
            fails_in_a_card = any(
                _fails_in_a_card(each.outcome, deal, self._items) for each in samples
            )
            # One that makes its own deck may return only a hand from it.
            may_deal = deal.is_its_own and any(each.is_spoilt for each in samples)
            if len(cards) >= _FEWEST_CARDS and not (fails_in_a_card or may_deal):
                progress = max(_progress(each, deal) for each in samples)
                merits += [((progress, len(set(cards)) == len(cards)), deal)] * bool(progress)
            if merits and merits[-1][0] == (_SHUFFLED, True):
                break
        return max(merits, key=lambda each: each[0])[1] if merits else None

    def _judge(self, deal: Deal) -> None:
        samples = self._samples(deal, _FRESH_RUNS, fresh=True)
        if not self._keeps_its_cards(samples):
            return
        cards, seed = samples[0].before, seeding(self.method, self._items)
        is_idle = all(each.after == each.before for each in samples)
        if len(set(cards)) < _FEWEST_CARDS:
            self._leave_untried("its order", "Its cards are too much alike to tell their order.")
        elif is_idle and self._calls_another():
            self._leave_untried("its order", "It calls another shuffle, but not on a full deck.")
        elif is_idle:
            self._fault(
                "unshuffled", f"leaves a deck of {len(cards)} cards in the order that it had"
            )
        elif seed and any(map(_CLOCK.fullmatch, self._items.all_uses(self.method))):
            # Many shuffles fall in one tick of a clock.
            self._look_for_bias(deal._replace(edit=seed.edit), len(cards))
        elif len({tuple(each.after) for each in samples}) > 1:
            self._look_for_bias(deal, len(cards))
        elif _EXACT.search(self.method.name) and not _CHANCE.search(" ".join(self.method.uses)):
            self.report.notes.append(
                "It gives the same order each time, as a perfect shuffle does."
            )
        else:
            advice = "It needs random numbers, and no fixed seed"
            self._fault(
                "repeats", f"gives the same order on {_FRESH_RUNS} fresh runs. {advice}", seed
            )

    def _try_again(self, deal: Deal) -> None:
        """A crash is let pass: it may have used its deck up, or count on a full one."""
        twice = () if deal.is_its_own else self._samples(deal, _TRIES, times=2)
        if spoilt := next(filter(_miscounts, twice), None):
            self._fault("items", f"works once, but a second call {_difference(spoilt)}")
            self.report.faults[-1].operations *= 2
        elif deal.odd and (
            spoilt := next(filter(_miscounts, self._samples(deal.odd, _TRIES)), None)
        ):
            self.report.notes.append(f"Give it only full decks: it {_difference(spoilt)}.")

    def _calls_another(self) -> bool:
        """As one that is named for a reshuffle does, when few cards are left."""
        others = (m.name for m in self._items.with_callees(self.method) if m != self.method)
        return bool(re.match("(?i)re", self.method.name)) and any(map(_NAME.search, others))

    def _look_for_bias(self, deal: Deal, size: int) -> None:
        samples = self._many(deal, size)
        if not self._keeps_its_cards(samples):
            return
        if len(samples) / 20 < sum(one.after == two.after for one, two in pairwise(samples)):
            self._leave_untried(
                "its bias", "Its seed seems to be the clock, so bias was not looked for."
            )
            return
        self.orders = [each.order(self._chance) for each in samples]
        tried = f"{len(samples):,} shuffles of {size} cards"
        if (sign := bias(self.orders)) is None:
            alike = " Some are alike, which can hide one." * (len(set(samples[0].before)) < size)
            self.report.notes.append(f"No bias showed in {tried}.{alike}")
            return
        lines = list(draws(self.method, self._items))
        words = f"is biased: in {tried}, {sign}"
        # A draw may be fair, and the swaps too few.
        if len(lines) == 1 and self._is_fair_with(lines[0], deal, size):
            words += f". With this line as `{lines[0].other}`, no bias shows"
            self._fault("biased", words, lines[0])
        else:
            self._fault("biased", words)

    def _many(self, deal: Deal, size: int) -> list[Sample]:
        """Enough to judge bias by, or up to the first batch that goes wrong."""
        samples: list[Sample] = []
        while len(samples) < min(_MOST_RUNS, _CARDS_DEALT // size):
            samples += (batch := self._samples(deal, _BATCH))
            if any(each.is_spoilt for each in batch):
                break
        return samples

    def _is_fair_with(self, line: Line, deal: Deal, size: int) -> bool:
        if line.edit is None:
            return False
        lines = (*line.edit.lines, *(deal.edit.lines if deal.edit else ()))
        samples = self._many(deal._replace(edit=line.edit._replace(lines=lines)), size)
        is_whole = not any(each.is_spoilt for each in samples)
        return is_whole and bias([each.order(self._chance) for each in samples]) is None

    def _keeps_its_cards(self, samples: Sequence[Sample]) -> bool:
        spoilt = next((each for each in samples if each.is_spoilt), None)
        if spoilt is None:
            return True
        outcome, before, after = spoilt
        deck = f"a deck of {len(before)} cards"
        if outcome.ending == "endless":
            self._fault("endless", f"never finishes with {deck}", _line_of(outcome))
        elif outcome.ending != "returned":
            self._fault("crash", f"crashes with {outcome.error}, given {deck}", _line_of(outcome))
        else:
            is_lost = Counter(before) - Counter(after)
            self._fault("lost" if is_lost else "items", _difference(spoilt))
        return False

    def _leave_untried(self, what: str, why: str) -> None:
        self.report.untried.append(what)
        self.report.notes.append(why)

    def _fault(self, kind: str, words: str, line: Line | None = None) -> None:
        method = self.method
        place = (line.file, line.number) if line else (method.file, method.line)
        self.report.faults.append(
            fault_at(*place, kind, method.name, f"{method.name} {words}.", [self._call])
        )


def _line_of(outcome: Outcome) -> Line | None:
    return Line(outcome.file, outcome.line, "") if outcome.line else None


def _fails_in_a_card(outcome: Outcome, deal: Deal, items: Items) -> bool:
    """One that we made up may lack what its own methods need."""
    given = (each for request in (*deal.setup, deal.call) for each in request.arguments)
    made = [each.method.owner for each in given if isinstance(each, Request) and each.label]
    is_a_crash = outcome.ending in ("crashed", "null")
    return is_a_crash and items.is_of_a_record(outcome.file, outcome.line, made)


def _progress(tried: Sample, deal: Deal) -> int:
    outcome, before, after = tried
    if outcome.ending != "returned":
        # Other errors may well come of being handed the wrong sort of deck.
        is_its_own = re.search("Index|NameError|Unbound|bound must", outcome.error)
        is_unaided = not any(each.arguments for each in (*deal.setup, deal.call))
        crashes = is_its_own or (is_unaided and outcome.ending in ("crashed", "null"))
        return _STOPPED if crashes or outcome.ending == "endless" else 0
    if Counter(before) != Counter(after):
        return _SPOILT if after else 0
    return _IDLE if after == before else _SHUFFLED


def _miscounts(tried: Sample) -> bool:
    return tried.is_spoilt and tried.outcome.ending == "returned" and bool(tried.after)


def _difference(spoilt: Sample) -> str:
    before, after = Counter(spoilt.before), Counter(spoilt.after)
    extra = (after - before).keys()
    ways = (("loses", before - after), ("doubles", extra & before), ("adds", extra - set(before)))
    parts = [f"{verb} {_cards(list(cards))}" for verb, cards in ways if cards]
    return f"{' and '.join(parts)}, in a deck of {before.total()} cards"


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
    shuffles = [
        Shuffle(target, owner, method, list(deals(method, owner, target.classes, lists)))
        for owner, method in found.values()
        if method.name not in steps or method.name == "shuffle"
    ]
    names = Counter(each.report.name for each in shuffles)
    for each in (each for each in shuffles if names[each.report.name] > 1):
        each.report.name += f" ({Path(each.method.file).name}, line {each.method.line})"
    return shuffles
