"""Places the labelled pointers (head, top, node and so on) so that no two labels overlap."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from wardemo.diagram.frames import elements
from wardemo.diagram.frames.canvas import GHOST, Look
from wardemo.diagram.frames.elements import KEPT
from wardemo.diagram.layout.arrows import Point
from wardemo.diagram.layout.slots import HEIGHT, WIDTH, Slot
from wardemo.diagram.staging import Label

_MONOSPACE_ADVANCE = 0.61


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    """A name beside a slot. One that holds None has no track and no arrow."""

    text: str
    slot: Slot
    style: str
    state: int
    track: str


# Equal tags are one object, so that the caches below compare them at no cost.
make = lru_cache(KEPT)(Tag)


def look(tags: Iterable[Tag]) -> Look:
    """Tags only compete within a row or a column, so each of those is laid out on its own."""
    lines: dict[float, tuple[Tag, ...]] = {}
    for tag in tags:
        line = tag.slot.y if tag.slot.facing else -tag.slot.x
        lines[line] = (*lines[line], tag) if line in lines else (tag,)
    drawn: Look = {}
    for group in lines.values():
        drawn |= _line(group)
    return drawn


@lru_cache(KEPT)
def _line(tags: tuple[Tag, ...]) -> Look:
    # A pointer that moved next door keeps one label, with its old arrow as a ghost.
    ghosts = {
        tag: ghost
        for ghost in tags
        for tag in tags
        if ghost.state == GHOST != tag.state and ghost.track == tag.track and _near(ghost, tag)
    }
    labelled = [tag for tag in tags if tag not in ghosts.values()]
    in_row = tags[0].slot.facing != 0
    labelled.sort(key=lambda tag: (tag.slot.x, tag.slot.y, _lean(tag, ghosts.get(tag))))
    if in_row:
        spans = [(tag.slot.x, _width(tag) + tag.slot.size.tag * 0.55) for tag in labelled]
    else:
        spans = [(tag.slot.y, tag.slot.size.tag * 1.25) for tag in labelled]
    drawn: Look = {}
    for tag, place in zip(labelled, _spread(spans, WIDTH if in_row else HEIGHT), strict=True):
        drawn |= _draw(tag, place, ghosts.get(tag))
    return drawn


def _near(one: Tag, other: Tag) -> bool:
    a, b = one.slot, other.slot
    return (
        abs(a.x - b.x) < a.width + a.size.gap + 2
        and abs(a.y - b.y) < a.size.height + a.size.gap + 2
    )


def _lean(tag: Tag, ghost: Tag | None) -> float:
    """Among tags on one node, the one with a ghost stands on the ghost's side."""
    return ghost.slot.x - tag.slot.x + ghost.slot.y - tag.slot.y if ghost else 0


@lru_cache(KEPT)
def _draw(tag: Tag, place: float, ghost: Tag | None) -> Look:
    slot, size, style = tag.slot, tag.slot.size, f"tag {tag.style}"
    if slot.facing:
        start = (place, slot.top - min(26, max(9, size.gutter - 2.4 * size.tag)))
        centre = (place, start[1] - size.tag * 0.55)
    else:
        start = (slot.x - slot.width / 2 - 30, place)
        centre = (start[0] - (5 if tag.track else -22) - _width(tag) / 2, place)
    drawn = {elements.prop(Label(tag.text, *centre, size.tag, style), tag.track): tag.state}
    if tag.track:
        drawn[elements.pointer(start, _tip(slot, place), slot, style, tag.track)] = tag.state
    if ghost:
        drawn[elements.pointer(start, _tip(ghost.slot, place), ghost.slot, style, "ghost")] = GHOST
    return drawn


def _tip(slot: Slot, place: float) -> Point:
    """On the node's edge, as near to the label as its corners allow."""
    middle, reach = (
        (slot.x, slot.width / 2 - 8) if slot.facing else (slot.y, slot.size.height / 2 - 9)
    )
    along = middle + max(-reach, min(reach, (place - middle) * 0.8))
    return (along, slot.top) if slot.facing else (slot.x - slot.width / 2, along)


def _width(tag: Tag) -> float:
    return len(tag.text) * tag.slot.size.tag * _MONOSPACE_ADVANCE


def _spread(spans: list[tuple[float, float]], limit: float) -> list[float]:
    """Centres for (wanted centre, length) spans: those that would collide line up as one run."""
    runs: list[tuple[float, float, float, list[float]]] = []
    for wanted, length in spans:
        lengths = [length]
        while True:
            start = max(2, min(wanted / len(lengths) - length / 2, limit - 2 - length))
            if not runs or runs[-1][0] + runs[-1][1] <= start:
                break
            _, more_length, more_wanted, more = runs.pop()
            length, wanted, lengths = length + more_length, wanted + more_wanted, more + lengths
        runs.append((start, length, wanted, lengths))
    centres: list[float] = []
    for start, _, _, lengths in runs:
        for length in lengths:
            centres.append(round(start + length / 2))
            start += length
    return centres
