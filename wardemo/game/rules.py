"""The rule sets. Each says how a round goes, who wins it, and why."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from wardemo.errors import InputError, quoted
from wardemo.game.card import Card, Rank, Suit
from wardemo.game.player import Player
from wardemo.trace import traced

SUIT_ORDER = {Suit.CLUBS: 1, Suit.DIAMONDS: 2, Suit.HEARTS: 3, Suit.SPADES: 4}


class Round(NamedTuple):
    """Player 1's card, Player 2's card, and the winner: 1, 2, or None if drawn."""

    first: Card
    second: Card
    winner: int | None


class Rules(ABC):
    name: str
    summary: str
    default_names: tuple[str, str]
    # Whether cards come back into play. If so the score is the cards held.
    captures: bool

    @abstractmethod
    def play_round(self, one: Player, two: Player) -> Round: ...

    @abstractmethod
    def compare(self, first: Card, second: Card) -> int | None:
        """1 if `first` wins, 2 if `second` does, None for a draw."""

    @abstractmethod
    def reason(self, played: Round) -> str:
        """Why the round ended as it did."""


@traced(operations=False)
class Assignment(Rules):
    name = "assignment"
    summary = (
        "Each player turns over their top card, and the higher rank wins a point. Ace is low and "
        "King is high. Equal ranks go by suit: Spades, Hearts, Diamonds, Clubs, highest first. "
        "When the hands are empty the higher score wins; equal scores are a draw."
    )
    default_names = ("Player 1", "Player 2")
    captures = False

    def play_round(self, one: Player, two: Player) -> Round:
        first = one.hand.pop()
        second = two.hand.pop()
        winner = self.compare(first, second)
        if winner == 1:
            one.score += 1
        else:
            two.score += 1
        return Round(first, second, winner)

    @traced
    def compare(self, first: Card, second: Card) -> int:
        a = first.rank.value
        b = second.rank.value
        if a == b:
            a = SUIT_ORDER[first.suit]
            b = SUIT_ORDER[second.suit]
        return 1 if a > b else 2

    def reason(self, played: Round) -> str:
        high, low = _winner_first(played)
        if high.rank == low.rank:
            return f"both are {high.rank!s}s, and {high.suit} outrank {low.suit}"
        return _outranks(high, low) + (" (Ace is low)" if low.rank is Rank.ACE else "")


@traced(operations=False)
class HighCard(Rules):
    name = "high-card"
    summary = (
        "You play the computer. Ace is high and suits don't count. The higher card takes both, "
        "Player 1's first, onto a stack of cards won; on equal ranks each takes their own back. "
        "When a hand runs out, that stack is turned over to make a new one. Whoever has no cards "
        "loses. If a position repeats, the game is endless."
    )
    default_names = ("You", "Computer")
    captures = True

    def play_round(self, one: Player, two: Player) -> Round:
        first = one.draw()
        second = two.draw()
        winner = self.compare(first, second)
        taker = two if winner == 2 else one
        taker.won.push(first)
        taker = one if winner == 1 else two
        taker.won.push(second)
        one.score = one.held
        two.score = two.held
        return Round(first, second, winner)

    @traced
    def compare(self, first: Card, second: Card) -> int | None:
        a = ace_high(first)
        b = ace_high(second)
        if a == b:
            return None
        return 1 if a > b else 2

    def reason(self, played: Round) -> str:
        high, low = _winner_first(played)
        if played.winner is None:
            return f"both are {high.rank!s}s, and suits don't count"
        return _outranks(high, low) + (" (Ace is high)" if high.rank is Rank.ACE else "")


def ace_high(card: Card) -> int:
    return 14 if card.rank is Rank.ACE else int(card.rank)


def _winner_first(played: Round) -> tuple[Card, Card]:
    return (played.second, played.first) if played.winner == 2 else (played.first, played.second)


def _outranks(high: Card, low: Card) -> str:
    return f"{high.rank!s} outranks {low.rank!s}"


RULES: dict[str, Rules] = {rules.name: rules for rules in (Assignment(), HighCard())}


def find_rules(name: str) -> Rules:
    if name not in RULES:
        raise InputError(f"rules must be {' or '.join(RULES)}, not {quoted(name)}.")
    return RULES[name]
