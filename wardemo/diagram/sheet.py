"""One pinned DOT graph that holds every element a film ever shows."""

from collections.abc import Hashable
from math import dist
from typing import NamedTuple

import graphviz

from wardemo.diagram import arrows, text
from wardemo.diagram.arrows import NEXT, Point
from wardemo.diagram.slots import HEIGHT, WIDTH, Slot
from wardemo.diagram.staging import Label, Plate, Prop

PLATES, BOXES, ARROWS, TEXTS = range(4)
_LEFT_BOX = 400

# Two corner points fix the canvas, which Graphviz would otherwise crop to what is drawn.
# Every edge is a loop on the first of them, with its own explicit path.
PREAMBLE = (
    "graph [pad=0 notranslate=true splines=true bgcolor=transparent outputorder=nodesfirst]",
    "node [shape=plaintext margin=0 width=0.01 height=0.01 fontname=Helvetica]",
    "edge [dir=none]",
    'o [shape=point style=invis width=0 height=0 pos="0,0"]',
    f'z [shape=point style=invis width=0 height=0 pos="{WIDTH},{HEIGHT}"]',
)


class Element(NamedTuple):
    """`track` names the thing shown, so that the player can glide it from place to place."""

    style: str
    layer: int
    x: float
    y: float
    attributes: str
    track: str = ""


class Sheet:
    """Each method gives an element's number, and adds the element on first use."""

    def __init__(self) -> None:
        self.elements: list[Element] = []
        self._numbers: dict[Hashable, int] = {}

    def box(self, slot: Slot, style: str = "box") -> int:
        key = (slot, style)
        if key in self._numbers:
            return self._numbers[key]
        size = slot.size
        widths = [size.cell, size.room, size.cell]
        if slot.cells == 1:
            del widths[2 if slot.facing == -1 else 0]
        cells = "".join(f'<td width="{w - 1}" height="{size.height - 2}"></td>' for w in widths)
        table = (
            '<table style="rounded" columns="*" cellborder="0" cellspacing="0" cellpadding="0">'
            f"<tr>{cells}</tr></table>"
        )
        attributes = f'pos="{_at(slot.x, slot.y)}" label=<{table}>'
        return self._add(key, Element(style, BOXES, slot.x, slot.y, attributes))

    def item(self, slot: Slot, value: str) -> int:
        key = ("item", slot, value)
        if key in self._numbers:
            return self._numbers[key]
        shown, size = text.fit(value, slot.size.room - 2, slot.size.font)
        number = self._numbers[key] = self.card(Label(shown, slot.item_x, slot.y, size), value)
        return number

    def card(self, label: Label, value: str) -> int:
        style = "item red" if text.is_red(value) else "item"
        return self.prop(label._replace(style=style), track=f"item {value}")

    def link(self, source: Slot, role: int, target: Slot | None) -> int:
        key = (source, role, target)
        if key in self._numbers:
            return self._numbers[key]
        style = "next" if role == NEXT else "prev"
        if target is None:
            path = arrows.slash(source, role)
            style, attributes = f"slash {style}", f'pos="{_path(path)}"'
        else:
            path = arrows.route(source, role, target)
            hollow = "" if role == NEXT else "o"
            style = f"link {style}"
            attributes = _arrow(path, source.size.arrowhead, dot=True)
            attributes += f" dir=both arrowtail={hollow}dot arrowhead={hollow}normal"
        return self._add(key, Element(style, ARROWS, *path[0], attributes))

    def pointer(self, path: list[Point], head: float, style: str, track: str) -> int:
        """The arrow of a tag."""
        key = (*path, style, track)
        if key in self._numbers:
            return self._numbers[key]
        attributes = _arrow(path, head, dot=False) + " dir=forward"
        return self._add(key, Element(style, ARROWS, *path[0], attributes, track))

    def prop(self, prop: Prop, track: str = "") -> int:
        key = (prop, track)
        if key in self._numbers:
            return self._numbers[key]
        if isinstance(prop, Plate):
            attributes = (
                f'pos="{_at(prop.x, prop.y)}" shape=box label="" style=rounded '
                f"width={prop.width / 72:.3f} height={prop.height / 72:.3f}"
            )
            return self._add(key, Element(f"plate {prop.style}", PLATES, *prop[:2], attributes))
        # Graphviz reads entities in plain labels too, and escape() leaves them alone.
        words = graphviz.escape(text.printable(prop.text).replace("&", "&amp;"))
        label = '"' + words.replace('"', r"\"") + (r'\l"' if prop.left else '"')
        x = prop.x + _LEFT_BOX / 2 if prop.left else prop.x
        attributes = f'pos="{_at(x, prop.y)}" label={label} fontsize={prop.size:g}'
        if prop.left:
            attributes += f" width={_LEFT_BOX / 72:.3f}"
        return self._add(key, Element(prop.style, TEXTS, prop.x, prop.y, attributes, track))

    def graph(self) -> graphviz.Digraph:
        statements = [
            f"{'o -> o' if element.layer == ARROWS else f'e{n}'} [id=e{n} {element.attributes}]"
            for n, element in enumerate(self.elements)
        ]
        return graphviz.Digraph(body=[f"{line}\n" for line in (*PREAMBLE, *statements)])

    def _add(self, key: Hashable, element: Element) -> int:
        self._numbers[key] = len(self.elements)
        self.elements.append(element)
        return len(self.elements) - 1


def _at(x: float, y: float) -> str:
    return f"{x:.4g},{HEIGHT - y:.4g}"  # Graphviz's y runs upwards


def _path(corners: list[Point]) -> str:
    return " ".join([_at(*point) for point in arrows.spline(corners)])


def _arrow(path: list[Point], head: float, *, dot: bool) -> str:
    """Graphviz puts an arrowhead between the spline's end and a separate tip."""
    tip = path[-1]
    corners = [*path[:-1], arrows.towards(tip, path[-2], min(head + 1, dist(tip, path[-2]) - 0.5))]
    ends = f"e,{_at(*tip)}"
    if dot:
        corners[0] = arrows.towards(path[0], path[1], head / 2)
        ends = f"s,{_at(*arrows.towards(path[0], path[1], -head / 2))} {ends}"
    return f'pos="{ends} {_path(corners)}" arrowsize={head / 10:.2f}'
