"""The game: build the deck, shuffle, move to the stock, deal, play."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from wardemo.diagram import text
from wardemo.diagram.slots import rows
from wardemo.diagram.staging import (
    LIST,
    STACK,
    Chapter,
    Lane,
    Log,
    Question,
    Script,
    Staging,
)
from wardemo.diagram.text import item
from wardemo.game import Card, WarGame, parse_deck
from wardemo.game.dice import fresh_seed
from wardemo.game.rules import Round, find_rules
from wardemo.game.war import MOST_CARDS, ROUND_LIMIT, hand_size
from wardemo.lessons import war_table
from wardemo.lessons.layouts import TRAY, heading, list_lane, list_slots
from wardemo.lessons.narrator import narrate
from wardemo.lessons.questions import a_few, pointer_questions
from wardemo.lessons.settings import Query, one_line, optional_number, read_seed
from wardemo.lessons.shuffling import mark_shuffle
from wardemo.lessons.wording import count, possessive
from wardemo.trace import Recording, Ref, Write, record

FILMED_ROUNDS = 100
MOST_NAME_CHARACTERS = 20
_WELCOME = "The card game WAR, pointer by pointer. Press → to {}."


@dataclass(frozen=True)
class WarLesson:
    route: ClassVar[str] = ""

    cards: int
    seed: int | None
    rules: str
    names: tuple[str, str]
    deck: tuple[Card, ...] | None = None
    skipped_title: str | None = field(default=None, compare=False)

    @classmethod
    def from_query(cls, query: Query) -> Self:
        rules = find_rules(query.get("rules") or "assignment")
        typed = parse_deck(query["deck"]) if query.get("deck", "").strip() else None
        deck = typed and typed.cards
        cards = hand_size(optional_number(query, "cards", 1, MOST_CARDS), deck)
        seed = read_seed(query)
        one, two = (
            one_line(key, query.get(key, ""), MOST_NAME_CHARACTERS) or default
            for key, default in zip(("name1", "name2"), rules.default_names, strict=True)
        )
        seed = fresh_seed() if seed is None and deck is None else seed
        return cls(cards, seed, rules.name, (one, two), deck, typed and typed.title)

    def to_query(self) -> dict[str, str]:
        query = {} if self.seed is None else {"seed": str(self.seed)}
        query["cards"] = str(self.cards)
        if self.rules != "assignment":
            query["rules"] = self.rules
        if self.deck:
            query["deck"] = " ".join(card.code for card in self.deck)
        defaults = find_rules(self.rules).default_names
        for key, name, default in zip(("name1", "name2"), self.names, defaults, strict=True):
            if name != default:
                query[key] = name
        return query

    def new_game(self) -> WarGame:
        return WarGame(
            self.cards, seed=self.seed, deck=self.deck, rules=self.rules, names=self.names
        )

    def script(self) -> Script:
        with record() as recording:
            game = self.new_game()
            scores = [game.scores]
            while game.result is None and len(game.rounds) < FILMED_ROUNDS:
                game.play_round()
                scores.append(game.scores)
            # The result gets a step of its own, after the last round has had its say.
            recording.still(WarGame.play)
        game.play()
        return _Director(game, recording, scores).script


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


class _Director:
    """Cuts a recorded game into chapters, and adds what the trace alone cannot say."""

    def __init__(self, game: WarGame, recording: Recording, scores: list[tuple[int, int]]) -> None:
        self._game, self._scores, trace = game, scores, recording.trace
        self._names = [text.printable(player.name) for player in game.players]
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
        names, shapes = {deck: "the deck", stock: "the stock"}, {deck: LIST, stock: STACK}
        sides = []
        for player in game.players:
            hand, won = recording.ref(player.hand), recording.ref(player.won)
            owner = possessive(player.name)
            names[recording.ref(player)] = player.name
            names |= {hand: f"{owner} hand", won: f"{owner} winnings"}
            shapes |= {hand: STACK, won: STACK}
            sides.append(
                war_table.Side(player.name, hand, won, _most_held(trace.writes, hand, won))
            )

        chapters = self._stage(deck, stock, (sides[0], sides[1]))
        self.script = Script("WAR", trace, chapters, narrate(trace, names, shapes))
        self.script.about, self.script.stride = game.rules.summary, "operation"
        self.script.questions = pointer_questions(trace, chapters, names, shapes)
        self._set_up()
        self._play()

    def _stage(
        self, deck: Ref, stock: Ref, sides: tuple[war_table.Side, war_table.Side]
    ) -> list[Chapter]:
        slots = self._slots = list_slots(len(self._game.deck))
        pack = list_lane(deck, "Deck", slots)
        # The stock grows into the places that the deck gives up.
        per_row = sum(slot.y == slots[0].y for slot in slots)
        size = slots[0].size._replace(room=slots[0].size.room + slots[0].size.cell)
        freed = rows(len(slots), per_row, size, 1, slots[0].top)[::-1]
        pile = Lane(stock, "Stock", STACK, freed, *heading("Stock", 330, 24))
        hands = war_table.hands(sides, self._game.cards)
        captures = self._game.rules.captures
        self._table = war_table.capturing(sides) if captures else war_table.playing(sides, hands)
        chapters = [
            Chapter("build", "Build the deck", self._parts[0], Staging([pack], TRAY)),
            Chapter("shuffle", "Shuffle", self._parts[1], Staging([pack], TRAY)),
            Chapter("stock", "Move to the stock", self._parts[2], Staging([pack, pile], TRAY)),
            Chapter("deal", "Deal", self._parts[3], war_table.dealing(stock, hands)),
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
            mark_shuffle(script, shuffle, stock, self._slots, show_range=False)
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

    def _play(self) -> None:
        script, game, layout = self.script, self._game, self._table
        starts = self._parts[4:]
        ends = [start - 1 for start in starts[1:]] + [len(script.trace.steps) - 2]
        comparisons = [op for op in script.trace.operations if op.name == "compare"]
        questions, log = [], []
        for number, (start, end, compare) in enumerate(
            zip(starts, ends, comparisons, strict=True), 1
        ):
            played, scores = game.rounds[number - 1], self._scores[number]
            verdict = self._verdict(played)
            script.status[start] = f"round {number}" + (
                "" if game.rules.captures else f" of {game.cards}"
            )
            script.say(start, f"Round {number}: each player turns over their top card.")
            script.show(start, "score", *layout.scoreboard(self._scores[number - 1]))
            script.show(start, "winner")
            cards = f"{item(played.first.label)} against {item(played.second.label)}"
            script.say(compare.first, f"The two cards meet: {cards}.")
            script.say(compare.last, verdict)
            script.say(end, f"{verdict[:-1]}; the score is {scores[0]}–{scores[1]}.")
            script.show(
                compare.last, "winner", *([layout.halo(played.winner)] if played.winner else [])
            )
            script.show(end - 1, "score", *layout.scoreboard(scores))
            script.rounds.append(end)
            winner = self._names[played.winner - 1] if played.winner else "Drawn"
            row = [str(number), item(played.first.label), item(played.second.label), winner]
            log.append((end, [*row, f"{scores[0]}–{scores[1]}"]))
            options = [*self._names, "A draw"] if game.rules.captures else self._names
            answer = (played.winner or 3) - 1
            why = f"{game.rules.reason(played)}."
            why = why[0].upper() + why[1:]
            questions.append(
                Question(
                    compare.first + 1, compare.last, f"{cards}: who wins?", answer, why, options
                )
            )
        script.questions = sorted([*script.questions, *a_few(questions)], key=lambda q: q.step)
        script.log = Log("Rounds", ["#", *self._names, "Winner", "Score"], log, secret=True)
        self._finish()

    def _verdict(self, played: Round) -> str:
        reason = self._game.rules.reason(played)
        if played.winner is None:
            return f"The round is drawn: {reason}."
        card = item((played.first if played.winner == 1 else played.second).label)
        return f"{wins(self._names[played.winner - 1])} with {card}: {reason}."

    def _finish(self) -> None:
        script, game = self.script, self._game
        last = len(script.trace.steps) - 1
        unfilmed = len(game.rounds) > FILMED_ROUNDS
        lead = (
            f"Only {FILMED_ROUNDS} rounds are filmed; the rest ran unrecorded. " if unfilmed else ""
        )
        script.say(last, lead + text.printable(outcome(game)))
        script.status[last] = "result"
        script.show(last, "winner")
        headline = {"draw": "A draw", "endless": "Endless", "unfinished": "Unfinished"}.get(
            game.result or "", wins(self._names[game.result == "player2"])
        )
        script.show(last, "result", self._table.banner(headline))


def _most_held(writes: list[Write], hand: Ref, won: Ref) -> int:
    sizes, most = {hand: 0, won: 0}, 0
    for write in writes:
        if write.field == "size" and write.target in sizes and type(write.new) is int:
            sizes[write.target] = write.new
            most = max(most, sum(sizes.values()))
    return most
