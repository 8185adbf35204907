"""Gives each long arrow a track of its own.

It runs under its row, where there are no tags, and changes rows only in the margins.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from math import dist
from typing import TypeAlias

from wardemo.diagram.geometry import Point, Slot
from wardemo.diagram.layout.arrows import port

MARGIN_PITCH = 4
COLUMN_MARGIN = 50
_AMPLE = 9  # between two arrows

Link: TypeAlias = tuple[Slot, int, Slot]  # a source, a role and a target
Path: TypeAlias = tuple[Point, ...]


class Tracks:
    """An arrow keeps its path for as long as its owner asks for it."""

    def __init__(self) -> None:
        self.paths: dict[Hashable, dict[Link, Path]] = {}
        self.perched: Sequence[Slot] = ()  # their own arrows go straight up

    def route(self, owner: Hashable, links: Sequence[Link]) -> dict[Link, Path]:
        old = self.paths.pop(owner, {})
        paths = {link: old[link] for link in links if link in old}
        if links:
            self.paths[owner] = paths
        for link in links:
            if link not in paths:
                paths[link] = self._find(*link)
        return paths

    def _find(self, source: Slot, role: int, target: Slot) -> Path:
        dot = port(source, role)
        if source.facing == 0:
            return self._beside_column(dot, target)
        if source.row == target.row:
            # A link to the node itself goes the long way round, so that it is seen as a loop.
            ys, loop = _under(source), source is target
            tip = self._tip(target, 2 * target.x - dot[0] if loop else dot[0])
            y = self._clearest(
                ys[len(ys) // 2 :] + ys if loop else ys, lambda y: ((dot[0], y), (tip[0], y))
            )
            return dot, (dot[0], y), (tip[0], y), tip
        ways = [self._by_margin(source, dot, target, side) for side in (-1, 1)]
        return max(ways, key=lambda path: (min(self._room(path[1:]), MARGIN_PITCH), -_length(path)))

    def _by_margin(self, source: Slot, dot: Point, target: Slot, side: int) -> Path:
        edge = source.span[side > 0] + side * source.size.turn
        xs = [edge + side * MARGIN_PITCH * (n + 1) for n in range(source.size.margin)]
        ys = (*_under(source), *_under(target))
        x = self._clearest(xs or [edge], lambda x: ((x, min(ys)), (x, max(ys))))
        tip = self._tip(target, x)
        out = self._clearest(_under(source), lambda y: ((dot[0], y), (x, y)))
        back = self._clearest(_under(target), lambda y: ((x, y), (tip[0], y)))
        return dot, (dot[0], out), (x, out), (x, back), (tip[0], back), tip

    def _tip(self, target: Slot, origin: float) -> Point:
        """On the item's cell, clear of its index, and on the near side if that is free."""
        size, near = target.size, 1 if origin > target.x else -1
        y, floor = (target.top if target.perched else target.bottom), _under(target)[-1]
        offsets = (size.room / 2 - 2, -size.room / 2 + 2, size.room * 0.28, -size.room * 0.28)
        xs = [target.item_x + near * offset for offset in offsets]
        taken = [port(slot, role)[0] for slot in self.perched for role in range(slot.cells)]
        xs = [x for x in xs if all(abs(x - other) > 3 for other in taken)] or xs
        return self._clearest(xs, lambda x: ((x, y), (x, floor + 1))), y

    def _beside_column(self, dot: Point, target: Slot) -> Path:
        """On the right: the tags are on the left."""
        edge, height = target.x + target.width / 2, target.size.height
        ys = [target.y + height * share for share in (-0.36, 0.36, -0.18, 0.18)]
        y = self._clearest(ys, lambda y: ((edge, y), (edge + 20, y)))
        xs = [edge + COLUMN_MARGIN - 4 - 5 * n for n in (2, 3, 4, 5, 1, 0)]
        x = self._clearest(xs, lambda x: ((x, dot[1]), (x, y)))
        return dot, (x, dot[1]), (x, y), (edge, y)

    def _clearest(self, places: Iterable[float], leg: Callable[[float], Path]) -> float:
        """The first place with ample room, or else the one with the most."""
        return max(places, key=lambda place: self._room(leg(place)))

    def _room(self, path: Path) -> float:
        """How near the path comes to running along another."""
        others = [
            leg for paths in self.paths.values() for p in paths.values() for leg in pairwise(p)
        ]
        room: float = _AMPLE
        for a, b in pairwise(path):
            along = int(a[0] == b[0])
            low, high = sorted((a[along], b[along]))
            for c, d in others:
                near = min(c[along], d[along]) < high + 6 and low - 6 < max(c[along], d[along])
                if near and c[1 - along] == d[1 - along]:
                    room = min(room, abs(c[1 - along] - a[1 - along]))
        return room


def _under(slot: Slot) -> list[float]:
    """The heights at which an arrow may run under a slot's row."""
    floor = slot.top - slot.size.perch if slot.perched else slot.bottom
    first, last = slot.size.tracks if any(slot.size.tracks) else (9, 15)
    count = min(9, (last - first) // 3 + 1)
    return [round(floor + first + (last - first) * n / max(1, count - 1), 1) for n in range(count)]


def _length(path: Path) -> float:
    return sum(dist(a, b) for a, b in pairwise(path))
