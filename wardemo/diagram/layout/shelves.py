"""The cells of arrays. A shelf holds one array at a time, in as many rows as it needs."""

from collections.abc import Sequence
from math import ceil

from wardemo.diagram.geometry import Screen, Size, Slot, Zone
from wardemo.diagram.layout import rows
from wardemo.diagram.layout.survey import Needs


def fit_shelves(
    lengths: Sequence[int], needs: Needs, zone: Zone, screen: Screen
) -> list[list[Slot]]:
    """The cells of each shelf: the largest that fit, with words cut only as a last resort."""
    fonts = range(screen.largest * 5 // 6, screen.smallest - 1, -1)
    sizes = [rows.measure(font, needs.longest, 0) for font in fonts]
    sizes += [sizes[-1]._replace(room=room) for room in range(sizes[-1].room, 24, -1)]
    for size in sizes:
        shelves = _shelved(lengths, size._replace(gap=0, reach=max(8, size.font // 2)), zone)
        cells = [slot for shelf in shelves for slot in shelf]
        if all(s.number_y + 9 <= zone.bottom and s.x + s.width / 2 < zone.right for s in cells):
            break
    return shelves


def _shelved(lengths: Sequence[int], size: Size, zone: Zone) -> list[list[Slot]]:
    per_row = max(1, int((zone.width - 28) // size.room))
    per_row = next((even for even in (32, 16, 8) if even <= per_row < even * 1.35), per_row)
    left, top, span = zone.left + 14 + size.room / 2, zone.top, (zone.left + 6, zone.right - 6)
    pitch, shelves = size.height + size.note + 4, []
    for length in lengths:
        top += size.tag + size.reach + 1
        places = (divmod(index, per_row) for index in range(length))
        y = round(top + size.height / 2)
        shelves.append(
            [Slot(left + n * size.room, y + r * pitch, size, 0, 1, span) for r, n in places]
        )
        top += ceil(length / per_row) * pitch + size.font // 3
    return shelves
