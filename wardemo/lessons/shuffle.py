"""A shuffle on its own: any of the four methods, any items, seeded or with typed rolls."""

from dataclasses import dataclass
from typing import ClassVar, Self

from wardemo.diagram.staging import Chapter, Log, Script, Staging
from wardemo.diagram.text import code, item
from wardemo.game import InputError, Shuffler
from wardemo.game.dice import fresh_seed
from wardemo.game.shuffle import METHODS, SwapLog, find_method
from wardemo.lessons.commands import read_item
from wardemo.lessons.draft import draft
from wardemo.lessons.layouts import TRAY, list_lane, list_slots
from wardemo.lessons.settings import Query, read_items, read_seed, split_words, whole_number
from wardemo.lessons.shuffling import mark_shuffle
from wardemo.structures import DoublyLinkedList
from wardemo.trace import record

TEN_NUMBERS = tuple(str(number) for number in range(1, 11))
MOST_ROLLS = 300


@dataclass(frozen=True)
class ShuffleLesson:
    route: ClassVar[str] = "Shuffle"

    items: tuple[str, ...]
    method: str
    seed: int | None
    rolls: tuple[int, ...] | None

    @classmethod
    def from_query(cls, query: Query) -> Self:
        items = read_items(query.get("items", "")) or TEN_NUMBERS
        method = find_method(query.get("method") or "fisher-yates").name
        seed, rolls = read_seed(query), _read_rolls(query.get("rolls", ""))
        lesson = cls(items, method, fresh_seed() if seed is None and rolls is None else seed, rolls)
        lesson.run()  # only the shuffle itself knows whether the rolls suit it
        return lesson

    def to_query(self) -> dict[str, str]:
        query = {"method": self.method}
        if self.items != TEN_NUMBERS:
            query["items"] = " ".join(self.items)
        if self.rolls is None:
            return query | {"seed": str(self.seed)}
        return query | {"rolls": " ".join(map(str, self.rolls))}

    def run(self) -> SwapLog:
        log = SwapLog(list(self.items))
        self._shuffler().shuffle(log)
        return log

    def _shuffler(self) -> Shuffler:
        return Shuffler(self.seed, method=self.method, rolls=self.rolls)

    def script(self) -> Script:
        method, labels = METHODS[self.method], [read_item(text) for text in self.items]
        items, shuffler = DoublyLinkedList(labels), self._shuffler()
        with record() as recording:
            shuffler.shuffle(items)
        trace, ref = recording.trace, recording.ref(items)
        title = method.label
        slots = list_slots(len(labels), labels)
        chapters = [Chapter("shuffle", title, 0, Staging([list_lane(ref, title, slots)], TRAY))]
        script = draft("Shuffle", trace, chapters, {ref: "the list"})
        script.stride = "operation"
        swaps = mark_shuffle(
            script, 0, len(trace.steps), slots, settles=method.settles, show_range=True
        )

        rows = []
        for number, (swap, (i, j)) in enumerate(zip(swaps, self.run().swaps, strict=True), 1):
            rows.append(
                (swap.last, [str(number), str(i), str(j), f"{item(labels[i])} ↔ {item(labels[j])}"])
            )
            labels[i], labels[j] = labels[j], labels[i]
        script.log = Log("Swaps", ["#", "i", "j", "Items"], rows)
        script.say(0, "Each place, from the last, takes any item not yet placed. Press → to begin.")
        if method.fault:
            function = trace.steps[0].call.function
            line = next(n for n, text in function.lines.items() if text.strip() == method.guilty)
            script.at_fault = (function, line)
            script.say(0, f"This shuffle is faulty at {code(method.guilty)}: {method.fault}.")
        return script


def _read_rolls(text: str) -> tuple[int, ...] | None:
    words = split_words("rolls", text, 8 * MOST_ROLLS)
    if len(words) > MOST_ROLLS:
        raise InputError(f"There are {len(words)} rolls; the limit is {MOST_ROLLS}.")
    return tuple(whole_number(f"Roll {n}", w, 0, 9_999) for n, w in enumerate(words, 1)) or None
