"""Which variables are shown at a step: those that point at nodes, and those that hold items."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from wardemo.diagram.frames import elements
from wardemo.diagram.frames.canvas import PLAIN, Look
from wardemo.diagram.frames.elements import KEPT
from wardemo.diagram.geometry import SMALLEST_TYPE
from wardemo.diagram.layout.lanes import LONGEST_CHIP_NAME
from wardemo.diagram.layout.text import MONOSPACE
from wardemo.diagram.staging import Label, Plate
from wardemo.explain import markup
from wardemo.trace import Call, Ref, Value, Variables


class Shown(NamedTuple):
    pointers: dict[str, Ref]
    items: dict[str, str]

    def with_(
        self, variables: Variables, nodes: Container[Ref], items: Container[Value]
    ) -> "Shown":
        pointers, held = self.pointers.copy(), self.items.copy()
        for name, value in variables.items():
            if type(value) is Ref:
                if value in nodes:
                    pointers[name] = value
            elif type(value) is str and value in items:
                held[name] = value
        return Shown(pointers, held)


def outside(call: Call, nodes: Container[Ref], items: Container[Value]) -> tuple[Shown, list[Ref]]:
    """The callers' variables, which cannot change during a call, and every node that they hold."""
    shown = Shown({}, {})
    held: list[Ref] = []
    for inner in reversed(list(call.stack())):
        if inner.outer:
            shown = shown.with_(inner.outer, nodes, items)
            held += shown.pointers.values()
    # A node that was passed in goes by the callee's name for it.
    passed = call.arguments.values()
    pointers = {name: node for name, node in shown.pointers.items() if node not in passed}
    return Shown(pointers, shown.items), held


@lru_cache(KEPT)
def chip(name: str, value: str | None, plate: Plate, rivals: frozenset[str]) -> Look:
    """A variable's item, or the back of a card for None."""
    x, y, width, height, _ = plate
    font = max(SMALLEST_TYPE, min(15, round(height * 0.5)))
    name = name if len(name) <= LONGEST_CHIP_NAME else name[: LONGEST_CHIP_NAME - 1] + "…"
    label = Label(name, x - width / 2 - 4 - len(name) * MONOSPACE * font / 2, y, font, "tag local")
    if value is None:
        face = elements.prop(Plate(x, y, width - 8, height - 6, "back"))
    else:
        face = elements.face(value, Plate(x, y, width - 8, 0, "item"), round(height / 1.36), rivals)
    return dict.fromkeys((elements.prop(plate), elements.prop(label), face), PLAIN)


def playing_card(value: str, plate: Plate) -> Look:
    x, y, width, height, _ = plate
    place = Plate(x, y - height * 0.27, width, 0, "item")
    face = elements.face(value, place, max(18, round(width * 0.36)))
    style = "pip red" if markup.is_red(value) else "pip"
    pip = Label(value[-1], x, y + height * 0.17, round(height * 0.52), style)
    return dict.fromkeys((elements.prop(plate), elements.prop(pip), face), PLAIN)
