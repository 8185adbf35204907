"""Marks on a row of slots: where i and j are, and which part is finished."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from wardemo.diagram.layout.slots import WIDTH, Slot
from wardemo.diagram.staging import Label, Plate


def banner(words: str) -> Label:
    return Label(words, WIDTH / 2, 24, 20, "roll")


def markers(slots: Sequence[Slot], i: int, j: int | None) -> list[Label | Plate]:
    """A name before the slot's own index number, on a tint behind the node."""
    props: list[Label | Plate] = []
    named = {i: "i=j="} if i == j else {i: "i="} if j is None else {i: "i=", j: "j="}
    for index, name in named.items():
        slot, font = slots[index], slots[index].size.tag + 1
        x = slot.x - font * (0.3 * len(name) + 0.28 * len(str(index)) + 0.1)
        height = slot.size.height + font + 9
        props.append(Plate(slot.x, slot.top - 4 + height / 2, slot.width + 10, height, "marked"))
        props.append(Label(name, round(x), slot.number_y, font, "marker"))
    return props


def bands(slots: Sequence[Slot], indexes: Iterable[int], style: str) -> list[Plate]:
    """One plate behind each row's run of these slots."""
    plates = []
    for y, group in groupby((slots[index] for index in indexes), key=lambda slot: slot.y):
        run = list(group)
        left, right, size = min(s.x for s in run), max(s.x for s in run), run[0].size
        width, height = right - left + run[0].width + 16, size.height + size.tag + 14
        plates.append(Plate((left + right) / 2, y + size.tag / 2 + 1, width, height, style, True))
    return plates
