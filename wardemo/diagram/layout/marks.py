"""Marks on a row of slots: where i and j are, and which part is finished."""

from collections.abc import Iterable

from wardemo.diagram.geometry import NARROW, SMALLEST_TYPE, Slot
from wardemo.diagram.layout.structures import NOTICE
from wardemo.diagram.layout.text import MONOSPACE
from wardemo.diagram.staging import Label, Plate, Prop, Staging


class Marks:
    """For a staging of one numbered lane."""

    def __init__(self, staging: Staging) -> None:
        self._width, self._lane = staging.size[0], staging.lanes[0]

    def banner(self, words: str) -> Label:
        if self._width == NARROW.width:
            return Label(words, self._width / 2, NARROW.bar + NOTICE / 2, SMALLEST_TYPE + 1, "roll")
        return Label(words, self._width / 2 + 20, self._lane.heading.size.y, 20, "roll")

    def markers(self, i: int, j: int | None) -> list[Prop]:
        slots = self._lane.slots
        props = marker(slots[i], "i", i)
        if j == i:  # "i=7=j"
            name = props[-1]
            assert isinstance(name, Label)
            return [*props, name._replace(text="=j", x=2 * slots[i].x - name.x)]
        return props if j is None else props + marker(slots[j], "j", j)

    def bands(self, indexes: Iterable[int], style: str) -> list[Plate]:
        """One plate behind each row's run of these slots."""
        runs: dict[int, list[Slot]] = {}
        for slot in map(self._lane.slots.__getitem__, indexes):
            runs.setdefault(slot.row, []).append(slot)
        return [_behind(run[0], run[-1], style) for run in runs.values()]


def marker(slot: Slot, name: str, index: int) -> list[Prop]:
    """A name before the slot's own index, on a tint behind the node."""
    font = slot.size.note + (slot.size.note > SMALLEST_TYPE)
    x = slot.x - font * (MONOSPACE * (len(name) + 1) / 2 + 0.28 * len(str(index)) + 0.05)
    return [
        _behind(slot, slot, "marked"),
        Label(f"{name}=", round(x), slot.number_y, font, "marker"),
    ]


def _behind(one: Slot, other: Slot, style: str) -> Plate:
    size = one.size
    width = abs(one.x - other.x) + one.width + min(size.gap - 2, 14) * bool(size.gap)
    height = size.height + size.note + 8
    return Plate((one.x + other.x) / 2, one.top - 4 + height / 2, width, height, style)
