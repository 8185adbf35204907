"""The game of WAR: cards, the deck, shuffles and rules."""

from wardemo.errors import InputError
from wardemo.game.card import Card, Rank, Suit
from wardemo.game.deck import CardDeck
from wardemo.game.notation import parse_card, parse_deck
from wardemo.game.shuffle import Shuffler
from wardemo.game.war import WarGame

__all__ = [
    "Card",
    "CardDeck",
    "InputError",
    "Rank",
    "Shuffler",
    "Suit",
    "WarGame",
    "parse_card",
    "parse_deck",
]
