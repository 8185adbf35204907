"""The paths of arrows between neighbours. Graphviz draws them, but cannot route them.

Any other arrow needs a track: see tracks.py.
"""

from itertools import pairwise
from math import dist

from wardemo.diagram.geometry import Point, Slot

NEXT = 0  # a link's role: its place in Binding.links


def port(slot: Slot, role: int) -> Point:
    """The dot in a pointer's cell. Arrows that run opposite ways do so at different heights."""
    side = _side(slot, role)
    rise = side * 0.2 if slot.cells == 2 else -0.26 * slot.mirrored
    return slot.x + side * (slot.width - slot.size.cell) / 2, slot.y - rise * slot.size.height


def slash(slot: Slot, role: int) -> list[Point]:
    x, _ = port(slot, role)
    across, down = slot.size.cell * 0.26, slot.size.height * 0.27
    return [(x - across, slot.y + down), (x + across, slot.y - down)]


def short(source: Slot, role: int, target: Slot) -> list[Point] | None:
    """The corners of the arrow, from its dot to its tip, if the two nodes are neighbours."""
    size, side = source.size, _side(source, role)
    x, y = port(source, role)
    across, down = target.x - source.x, target.y - source.y
    if source.facing == 0:
        return [(x, y), (x, target.top)] if 0 < down < size.height + size.gap + 2 else None
    if source.perched or target.perched:
        return _with_perch(source, (x, y), target)
    if down == 0 and 0 < across * side < source.width + size.gap + 2:
        return [(x, y), (target.x - side * target.width / 2, y)]
    # Even rows turn on the right, into the row below.
    partner = source.row + (side if source.row % 2 == 0 else -side)
    if across == 0 and source.fold == target.fold == side and target.row == partner:
        tip_y, edge = target.y + source.y - y, source.x + side * source.width / 2
        inner = (y - source.y) * down > 0 if source.cells == 2 else not source.mirrored
        bend = edge + side * (size.turn - inner * size.font * 0.33)
        return [(x, y), (bend, y), (bend, tip_y), (edge, tip_y)]
    return None


def _side(slot: Slot, role: int) -> int:
    return (slot.facing or 1) * (1 if role == NEXT else -1)


def _with_perch(source: Slot, dot: Point, target: Slot) -> list[Point] | None:
    """A perched node lies under the gap between two others, and overlaps both."""
    if (
        source.row != target.row
        or source.y == target.y
        or abs(dot[0] - target.x) > target.width / 2
    ):
        return None
    if source.perched:
        return [dot, (dot[0], target.bottom)]
    tip_x = target.x + (dot[0] - target.x) * 0.3
    return [dot, (dot[0], source.bottom + source.size.note * 0.5), (tip_x, target.top)]


def towards(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def spline(corners: list[Point], radius: float) -> list[Point]:
    """Bézier control points for a path with its corners rounded off."""
    points = [corners[0]]
    legs = list(pairwise(corners))
    for index, ((before, corner), (_, after)) in enumerate(pairwise(legs)):
        # An inner leg is shared by two corners; an end leg is this corner's alone.
        arriving = dist(before, corner) / (2 if index else 1)
        leaving = dist(corner, after) / (2 if index < len(legs) - 2 else 1)
        enter = towards(corner, before, min(arriving, radius))
        leave = towards(corner, after, min(leaving, radius))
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
