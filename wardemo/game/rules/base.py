"""What every rule set has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from wardemo.game.card import Card, Rank
from wardemo.structures import LinkedListStack
from wardemo.trace import traced

P = TypeVar("P")


class Round(NamedTuple):
    """Player 1's card, Player 2's card, and the winner: 1, 2, or None if drawn."""

    first: Card
    second: Card
    winner: int | None

    @property
    def winner_first(self) -> tuple[Card, Card]:
        return (self.second, self.first) if self.winner == 2 else (self.first, self.second)

    @property
    def laid(self) -> tuple[Sequence[Card], Sequence[Card]]:
        """All that each player put on the table, in order."""
        return [self.first], [self.second]

    @property
    def wars(self) -> int:
        return 0

    @property
    def ends_game(self) -> bool:
        """Whether the game is over even if both players still have cards."""
        return False


@traced(operations=False)
class Rules(ABC, Generic[P]):
    """`P` is the kind of player that these rules need."""

    name: str
    summary: str
    default_names = ("Player 1", "Player 2")

    @abstractmethod
    def new_player(self, name: str) -> P: ...

    @abstractmethod
    def start(self, stock: LinkedListStack[Card], one: P, two: P, cards: int) -> None:
        """Deal this many cards each, and set the scores."""

    @abstractmethod
    def play_round(self, one: P, two: P) -> Round: ...

    @abstractmethod
    def compare(self, first: Card, second: Card) -> int | None:
        """1 if `first` wins, 2 if `second` does, None for a tie."""

    @abstractmethod
    def reason(self, played: Round) -> str:
        """Why the round ended as it did."""


def ace_high(card: Card) -> int:
    return 14 if card.rank is Rank.ACE else int(card.rank)


def ace_high_reason(played: Round) -> str:
    high, low = played.winner_first
    if high.rank == low.rank:
        return f"both are {high.rank!s}s, and suits don't count"
    return f"{high.rank!s} outranks {low.rank!s}" + " (Ace is high)" * (high.rank is Rank.ACE)
