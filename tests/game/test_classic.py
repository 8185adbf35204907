from collections import deque

import pytest

from wardemo import WarGame, parse_deck


def typed(deck):
    return WarGame(deck=parse_deck(deck).cards, rules="classic")


def labels(cards):
    return " ".join(card.code for card in cards)


def test_the_first_card_dealt_is_the_first_played_and_ace_is_high():
    game = typed("AS KH 2C 3D")
    assert [labels(player.hand) for player in game.players] == ["AS 2C", "KH 3D"]
    assert game.play_round().winner == 1
    assert (labels(game.players[0].hand), game.scores) == ("2C AS KH", (3, 1))


def test_a_war_is_one_round():
    game = typed("7S 7H 2C 3C 4C 5C 6C 8C 9D KD")
    assert game.play() == "player2"
    [war] = game.rounds
    assert (war.first.code, war.second.code, war.winner, war.wars) == ("9D", "KD", 2, 1)
    assert labels(game.players[1].hand) == "7S 2C 4C 6C 9D 7H 3C 5C 8C KD"


@pytest.mark.parametrize(
    ("deck", "result", "scores"),
    [
        ("7S 7H 2C 3C", "draw", (2, 2)),
        ("7S 7H", "draw", (1, 1)),
        ("KS 2H 7S 7H 2C 3C", "player1", (5, 1)),
        ("7S 7H 2C 3C 4C 5C 6C 8C 9D 9H", "draw", (5, 5)),
    ],
)
def test_too_few_cards_for_a_war(deck, result, scores):
    game = typed(deck)
    assert (game.play(), game.scores) == (result, scores)


def by_the_book(deck, cards):
    """The rules again, on deques of numbers: the result, the rounds and the wars."""
    ranks = [(14 if card.rank == 1 else card.rank, card.code) for card in deck[: 2 * cards]]
    one, two, seen, rounds, wars = deque(ranks[::2]), deque(ranks[1::2]), set(), 0, 0
    while one and two:
        if (position := (*one, None, *two)) in seen:
            return "endless", rounds, wars
        seen.add(position)
        rounds += 1
        ones, twos = [one.popleft()], [two.popleft()]
        while ones[-1][0] == twos[-1][0]:
            wars += 1
            if min(len(one), len(two)) < 4:
                lead = len(one) - len(two)
                return "draw" if not lead else "player1" if lead > 0 else "player2", rounds, wars
            ones += [one.popleft() for _ in range(4)]
            twos += [two.popleft() for _ in range(4)]
        (one if ones[-1] > twos[-1] else two).extend(ones + twos)
    return "player1" if one else "player2", rounds, wars


def test_whole_games_go_by_the_book():
    results = set()
    for seed in range(120):
        game = WarGame(1 + seed % 20, seed=seed, rules="classic")
        played = game.play(), len(game.rounds), sum(each.wars for each in game.rounds)
        assert played == by_the_book(game.deck, game.cards)
        assert sum(game.scores) == 2 * game.cards
        results.add(game.result)
    assert results >= {"player1", "player2", "endless"}
