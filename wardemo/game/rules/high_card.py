"""High card: the winner keeps both cards, on a stack that later becomes the hand."""

from wardemo.game.card import Card
from wardemo.game.player import Player, deal
from wardemo.game.rules.base import Round, Rules, ace_high, ace_high_reason
from wardemo.structures import LinkedListStack
from wardemo.trace import traced


class HighCard(Rules[Player]):
    name = "high-card"
    summary = (
        "You play the computer. Ace is high and suits don't count. The higher card takes both, "
        "Player 1's first, onto a stack of cards won; on equal ranks each takes their own back. "
        "When a hand runs out, that stack is turned over to make a new one. Whoever has no cards "
        "loses. If a position repeats, the game is endless."
    )
    default_names = ("You", "Computer")

    def new_player(self, name: str) -> Player:
        return Player(name)

    def start(self, stock: LinkedListStack[Card], one: Player, two: Player, cards: int) -> None:
        deal(stock, one, two, cards)
        one.score = two.score = cards

    @traced(operations=False)
    def play_round(self, one: Player, two: Player) -> Round:
        first = one.draw()
        second = two.draw()
        winner = self.compare(first, second)
        if winner is None:
            one.won.push(first)
            two.won.push(second)
        else:
            taker = one if winner == 1 else two
            taker.won.push(first)
            taker.won.push(second)
        one.score = one.held
        two.score = two.held
        return Round(first, second, winner)

    @traced
    def compare(self, first: Card, second: Card) -> int | None:
        a = ace_high(first)
        b = ace_high(second)
        if a == b:
            return None
        return 1 if a > b else 2

    def reason(self, played: Round) -> str:
        return ace_high_reason(played)
