"""A playing card, as an immutable value."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import cached_property
from typing import Literal


class Suit(Enum):
    """In new-deck order."""

    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"

    def __str__(self) -> str:
        return self.name.title()


class Rank(IntEnum):
    """In new-deck order. Whether an Ace is high is for the rules to say."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    def __str__(self) -> str:
        return str(self.value) if 2 <= self <= 10 else self.name.title()

    @property
    def symbol(self) -> str:
        return str(self.value) if 2 <= self <= 10 else self.name[0]


@dataclass(frozen=True, repr=False)
class Card:
    """`str` gives "Ace of Spades" and `repr` gives A♠. `dataclasses.replace` makes a new card."""

    rank: Rank
    suit: Suit

    def __post_init__(self) -> None:
        # Card(1, "♠") is accepted, and Card(14, "♠") fails here rather than when printed.
        object.__setattr__(self, "rank", Rank(self.rank))
        object.__setattr__(self, "suit", Suit(self.suit))

    @property
    def colour(self) -> Literal["red", "black"]:
        return "red" if self.suit in (Suit.HEARTS, Suit.DIAMONDS) else "black"

    @cached_property
    def label(self) -> str:
        """As drawn: 10♥."""
        return self.rank.symbol + self.suit.value

    @cached_property
    def code(self) -> str:
        """As in JSON and links: 10H."""
        return self.rank.symbol + self.suit.name[0]

    def __str__(self) -> str:
        return f"{self.rank!s} of {self.suit}"

    def __repr__(self) -> str:
        return self.label


NEW_DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
