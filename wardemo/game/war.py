"""A game of WAR, from the empty deck to the result."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from wardemo.errors import InputError
from wardemo.game.card import NEW_DECK, Card
from wardemo.game.deck import CardDeck
from wardemo.game.dice import fresh_seed
from wardemo.game.positions import Positions
from wardemo.game.rules import Round, find_rules
from wardemo.structures import DoublyLinkedList, LinkedListStack
from wardemo.trace import traced

Result: TypeAlias = Literal["player1", "player2", "draw", "endless", "unfinished"]

DEFAULT_CARDS = 5
MOST_CARDS = 26
# Every position is remembered, at about 200 bytes a round, so there must be a limit.
ROUND_LIMIT = 100_000


class WarGame:
    """A game that is shuffled and dealt, ready for `play_round()` or `play()`.

    `cards` is the size of each hand. A `deck` that is given, top card first, is dealt as it
    stands unless there is a `seed` too. Afterwards `deck` holds the order before the deal.
    """

    def __init__(
        self,
        cards: int | None = None,
        *,
        seed: int | None = None,
        deck: Iterable[Card] | None = None,
        rules: str = "assignment",
        names: tuple[str, str] | None = None,
    ) -> None:
        given = None if deck is None else tuple(deck)
        self.cards = hand_size(cards, given)
        self.rules = find_rules(rules)
        self.seed = fresh_seed() if seed is None and given is None else seed
        first, second = names or self.rules.default_names
        self.players = (self.rules.new_player(first), self.rules.new_player(second))
        self.stock: LinkedListStack[Card] = LinkedListStack()
        self.rounds: list[Round] = []
        self.result: Result | None = None
        # In an endless game, the earlier round whose position came back (0 is the deal).
        self.repeats: int | None = None

        pack = CardDeck(given or NEW_DECK)
        if self.seed is not None:
            pack.shuffle(self.seed)
        self.deck = tuple(pack)
        fill_stock(pack.cards, self.stock)
        self.rules.start(self.stock, self.players[0], self.players[1], self.cards)
        self._positions = Positions(self.players[0].cards, self.players[1].cards)

    @property
    def scores(self) -> tuple[int, int]:
        return self.players[0].score, self.players[1].score

    def play_round(self) -> Round:
        if self.result is not None:
            raise RuntimeError("The game is over; there is no round left to play.")
        played = self.rules.play_round(*self.players)
        self.rounds.append(played)
        self._look_for_end(played)
        return played

    def play(self) -> Result:
        """Play every round that is left."""
        while self.result is None:
            self.play_round()
        return self.result

    def _look_for_end(self, played: Round) -> None:
        one, two = self.players
        held = one.held, two.held
        if 0 in held or played.ends_game:
            lead = one.score - two.score
            self.result = "player1" if lead > 0 else "player2" if lead < 0 else "draw"
        elif (earlier := self._positions.after(played, *held)) is not None:
            self.result, self.repeats = "endless", earlier
        elif len(self.rounds) >= ROUND_LIMIT:
            self.result = "unfinished"


def hand_size(cards: int | None, deck: Sequence[Card] | None) -> int:
    """How many cards each player gets, or an InputError that says why they cannot."""
    if deck is not None and (len(deck) < 2 or len(set(deck)) < len(deck)):
        raise InputError("A deck needs 2 to 52 different cards.")
    if cards is None:
        return DEFAULT_CARDS if deck is None else len(deck) // 2
    if not 1 <= cards <= MOST_CARDS:
        raise InputError(f"cards must be from 1 to {MOST_CARDS}, not {cards}.")
    if deck is not None and 2 * cards > len(deck):
        raise InputError(
            f"{cards} cards each needs a deck of {2 * cards}, and this one has {len(deck)}."
        )
    return cards


@traced(operations=False)
def fill_stock(deck: DoublyLinkedList[Card], stock: LinkedListStack[Card]) -> None:
    """Tail first, so that the deck's top card ends on top."""
    while deck.size > 0:
        card = deck.remove_last()
        stock.push(card)
