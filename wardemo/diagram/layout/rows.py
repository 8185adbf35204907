"""Fits nodes into a zone, in rows that snake so that neighbours are always side by side."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from wardemo.diagram.geometry import SMALLEST_TYPE, Screen, Size, Slot, Zone
from wardemo.diagram.layout import text
from wardemo.diagram.layout.survey import NOWHERE, Needs, Where
from wardemo.diagram.layout.tracks import MARGIN_PITCH
from wardemo.diagram.staging import is_stacked
from wardemo.specs.spec import Spec


class Kind(NamedTuple):
    """What the rows depend on, of a spec."""

    cells: int
    numbered: bool
    stacked: bool

    @classmethod
    def of(cls, spec: Spec) -> "Kind":
        return cls(len(spec.binding.links), spec.has_indexes, is_stacked(spec))


class Rows(NamedTuple):
    """A way to lay a lane out."""

    kind: Kind
    size: Size
    below: int  # the room under a row
    knots: Where  # the slots whose rows have tracks
    perches: Where
    margin: float
    per_row: int

    @property
    def pitch(self) -> int:
        """Of a row with no knots."""
        return self.size.reach + self.size.tag + 1 + self.size.height + self.below

    def row(self, number: int) -> tuple[Size, int]:
        """The measures of one row, and its height."""
        size = self.size
        if not self._holds(number, self.knots):
            return size._replace(tracks=(0, 0), perch=0), self.pitch
        if not self._holds(number, self.perches):
            size = size._replace(perch=0)
        below = size.perch + size.height + self.below if size.perch else size.tracks[1] + 3
        return size, self.pitch + max(0, below - self.below)

    def _holds(self, row: int, slots: Where) -> bool:
        return slots is None or any(slot // self.per_row == row for slot in slots)

    def height(self, count: int) -> int:
        return sum(self.row(number)[1] for number in range(ceil(count / self.per_row)))

    def capacity(self, zone: Zone) -> int:
        return max(1, int(zone.height // self.pitch)) * self.per_row


def measure(font: int, longest: float, cells: int) -> Size:
    """The closest that nodes in this type can stand."""
    room = ceil(max(longest, text.CARD) * font) + (4 if font < 24 else 12)
    height = round(font * (1.42 if font < 24 else 1.68))
    gap = max(11, round(font * (0.85 if cells == 2 else 0.7)))
    tag = min(20, max(SMALLEST_TYPE, round(font * 0.6)))
    return Size(font, room, round(font * 0.58), height, gap, tag, 6 if font <= 16 else font // 2)


def plan(kind: Kind, needs: Needs, font: int, width: float, *, roomy: bool = True) -> Rows:
    """As many to a row as will go. Unless it is `roomy`, long arrows run where the indexes were."""
    size = measure(font, needs.longest, kind.cells)
    below = size.note + 1 if kind.numbered else 4
    if needs.tracks:
        first = max(below + 5, 14) if roomy else 9
        last = first + round((needs.tracks - 1) * max(3, font * (0.26 if roomy else 0.2)))
        size = size._replace(tracks=(first, last), margin=ceil(needs.tracks / 2))
    if needs.perches != NOWHERE and roomy:
        size = size._replace(perch=size.tracks[1] + 11)
    pitch = size.room + kind.cells * size.cell + size.gap
    edge = 8 if font < 20 else 16
    if needs.slots * (pitch + font // 3) - size.gap <= width - 2 * edge:
        return Rows(kind, size, below, needs.knots, needs.perches, edge, needs.slots)
    margin = size.turn + (2 if font < 16 else 6) + MARGIN_PITCH * size.margin
    per_row = max(1, int((width - 2 * margin + size.gap) // pitch))
    if needs.knots:  # evened out now, since that decides which rows are tall
        per_row = ceil(needs.slots / ceil(needs.slots / per_row))
    return Rows(kind, size, below, needs.knots, needs.perches, margin, per_row)


def best(kind: Kind, needs: Needs, zone: Zone, screen: Screen) -> Rows:
    """The first of the plans that fits. If none does, the tightest."""
    for rows in _plans(kind, needs, zone.width, screen):
        node = rows.size.room + kind.cells * rows.size.cell
        across = rows.per_row >= min(2, needs.slots) and node <= zone.width - 2 * rows.margin
        if across and rows.height(needs.slots) <= zone.height:
            break
    return rows


def _plans(kind: Kind, needs: Needs, width: float, screen: Screen) -> Iterator[Rows]:
    """Best first: one row; several; no room to spare; small type; and at last words cut short."""
    comfortable = range(screen.largest, screen.comfortable - 1, -1)
    in_one_row = (plan(kind, needs, font, width) for font in comfortable)
    yield from (rows for rows in in_one_row if rows.per_row >= needs.slots)
    for font in comfortable[screen.largest // 4 :]:
        yield plan(kind, needs, font, width)
    if needs.perches:  # a node that is born beside its gap is worth slightly smaller type
        for font in range(screen.comfortable - 1, round(screen.comfortable * 0.85), -1):
            yield plan(kind, needs, font, width)
    for font in range(screen.largest * 3 // 4, screen.smallest - 1, -1):
        yield plan(kind, needs, font, width, roomy=False)
    while needs.longest > text.CARD:
        needs = needs._replace(longest=needs.longest * 0.9)
        yield plan(kind, needs, screen.smallest, width, roomy=False)


def loosened(rows: Rows, count: int, zone: Zone) -> Rows:
    """With rows of even length, and the spare room given to the arrows."""
    size, lines = rows.size, ceil(count / rows.per_row)
    per_row = ceil(count / lines)
    nodes = per_row * (size.room + rows.kind.cells * size.cell)
    gap = min(size.font * 1.45, (zone.width - 2 * rows.margin - nodes) / max(1, per_row - 1))
    spare = max(0, int((zone.height - rows.height(count)) // lines))
    reach = min(spare // 2, max(0, round(size.font * 0.75) - size.reach))
    size = size._replace(gap=max(size.gap, int(gap)), reach=size.reach + reach)
    below = rows.below + min(spare - reach, size.font // 2)
    if size.margin and not size.perch:
        first, last = size.tracks
        size = size._replace(tracks=(first, last + min(spare - reach, (last - first) // 2)))
    return rows._replace(size=size, below=below, per_row=per_row)


# Cached, so that films share slots, and with them the elements that stand there.
@lru_cache(256)
def slots(rows: Rows, count: int, zone: Zone) -> Sequence[Slot]:
    """From the top of the zone, and centred in it. A stack's arrows point back to its start."""
    size, (cells, _, stacked), per_row = rows.size, rows.kind, rows.per_row
    width = size.room + cells * size.cell
    pitch = width + size.gap
    left = round(zone.centre[0] - pitch * (per_row - 1) / 2)
    span = (left - width / 2, left + pitch * (per_row - 1) + width / 2)
    if count <= per_row:
        span = (zone.left + 4, zone.right - 4)
    found, top = [], zone.top
    for row in range(ceil(count / per_row)):
        measures, height = rows.row(row)
        y, way = round(top + size.reach + size.tag + 1 + size.height / 2), -1 if row % 2 else 1
        for place in range(min(per_row, count - row * per_row)):
            x = left + pitch * (place if way == 1 else per_row - 1 - place)
            fold = way if place == per_row - 1 else -way if place == 0 and row else 0
            found.append(Slot(x, y, measures, cells, -way if stacked else way, span, row, fold))
        top += height
    return tuple(found)
