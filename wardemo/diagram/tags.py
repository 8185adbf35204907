"""Places the labelled pointers (head, top, node and so on) so that no two labels overlap."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from wardemo.diagram.arrows import Point
from wardemo.diagram.slots import HEIGHT, WIDTH, Slot

_MONOSPACE_ADVANCE = 0.61


class Tag(NamedTuple):
    """A name beside a slot. One that holds None has no arrow."""

    text: str
    slot: Slot
    style: str
    state: int
    track: str
    arrow: bool = True


def place(tags: Sequence[Tag]) -> Iterator[tuple[Tag, Point, list[Point]]]:
    """Each tag with its label's centre and its arrow: above a row, or left of a column."""
    groups: defaultdict[tuple[bool, float], list[Tag]] = defaultdict(list)
    for tag in tags:
        in_row = tag.slot.facing != 0
        groups[in_row, tag.slot.y if in_row else tag.slot.x].append(tag)
    for (in_row, _), group in groups.items():
        yield from _above_row(group) if in_row else _beside_column(group)


def _above_row(tags: list[Tag]) -> Iterator[tuple[Tag, Point, list[Point]]]:
    tags.sort(key=lambda tag: tag.slot.x)
    spans = [(tag.slot.x, _width(tag) + tag.slot.size.tag * 0.55) for tag in tags]
    for tag, x in zip(tags, _spread(spans, WIDTH), strict=True):
        slot, size = tag.slot, tag.slot.size
        length = min(26, max(9, size.gutter - 2.25 * size.tag))
        reach = slot.width / 2 - 8
        tip = slot.x + max(-reach, min(reach, (x - slot.x) * 0.8))
        start = slot.top - length
        yield tag, (x, start - size.tag * 0.55), [(x, start), (tip, slot.top)]


def _beside_column(tags: list[Tag]) -> Iterator[tuple[Tag, Point, list[Point]]]:
    tags.sort(key=lambda tag: tag.slot.y)
    spans = [(tag.slot.y, tag.slot.size.tag * 1.25) for tag in tags]
    for tag, y in zip(tags, _spread(spans, HEIGHT), strict=True):
        slot = tag.slot
        edge = slot.x - slot.width / 2
        if not tag.arrow:
            yield tag, (edge - 4 - _width(tag) / 2, y), []
            continue
        reach = slot.size.height / 2 - 7
        tip = slot.y + max(-reach, min(reach, (y - slot.y) * 0.8))
        yield tag, (edge - 35 - _width(tag) / 2, y), [(edge - 30, y), (edge, tip)]


def _width(tag: Tag) -> float:
    return len(tag.text) * tag.slot.size.tag * _MONOSPACE_ADVANCE


def _spread(spans: list[tuple[float, float]], limit: float) -> list[float]:
    """Centres for (wanted centre, length) spans: those that would collide line up as one."""
    runs: list[tuple[float, float, list[tuple[float, float]]]] = []
    for span in spans:
        members = [span]
        while True:
            length = sum(size for _, size in members)
            start = fmean(wanted for wanted, _ in members) - length / 2
            start = max(2, min(start, limit - 2 - length))
            if not runs or runs[-1][1] <= start:
                break
            members = runs.pop()[2] + members
        runs.append((start, start + length, members))
    centres: list[float] = []
    for start, _, members in runs:
        for _, size in members:
            centres.append(round(start + size / 2))
            start += size
    return centres
