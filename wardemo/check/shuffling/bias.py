"""Tells a biased shuffle from a fair one.

Under a fair shuffle each count below is binomial, or a sum of hypergeometric counts, which strays
no further (Hoeffding, 1963, theorem 4). So Chernoff's bound holds for each, and the risk is
shared out among them all.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

# `order[a]` is where the card that started at a ended.
Order: TypeAlias = Sequence[int]

RISK = 1e-8  # for one shuffle, which leaves room for a hundred in one check


class _Count(NamedTuple):
    what: str
    hits: int
    tries: int
    fair: float

    @property
    def surprise(self) -> float:
        """The chance of straying so far, to one side, is at most e to the minus this."""
        seen = self.hits / self.tries
        pairs = ((seen, self.fair), (1 - seen, 1 - self.fair))
        return self.tries * sum(p * math.log(p / q) for p, q in pairs if p)


def tally(orders: Sequence[Order]) -> list[list[int]]:
    """`[a][b]` counts the times that the card at a ended at b."""
    counts = [[0] * len(orders[0]) for _ in orders[0]]
    for order in orders:
        for start, end in enumerate(order):
            counts[start][end] += 1
    return counts


def bias(orders: Sequence[Order]) -> str | None:
    """The plainest sign of bias, as a clause, if a fair shuffle could not have shown it."""
    counts = list(_counts(orders))
    worst = max(counts, key=lambda count: count.surprise)
    if worst.surprise < math.log(2 * len(counts) / RISK):
        return None
    seen = worst.hits / worst.tries
    return f"{worst.what} in {seen:.1%} of cases, where a fair shuffle gives {worst.fair:.1%}"


def _counts(orders: Sequence[Order]) -> Iterator[_Count]:
    size, runs, counts = len(orders[0]), len(orders), tally(orders)
    for a, b in product(range(size), repeat=2):
        yield _Count(f"the card at index {a} ends at index {b}", counts[a][b], runs, 1 / size)
    cuts = sorted({size * eighth // 8 for eighth in range(9)})
    spans = [
        range(low, high) for low, high in product(cuts, repeat=2) if 1 < high - low <= size / 2
    ]
    for starts, ends in product(spans, repeat=2):
        hits = sum(sum(counts[a][ends.start : ends.stop]) for a in starts)
        what = f"a card from index {starts[0]} to {starts[-1]} ends at {ends[0]} to {ends[-1]}"
        yield _Count(what, hits, runs * len(starts), len(ends) / size)
    # A cut, for one, sends every card everywhere equally often.
    for a in range(size - 1):
        hits = sum(order[a + 1] == order[a] + 1 for order in orders)
        yield _Count(f"the cards at index {a} and {a + 1} stay together", hits, runs, 1 / size)
    all_move = _all_move(size)
    hits = sum(any(start == end for start, end in enumerate(order)) for order in orders)
    yield _Count("at least one card stays where it was", hits, runs, 1 - all_move)
    for step, way in ((1, "their old order"), (-1, "reverse order")):
        hits = sum(any(b - a == step for a, b in pairwise(order)) for order in orders)
        all_part = all_move + _all_move(size - 1) / size
        yield _Count(f"two neighbours stay together in {way}", hits, runs, 1 - all_part)


def _all_move(size: int) -> float:
    """The chance that a fair shuffle leaves no card in its place."""
    return sum((-1) ** k / math.factorial(k) for k in range(size + 1))
