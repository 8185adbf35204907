"""The things that a frame shows: each is a stamp, and the place where it goes.

A thing is made once, however often it is shown. Games differ in their cards but not in their
geometry, so elements are kept between films too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from wardemo.diagram.dot import stamps
from wardemo.diagram.dot.stamps import Stamp
from wardemo.diagram.geometry import SMALLEST_TYPE, Point, Slot
from wardemo.diagram.layout import arrows, text
from wardemo.diagram.layout.arrows import NEXT
from wardemo.diagram.staging import Label, Plate, Prop
from wardemo.explain import markup

KEPT = 8192
_ROLES = ("next", "prev")  # as diagram.css knows them


@dataclass(frozen=True, eq=False, slots=True)
class Element:
    """`thread` names the thing shown, so that the player can glide it to its next place."""

    stamp: Stamp
    x: float
    y: float
    thread: str = ""


@lru_cache(KEPT)
def box(slot: Slot, style: str = "box") -> Element:
    return Element(stamps.box(slot.size, slot.cells, slot.facing, style), slot.x, slot.y)


@lru_cache(KEPT)
def item(slot: Slot, value: str, rivals: frozenset[str]) -> Element:
    place = Plate(slot.item_x, slot.y, slot.size.room - 3, 0, "item" if slot.cells else "cell")
    return face(value, place, slot.size.font, rivals)


def face(value: str, place: Plate, size: float, rivals: frozenset[str] = frozenset()) -> Element:
    """An item, fitted to a place. It glides only among places of one style."""
    style = "item red" if markup.is_red(value) else "item"
    stamp = stamps.label(*text.fit(value, place.width, size, rivals), style, False)
    return Element(stamp, place.x, round(place.y, 1), f"{place.style} {value}")


def back(slot: Slot) -> Element:
    return prop(Plate(slot.item_x, slot.y, slot.size.room - 5, slot.size.height - 6, "back"))


def number(slot: Slot, index: int) -> Element:
    return prop(Label(str(index), slot.x, slot.number_y, slot.size.note))


@lru_cache(KEPT)
def link(source: Slot, role: int, target: Slot | None, name: str) -> Sequence[Element]:
    """A null's slash, or an arrow to a neighbour and perhaps its name. None of these if far."""
    if target is None:
        stamp = stamps.line(_from(source, arrows.slash(source, role)), f"slash {_ROLES[role]}")
        return [Element(stamp, source.x, source.y)]
    path = arrows.short(source, role, target)
    if path is None:
        return []
    return [arrow(source, role, path, 26), *map(prop, _name(source, role, path, name))]


def arrow(source: Slot, role: int, path: Sequence[Point], radius: float) -> Element:
    hollow, style = "" if role == NEXT else "o", f"link {_ROLES[role]}"
    marks = f"{hollow}normal", f"{hollow}dot"
    stamp = stamps.arrow(_from(source, path), source.size.arrowhead, style, *marks, radius)
    return Element(stamp, source.x, source.y)


def _name(source: Slot, role: int, path: Sequence[Point], name: str) -> list[Label]:
    """Beside a straight arrow, in the gap between its nodes."""
    size, (x, y), style = source.size, path[-1], f"field {_ROLES[role]}"
    font = max(SMALLEST_TYPE, min(15, size.height // 4))
    length = text.width(name, font) * 0.92
    if source.facing == 0 and size.gap >= font + 6 and length + 8 < source.width:
        return [Label(name, x - 8 - length / 2, y - size.gap / 2, font, style)]
    if y == path[0][1] and length + 3 <= size.gap and size.height >= 14 + 14 * source.cells:
        x += size.gap / 2 * (1 if path[0][0] > x else -1)
        return [Label(name, x, y + (font / 2 + 2.5) * (1 if y > source.y else -1), font, style)]
    return []


def odd_value(source: Slot, role: int) -> Element:
    """For a pointer that holds neither a node nor the null."""
    font = max(SMALLEST_TYPE, source.size.cell)
    return prop(Label("?", arrows.port(source, role)[0], source.y, font, "odd"))


@lru_cache(KEPT)
def pointer(start: Point, tip: Point, slot: Slot, style: str, thread: str) -> Element:
    """The arrow from a tag to its node."""
    stamp = stamps.arrow(_from(slot, (start, tip)), slot.size.arrowhead, style, "normal")
    return Element(stamp, slot.x, slot.y, f"{thread} arrow")


@lru_cache(KEPT)
def prop(what: Prop, thread: str = "") -> Element:
    if isinstance(what, Label):
        stamp = stamps.label(what.text, what.size, what.style, what.left)
    else:
        stamp = stamps.plate(what.width, what.height, what.style)
    return Element(stamp, round(what.x, 1), round(what.y, 1), thread)


def _from(slot: Slot, path: Sequence[Point]) -> tuple[Point, ...]:
    # Rounded, or the same arrow at two places would differ in its last bits.
    return tuple((round(x - slot.x, 2), round(y - slot.y, 2)) for x, y in path)
