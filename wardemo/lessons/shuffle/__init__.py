"""A shuffle on its own: any of the four methods, any items, seeded or with typed rolls."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, Self

from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.storyboard import Chapter, Log, Storyboard
from wardemo.errors import reading
from wardemo.explain.markup import code, item
from wardemo.explain.shuffles import SHUFFLES, find_shuffle, rolling_line
from wardemo.game import InputError, Shuffler
from wardemo.game.dice import OutOfRollsError, fresh_seed
from wardemo.game.shuffle import SwapLog
from wardemo.inputs.items import label, read_items, write_items
from wardemo.inputs.old_links import migrate_items
from wardemo.inputs.settings import Query, read_seed, whole_number, within
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View
from wardemo.lessons.shuffle.marks import mark_shuffle
from wardemo.specs.linked_list import LIST
from wardemo.structures import DoublyLinkedList
from wardemo.trace import record
from wardemo.trace.translation import translate

TEN_NUMBERS = tuple(str(number) for number in range(1, 11))
MOST_ROLLS = 300


@dataclass(frozen=True)
class ShuffleLesson(FilmedLesson):
    name, route, title, position = "shuffle", "Shuffle", "Shuffle", 30
    settings: ClassVar[Mapping[str, str]] = {
        "items": "Items, separated by spaces or commas.",
        "method": ", ".join(SHUFFLES) + ".",
        "seed": "Repeats a shuffle. A fresh one is drawn if none is given.",
        "rolls": 'Rolls to use in place of random ones: "5 1 0".',
    }

    items: tuple[str, ...]
    method: str
    seed: int | None
    rolls: tuple[int, ...] | None

    @classmethod
    def from_query(cls, query: Query) -> Self:
        items = read_items(query.get("items", "")) or TEN_NUMBERS
        with reading("method"):
            method = find_shuffle(query.get("method") or "fisher-yates").name
        seed = read_seed(query)
        with reading("rolls"):
            rolls = _read_rolls(query.get("rolls", ""))
            seed = fresh_seed() if seed is None and rolls is None else seed
            lesson = cls(items, method, seed, rolls)
            with suppress(OutOfRollsError):
                lesson.run()  # only the shuffle itself knows whether the rolls suit it
        return lesson

    @classmethod
    def migrated(cls, link: Query) -> Query:
        # The app never wrote a link without its method.
        written = "method" in link and "items" in link
        return {**link, "items": migrate_items(link["items"])} if written else link

    def to_query(self) -> dict[str, str]:
        query = {"method": self.method}
        if self.items != TEN_NUMBERS:
            query["items"] = write_items(self.items)
        if self.rolls is None:
            return query | {"seed": str(self.seed)}
        return query | {"rolls": " ".join(map(str, self.rolls))}

    def run(self) -> SwapLog:
        log = SwapLog(list(self.items))
        self._shuffler().shuffle(log)
        return log

    def _shuffler(self) -> Shuffler:
        return Shuffler(self.seed, method=self.method, rolls=self.rolls)

    def storyboard(self, view: View = USUAL_VIEW) -> Storyboard:
        method, labels = SHUFFLES[self.method], list(map(label, self.items))
        items, shuffler = DoublyLinkedList(labels), self._shuffler()
        with record() as recording, suppress(OutOfRollsError):
            shuffler.shuffle(items)
        trace, ref = translate(recording.trace, view.language), recording.ref(items)
        # A class may roll and watch in turn, so the film stops just before the missing roll.
        wanting = trace.steps.pop() if trace.steps[-1].kind == "raise" else None
        staging = Layout(trace, view.screen).lone(Structure(ref, method.label, LIST))
        chapters = [Chapter("shuffle", method.label, 0, staging)]
        board = Storyboard.draft("Shuffle", trace, chapters, {ref: "the list"})
        board.stride, board.screen = "operation", view.screen
        swaps = mark_shuffle(
            board, chapters[0], len(labels), settles=method.settles, show_range=True
        )

        rows = []
        for number, swap in enumerate(swaps, 1):
            i, j = (index for index in swap.call.arguments.values() if type(index) is int)
            rows.append(
                (swap.last, [str(number), str(i), str(j), f"{item(labels[i])} ↔ {item(labels[j])}"])
            )
            labels[i], labels[j] = labels[j], labels[i]
        board.log = Log("Swaps", ["#", "i", "j", "Items"], rows)
        board.say(0, "Each place, from the last, takes any item not yet placed. Press → to begin.")
        if method.fault:
            board.at_fault = rolling_line(trace.steps[0].call.function)
            board.say(0, f"This shuffle is faulty at {code(board.at_fault.text)}: {method.fault}.")
        if wanting:
            sides = int(str(wanting.writes[0].new))
            more = f"The rolls have run out. Add one from 0 to {sides - 1} to go on."
            board.say(len(trace.steps) - 1, more)
        return board


def _read_rolls(text: str) -> tuple[int, ...] | None:
    words = re.findall(r"[^\s,;\[\]]+", within("rolls", text, 8 * MOST_ROLLS))
    if len(words) > MOST_ROLLS:
        raise InputError(f"There are {len(words)} rolls; the limit is {MOST_ROLLS}.")
    return tuple(whole_number(f"Roll {n}", w, 0, 9_999) for n, w in enumerate(words, 1)) or None


LESSON = ShuffleLesson
