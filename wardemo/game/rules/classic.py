"""The War that everyone knows: hands are queues, and a tie starts a war."""

from collections.abc import Sequence
from typing import Self

from wardemo.game.card import Card
from wardemo.game.rules.base import Round, Rules, ace_high, ace_high_reason
from wardemo.structures import LinkedListStack, LinkedQueue
from wardemo.trace import traced

FACE_DOWN = 3
WAR_CARDS = FACE_DOWN + 1


@traced(operations=False)
class QueuePlayer:
    """A `hand` to play from, and the `pile` laid on the table in a war."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.hand: LinkedQueue[Card] = LinkedQueue()
        self.pile: LinkedQueue[Card] = LinkedQueue()
        self.score = 0

    def fight(self) -> Card:
        """Lay three cards face down, and turn a fourth."""
        for _ in range(WAR_CARDS):
            card = self.hand.dequeue()
            self.pile.enqueue(card)
        return card

    def collect(self, pile: LinkedQueue[Card]) -> None:
        """Put a pile under the hand, in the order laid."""
        while pile.size > 0:
            card = pile.dequeue()
            self.hand.enqueue(card)

    @property
    def held(self) -> int:
        return self.hand.size

    @property
    def cards(self) -> list[Card]:
        return list(self.hand)


class War(Round):
    """A round that began with a tie. `first` and `second` are the last cards turned."""

    _laid: tuple[Sequence[Card], Sequence[Card]]

    @classmethod
    def of(cls, ones: Sequence[Card], twos: Sequence[Card], winner: int | None) -> Self:
        war = cls(ones[-1], twos[-1], winner)
        war._laid = (ones, twos)
        return war

    @property
    def laid(self) -> tuple[Sequence[Card], Sequence[Card]]:
        return self._laid

    @property
    def wars(self) -> int:
        """One for each tie, even a last one that could not be fought."""
        return len(self._laid[0]) // WAR_CARDS + self.ends_game

    @property
    def ends_game(self) -> bool:
        return self.first.rank == self.second.rank

    def __repr__(self) -> str:
        return f"<war of {2 * len(self._laid[0])} cards>"


class Classic(Rules[QueuePlayer]):
    name = "classic"
    summary = (
        "Each hand is a queue. Ace is high and suits don't count. The higher card takes both, "
        "Player 1's first, under the hand. Equal ranks start a war: each lays three cards face "
        "down and turns a fourth, until they differ. Whoever has no cards, or is the shorter of "
        "cards for a war, loses. If a position repeats, the game is endless."
    )

    def new_player(self, name: str) -> QueuePlayer:
        return QueuePlayer(name)

    def start(
        self, stock: LinkedListStack[Card], one: QueuePlayer, two: QueuePlayer, cards: int
    ) -> None:
        deal(stock, one, two, cards)
        one.score = two.score = cards

    @traced(operations=False)
    def play_round(self, one: QueuePlayer, two: QueuePlayer) -> Round:
        first = one.hand.dequeue()
        second = two.hand.dequeue()
        winner = self.compare(first, second)
        if winner is None:
            one.pile.enqueue(first)
            two.pile.enqueue(second)
            return self.war(one, two)
        taker = one if winner == 1 else two
        taker.hand.enqueue(first)
        taker.hand.enqueue(second)
        count_cards(one, two)
        return Round(first, second, winner)

    @traced(operations=False)
    def war(self, one: QueuePlayer, two: QueuePlayer) -> Round:
        """Fight until the cards differ, or run out."""
        winner = None
        while winner is None:
            if min(one.held, two.held) < WAR_CARDS:
                winner = longer_hand(one, two)
                break
            first = one.fight()
            second = two.fight()
            winner = self.compare(first, second)
        return self.settle(one, two, winner)

    @traced(operations=False)
    def settle(self, one: QueuePlayer, two: QueuePlayer, winner: int | None) -> Round:
        """Clear the piles from the table."""
        war = war_so_far(one, two, winner)
        if winner is None:
            one.collect(one.pile)
            two.collect(two.pile)
        else:
            taker = one if winner == 1 else two
            taker.collect(one.pile)
            taker.collect(two.pile)
        count_cards(one, two)
        return war

    @traced
    def compare(self, first: Card, second: Card) -> int | None:
        a = ace_high(first)
        b = ace_high(second)
        if a == b:
            return None
        return 1 if a > b else 2

    def reason(self, played: Round) -> str:
        if not played.ends_game:
            return ace_high_reason(played)
        short = "the other has" if played.winner else "both have"
        return f"both turned {played.first.rank!s}s, and {short} too few cards for a war"


@traced(operations=False)
def deal(stock: LinkedListStack[Card], one: QueuePlayer, two: QueuePlayer, cards: int) -> None:
    for _ in range(cards):
        card = stock.pop()
        one.hand.enqueue(card)
        card = stock.pop()
        two.hand.enqueue(card)


def longer_hand(one: QueuePlayer, two: QueuePlayer) -> int | None:
    if one.held == two.held:
        return None
    return 1 if one.held > two.held else 2


def war_so_far(one: QueuePlayer, two: QueuePlayer, winner: int | None) -> War:
    return War.of(list(one.pile), list(two.pile), winner)


def count_cards(one: QueuePlayer, two: QueuePlayer) -> None:
    one.score = one.held
    two.score = two.held
