"""The fairness lesson's settings, and its argument in words."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import exp, factorial, lgamma, log
from typing import ClassVar, Self

from wardemo.errors import reading
from wardemo.explain.shuffles import SHUFFLES, find_shuffle
from wardemo.explain.wording import count
from wardemo.game.fairness import MOST_ENUMERATED, exact_odds, exact_positions
from wardemo.inputs.items import MOST_ITEMS
from wardemo.inputs.settings import Query, optional_number, read_seed
from wardemo.lessons import Lesson

FEWEST_RUNS, MOST_RUNS = 10, 20_000
WHICH_SORT = (
    "These odds belong to insertion sort with a coin for a comparator. Another sort, such as "
    "Python's own or a browser's, is unfair by different amounts."
)


@dataclass(frozen=True)
class FairnessLesson(Lesson):
    name, route, title, position = "fairness", "Fairness", "Fairness", 60
    settings: ClassVar[Mapping[str, str]] = {
        "method": ", ".join(SHUFFLES) + ".",
        "size": f"The number of items, 1 to {MOST_ITEMS}.",
        "runs": "How many shuffles to sample.",
        "seed": "Repeats a sample.",
    }

    method: str = "naive"
    size: int = 3
    runs: int = 2_000
    # Fixed, so that the default view is sampled once and cached.
    seed: int = 1

    @classmethod
    def from_query(cls, query: Query) -> Self:
        seed = read_seed(query)
        with reading("method"):
            method = find_shuffle(query.get("method") or cls.method).name
        return cls(
            method,
            optional_number(query, "size", 1, MOST_ITEMS) or cls.size,
            optional_number(query, "runs", FEWEST_RUNS, MOST_RUNS) or cls.runs,
            cls.seed if seed is None else seed,
        )

    def to_query(self) -> dict[str, str]:
        return {name: str(value) for name, value in vars(self).items()}

    def argument(self) -> str:
        """Why the method is fair or not at this size."""
        method, size = SHUFFLES[self.method], self.size
        if size > MOST_ENUMERATED:
            chances = [c * size for row in exact_positions(self.method, size) for c in row]
            if not method.fault:
                return f"every item is as likely to end in one place as another: 1 in {size}."
            return (
                f"{method.fault}. An item's chance of a place runs from "
                f"{min(chances):.2f} to {max(chances):.2f} times the fair 1 in {size}."
            )
        odds, orders = exact_odds(self.method, size), factorial(size)
        reached = sum(chance > 0 for chance in odds.orders.values())
        if len(set(odds.orders.values())) == 1:
            luck = " That is luck: try 3 items." if method.fault else ""
            if odds.paths == 1:
                return f"its one path gives the only order that there is.{luck}"
            return f"its {odds.paths:,} equally likely paths fall evenly on {orders} orders.{luck}"
        if self.method == "random-sort":
            return (
                "a path of k coin tosses has a chance of 1 in 2ᵏ, and no sum of such chances is "
                f"1 in {orders}, so the {orders} orders cannot be equally likely."
            )
        if reached < orders:
            share = f"{reached} of the {orders} orders"
            return f"with {count(odds.paths, 'path')} it reaches only {share}: {method.fault}."
        return (
            f"its {odds.paths:,} equally likely paths cannot fall evenly on {orders} orders, "
            f"because {orders} does not divide {odds.paths:,}."
        )

    def noise(self) -> str:
        if self.size == 1:
            return "One item can only stay where it is, so a sample has no noise."
        low, high = (times / self.runs for times in _usual_counts(self.runs, 1 / self.size))
        return (
            f"A fair cell is {1 / self.size:.1%}. In {self.runs:,} fair shuffles, chance alone "
            f"leaves at least 19 cells in 20 between {low:.1%} and {high:.1%}. Noise changes with "
            "each sample and fades with more runs; bias stays."
        )


def _usual_counts(runs: int, chance: float) -> tuple[int, int]:
    """The binomial range that leaves out at most 1 in 40 on each side."""

    def exactly(k: int) -> float:
        ways = lgamma(runs + 1) - lgamma(k + 1) - lgamma(runs - k + 1)
        return exp(ways + k * log(chance) + (runs - k) * log(1 - chance))

    up_to = list(accumulate(map(exactly, range(runs + 1))))
    return bisect_right(up_to, 1 / 40), bisect_left(up_to, 39 / 40)


LESSON = FairnessLesson
