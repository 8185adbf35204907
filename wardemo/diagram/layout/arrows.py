"""The path of each arrow. Graphviz draws them, but cannot route among overlapping elements."""

from itertools import pairwise
from math import dist
from typing import TypeAlias

from wardemo.diagram.layout.slots import Slot

Point: TypeAlias = tuple[float, float]
NEXT = 0  # a link's role: its place in Binding.links


def port(slot: Slot, role: int) -> Point:
    """The dot in a pointer's cell. `next` and `prev` run at different heights."""
    side = _side(slot, role)
    rise = side * slot.size.height * 0.2 if slot.cells == 2 else 0
    return slot.x + side * (slot.width - slot.size.cell) / 2, slot.y - rise


def slash(slot: Slot, role: int) -> list[Point]:
    x, _ = port(slot, role)
    across, down = slot.size.cell * 0.26, slot.size.height * 0.27
    return [(x - across, slot.y + down), (x + across, slot.y - down)]


def route(source: Slot, role: int, target: Slot) -> list[Point]:
    """The corners of the arrow, from its dot to its tip."""
    if source.facing == 0:
        return _in_column(source, target)
    size, side = source.size, _side(source, role)
    x, y = port(source, role)
    across, down = target.x - source.x, target.y - source.y
    if down == 0 and 0 < across * side < source.width + size.gap + 2:
        return [(x, y), (target.x - side * target.width / 2, y)]
    if across == 0 and _folds_towards(source, side, target):
        tip_y = port(target, role)[1]
        edge = source.x + side * source.width / 2
        outer = abs(tip_y - y) > abs(down)
        bend = edge + side * (size.arrowhead + (15 if outer else 7))
        return [(x, y), (bend, y), (bend, tip_y), (edge, tip_y)]
    return _through_gutters(source, role, target)


def _side(slot: Slot, role: int) -> int:
    return (slot.facing or 1) * (1 if role == NEXT else -1)


def _folds_towards(source: Slot, side: int, target: Slot) -> bool:
    pitch = source.size.height + source.size.gutter
    return source.fold == target.fold == side and 0 < abs(target.y - source.y) < pitch + 2


def _in_column(source: Slot, target: Slot) -> list[Point]:
    size = source.size
    x, y = port(source, NEXT)
    if 0 < target.y - source.y < size.height + size.gap + 2:
        return [(x, y), (x, target.top)]
    # Round the right-hand side: the tags are on the left.
    edge = source.x + source.width / 2
    span = abs(target.y - source.y) / (size.height + size.gap)
    bend = edge + 26 + 10 * min(span, 5)
    tip_y = target.y + size.height * (0.34 if target.y <= source.y else -0.34)
    return [(x, y), (bend, y), (bend, tip_y), (edge, tip_y)]


def _through_gutters(source: Slot, role: int, target: Slot) -> list[Point]:
    """Under the row, clear of the index numbers; the tags are above it."""
    size = source.size
    x, y = port(source, role)
    span = min(abs(target.x - source.x) / (source.width + size.gap), 5)
    spare = max(0, size.gutter - 46) / 5
    # Arcs that overlap differ in span, in role, or in where they start.
    odd = source.x // (source.width + size.gap) % 2
    depth = size.tag * 1.25 + 1 + spare * (span + 0.3 * odd) + (3 + spare * 0.35) * (role == NEXT)
    lane = source.bottom + depth
    side = 1 if x > target.x else -1
    tip_x = target.item_x + side * size.room * (0.42 if role == NEXT else 0.27)
    path = [(x, y), (x, lane)]
    last_lane = (target.top - size.gutter if target.y > source.y else target.bottom) + depth
    if abs(last_lane - lane) > 2:
        alley = target.x + side * (target.width + size.gap * (0.8 + 0.4 * role)) / 2
        path += [(alley, lane), (alley, last_lane)]
        lane = last_lane
    if target.y > source.y:
        tip_x = target.x + side * (target.width / 2 - size.cell * (0.7 + 0.5 * role))
    return [*path, (tip_x, lane), (tip_x, target.top if target.y > source.y else target.bottom)]


def towards(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def spline(corners: list[Point]) -> list[Point]:
    """Bézier control points for a path with its corners rounded off."""
    points = [corners[0]]
    legs = list(pairwise(corners))
    for index, ((before, corner), (_, after)) in enumerate(pairwise(legs)):
        # An inner leg is shared by two corners; an end leg is this corner's alone.
        arriving = dist(before, corner) / (2 if index else 1)
        leaving = dist(corner, after) / (2 if index < len(legs) - 2 else 1)
        enter = towards(corner, before, min(arriving, 26))
        leave = towards(corner, after, min(leaving, 26))
        points += [
            points[-1],
            enter,
            enter,
            _between(enter, corner),
            _between(leave, corner),
            leave,
        ]
    return [*points, points[-1], corners[-1], corners[-1]]


def _between(end: Point, corner: Point) -> Point:
    return towards(end, corner, dist(end, corner) * 0.6)
