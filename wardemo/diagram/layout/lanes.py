"""One structure in one zone: its heading, and its slots in rows or in a column."""

from collections.abc import Sequence
from math import ceil

from wardemo.diagram.geometry import NARROW, SMALLEST_TYPE, WIDE, Point, Size, Slot, Zone
from wardemo.diagram.layout import rows, text
from wardemo.diagram.layout.rows import Rows
from wardemo.diagram.layout.survey import Needs, Structure
from wardemo.diagram.layout.tracks import COLUMN_MARGIN
from wardemo.diagram.staging import Heading, Label, Lane, Plate, Prop

TALLEST_COLUMN = 8
LONGEST_CHIP_NAME = 8
COLUMN_HEADING = 50  # for the size and the tray, under the name
COLUMN_FOOT = 26  # for "top=None"
_PAD = 10


def paragraph(words: str, zone: Zone, size: int, style: str, *, left: bool = False) -> list[Label]:
    """All of the words, on as many lines as they need."""
    lines, size = text.wrap(words, zone.width, zone.height, size)
    (x, y), leading = zone.centre, size * text.LEADING
    top = y - leading * (len(lines) - 1) / 2
    x = zone.left if left else x
    return [Label(line, x, top + n * leading, size, style, left) for n, line in enumerate(lines)]


def panel(zone: Zone) -> Plate:
    return Plate(*zone.centre, zone.width - 3, zone.height - 3, "panel")


def _chip(centre: Point, bar: int, longest: float, widest: float) -> Plate:
    height = min(36, bar - 7)
    width = min(widest, max(longest, text.CARD) * height / 1.36 + 12)
    return Plate(*centre, round(width), height, "chip")


def bar_heading(name: str, zone: Zone, bar: int, longest: float, *, total: bool = False) -> Heading:
    """Along the top of the zone: the name and the size, then the tray and any total."""
    font, y, right = min(20, round(bar * 0.55)), zone.top + bar // 2 + 2, zone.right - _PAD
    note, sum_label = max(SMALLEST_TYPE, font - 4), None
    if total:
        large = round(bar * 0.62)
        right -= large * 5.4
        sum_label = Label("", round(right + large * 2.7), y, large, "total")
    chip = _chip((0, y), bar, longest, zone.width / (6 if total else 4.5))
    pitch = chip.width + 10 + LONGEST_CHIP_NAME * text.MONOSPACE * note
    room = right - zone.left - _PAD - note * 4.4 - (pitch - 3 * text.MONOSPACE * note)
    title = paragraph(name, Zone(zone.left + _PAD, y - 13, room, 26), font, "title", left=True)
    after = zone.left + _PAD + max(text.width(line.text, line.size) for line in title) + 6
    places = min(2, max(1, int((right - after - note * 4) // pitch)))
    tray = [chip._replace(x=round(right - chip.width / 2 - n * pitch)) for n in range(places)]
    return Heading(title, Label("", round(after), y, note, left=True), tray, sum_label)


def in_rows(
    structure: Structure, needs: Needs, way: Rows, zone: Zone, heading: Heading, *props: Prop
) -> Lane:
    """`zone` is for the nodes alone."""
    slots = rows.slots(way, needs.slots, zone)
    heading = heading._replace(props=[*props, *heading.props])
    return Lane(
        structure.ref,
        structure.spoken or structure.name,
        structure.linked,
        heading,
        slots,
        needs.lead,
        way.kind.numbered,
    )


def in_panel(
    structure: Structure, needs: Needs, way: Rows, zone: Zone, bar: int, *, total: bool = False
) -> Lane:
    """In a frame of its own, with every slot that fits there. What does not fit will fold."""
    inner = zone.without(bar)
    count = way.capacity(inner)
    if way.kind.stacked:
        count = min(count, ceil(needs.slots / way.per_row) * way.per_row)
    heading = bar_heading(structure.name, zone, bar, needs.longest, total=total)
    way = rows.loosened(way, count, inner._replace(height=inner.height - 4))
    return in_rows(structure, needs._replace(slots=count), way, inner, heading, panel(zone))


def column_pitch(bar: int) -> int:
    """The most that a node in a column takes, under a heading of this height."""
    return round(bar * 1.4 + 32)


def in_column(structure: Structure, needs: Needs, zone: Zone, bar: int) -> Lane:
    """A stack that reads from the top down, with its tags on the left."""
    font, inner = min(21, round(bar * 0.58)), zone.without(bar + COLUMN_HEADING)
    frame = [] if zone.width in (WIDE.width, NARROW.width) else [panel(zone)]
    count = max(needs.slots, 2)
    pitch = int(min(column_pitch(bar), (inner.height - COLUMN_FOOT) / (count - 0.38)))
    size, tags = _column_size(pitch, needs, zone.width)
    width = size.room + size.cell
    right = zone.right - COLUMN_MARGIN * bool(needs.tracks) - width / 2
    x = round(max(min(zone.centre[0], right), zone.left + tags + width / 2))
    lowest = round(inner.top + 2 + (count - 1) * pitch + size.height / 2)
    span = (inner.top, zone.bottom - 2)
    slots: Sequence[Slot] = [
        Slot(x, lowest - n * (size.height + size.gap), size, 1, 0, span, beside=-1)
        for n in range(count)
    ]
    middle, y = (x if zone.right - x > 100 else zone.centre[0]), zone.top + bar * 0.2
    room = 2 * min(zone.right - middle, middle - zone.left) - 8
    title = paragraph(structure.name, Zone(middle - room / 2, y, room, 27), font, "title")
    chip = _chip((x, round(inner.top - bar * 0.2 - 11)), min(bar, 38), needs.longest, width)
    note = Label("", middle, round(y + 27 + bar * 0.2), max(SMALLEST_TYPE, font - 5))
    return Lane(
        structure.ref,
        structure.spoken or structure.name,
        structure.linked,
        Heading([*frame, *title], note, [chip]),
        slots,
    )


def _column_size(pitch: int, needs: Needs, across: float) -> tuple[Size, float]:
    """The largest nodes that leave room for their tags, and that room."""
    for font in range(int(pitch * 0.41), SMALLEST_TYPE - 1, -1):
        size = rows.measure(font, needs.longest, 1)
        height, roomy = round(font * 1.52), across > 200
        size = size._replace(
            room=size.room + roomy * font // 3,
            cell=round(font * (0.8 if roomy else 0.6)),
            height=height,
            gap=pitch - height,
            reach=30 if roomy else 17,
            tag=min(17, max(SMALLEST_TYPE, font - 4)) if roomy else SMALLEST_TYPE,
        )
        tags = (8 if across > 175 else 4) * text.MONOSPACE * size.tag + size.reach + 8
        widest = int(across - tags - COLUMN_MARGIN * bool(needs.tracks) - size.cell - 7)
        if size.room <= widest:
            break
    return size._replace(room=min(size.room, widest)), tags
