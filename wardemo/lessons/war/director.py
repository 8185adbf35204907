"""Cuts a recorded game into chapters, and says what the trace alone cannot."""

from wardemo.diagram.slots import rows
from wardemo.diagram.staging import STACK, Chapter, Lane, Staging
from wardemo.game import WarGame
from wardemo.lessons.draft import draft
from wardemo.lessons.layouts import TRAY, heading, list_lane, list_slots
from wardemo.lessons.shuffling import mark_shuffle
from wardemo.lessons.war import table
from wardemo.lessons.war.play import mark_play
from wardemo.lessons.wording import count, possessive
from wardemo.trace import Recording, Ref, Write

_WELCOME = "The card game WAR, pointer by pointer. Press → to {}."


class Director:
    """`scores` has the score after the deal, and after each filmed round."""

    def __init__(self, game: WarGame, recording: Recording, scores: list[tuple[int, int]]) -> None:
        self._game, trace = game, recording.trace
        # Each part of the game is an outermost call.
        self._parts = [
            index
            for index, step in enumerate(trace.steps)
            if step.kind == "call" and step.call.caller is None
        ]
        if game.seed is None:
            self._parts.insert(1, self._parts[1])  # a typed deck has no shuffle
        deck = trace.operations[0].subject
        assert isinstance(deck, Ref)
        stock = recording.ref(game.stock)
        names = {deck: "the deck", stock: "the stock"}
        sides, writes = [], trace.writes
        for player in game.players:
            hand, won = recording.ref(player.hand), recording.ref(player.won)
            owner = possessive(player.name)
            names[recording.ref(player)] = player.name
            names |= {hand: f"{owner} hand", won: f"{owner} winnings"}
            sides.append(table.Side(player.name, hand, won, _most_held(writes, hand, won)))

        chapters = self._stage(deck, stock, (sides[0], sides[1]))
        self.script = draft("WAR", trace, chapters, names)
        self.script.about, self.script.stride = game.rules.summary, "operation"
        self._set_up()
        mark_play(self.script, game, self._table, self._parts[4:], scores)

    def _stage(self, deck: Ref, stock: Ref, sides: tuple[table.Side, table.Side]) -> list[Chapter]:
        slots = self._slots = list_slots(len(self._game.deck))
        pack = list_lane(deck, "Deck", slots)
        # The stock grows into the places that the deck gives up.
        per_row = sum(slot.y == slots[0].y for slot in slots)
        size = slots[0].size._replace(room=slots[0].size.room + slots[0].size.cell)
        freed = rows(len(slots), per_row, size, 1, slots[0].top)[::-1]
        pile = Lane(stock, "Stock", STACK, freed, *heading("Stock", 330, 24))
        hands = table.hands(sides, self._game.cards)
        captures = self._game.rules.captures
        self._table = table.capturing(sides) if captures else table.playing(sides, hands)
        chapters = [
            Chapter("build", "Build the deck", self._parts[0], Staging([pack], TRAY)),
            Chapter("shuffle", "Shuffle", self._parts[1], Staging([pack], TRAY)),
            Chapter("stock", "Move to the stock", self._parts[2], Staging([pack, pile], TRAY)),
            Chapter("deal", "Deal", self._parts[3], table.dealing(stock, hands)),
            Chapter("play", "Play", self._parts[4], self._table.staging),
        ]
        return [c for c in chapters if c.key != "shuffle" or self._game.seed is not None]

    def _set_up(self) -> None:
        script, game = self.script, self._game
        build, shuffle, stock, deal, play = self._parts[:5]
        size = len(game.deck)
        script.opening = shuffle
        script.say(build, f"The deck starts as an empty list; {size} cards will join its tail.")
        script.say(
            stock,
            "The deck moves onto a stack, the stock, tail first so that its head ends on top.",
        )
        script.say(deal, f"Deal {count(game.cards, 'card')} each: pop the stock, push onto a hand.")
        if game.seed is None:
            script.say(stock, _WELCOME.format("move your deck, unshuffled, onto the stock"))
        else:
            script.say(shuffle, _WELCOME.format("shuffle this doubly linked list"))
            mark_shuffle(script, shuffle, stock, self._slots, settles=True, show_range=False)
        self._count_cards(build, shuffle, "add_last", size, 13)
        self._count_cards(stock, deal, "push", size, 13)
        self._count_cards(deal, play, "push", 2 * game.cards, 2)

    def _count_cards(self, start: int, end: int, name: str, total: int, a_round: int) -> None:
        script = self.script
        script.status[start] = ""
        done = [op for op in script.trace.operations if start <= op.first < end and op.name == name]
        for number, operation in enumerate(done, 1):
            script.status[start + 1] = f"card {number} of {total}"
            start = operation.last
            if number % a_round == 0 and number < total:
                script.rounds.append(operation.last)


def _most_held(writes: list[Write], hand: Ref, won: Ref) -> int:
    sizes, most = {hand: 0, won: 0}, 0
    for write in writes:
        if write.field == "size" and write.target in sizes and type(write.new) is int:
            sizes[write.target] = write.new
            most = max(most, sum(sizes.values()))
    return most
