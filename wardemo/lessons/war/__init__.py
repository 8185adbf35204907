"""The game: build the deck, shuffle, move to the stock, deal, play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Self

from wardemo.diagram.layout import GameLayout, Structure
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.errors import quoted, reading
from wardemo.game import Card, WarGame, parse_deck
from wardemo.game.dice import fresh_seed
from wardemo.game.rules import RULES, find_rules
from wardemo.game.war import MOST_CARDS, hand_size
from wardemo.inputs.settings import Query, one_line, optional_number, read_seed
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View
from wardemo.lessons.shuffle.marks import mark_shuffle
from wardemo.lessons.war.play import tell_play
from wardemo.lessons.war.recording import record_game
from wardemo.lessons.war.setup import tell_setup
from wardemo.lessons.war.tables import PRESENTATIONS
from wardemo.specs.linked_list import LIST
from wardemo.specs.stack import STACK

MOST_NAME_CHARACTERS = 20


@dataclass(frozen=True)
class WarLesson(FilmedLesson):
    name, route, title, position = "war", "", "Play WAR", 10
    settings: ClassVar[Mapping[str, str]] = {
        "seed": "Repeats a shuffle. A fresh one is drawn if none is given.",
        "cards": f"Cards in each hand, 1 to {MOST_CARDS}.",
        "rules": ", ".join(RULES) + ".",
        "name1": "Player 1's name.",
        "name2": "Player 2's name.",
        "deck": 'Your own deck, top card first: "KS 2H 3C QD".',
    }

    cards: int
    seed: int | None
    rules: str
    names: tuple[str, str]
    deck: tuple[Card, ...] | None = None
    skipped_title: str | None = field(default=None, compare=False)

    @classmethod
    def from_query(cls, query: Query) -> Self:
        with reading("rules"):
            rules = find_rules(query.get("rules") or "assignment")
        with reading("deck"):
            typed = parse_deck(query["deck"]) if query.get("deck", "").strip() else None
        deck = typed and typed.cards
        with reading("cards"):
            cards = hand_size(optional_number(query, "cards", 1, MOST_CARDS), deck)
        seed = read_seed(query)
        one = _read_name(query, "name1") or rules.default_names[0]
        two = _read_name(query, "name2") or rules.default_names[1]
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

    @property
    def notices(self) -> Sequence[str]:
        notices = []
        if self.skipped_title:
            title = quoted(self.skipped_title)
            notices.append(f"The deck's first line, {title}, was skipped as a title.")
        if self.deck and len(self.deck) == 2 * self.cards + 1:
            odd = f"its last, the {self.deck[-1]}," if self.seed is None else "one"
            notices.append(f"The deck has {len(self.deck)} cards, so {odd} is not dealt.")
        return notices

    def new_game(self) -> WarGame:
        return WarGame(
            self.cards, seed=self.seed, deck=self.deck, rules=self.rules, names=self.names
        )

    def storyboard(self, view: View = USUAL_VIEW) -> Storyboard:
        recorded, shown = record_game(self.new_game, view.language), PRESENTATIONS[self.rules]
        trace, screen = recorded.trace, view.screen
        layout = GameLayout(trace, screen)
        deck, stock = (
            Structure(recorded.deck, "Deck", LIST),
            Structure(recorded.stock, "Stock", STACK),
        )
        pack, play = layout.deck(deck), shown.table(recorded, layout)
        parts = {
            "build": ("Build the deck", pack),
            "shuffle": ("Shuffle", pack),
            "stock": ("Move to the stock", layout.stock(deck, stock)),
            "deal": ("Deal", layout.deal(stock, shown.sides(recorded))),
            "play": ("The rounds", play.staging),
        }
        chapters = [
            Chapter(key, title, trace.marks[key][0], staging)
            for key, (title, staging) in parts.items()
            if trace.marks[key]  # a typed deck has no shuffle
        ]
        board = Storyboard.draft("WAR", trace, chapters, recorded.names)
        board.about, board.stride, board.screen = recorded.game.rules.summary, "story", screen
        tell_setup(board, recorded)
        tell_play(board, recorded, shown, play)
        board.opening = chapters[1].start
        first = "move your deck, unshuffled, onto the stock"
        if self.seed is not None:
            first = "shuffle this linked list"
            mark_shuffle(
                board, chapters[1], len(recorded.game.deck), settles=True, show_range=False
            )
        board.intro = f"The card game WAR: the higher card wins. Press → to {first}."
        board.say(board.opening, board.intro)
        return board


def _read_name(query: Query, setting: str) -> str:
    with reading(setting):
        return one_line(setting, query.get(setting, ""), MOST_NAME_CHARACTERS)


LESSON = WarLesson
