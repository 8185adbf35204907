"""Places the labelled pointers (head, top, node and so on) so that no two labels overlap."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from wardemo.diagram.frames import elements
from wardemo.diagram.frames.canvas import GHOST, Look
from wardemo.diagram.frames.elements import KEPT
from wardemo.diagram.geometry import Point, Slot
from wardemo.diagram.layout.text import MONOSPACE
from wardemo.diagram.staging import Label


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    """A name beside a slot. One that holds no node has no thread and no arrow."""

    text: str
    slot: Slot
    style: str
    state: int
    thread: str


# Equal tags are one object, so that the cache below compares them at no cost.
make = lru_cache(KEPT)(Tag)


def look(tags: Iterable[Tag]) -> Look:
    """Tags only compete within a row or a column, so each of those is laid out on its own."""
    lines: dict[tuple[float, float], tuple[Tag, ...]] = {}
    for tag in tags:
        slot = tag.slot
        line = (slot.x, 0) if slot.beside and tag.thread else (slot.span[0], slot.y)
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
        if ghost.state == GHOST != tag.state and ghost.thread == tag.thread and _near(ghost, tag)
    }
    labelled = [tag for tag in tags if tag not in ghosts.values()]
    slot = tags[0].slot
    low, high = (slot.top, slot.bottom + slot.size.tag) if slot.perched else slot.span
    # Where they cannot all fit the oldest variables give way; their pane still lists them.
    for tag in [tag for tag in labelled if tag.style == "local"][:-1]:
        if sum(map(_length, labelled)) > high - low:
            labelled.remove(tag)
    labelled.sort(key=lambda tag: (tag.slot.x, tag.slot.y, _lean(tag, ghosts.get(tag))))
    spans = [(tag.slot.y if slot.beside else tag.slot.x, _length(tag)) for tag in labelled]
    drawn: Look = {}
    for tag, place in zip(labelled, _spread(spans, low, high), strict=True):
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


def _draw(tag: Tag, place: float, ghost: Tag | None) -> Look:
    slot, size, style = tag.slot, tag.slot.size, f"tag {tag.style}"
    if slot.beside and not tag.thread:
        start = centre = (slot.x, slot.bottom + size.tag * 0.7)
    elif slot.beside:
        start = (slot.x + slot.beside * (slot.width / 2 + max(size.reach, 17)), place)
        centre = (start[0] + slot.beside * (3 + _width(tag) / 2), place)
    else:
        start = (place, slot.top - size.reach)
        centre = (place, start[1] - size.tag * 0.55)
    drawn = {elements.prop(Label(tag.text, *centre, size.tag, style), tag.thread): tag.state}
    if tag.thread:
        drawn[elements.pointer(start, _tip(slot, place), slot, style, tag.thread)] = tag.state
    if ghost:
        drawn[elements.pointer(start, _tip(ghost.slot, place), ghost.slot, style, "ghost")] = GHOST
    return drawn


def _tip(slot: Slot, place: float) -> Point:
    """On the node's edge, as near to the label as its corners allow."""
    middle, half = (slot.y, slot.size.height / 2) if slot.beside else (slot.x, slot.width / 2)
    reach = max(half - 8, half * 0.6)
    along = middle + max(-reach, min(reach, (place - middle) * 0.8))
    return (slot.x + slot.beside * slot.width / 2, along) if slot.beside else (along, slot.top)


def _length(tag: Tag) -> float:
    """The room that it takes along its row or column."""
    size = tag.slot.size.tag
    return size * 1.15 if tag.slot.beside else _width(tag) + size * (0.6 if tag.thread else 1.2)


def _width(tag: Tag) -> float:
    return len(tag.text) * tag.slot.size.tag * MONOSPACE


def _spread(spans: list[tuple[float, float]], low: float, high: float) -> list[float]:
    """Centres for (wanted centre, length) spans: those that would collide line up as one run."""
    runs: list[tuple[float, float, float, list[float]]] = []
    for wanted, length in spans:
        lengths = [length]
        while True:
            start = max(low, min(wanted / len(lengths) - length / 2, high - length))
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
