"""Plays a game under the recorder, and says which object in the trace is which."""

from collections.abc import Callable
from typing import NamedTuple

from wardemo.explain.wording import possessive
from wardemo.game import WarGame, player, war
from wardemo.game.deck import build_deck
from wardemo.game.rules import RULES, classic
from wardemo.game.shuffle import fisher_yates
from wardemo.languages import Language
from wardemo.structures import DoublyLinkedList, LinkedListStack, LinkedQueue
from wardemo.trace import Ref, Trace, record
from wardemo.trace.translation import translate

FILMED_ROUNDS = 100

# The calls that begin each chapter and round, and those that the story stops for.
_MARKS: dict[str, list[Callable[..., object]]] = {
    "build": [build_deck],
    "shuffle": [fisher_yates],
    "stock": [war.fill_stock],
    "deal": [player.deal, classic.deal],
    "play": [rules.play_round for rules in RULES.values()],
    "compare": [rules.compare for rules in RULES.values()],
    "turn over": [player.Player.turn_over],
    "fight": [classic.QueuePlayer.fight],
    "add": [DoublyLinkedList.add_last, LinkedListStack.push, LinkedQueue.enqueue],
}
# The structures that a player may have, by field, and what captions call them.
_HOLDINGS = {"hand": "hand", "won": "winnings", "pile": "pile"}


class Contestant(NamedTuple):
    name: str
    ref: Ref
    holdings: dict[str, Ref]


class RecordedGame(NamedTuple):
    """`scores` are after the deal and after every round. The last step is for the result."""

    game: WarGame
    trace: Trace
    deck: Ref
    stock: Ref
    players: tuple[Contestant, Contestant]
    scores: list[tuple[int, int]]

    @property
    def names(self) -> dict[Ref, str]:
        names = {self.deck: "the deck", self.stock: "the stock"}
        for name, ref, holdings in self.players:
            names[ref] = name
            names |= {held: f"{possessive(name)} {_HOLDINGS[f]}" for f, held in holdings.items()}
        return names

    @property
    def is_cut_short(self) -> bool:
        return len(self.game.rounds) > FILMED_ROUNDS


def record_game(new_game: Callable[[], WarGame], language: Language) -> RecordedGame:
    with record() as recording:
        for name, functions in _MARKS.items():
            recording.mark(name, *functions)
        game = new_game()
        scores = [game.scores]
        _play(game, scores, FILMED_ROUNDS)
        if game.result is None:
            with recording.unseen(*game.players):
                _play(game, scores, war.ROUND_LIMIT)
        recording.still(WarGame.play)

    trace, ref = translate(recording.trace, language), recording.ref
    deck = trace.operations[0].subject
    assert isinstance(deck, Ref)
    one, two = (
        Contestant(
            each.name, ref(each), {f: ref(v) for f, v in vars(each).items() if f in _HOLDINGS}
        )
        for each in game.players
    )
    return RecordedGame(game, trace, deck, ref(game.stock), (one, two), scores)


def _play(game: WarGame, scores: list[tuple[int, int]], until: int) -> None:
    while game.result is None and len(game.rounds) < until:
        game.play_round()
        scores.append(game.scores)
