"""Places the labelled pointers (head, top, node and so on) so that no two labels overlap."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wardemo.diagram import elements
from wardemo.diagram.arrows import Point
from wardemo.diagram.canvas import Look
from wardemo.diagram.elements import KEPT
from wardemo.diagram.slots import HEIGHT, WIDTH, Slot
from wardemo.diagram.staging import Label

_MONOSPACE_ADVANCE = 0.61


class Tag(NamedTuple):
    """A name beside a slot. One that holds None has no track and no arrow."""

    text: str
    slot: Slot
    style: str
    state: int
    track: str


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
    if tags[0].slot.facing:
        row = sorted(tags, key=lambda tag: tag.slot.x)
        spans = [(tag.slot.x, _width(tag) + tag.slot.size.tag * 0.55) for tag in row]
        looks = map(_above, row, _spread(spans, WIDTH))
    else:
        column = sorted(tags, key=lambda tag: tag.slot.y)
        spans = [(tag.slot.y, tag.slot.size.tag * 1.25) for tag in column]
        looks = map(_beside, column, _spread(spans, HEIGHT))
    return {element: state for each in looks for element, state in each.items()}


@lru_cache(KEPT)
def _above(tag: Tag, x: float) -> Look:
    slot, size = tag.slot, tag.slot.size
    start = slot.top - min(26, max(9, size.gutter - 2.4 * size.tag))
    reach = slot.width / 2 - 8
    tip = slot.x + max(-reach, min(reach, (x - slot.x) * 0.8))
    return _draw(tag, (x, start - size.tag * 0.55), (x, start), (tip, slot.top))


def _beside(tag: Tag, y: float) -> Look:
    slot = tag.slot
    edge, reach = slot.x - slot.width / 2, slot.size.height / 2 - 7
    tip = slot.y + max(-reach, min(reach, (y - slot.y) * 0.8))
    x = edge - (35 if tag.track else 8) - _width(tag) / 2
    return _draw(tag, (x, y), (edge - 30, y), (edge, tip))


def _draw(tag: Tag, centre: Point, start: Point, tip: Point) -> Look:
    style = f"tag {tag.style}"
    drawn = [elements.prop(Label(tag.text, *centre, tag.slot.size.tag, style), tag.track)]
    if tag.track:
        drawn.append(elements.pointer(start, tip, tag.slot, style, tag.track))
    return dict.fromkeys(drawn, tag.state)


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
