"""One chapter's picture, moved on a step at a time."""

from collections.abc import Container, Mapping, Sequence

from wardemo.diagram.frames import elements, tags, variables
from wardemo.diagram.frames.array_view import ArrayView
from wardemo.diagram.frames.canvas import PLAIN, Look
from wardemo.diagram.frames.chain_view import ChainView
from wardemo.diagram.frames.variables import Shown
from wardemo.diagram.frames.view import Moves, Stage, View
from wardemo.diagram.geometry import Slot
from wardemo.diagram.layout.survey import Stretch
from wardemo.diagram.staging import Prop
from wardemo.trace import Call, Heap, Ref, Step, Value


class Scene:
    """A view of each structure, and what variables point at or hold."""

    def __init__(self, stage: Stage, items: Container[Value]) -> None:
        self._staging, self._canvas, self._items = stage.staging, stage.canvas, items
        self._canvas.clear()
        self.chains = [ChainView(lane, stage) for lane in stage.staging.lanes]
        self._views: list[View] = [
            *self.chains,
            *(ArrayView(a, stage) for a in stage.staging.arrays),
        ]
        self._active = next(iter(self._views), None)  # whose operation is running, or ran last
        self.words = ""
        self._call: Call | None = None
        self._shown = self._outer = Shown({}, {})
        self._outer_nodes: list[Ref] = []
        self._tags: list[tags.Tag] = []
        self._homes: dict[str, View | None] = {}  # beside whose name each held item is shown
        self._gather()

    def view_of(self, subject: Value) -> View | None:
        """An object that merely wraps the only structure stands for it."""
        found = (view for view in self._views if view.ref == subject)
        return next(found, self._views[0] if len(self._views) == 1 else None)

    def prepare(self, stretch: Stretch, after: Heap) -> Moves:
        """Get ready for the steps up to the next operation, which leave the heap as `after`."""
        view = self.view_of(stretch.subject)
        if view is None:
            return []
        self._active = view
        moves = view.prepare(stretch.writes, after)
        self._gather()
        return moves

    def settle(self, view: View) -> Moves:
        moves = view.settle()
        self._gather()
        return moves

    def show(self, step: Step, *, covered: bool) -> None:
        """Draw the state after `step`, whose writes the heap already has."""
        if step.call is not self._call:
            self._enter(step.call)
        elif step.kind == "line" and not step.writes and self._follow(step):
            return
        own = step.variables if step.kind != "done" else {"result": step.value}
        shown = self._outer.with_(own, self._slots, self._items)
        redrawn = False
        if self._restless or step.writes:
            held = [*shown.pointers.values(), *self._outer_nodes]
            if [v for v in self._views if (step.writes or v.restless) and v.update(step, held)]:
                redrawn = True
                self._gather()
                self.words = " ".join([view.words for view in self._views])
        if shown.items != self._shown.items:
            self._draw_items(shown.items, covered)
        if redrawn or shown.pointers != self._shown.pointers:
            self._draw_tags(shown.pointers)
        self._shown = shown

    def show_props(self, groups: Mapping[str, Sequence[Prop]]) -> None:
        for name, props in groups.items():
            self._canvas.draw(("props", name), dict.fromkeys(map(elements.prop, props), PLAIN))

    def _gather(self) -> None:
        self._slots: dict[Ref, Slot] = {}
        self._restless = False
        for view in self._views:
            self._slots = self._slots | view.slots if self._slots else view.slots
            self._restless |= view.restless

    def _enter(self, call: Call) -> None:
        self._call = call
        self._outer, self._outer_nodes = variables.outside(call, self._slots, self._items)
        for value in call.arguments.values():
            if type(value) is str and value in self._homes:
                self._homes[value] = self._active

    def _follow(self, step: Step) -> bool:
        """Most steps only count, or move a variable along. False if there is more to draw."""
        if self._restless:
            return False
        (pointers, items), moved = self._shown, {}
        for name in step.assigned:
            value = step.variables[name]
            if type(value) is Ref and value in self._slots and name not in items:
                moved[name] = value
            elif type(value) is not int or name in pointers or name in items:
                return False
        if moved:
            pointers.update(moved)
            self._draw_tags(pointers)
        return True

    def _draw_tags(self, pointers: dict[str, Ref]) -> None:
        wanted = [tag for view in self._views for tag in view.anchors]
        for name, node in pointers.items():
            if slot := self._slots.get(node):
                wanted.append(tags.make(name, slot, "local", PLAIN, name))
        if wanted != self._tags:
            self._tags = wanted
            self._canvas.draw("tags", tags.look(wanted))

    def _draw_items(self, held: dict[str, str], covered: bool) -> None:
        """An item stays by the structure that it came from, until it is handed to another."""
        spots, rivals = self._staging.spots, self._staging.rivals
        names = {value: name for name, value in held.items()}
        names |= {value: name for name, value in held.items() if name in spots}
        self._homes = {value: self._homes.get(value, self._active) for value in names}
        trays = {view: iter(view.heading.tray if view else ()) for view in self._homes.values()}
        look: Look = {}
        for value, name in reversed(names.items()):
            if name in spots:
                look |= variables.playing_card(value, spots[name])
            elif plate := next(trays[self._homes[value]], None):
                look |= variables.chip(name, None if covered else value, plate, rivals)
        self._canvas.draw("held", look)
