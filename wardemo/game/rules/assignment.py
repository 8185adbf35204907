"""The rules of the assignment: a point a round, until the hands are empty."""

from wardemo.game.card import Card, Rank, Suit
from wardemo.game.player import Player, deal
from wardemo.game.rules.base import Round, Rules
from wardemo.structures import LinkedListStack
from wardemo.trace import traced

SUIT_ORDER = {Suit.CLUBS: 1, Suit.DIAMONDS: 2, Suit.HEARTS: 3, Suit.SPADES: 4}


class Assignment(Rules[Player]):
    name = "assignment"
    summary = (
        "Each player turns over their top card, and the higher rank wins a point. Ace is low and "
        "King is high. Equal ranks go by suit: Spades, Hearts, Diamonds, Clubs, highest first. "
        "When the hands are empty the higher score wins; equal scores are a draw."
    )

    def new_player(self, name: str) -> Player:
        return Player(name)

    def start(self, stock: LinkedListStack[Card], one: Player, two: Player, cards: int) -> None:
        deal(stock, one, two, cards)

    @traced(operations=False)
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
        high, low = played.winner_first
        if high.rank == low.rank:
            return f"both are {high.rank!s}s, and {high.suit} outrank {low.suit}"
        return f"{high.rank!s} outranks {low.rank!s}" + " (Ace is low)" * (low.rank is Rank.ACE)
