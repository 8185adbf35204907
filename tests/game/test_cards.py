from dataclasses import FrozenInstanceError, replace
from itertools import permutations

import pytest

from wardemo import Card, CardDeck, Rank, Suit, parse_card
from wardemo.game.rules import RULES, Round


def test_a_card_is_an_immutable_value():
    card = Card(Rank.ACE, Suit.SPADES)
    assert (str(card), repr(card), card.code, f"{card}") == ("Ace of Spades", "A♠", "AS", str(card))
    assert replace(card, suit=Suit.HEARTS) == parse_card("AH") != card
    assert len({card, Card(1, "♠")}) == 1
    with pytest.raises(FrozenInstanceError):
        card.rank = Rank.KING
    with pytest.raises(ValueError, match="14"):
        Card(14, Suit.SPADES)


def test_colours():
    colours = [parse_card(code).colour for code in ("5H", "5D", "5S", "5C")]
    assert colours == ["red", "red", "black", "black"]


def test_a_new_deck():
    deck = CardDeck()
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    assert [card.code for card in deck] == [rank + suit for suit in "SHDC" for rank in ranks]
    assert (len(deck), deck[-1].code, deck.draw().code, len(deck)) == (52, "KC", "AS", 51)


def test_all_2652_ordered_pairs_under_both_rules():
    ace_low = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    ace_high = [*ace_low[1:], "A"]
    pairs = list(permutations(CardDeck(), 2))
    assert len(pairs) == 2652
    for first, second in pairs:
        a, b = ((ace_low.index(c.code[:-1]), "CDHS".index(c.code[-1])) for c in (first, second))
        assert RULES["assignment"].compare(first, second) == (1 if a > b else 2)
        a, b = (ace_high.index(card.code[:-1]) for card in (first, second))
        assert RULES["high-card"].compare(first, second) == (None if a == b else 1 if a > b else 2)


@pytest.mark.parametrize(
    ("rules", "first", "second", "winner", "reason"),
    [
        ("assignment", "KS", "KH", 1, "both are Kings, and Spades outrank Hearts"),
        ("assignment", "KC", "KD", 2, "both are Kings, and Diamonds outrank Clubs"),
        ("assignment", "2C", "AS", 1, "2 outranks Ace (Ace is low)"),
        ("assignment", "10C", "9S", 1, "10 outranks 9"),
        ("high-card", "2C", "AS", 2, "Ace outranks 2 (Ace is high)"),
        ("high-card", "7C", "7S", None, "both are 7s, and suits don't count"),
    ],
)
def test_why_a_card_wins(rules, first, second, winner, reason):
    cards = parse_card(first), parse_card(second)
    assert RULES[rules].compare(*cards) == winner
    assert RULES[rules].reason(Round(*cards, winner)) == reason
