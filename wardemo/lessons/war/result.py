"""A game's result in words, for the page and the terminal."""

from wardemo.explain.wording import count
from wardemo.game import WarGame
from wardemo.game.war import ROUND_LIMIT

_HEADLINES = {"draw": "A draw", "endless": "Endless", "unfinished": "Unfinished"}


def headline(game: WarGame) -> str:
    return _HEADLINES.get(game.result or "", wins(game.players[game.result == "player2"].name))


def outcome(game: WarGame) -> str:
    """How the game ended, in a sentence."""
    (one, two), played = game.scores, len(game.rounds)
    if game.result == "endless":
        earlier = f"after round {game.repeats:,}" if game.repeats else "at the deal"
        return f"The game is endless: after round {played:,} the cards lie as they did {earlier}."
    if game.result == "unfinished":
        return f"The game is stopped, unfinished, at the limit of {ROUND_LIMIT:,} rounds."
    if game.result == "draw":
        return f"The game is a draw, {one}–{two}."
    winner = wins(game.players[game.result == "player2"].name)
    return f"{winner} the game, {max(one, two)}–{min(one, two)}, in {count(played, 'round')}."


def wins(name: str) -> str:
    return "You win" if name == "You" else f"{name} wins"
