"""Layouts that several lessons use. Fewer nodes are drawn larger."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from wardemo.diagram.layout import text
from wardemo.diagram.layout.slots import HEIGHT, WIDTH, Size, Slot, column, rows, rows_height
from wardemo.diagram.staging import Label, Lane
from wardemo.specs.spec import Spec
from wardemo.trace import Ref, Trace

TRAY = ((WIDTH - 56, 28), (WIDTH - 216, 28))
TALLEST_COLUMN = 8
_MARGIN = 29  # for the arrows that turn at the end of a row

# The most nodes, the most in a row, and their measures.
_ROW_SIZES = (
    (4, 4, Size(36, 88, 24, 62, 52, 130, 20)),
    (6, 6, Size(30, 64, 18, 52, 38, 130, 18)),
    (8, 8, Size(25, 50, 13, 44, 27, 130, 15)),
    (10, 10, Size(22, 42, 10, 38, 22, 130, 14)),
    (18, 6, Size(28, 64, 18, 46, 38, 80, 17)),
    (32, 8, Size(24, 50, 13, 38, 27, 58, 15)),
    (1000, 9, Size(22, 45, 12, 30, 22, 46, 13.5)),
)


def peak_size(trace: Trace, ref: Ref, spec: Spec) -> int:
    field = spec.binding.size or ""
    sizes = [w.new for w in trace.writes if w.target == ref and w.field == field]
    return max(n for n in [1, trace.initial.get(ref, {}).get(field), *sizes] if type(n) is int)


def heading(name: str, x: float, y: float, size: float = 20) -> tuple[Label, Label]:
    """A title and a size, side by side from the left."""
    title, size = text.fit(name, 260, size)
    after = x + text.width(title, size) + 10
    return Label(title, x, y, size, "title", left=True), Label(
        "size {}", after, y + 1, 16, left=True
    )


def column_heading(name: str, x: float) -> tuple[Label, Label]:
    title, size = text.fit(name, 190, 21)
    return Label(title, x, 24, size, "title"), Label("size {}", x, 49, 16)


def list_slots(count: int, items: Iterable[str] = (), *, cells: int = 2) -> Sequence[Slot]:
    """Rows that fill the canvas below a heading."""
    longest = max((text.width(item, 1) for item in items), default=0)
    # Words need wider cells than cards do, which a short list can afford by folding sooner.
    sizes = _ROW_SIZES if longest <= 1.9 else _ROW_SIZES[:2] + _ROW_SIZES[4:]
    _, per_row, size = next(entry for entry in sizes if count <= entry[0])
    per_row = ceil(count / ceil(count / per_row))
    spare = (WIDTH - 2 * _MARGIN + size.gap) // per_row - size.gap - cells * size.cell
    size = size._replace(room=max(size.room, min(spare, int(longest * size.font) + 8, 170)))
    top = max(72, (HEIGHT + 30 - rows_height(count, per_row, size)) / 2)
    return rows(count, per_row, size, cells, top)


def row_lane(ref: Ref, name: str, spec: Spec, slots: Sequence[Slot]) -> Lane:
    return Lane(ref, name, spec, slots, *heading(name, 18, 24), numbered=spec.has_indexes)


def column_size(count: int, items: Iterable[str] = (), widest: int = 0) -> Size:
    pitch = min(84, 404 // max(count, 1) + 3)
    height = min(52, round(pitch * 0.62))
    font = round(height * 0.66)
    longest = max((text.width(item, font) for item in items), default=0)
    room = max(round(font * 2.3) + 10, min(widest, int(longest) + 12))
    return Size(font, room, round(height * 0.56), height, pitch - height, 0, min(19, font - 3))


def column_lane(ref: Ref, name: str, spec: Spec, count: int, size: Size, x: float) -> Lane:
    slots = column(count, size, x, HEIGHT - 14)
    return Lane(ref, name, spec, slots, *column_heading(name, x), stacked=True)


def stack_in_rows(
    ref: Ref, name: str, spec: Spec, slots: Sequence[Slot], x: float, y: float
) -> Lane:
    """The top is first in reading order once it is full. The heading goes at x, y."""
    return Lane(ref, name, spec, slots[::-1], *heading(name, x, y), stacked=True)


def lone_lane(ref: Ref, name: str, spec: Spec, count: int, items: Iterable[str] = ()) -> Lane:
    """One structure of up to `count` nodes, with the canvas to itself."""
    cells = len(spec.binding.links)
    if spec.drawn_as == "rows":
        return row_lane(ref, name, spec, list_slots(count, items, cells=cells))
    if count > TALLEST_COLUMN:
        return stack_in_rows(ref, name, spec, list_slots(count, items, cells=cells), 18, 24)
    count = max(count, 4)
    return column_lane(ref, name, spec, count, column_size(count, items, 220), WIDTH / 2)


def two_stacks(
    names: Mapping[Ref, str], spec: Spec, count: int, items: Iterable[str]
) -> list[Lane]:
    """Side by side where columns fit, and one above the other where not."""
    if count <= TALLEST_COLUMN:
        size = column_size(count, items, 130)
        places = zip(names.items(), (215, 505), strict=True)
        return [column_lane(ref, name, spec, count, size, x) for (ref, name), x in places]
    per_row, size = small_rows(count, 2 if count <= 18 else 4, HEIGHT / 2 - 32)
    return [
        stack_in_rows(ref, name, spec, rows(count, per_row, size, 1, y + 12 + size.gutter), 18, y)
        for (ref, name), y in zip(names.items(), (20, HEIGHT / 2 + 16), strict=True)
    ]


def small_rows(count: int, most_rows: int, height: float) -> tuple[int, Size]:
    """Nodes to a row, and their measures, for `count` nodes in a band across the canvas."""
    per_row = max(8, ceil(count / most_rows))
    pitch = (WIDTH - 2 * 22 + 14) // per_row
    row_pitch = height / ceil(count / per_row)
    font = min(26, (pitch - 27) / 1.85, row_pitch * 0.35)
    font = max(17, int(font))
    room, cell = round(font * 1.85) + 2, max(11, round(font * 0.66))
    node_height = round(font * 1.42)
    gutter = min(56, int(row_pitch) - node_height)
    gap = min(44, pitch - room - cell)
    return per_row, Size(font, room, cell, node_height, gap, gutter, min(16, max(12, gutter * 0.4)))
