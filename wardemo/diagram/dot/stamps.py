"""The DOT for each kind of shape, pinned at the origin. A deck has 52 boxes, and one stamp."""

from math import dist
from typing import NamedTuple

import graphviz

from wardemo.diagram.geometry import Point, Size
from wardemo.diagram.layout import arrows, text
from wardemo.explain import markup

BANDS, PLATES, BOXES, ARROWS, TEXTS = range(5)
_PLATE_LAYERS = {"panel": BANDS, "done": BANDS, "range": BANDS, "back": BOXES}
_ROUNDED_FROM = 36  # Graphviz's corners would swallow a smaller node's pointer cells


class Stamp(NamedTuple):
    """A Graphviz node or, in the ARROWS layer, an edge. `style` is its classes in diagram.css."""

    style: str
    layer: int
    attributes: str


def box(size: Size, cells: int, facing: int, style: str) -> Stamp:
    widths = [size.cell] * (cells == 2) + [size.room] + [size.cell] * (cells > 0)
    widths = widths[::-1] if facing == -1 else widths
    row = "".join(
        f'<td width="{w - 1 if cells else w - 2}" height="{size.height - 2}"></td>' for w in widths
    )
    corners = "rounded" if cells and size.height >= _ROUNDED_FROM else "solid"
    table = f'<table style="{corners}" columns="*" cellborder="0" cellspacing="0" cellpadding="0">'
    return Stamp(style, BOXES, f'pos="0,0" label=<{table}<tr>{row}</tr></table>>')


def plate(width: float, height: float, style: str) -> Stamp:
    measures = f"width={width / 72:.3f} height={height / 72:.3f}"
    attributes = f'pos="0,0" shape=box label="" style=rounded {measures}'
    return Stamp(f"plate {style}", _PLATE_LAYERS.get(style, PLATES), attributes)


def label(words: str, size: float, style: str, left: bool) -> Stamp:
    # Graphviz reads entities even in plain labels, and escape() leaves those alone.
    escaped = graphviz.escape(markup.printable(words).replace("&", "&amp;")).replace('"', r"\"")
    if left:
        # A box that is wider than the text, in steps so that the DOT repeats.
        box = 72 * (1 + text.width(words, size) // 60)
        place = f'pos="{box / 2:g},0" width={box / 72:g} label="{escaped}\\l"'
    else:
        place = f'pos="0,0" label="{escaped}"'
    return Stamp(style, TEXTS, f"{place} fontsize={size:g}")


def line(path: tuple[Point, ...], style: str) -> Stamp:
    return Stamp(style, ARROWS, f'pos="{_spline(list(path), 0)}"')


def arrow(
    path: tuple[Point, ...], head: float, style: str, tip: str, tail: str = "", radius: float = 0
) -> Stamp:
    """Graphviz draws each end's mark between the spline and a point beyond it."""
    length = min(head + 1, dist(path[-1], path[-2]) - 0.5)
    corners = [*path[:-1], arrows.towards(path[-1], path[-2], length)]
    ends, marks = f"e,{_at(path[-1])}", f"dir=forward arrowhead={tip}"
    if tail:
        corners[0] = arrows.towards(path[0], path[1], head / 2)
        ends = f"s,{_at(arrows.towards(path[0], path[1], -head / 2))} {ends}"
        marks = f"dir=both arrowhead={tip} arrowtail={tail}"
    return Stamp(
        style, ARROWS, f'pos="{ends} {_spline(corners, radius)}" {marks} arrowsize={head / 10:.2f}'
    )


def _at(point: Point) -> str:
    return f"{round(point[0], 1):g},{round(-point[1], 1):g}"  # Graphviz's y runs upwards


def _spline(corners: list[Point], radius: float) -> str:
    return " ".join(map(_at, arrows.spline(corners, radius)))
