"""One player's side of the table."""

from wardemo.game.card import Card
from wardemo.structures import LinkedListStack
from wardemo.trace import traced


@traced(operations=False)
class Player:
    """A `hand` to play from, and a stack of cards `won`. Together they make a queue."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.hand: LinkedListStack[Card] = LinkedListStack()
        self.won: LinkedListStack[Card] = LinkedListStack()
        self.score = 0

    def draw(self) -> Card:
        if self.hand.size == 0:
            self.turn_over()
        return self.hand.pop()

    def turn_over(self) -> None:
        """Moving one stack onto another reverses it, so the oldest card ends on top."""
        while self.won.size > 0:
            card = self.won.pop()
            self.hand.push(card)

    @property
    def held(self) -> int:
        return self.hand.size + self.won.size

    @property
    def cards(self) -> list[Card]:
        """Every card held, in playing order."""
        return list(self.hand) + list(self.won)[::-1]


@traced(operations=False)
def deal(stock: LinkedListStack[Card], one: Player, two: Player, cards: int) -> None:
    for _ in range(cards):
        card = stock.pop()
        one.hand.push(card)
        card = stock.pop()
        two.hand.push(card)
