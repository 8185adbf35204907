"""How the parts of a linked structure look, given where its nodes stand and what was written."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from wardemo.diagram.frames import elements, tags
from wardemo.diagram.frames.canvas import GHOST, NEW, PLAIN, Look
from wardemo.diagram.frames.elements import Element
from wardemo.diagram.frames.reading import item_text
from wardemo.diagram.frames.view import Stage
from wardemo.diagram.geometry import Slot
from wardemo.diagram.layout import text
from wardemo.diagram.layout.arrows import NEXT
from wardemo.diagram.layout.order import Order
from wardemo.diagram.layout.tracks import Link, Tracks
from wardemo.diagram.staging import Label, Lane
from wardemo.trace import Ref, Write

Written: TypeAlias = Mapping[str, Write]  # one object's fields, at the latest step


class ChainLooks:
    def __init__(self, lane: Lane, order: Order, stage: Stage) -> None:
        self._lane, self._order, self._item = lane, order, lane.binding.item
        self._staging, self._heap, _, self._language = stage
        self._links = [(link, self._language.written(link)) for link in lane.binding.links]
        self.tracks = Tracks()

    def item(self, node: Ref) -> str:
        return item_text(self._heap, node, self._item, self._staging.face_down)

    def body(self, node: Ref, slot: Slot, index: int | None) -> list[Element]:
        """What glides when a node moves: its box, its item and perhaps its index."""
        if node in self._staging.face_down:
            return [elements.box(slot), elements.back(slot)]
        body = [elements.box(slot), elements.item(slot, self.item(node), self._staging.rivals)]
        # Where rows are close, long arrows run where the indexes were.
        crowded = self.tracks.paths and 0 < slot.size.tracks[0] < slot.size.note
        if index is not None and not crowded:
            body.append(elements.number(slot, index))
        return body

    def node(self, node: Ref, index: int | None, rest: int, written: Written) -> Look:
        """`rest` is the state of whatever was not just written."""
        slots, fields = self._order.slots, self._heap.fields[node]
        slot = slots[node]
        box, face, *number = self.body(node, slot, index)
        look = dict.fromkeys(number, PLAIN)
        look[box] = look[face] = NEW if self._item in written else rest
        far: dict[Link, int] = {}
        for role, (link, name) in enumerate(self._links):
            write = written.get(link)
            ghosts = [(write.old, GHOST)] if write and write.old in slots else []
            for value, state in [*ghosts, (fields.get(link), NEW if write else rest)]:
                end = slots.get(value) if type(value) is Ref else None
                if end is None and value is not None:
                    look[elements.odd_value(slot, role)] = state
                elif near := elements.link(slot, role, end, name):
                    for element in near[:1] if state == GHOST else near:
                        look[element] = state
                elif end:
                    far[slot, role, end] = state
        if far or self.tracks.paths:
            for each, path in self.tracks.route(node, list(far)).items():
                look[elements.arrow(slot, each[1], path, 16 if each[2] is slot else 7)] = far[each]
        return look

    def fold(self) -> Look:
        """The one box that stands for the folded nodes, and its arrow to those that follow."""
        folded, slots = self._order.folded, self._order.slots
        if not folded:
            return {}
        slot, words = slots[folded[0]], f"{len(folded)} more"
        if text.width(words, slot.size.note) > slot.size.room - 4:
            words = f"+{len(folded)}"
        label = Label(words, slot.item_x, slot.y, slot.size.note)
        parts = [elements.box(slot, "box folded"), elements.prop(label)]
        onward = self._heap.get(folded[-1], self._lane.binding.next)
        if type(onward) is Ref and slots.get(onward, slot) is not slot:
            parts += elements.link(slot, NEXT, slots[onward], "")[:1]
        return dict.fromkeys(parts, PLAIN)

    def ends(self, written: Written) -> Iterator[tags.Tag]:
        lane, slots = self._lane, self._order.slots
        for name in lane.binding.ends:
            label, thread = self._language.written(name), f"{lane.ref.id} {name}"
            target, write = self._heap.get(lane.ref, name), written.get(name)
            state = NEW if write and not write.first else PLAIN
            if write and type(write.old) is Ref and write.old in slots and write.old != target:
                yield tags.make(label, slots[write.old], "anchor", GHOST, thread)
            if type(target) is Ref and target in slots:
                yield tags.make(label, slots[target], "anchor", state, thread)
                continue
            value = "?" if type(target) is Ref else str(target)[:6]
            label += "=" + (self._language.null if target is None else value)
            first = min(self._order.start, len(lane.slots) - 1) if lane.slots[0].facing else 0
            yield tags.make(label, lane.slots[first], "anchor", state, "")
