"""How fair each shuffle is: exactly, and by sampling."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple, TypeAlias

from wardemo.game.shuffle import SwapLog, find_method, random_sort

Order: TypeAlias = tuple[int, ...]
Matrix: TypeAlias = list[list[float]]

MOST_ENUMERATED = 6


class Odds(NamedTuple):
    """The chance of every order of 1..n, and the number of roll sequences behind them."""

    orders: dict[Order, Fraction]
    paths: int


@lru_cache(maxsize=32)
def exact_odds(method: str, size: int) -> Odds:
    """Run the real shuffle on every possible sequence of rolls."""
    shuffle, dice = find_method(method), _EveryRoll()
    outcomes: Counter[tuple[Order, int]] = Counter()
    while True:
        items = list(range(1, size + 1))
        shuffle(SwapLog(items), dice)
        outcomes[tuple(items), math.prod(dice.sides)] += 1
        if not dice.advance():
            break
    orders = dict.fromkeys(permutations(range(1, size + 1)), Fraction(0))
    for (order, one_in), paths in outcomes.items():
        orders[order] += Fraction(paths, one_in)
    return Odds(orders, outcomes.total())


class _EveryRoll:
    """Dice that count through all sequences like an odometer, learning each die as it is rolled."""

    def __init__(self) -> None:
        self.sides: list[int] = []
        self._faces: list[int] = []
        self._next = 0

    def __call__(self, sides: int) -> int:
        if self._next == len(self._faces):
            self._faces.append(0)
            self.sides.append(sides)
        self._next += 1
        return self._faces[self._next - 1]

    def advance(self) -> bool:
        while self._faces and self._faces[-1] == self.sides[-1] - 1:
            del self._faces[-1], self.sides[-1]
        if self._faces:
            self._faces[-1] += 1
        self._next = 0
        return bool(self._faces)


def exact_positions(method: str, size: int) -> Matrix:
    """`[a][b]` is the chance that the item starting at a ends at b."""
    if find_method(method) is random_sort:
        return [_through_insertions(start, size) for start in range(size)]
    swaps = _swap_plan(method, size)
    return [_through_swaps(start, size, swaps) for start in range(size)]


def _swap_plan(method: str, size: int) -> list[tuple[int, int]]:
    """Each swap's i and the range of its j, read off a run of the real shuffle."""
    log, dice = SwapLog(list(range(size))), _EveryRoll()
    find_method(method)(log, dice)
    return [(i, sides) for (i, _), sides in zip(log.swaps, dice.sides, strict=True)]


def _through_swaps(start: int, size: int, swaps: list[tuple[int, int]]) -> list[float]:
    chances = [float(place == start) for place in range(size)]
    for i, sides in swaps:
        # Place i gets what any j held; each j keeps its own, unless it is the one rolled.
        arriving, leaving = sum(chances[:sides]) / sides, chances[i] / sides
        chances[:sides] = [chance - chance / sides + leaving for chance in chances[:sides]]
        chances[i] = arriving
    return chances


def _through_insertions(start: int, size: int) -> list[float]:
    # On its own turn the item moves left once for each head in a row.
    chances = [0.5 ** (start - place + (place > 0)) for place in range(start + 1)]
    for i in range(start + 1, size):
        # Item i pushes it one place right by getting past it, which takes i - place heads.
        pushed = [chance * 0.5 ** (i - place) for place, chance in enumerate(chances)]
        stays = [chance - moved for chance, moved in zip(chances, pushed, strict=True)]
        chances = [a + b for a, b in zip([*stays, 0.0], [0.0, *pushed], strict=True)]
    return chances


class Sample:
    """Counts from real runs of a shuffle."""

    def __init__(self, method: str, size: int, seed: int) -> None:
        self._shuffle, self._random = find_method(method), random.Random(seed).random
        self.size, self.runs = size, 0
        self.orders: Counter[Order] = Counter()
        self._ends = [[0] * size for _ in range(size)]

    def run(self, runs: int, batches: int = 20) -> Iterator[float]:
        """Shuffle `runs` times, yielding the share done after each batch."""
        chance = self._random
        for batch in range(1, batches + 1):
            while self.runs < runs * batch // batches:
                items = list(range(self.size))
                self._shuffle(SwapLog(items), lambda sides: int(chance() * sides))
                for place, start in enumerate(items):
                    self._ends[start][place] += 1
                if self.size <= MOST_ENUMERATED:
                    self.orders[tuple(item + 1 for item in items)] += 1
                self.runs += 1
            yield batch / batches

    @property
    def positions(self) -> Matrix:
        return [[count / self.runs for count in row] for row in self._ends]
