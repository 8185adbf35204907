"""Fixed places for nodes. Coordinates are in pixels, from the top left of the canvas."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

WIDTH, HEIGHT = 860, 500


class Screen(NamedTuple):
    """A canvas to lay a picture out on."""

    name: str
    width: int
    height: int


WIDE, NARROW = Screen("wide", WIDTH, HEIGHT), Screen("narrow", 366, 440)


class Size(NamedTuple):
    """The measures of a node and of the space round it."""

    font: float
    room: int  # the item's cell
    cell: int  # a pointer's cell
    height: int
    gap: int  # to the neighbour
    gutter: int  # between rows, for tags and arcs
    tag: float  # the type size of pointer names

    def width(self, cells: int) -> int:
        return self.room + cells * self.cell

    @property
    def arrowhead(self) -> float:
        return min(10.0, max(6.0, self.font * 0.36))


@dataclass(frozen=True, eq=False, slots=True)
class Slot:
    """A node's centre. `facing` is the side of its `next` cell: 1 right, -1 left, 0 downwards."""

    x: float
    y: float
    size: Size
    cells: int
    facing: int
    # Where the row folds beside this slot: 1 right, -1 left, 0 neither.
    fold: int = 0

    @property
    def width(self) -> int:
        return self.size.width(self.cells)

    @property
    def top(self) -> float:
        return self.y - self.size.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.size.height / 2

    @property
    def item_x(self) -> float:
        return self.x if self.cells == 2 else self.x - (self.facing or 1) * self.size.cell / 2

    @property
    def number_y(self) -> float:
        return self.bottom + self.size.tag * 0.68


# Cached, so that films share slots, and with them the elements that stand there.
@lru_cache(256)
def rows(
    count: int, per_row: int, size: Size, cells: int, top: float, *, centre: float = WIDTH / 2
) -> Sequence[Slot]:
    """Rows that snake, so that neighbours in the chain are always neighbours on screen."""
    pitch = size.width(cells) + size.gap
    left = centre - pitch * (min(count, per_row) - 1) / 2
    slots = []
    for index in range(count):
        row, place = divmod(index, per_row)
        facing = -1 if row % 2 else 1
        x = left + pitch * (place if facing == 1 else per_row - 1 - place)
        y = top + size.height / 2 + row * (size.height + size.gutter)
        fold = facing if place == per_row - 1 else -facing if place == 0 and row else 0
        slots.append(Slot(round(x), round(y), size, cells, facing, fold))
    return tuple(slots)


def rows_height(count: int, per_row: int, size: Size) -> int:
    return ceil(count / per_row) * (size.height + size.gutter) - size.gutter


def turned(slots: Sequence[Slot]) -> list[Slot]:
    """The same places, for a chain that runs the other way."""
    return [Slot(s.x, s.y, s.size, s.cells, -s.facing, s.fold) for s in slots]


def column(count: int, size: Size, x: float, bottom: float) -> Sequence[Slot]:
    """A stack that reads from the top down. The first slot is the lowest."""
    pitch = size.height + size.gap
    return [Slot(x, round(bottom - size.height / 2 - pitch * n), size, 1, 0) for n in range(count)]
