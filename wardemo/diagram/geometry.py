"""Screens, zones and the places for nodes, in pixels from the top left of the canvas."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
SMALLEST_TYPE = 12


class Screen(NamedTuple):
    """A canvas. A narrow one is shown at its own size, and is as tall as its picture needs."""

    name: str
    width: int
    height: int
    bar: int  # the height of a heading
    # Type sizes for items: the largest, the least that is worth keeping to one row, the least.
    largest: int
    comfortable: int
    smallest: int


WIDE = Screen("wide", 860, 500, bar=46, largest=36, comfortable=19, smallest=14)
NARROW = Screen("narrow", 366, 520, bar=26, largest=26, comfortable=14, smallest=SMALLEST_TYPE)


class Zone(NamedTuple):
    """A rectangle of the canvas."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return round(self.left + self.width / 2), round(self.top + self.height / 2)

    def without(self, top: float) -> "Zone":
        return self._replace(top=self.top + top, height=self.height - top)

    def across(self, shares: Sequence[float]) -> list["Zone"]:
        """Side by side."""
        parts = _divide(self.left, self.width, shares)
        return [self._replace(left=left, width=width) for left, width in parts]

    def down(self, shares: Sequence[float]) -> list["Zone"]:
        """One above another."""
        parts = _divide(self.top, self.height, shares)
        return [self._replace(top=top, height=height) for top, height in parts]


def _divide(start: float, length: float, shares: Sequence[float]) -> list[tuple[float, float]]:
    lengths = [length * share // sum(shares) for share in shares]
    return list(zip(accumulate(lengths, initial=start), lengths, strict=False))


class Size(NamedTuple):
    """The measures of a node and of the space round it."""

    font: int
    room: int  # the item's cell
    cell: int  # a pointer's cell
    height: int
    gap: int  # to the neighbour
    tag: int  # the type size of pointer names
    reach: int  # the length of a name's arrow
    # How far below a row its long arrows may run, and where a new node may be born; or 0.
    tracks: tuple[int, int] = (0, 0)
    perch: int = 0
    margin: int = 0  # the number of tracks at each end of the rows

    @property
    def arrowhead(self) -> float:
        return min(10.0, max(6.0, self.font * 0.36))

    @property
    def turn(self) -> float:
        """How far beyond the end of a row the arrows to the next row go."""
        return self.arrowhead + self.font * 0.6

    @property
    def note(self) -> int:
        """The type size of indexes."""
        return max(SMALLEST_TYPE, self.tag - 2)


@dataclass(frozen=True, eq=False, slots=True)
class Slot:
    """A node's centre. `facing` is the side of its `next` cell: 1 right, -1 left, 0 downwards."""

    x: float
    y: float
    size: Size
    cells: int  # for pointers
    facing: int
    span: tuple[float, float]  # the ends of its row or column
    row: int = 0
    fold: int = 0  # where the row turns beside this slot: 1 right, -1 left, 0 neither
    beside: int = 0  # where its tags go: 1 right, -1 left, 0 above
    mirrored: bool = False

    @property
    def width(self) -> int:
        return self.size.room + self.cells * self.size.cell

    @property
    def top(self) -> float:
        return self.y - self.size.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.size.height / 2

    @property
    def item_x(self) -> float:
        return self.x - (self.facing or 1) * self.size.cell / 2 if self.cells == 1 else self.x

    @property
    def number_y(self) -> float:
        return self.bottom + self.size.note * 0.6 + 1

    @property
    def perched(self) -> bool:
        """Whether it is beside its row, and not in it."""
        return bool(self.facing and self.beside)
