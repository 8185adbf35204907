"""One chapter's picture, moved on a step at a time."""

from collections.abc import Collection, Mapping, Sequence

from wardemo.diagram import tags, text
from wardemo.diagram.canvas import PLAIN, Canvas, Look
from wardemo.diagram.lane_view import LaneView
from wardemo.diagram.sheet import Sheet
from wardemo.diagram.slots import Slot
from wardemo.diagram.staging import Label, Plate, Prop, Staging
from wardemo.diagram.tags import Tag
from wardemo.trace import Call, Heap, Ref, Step, Value

Named = tuple[tuple[str, Value], ...]


class Scene:
    """The lanes, and what variables point at or hold."""

    def __init__(
        self, staging: Staging, heap: Heap, sheet: Sheet, canvas: Canvas, items: Collection[Value]
    ) -> None:
        self.staging, self._sheet, self._canvas, self._items = staging, sheet, canvas, items
        canvas.clear()
        self.views = {
            lane.ref: LaneView(lane, heap, sheet, canvas, keep_lost=staging.keep_lost)
            for lane in staging.lanes
        }
        first = staging.lanes[0].slots[0]
        self.focus = (first.x, first.y)  # where the action is, for small screens
        self._call: Call | None = None
        self._outer: Named = ()
        self._pointers: list[tuple[str, Ref]] = []
        self._held: list[tuple[str, str]] = []
        self._tag_looks: dict[tuple[Tag, ...], Look] = {}
        self._words: dict[Ref, str] = {}
        self.words = ""

    def slot(self, node: Ref) -> Slot | None:
        for view in self.views.values():
            if node in view.slots:
                return view.slots[node]
        return None

    def show(self, step: Step) -> None:
        """Draw the state after `step`, whose writes the heap already has."""
        pointers, held = self._sort_variables(step)
        nodes = [node for _, node in pointers]
        redrawn = False
        for ref, view in self.views.items():
            if step.writes or not view.at_rest or view.unborn:
                view.update(step.writes, nodes)
                redrawn = True
                if ref not in self._words or any(
                    w.target == ref or w.target in view.slots for w in step.writes
                ):
                    self._words[ref] = view.in_words()
                    self.words = " ".join(self._words.values())
        if held != self._held:
            self._draw_held(held)
        if redrawn or pointers != self._pointers:
            self._draw_tags(pointers)
        for write in step.writes:
            for node in (write.target, write.new):
                if type(node) is Ref and (slot := self.slot(node)):
                    self.focus = (slot.x, slot.y)
                    break

    def show_props(self, groups: Mapping[str, Sequence[Prop]]) -> None:
        for name, props in groups.items():
            self._canvas.draw(("props", name), {self._sheet.prop(prop): PLAIN for prop in props})

    def _sort_variables(self, step: Step) -> tuple[list[tuple[str, Ref]], list[tuple[str, str]]]:
        """The variables that point at nodes, and those that hold items, innermost first."""
        if step.call is not self._call:
            self._call = step.call
            self._outer = tuple(pair for call in step.call.stack() for pair in call.outer.items())
        own = step.variables if step.kind != "done" else {"result": step.value}
        pointers: list[tuple[str, Ref]] = []
        held: list[tuple[str, str]] = []
        for name, value in (*own.items(), *self._outer):
            if type(value) is Ref:
                if value not in self.views and self.slot(value):
                    pointers.append((name, value))
            elif type(value) is str and value in self._items:
                held.append((name, value))
        return pointers, held

    def _draw_tags(self, pointers: list[tuple[str, Ref]]) -> None:
        wanted = [tag for view in self.views.values() for tag in view.anchors]
        own = self._call.arguments if self._call else {}
        names: set[str] = set()
        passed = [node for name, node in pointers if own.get(name) == node]
        for name, node in pointers:
            # A caller's name gives way to the callee's, for the same node or the same word.
            renamed = node in passed and (name, node) in self._outer and name not in own
            if name in names or renamed or not (slot := self.slot(node)):
                continue
            names.add(name)
            wanted.append(Tag(name, slot, "local", PLAIN, f"local {name}"))
            if (name, node) not in self._pointers:
                self.focus = (slot.x, slot.y)
        self._pointers = pointers
        key = tuple(wanted)
        if key not in self._tag_looks:
            self._tag_looks[key] = self._tags(wanted)
        self._canvas.draw("tags", self._tag_looks[key])

    def _tags(self, wanted: list[Tag]) -> Look:
        sheet, look = self._sheet, {}
        for tag, (x, y), path in tags.place(wanted):
            size, style = tag.slot.size, f"tag {tag.style}"
            look[sheet.prop(Label(tag.text, x, y, size.tag, style), tag.track)] = tag.state
            if tag.arrow:
                look[sheet.pointer(path, size.arrowhead, style, f"{tag.track} arrow")] = tag.state
        return look

    def _draw_held(self, held: list[tuple[str, str]]) -> None:
        seats, look = self.staging.seats, {}
        seated = {value: (name, seats[name]) for name, value in held if name in seats}
        others = {value: name for name, value in reversed(held) if value not in seated}
        for (value, name), plate in zip(others.items(), self.staging.tray, strict=False):
            seated[value] = (name, plate)
        for value, (name, plate) in seated.items():
            look.update(dict.fromkeys(self._in_hand(name, value, plate), PLAIN))
            if (name, value) not in self._held and name in seats:
                self.focus = (plate.x, plate.y)
        self._held = held
        self._canvas.draw("held", look)

    def _in_hand(self, name: str, value: str, plate: Plate) -> list[int]:
        """An upright plate is drawn as a playing card, and a low one as a chip."""
        sheet = self._sheet
        x, y, width, height, _ = plate
        if height <= width:
            shown, size = text.fit(value, width - 8, height * 0.66)
            label = Label(name, x - width / 2 - 6 - len(name) * 4.6, y, 15, "tag local")
            return [
                sheet.prop(plate),
                sheet.prop(label),
                sheet.card(Label(shown, x, y, size), value),
            ]
        corner = Label(value, x, y - height * 0.27, round(width * 0.36))
        style = "pip red" if text.is_red(value) else "pip"
        pip = Label(value[-1], x, y + height * 0.15, round(width * 0.72), style)
        return [sheet.prop(plate), sheet.card(corner, value), sheet.prop(pip)]
