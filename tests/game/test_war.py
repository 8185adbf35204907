import math
import random
from collections import deque

import pytest

from wardemo import CardDeck, InputError, WarGame, parse_deck
from wardemo.game import war


def typed(text, **settings):
    return WarGame(deck=parse_deck(text).cards, **settings)


def test_the_deal_reverses_and_equal_scores_draw():
    game = typed("KS 2H 3C QD")
    assert game.play() == "draw"
    assert [(r.first.code, r.second.code, r.winner) for r in game.rounds] == [
        ("3C", "QD", 2),
        ("KS", "2H", 1),
    ]
    assert (game.scores, game.seed) == ((1, 1), None)


def test_26_cards_each_empties_the_stock():
    game = WarGame(26, seed=1)
    assert [player.hand.size for player in game.players] == [26, 26]
    assert game.stock.is_empty()


@pytest.mark.parametrize("seed", [0, 7, 2**48 - 1])
def test_the_shuffle_uses_random_alone(seed):
    deck, chance = list(CardDeck()), random.Random(seed).random
    for i in range(51, 0, -1):
        j = math.floor(chance() * (i + 1))
        deck[i], deck[j] = deck[j], deck[i]
    assert list(WarGame(seed=seed).deck) == deck


def test_no_seed_means_a_new_deck_and_a_typed_deck_is_shuffled_only_with_one():
    assert WarGame().deck != WarGame().deck
    text = "AS 2S 3S 4S 5S 6S 7S"
    assert typed(text).deck == parse_deck(text).cards != typed(text, seed=0).deck
    assert typed(text).cards == 3


@pytest.mark.parametrize(
    ("cards", "message"), [(0, "1 to 26"), (27, "1 to 26"), (3, "needs a deck of 6")]
)
def test_hands_that_cannot_be_dealt(cards, message):
    with pytest.raises(InputError, match=message):
        typed("KS 2H 3C QD", cards=cards)


def high_card_with_deques(deck, cards):
    dealt = deck[: 2 * cards]
    hands, seen = [deque(dealt[0::2][::-1]), deque(dealt[1::2][::-1])], set()
    while all(hands):
        position = tuple(map(tuple, hands))
        if position in seen:
            return "endless", len(seen), tuple(map(len, hands))
        seen.add(position)
        pair = [hand.popleft() for hand in hands]
        a, b = (14 if card.rank == 1 else card.rank for card in pair)
        hands[b > a].append(pair[0])
        hands[b >= a].append(pair[1])
    return "player1" if hands[0] else "player2", len(seen), tuple(map(len, hands))


def test_high_card_agrees_with_plain_queues():
    results = set()
    for seed in range(60):
        game = WarGame(1 + seed % 10, seed=seed, rules="high-card")
        found = game.play(), len(game.rounds), game.scores
        assert found == high_card_with_deques(game.deck, game.cards)
        results.add(game.result)
    assert results == {"player1", "player2", "endless"}


def test_equal_ranks_repeat_at_once():
    game = typed("7S 7H", rules="high-card")
    assert (game.play(), len(game.rounds), game.repeats) == ("endless", 1, 0)
    with pytest.raises(RuntimeError, match="over"):
        game.play_round()


def test_the_round_limit(monkeypatch):
    monkeypatch.setattr(war, "ROUND_LIMIT", 30)
    game = WarGame(26, seed=1, rules="high-card")
    assert (game.play(), len(game.rounds)) == ("unfinished", 30)
