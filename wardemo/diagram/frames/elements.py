"""The things that a frame shows: each is a stamp, and the place where it goes.

Games differ in their cards but not in their geometry, so elements are kept between films.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from wardemo.diagram.dot import stamps
from wardemo.diagram.dot.stamps import Stamp
from wardemo.diagram.layout import arrows, text
from wardemo.diagram.layout.arrows import NEXT, Point
from wardemo.diagram.layout.slots import Slot
from wardemo.diagram.staging import Label, Prop
from wardemo.explain import markup

KEPT = 8192


@dataclass(frozen=True, eq=False, slots=True)
class Element:
    """`track` names the thing shown, so that the player can glide it to its next place."""

    stamp: Stamp
    x: float
    y: float
    track: str = ""


@lru_cache(KEPT)
def box(slot: Slot, style: str = "box") -> Element:
    return Element(stamps.box(slot.size, slot.cells, slot.facing, style), slot.x, slot.y)


@lru_cache(KEPT)
def item(slot: Slot, value: str) -> Element:
    return card(value, slot.item_x, slot.y, slot.size.room - 2, slot.size.font)


def card(value: str, x: float, y: float, room: float, size: float) -> Element:
    style = "item red" if markup.is_red(value) else "item"
    return Element(stamps.label(*text.fit(value, room, size), style, False), x, y, f"item {value}")


def number(slot: Slot, index: int) -> Element:
    return prop(Label(str(index), slot.x, slot.number_y, slot.size.tag - 1))


@lru_cache(KEPT)
def link(source: Slot, role: int, target: Slot | None) -> Element:
    style, hollow = ("next", "") if role == NEXT else ("prev", "o")
    if target is None:
        stamp = stamps.line(_from(source, arrows.slash(source, role)), f"slash {style}")
    else:
        path, head = _from(source, arrows.route(source, role, target)), source.size.arrowhead
        stamp = stamps.arrow(path, head, f"link {style}", f"{hollow}normal", f"{hollow}dot")
    return Element(stamp, source.x, source.y)


@lru_cache(KEPT)
def pointer(start: Point, tip: Point, slot: Slot, style: str, track: str) -> Element:
    """The arrow from a tag to its node."""
    stamp = stamps.arrow(_from(slot, (start, tip)), slot.size.arrowhead, style, "normal")
    return Element(stamp, slot.x, slot.y, f"{track} arrow")


@lru_cache(KEPT)
def prop(what: Prop, track: str = "") -> Element:
    if isinstance(what, Label):
        stamp = stamps.label(what.text, what.size, what.style, what.left)
    else:
        stamp = stamps.plate(what.width, what.height, what.style, what.behind)
    return Element(stamp, round(what.x, 1), round(what.y, 1), track)


def _from(slot: Slot, path: Sequence[Point]) -> tuple[Point, ...]:
    # Rounded, or the same arrow at two places would differ in its last bits.
    return tuple((round(x - slot.x, 2), round(y - slot.y, 2)) for x, y in path)
