"""Cuts a recorded game into chapters, and says what the trace alone cannot."""

from typing import Any

from wardemo.diagram.layout import table
from wardemo.diagram.layout.lanes import TRAY
from wardemo.diagram.staging import Staging
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.explain.wording import count, possessive
from wardemo.game import WarGame, player, war
from wardemo.game.deck import build_deck
from wardemo.game.rules import Rules
from wardemo.game.shuffle import fisher_yates
from wardemo.lessons.shuffle.marks import mark_shuffle
from wardemo.lessons.war.play import mark_play
from wardemo.specs.stack import STACK
from wardemo.structures import DoublyLinkedList, LinkedListStack
from wardemo.trace import Recording, Ref, Write

_WELCOME = "The card game WAR, pointer by pointer. Press → to {}."


def mark_parts(recording: Recording, rules: Rules[Any]) -> None:
    """Mark the calls that begin each chapter and round, and those that move a card."""
    recording.mark("build", build_deck)
    recording.mark("shuffle", fisher_yates)
    recording.mark("stock", war.fill_stock)
    recording.mark("deal", player.deal)
    recording.mark("play", rules.play_round)
    recording.mark("compare", rules.compare)
    recording.mark("card", DoublyLinkedList.add_last, LinkedListStack.push)


class Director:
    """`scores` has the score after the deal, and after each filmed round."""

    def __init__(self, game: WarGame, recording: Recording, scores: list[tuple[int, int]]) -> None:
        self._game, trace = game, recording.trace
        self._starts = {mark: steps[0] for mark, steps in trace.marks.items() if steps}
        deck = trace.operations[0].subject
        assert isinstance(deck, Ref)
        stock = recording.ref(game.stock)
        names = {deck: "the deck", stock: "the stock"}
        sides, writes = [], trace.writes
        for each in game.players:
            hand, won = recording.ref(each.hand), recording.ref(each.won)
            owner = possessive(each.name)
            names[recording.ref(each)] = each.name
            names |= {hand: f"{owner} hand", won: f"{owner} winnings"}
            sides.append(table.Side(each.name, hand, won, _most_held(writes, hand, won)))

        chapters = self._stage(deck, stock, (sides[0], sides[1]))
        self.board = Storyboard.draft("WAR", trace, chapters, names)
        self.board.about, self.board.stride = game.rules.summary, "operation"
        self._set_up()
        mark_play(self.board, game, self._table, scores)

    def _stage(self, deck: Ref, stock: Ref, sides: tuple[table.Side, table.Side]) -> list[Chapter]:
        pack, pile = table.deck_and_stock(deck, stock, len(self._game.deck))
        self._slots = pack.slots
        hands = table.hands(sides, self._game.cards)
        captures = self._game.rules.name != "assignment"
        self._table = table.capturing(sides) if captures else table.playing(sides, hands)
        parts = {
            "build": ("Build the deck", Staging([pack], TRAY)),
            "shuffle": ("Shuffle", Staging([pack], TRAY)),
            "stock": ("Move to the stock", Staging([pack, pile], TRAY)),
            "deal": ("Deal", table.dealing(stock, hands)),
            "play": ("Play", self._table.staging),
        }
        return [
            Chapter(key, title, self._starts[key], staging)
            for key, (title, staging) in parts.items()
            if key in self._starts  # a typed deck has no shuffle
        ]

    def _set_up(self) -> None:
        board, game = self.board, self._game
        build, stock, deal, play = (self._starts[key] for key in ("build", "stock", "deal", "play"))
        shuffle = self._starts.get("shuffle", stock)
        size = len(game.deck)
        board.opening = shuffle
        board.say(build, f"The deck starts as an empty list; {size} cards will join its tail.")
        board.say(
            stock,
            "The deck moves onto a stack, the stock, tail first so that its head ends on top.",
        )
        board.say(deal, f"Deal {count(game.cards, 'card')} each: pop the stock, push onto a hand.")
        if game.seed is None:
            board.say(stock, _WELCOME.format("move your deck, unshuffled, onto the stock"))
        else:
            board.say(shuffle, _WELCOME.format("shuffle this doubly linked list"))
            mark_shuffle(board, shuffle, stock, self._slots, settles=True, show_range=False)
        self._count_cards(build, shuffle, size, 13)
        self._count_cards(stock, deal, size, 13)
        self._count_cards(deal, play, 2 * game.cards, 2)

    def _count_cards(self, start: int, end: int, total: int, a_beat: int) -> None:
        board = self.board
        board.status[start] = ""
        done = [op for op in board.trace.operations_at("card") if start <= op.first < end]
        for number, operation in enumerate(done, 1):
            board.status[start + 1] = f"card {number} of {total}"
            start = operation.last
            if number % a_beat == 0 and number < total:
                board.beats.append(operation.last)


def _most_held(writes: list[Write], hand: Ref, won: Ref) -> int:
    sizes, most = {hand: 0, won: 0}, 0
    for write in writes:
        if write.field == STACK.binding.size and write.target in sizes and type(write.new) is int:
            sizes[write.target] = write.new
            most = max(most, sum(sizes.values()))
    return most
