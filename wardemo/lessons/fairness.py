"""The fairness lesson's settings, and its argument in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import factorial, sqrt
from typing import ClassVar, Self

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
        return cls(
            find_shuffle(query.get("method") or cls.method).name,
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
        spread = 2 * sqrt((self.size - 1) / self.runs)
        return (
            f"In {self.runs:,} fair shuffles, chance alone leaves about 19 cells in 20 within "
            f"{spread:.0%} of fair. Noise changes with each sample and fades with more runs; "
            "bias stays."
        )


LESSON = FairnessLesson
