"""One chapter's picture, moved on a step at a time."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from wardemo.diagram.frames import elements, tags
from wardemo.diagram.frames.canvas import PLAIN, Canvas, Look
from wardemo.diagram.frames.chain_view import ChainView
from wardemo.diagram.frames.elements import KEPT, Element
from wardemo.diagram.layout.order import Order
from wardemo.diagram.layout.slots import Slot
from wardemo.diagram.staging import Label, Plate, Prop, Staging
from wardemo.explain import markup
from wardemo.languages import Language
from wardemo.trace import Call, Heap, Ref, Step, Value, Variables

# Variables by name: those that point at nodes, and those that hold items.
Pointers: TypeAlias = dict[str, Ref]
Held: TypeAlias = dict[str, str]


class Scene:
    """The lanes, and what variables point at or hold."""

    def __init__(
        self,
        staging: Staging,
        heap: Heap,
        canvas: Canvas,
        items: Collection[Value],
        language: Language,
    ) -> None:
        self.staging, self._canvas, self._items = staging, canvas, items
        canvas.clear()
        self.views = {
            lane.ref: ChainView(
                lane, Order(lane, heap, keep_lost=staging.keep_lost), heap, canvas, language
            )
            for lane in staging.lanes
        }
        self._gather()
        first = staging.lanes[0].slots[0]
        self.focus = (first.x, first.y)  # where the action is, for small screens
        self.words = ""
        self._call: Call | None = None
        self._outer: tuple[Pointers, Held] = ({}, {})
        self._outer_nodes: list[Ref] = []
        self._pointers: Pointers = {}
        self._held: Held = {}

    def settle(self, view: ChainView) -> list[tuple[Element, Element]]:
        moves = view.settle()
        self._gather()
        return moves

    def _gather(self) -> None:
        self._slots: dict[Ref, Slot] = {}
        for view in self.views.values():
            self._slots |= view.slots
        self._settled = True

    def show(self, step: Step) -> None:
        """Draw the state after `step`, whose writes the heap already has."""
        if step.call is not self._call:
            self._enter(step.call)
        elif step.kind == "line" and not step.writes and self._follow(step):
            return
        own = step.variables if step.kind != "done" else {"result": step.value}
        pointers, held = self._sort(own, *self._outer)
        redrawn, self._settled = self._settled, False
        for view in self.views.values():
            if step.writes or view.restless:
                redrawn |= view.update(step.writes, [*pointers.values(), *self._outer_nodes])
        if held != self._held:
            self._draw_held(held)
        if redrawn or pointers != self._pointers:
            self._draw_tags(pointers)
        if redrawn or step.writes:
            self.words = " ".join([view.words for view in self.views.values()])
        for write in step.writes:
            for node in (write.new, write.target):
                if type(node) is Ref and (slot := self._slots.get(node)):
                    self.focus = (slot.x, slot.y)

    def show_props(self, groups: Mapping[str, Sequence[Prop]]) -> None:
        for name, props in groups.items():
            self._canvas.draw(("props", name), {elements.prop(prop): PLAIN for prop in props})

    def _follow(self, step: Step) -> bool:
        """Most steps only count, or move a variable along. False if there is more to draw."""
        for view in self.views.values():
            if self._settled or view.restless:
                return False
        moved = {}
        for name in step.assigned:
            value = step.variables[name]
            if type(value) is Ref and value in self._slots and name not in self._held:
                moved[name] = value
            elif type(value) is not int or name in self._pointers or name in self._held:
                return False
        if moved:
            self._draw_tags(self._pointers | moved)
        return True

    def _enter(self, call: Call) -> None:
        """The callers' variables cannot change during a call, so they are sorted once."""
        self._call, self._outer_nodes = call, []
        pointers: Pointers = {}
        held: Held = {}
        for inner in reversed(list(call.stack())):
            pointers, held = self._sort(inner.outer, pointers, held)
            self._outer_nodes += pointers.values()
        # A node that was passed in goes by the callee's name for it.
        passed = call.arguments.values()
        self._outer = ({n: node for n, node in pointers.items() if node not in passed}, held)

    def _sort(self, variables: Variables, pointers: Pointers, held: Held) -> tuple[Pointers, Held]:
        pointers, held = pointers.copy(), held.copy()
        for name, value in variables.items():
            if type(value) is Ref:
                if value in self._slots:
                    pointers[name] = value
            elif type(value) is str and value in self._items:
                held[name] = value
        return pointers, held

    def _draw_tags(self, pointers: Pointers) -> None:
        wanted = [tag for view in self.views.values() for tag in view.anchors]
        for name, node in pointers.items():
            if slot := self._slots.get(node):
                wanted.append(tags.make(name, slot, "local", PLAIN, name))
                if self._pointers.get(name) != node:
                    self.focus = (slot.x, slot.y)
        self._pointers = pointers
        self._canvas.draw("tags", tags.look(wanted))

    def _draw_held(self, held: Held) -> None:
        spots, look = self.staging.spots, {}
        placed = {value: name for name, value in held.items() if name in spots}
        for value, name in placed.items():
            look.update(_playing_card(value, spots[name]))
            if self._held.get(name) != value:
                self.focus = spots[name][:2]
        others = {value: name for name, value in held.items() if value not in placed}
        for (value, name), place in zip(others.items(), self.staging.tray, strict=False):
            look.update(_chip(name, value, *place, self.staging.font))
        self._held = held
        self._canvas.draw("held", look)


@lru_cache(KEPT)
def _chip(name: str, value: str, x: float, y: float, font: float) -> Look:
    plate = Plate(x, y, round(font * 3.2), round(font * 1.5), "chip")
    label = Label(name, x - plate.width / 2 - 6 - len(name) * 4.6, y, 15, "tag local")
    face = elements.card(value, x, y, plate.width - 8, font)
    return dict.fromkeys((elements.prop(plate), elements.prop(label), face), PLAIN)


@lru_cache(KEPT)
def _playing_card(value: str, plate: Plate) -> Look:
    x, y, width, height = plate[:4]
    face = elements.card(value, x, y - height * 0.27, width, max(18, round(width * 0.36)))
    style = "pip red" if markup.is_red(value) else "pip"
    pip = Label(value[-1], x, y + height * 0.17, round(height * 0.52), style)
    return dict.fromkeys((elements.prop(plate), elements.prop(pip), face), PLAIN)
