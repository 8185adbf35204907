"""Remembers how the cards lay after each round, to tell when a game has become endless."""

from collections.abc import Iterable

from wardemo.game.card import NEW_DECK, Card
from wardemo.game.rules import Round

_LETTERS = {card.code: chr(65 + number) for number, card in enumerate(NEW_DECK)}


class Positions:
    """A position is each player's cards in playing order, spelt one letter to a card.

    Cards leave at the front and come back at the end, so each position follows from the last.
    Walking the hands instead would double the cost of a long game.
    """

    def __init__(self, ones: Iterable[Card], twos: Iterable[Card]) -> None:
        self._ones, self._twos = _spell(ones), _spell(twos)
        self._seen = {f"{self._ones}/{self._twos}": 0}

    def after(self, played: Round, first_holds: int, second_holds: int) -> int | None:
        """Note the next round. Gives the earlier one whose position has come back, if any."""
        laid = len(played.laid[0])
        ones, twos = self._ones[:laid], self._twos[:laid]
        if played.winner:
            ones = twos = ones + twos
        # What a player does not hold is cut off again: the loser's share, or all of it.
        self._ones = (self._ones[laid:] + ones)[:first_holds]
        self._twos = (self._twos[laid:] + twos)[:second_holds]
        number = len(self._seen)
        earlier = self._seen.setdefault(f"{self._ones}/{self._twos}", number)
        return None if earlier == number else earlier


def _spell(cards: Iterable[Card]) -> str:
    return "".join(_LETTERS[card.code] for card in cards)
