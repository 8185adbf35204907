"""What to say of each shuffle."""

from typing import NamedTuple

from wardemo.game.shuffle import find_method
from wardemo.languages import PYTHON, Function, Language, Place
from wardemo.languages.python import read_code
from wardemo.trace.translation import translate_place


class Shuffle(NamedTuple):
    """A faulty one says what its `fault` is."""

    name: str
    title: str
    fault: str = ""
    # Whether place i is finished once it has had its swap.
    settles: bool = False

    @property
    def label(self) -> str:
        return f"{self.title} (faulty)" if self.fault else self.title

    def line_at_fault(self, language: Language = PYTHON) -> str:
        place = rolling_line(read_code(find_method(self.name).__code__))
        return translate_place(place, language).text if self.fault else ""


SHUFFLES = {
    shuffle.name: shuffle
    for shuffle in (
        Shuffle("fisher-yates", "Fisher-Yates", settles=True),
        Shuffle(
            "sattolo", "Sattolo", "j can never be i, so no item ever stays where it began", True
        ),
        Shuffle(
            "naive",
            "Naive",
            "j comes from the whole list every time, so some orders have more paths than others",
        ),
        Shuffle(
            "random-sort",
            "Random sort",
            "a coin stands in for the comparison, so items tend to stay near where they began",
        ),
    )
}


def find_shuffle(name: str) -> Shuffle:
    find_method(name)  # it refuses a name that is unknown
    return SHUFFLES[name]


def rolling_line(shuffle: Function) -> Place:
    """The line that rolls, which is where each faulty shuffle goes wrong."""
    return Place(shuffle, next(n for n, line in shuffle.meanings.items() if "roll" in line.uses))
