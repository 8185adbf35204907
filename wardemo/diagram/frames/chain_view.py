"""Draws one linked structure: its nodes, their links, its ends and its size."""

from collections.abc import Iterable, Iterator, Sequence

from wardemo.diagram.frames import elements, tags
from wardemo.diagram.frames.canvas import GHOST, LOST, NEW, PLAIN, Look
from wardemo.diagram.frames.elements import Element
from wardemo.diagram.frames.reach import Reach
from wardemo.diagram.frames.reading import item_text, read_aloud
from wardemo.diagram.frames.tags import Tag
from wardemo.diagram.frames.view import Moves, Stage, View
from wardemo.diagram.geometry import Slot
from wardemo.diagram.layout import text
from wardemo.diagram.layout.order import Order
from wardemo.diagram.layout.survey import nodes_in
from wardemo.diagram.layout.tracks import Tracks
from wardemo.diagram.staging import Label, Lane, in_slot_order
from wardemo.trace import Heap, Ref, Step, Value, Write


class ChainView(View):
    """Order says where the nodes stand, Reach which are lost, and Tracks where arrows go."""

    def __init__(self, lane: Lane, stage: Stage) -> None:
        super().__init__(lane.ref, lane.heading, stage)
        self.lane, self._binding = lane, lane.binding
        self._links = {link: self._language.written(link) for link in lane.binding.links}
        self._order = Order(lane, self._heap)
        self._reach, self._tracks = Reach(lane, self._heap, self._order.row), Tracks()
        self.slots, self._numbers = {}, self._indexes()
        self._fresh: dict[Ref, dict[str, Write]] = {}  # what the latest step wrote
        self._relinked = False  # since it was last tidied
        self.words = read_aloud(lane, self._heap, self._staging.face_down)
        self.settle()

    def prepare(self, writes: Sequence[Write], after: Heap) -> Moves:
        touched = nodes_in(writes, self._binding)
        newcomers = [node for node in touched if node not in self.slots and node != self.ref]
        self._order.prepare(newcomers, touched, after)
        return self.settle()

    def update(self, step: Step, held: Sequence[Ref]) -> bool:
        stale, slots, ref = list(self._fresh), self.slots, self.ref
        writes = [write for write in step.writes if write.target in slots or write.target == ref]
        if not writes and not self.restless:
            return False
        self._fresh = {}
        for write in writes:
            self._relinked |= type(write.old) is Ref or type(write.new) is Ref or write.first
            self._fresh.setdefault(write.target, {})[write.field] = write
        stale += self._reach.update(writes, held, slots)
        if any(w.target not in self._reach.loose and w.field != self._binding.size for w in writes):
            self.words = read_aloud(self.lane, self._heap, self._staging.face_down)
        if [node for node in self._fresh if self._order.mirror(node)]:
            self.settle()
        if stale or writes:
            self._draw(dict.fromkeys([*stale, *self._fresh]))
        self.restless = bool(
            self._fresh or self._reach.loose or len(self._reach.nodes) < len(slots)
        )
        return True

    def finish(self) -> None:
        """Indexes hold still during an operation, as they do for the code that walks to them."""
        if self._relinked:
            old, self._numbers = self._numbers, self._indexes()
            self._draw({node for node, _ in old.items() ^ self._numbers.items()})

    def tidy(self) -> bool:
        relinked, self._relinked = self._relinked, False
        if not relinked:
            return False
        return (
            self._order.join() if self._staging.keep_lost else self._order.tidy(self._reach.loose)
        )

    def settle(self) -> Moves:
        old, self.slots = self.slots, self._order.slots
        if old is self.slots:
            return []
        self.restless = True
        moved = [node for node, _ in old.items() - self.slots.items() if node in self.slots]
        moved.sort()
        seen = list(filter(self._canvas.shows, moved))
        for gone in old.keys() - self.slots.keys():
            self._reach.forget(gone)
            self._hide(gone)
        if moved or not old:
            self._tracks = Tracks()
            for node in filter(self._canvas.shows, self._order.folded):
                self._hide(node)
            self._draw(self.slots)
        self._tracks.perched = list(self._order.perched.values())
        self._draw([self.ref])
        pairs = [(self._body(node, old[node]), self._body(node, self.slots[node])) for node in seen]
        return [move for start, end in pairs for move in zip(start, end, strict=False)]

    def shown(self) -> list[Ref]:
        """In the order of the picture: along the rows as they snake, or down the column."""
        places = {n: (s.row, -s.x if s.row % 2 else s.x, s.y) for n, s in self.slots.items()}
        return sorted(filter(self._canvas.shows, places), key=places.__getitem__)

    def item(self, node: Ref) -> str:
        return item_text(self._heap, node, self._binding.item, self._staging.face_down)

    def _indexes(self) -> dict[Ref, int]:
        if not self.lane.numbered:
            return {}
        return {
            node: n for n, node in enumerate(in_slot_order(self.ref, self.lane.spec, self._heap))
        }

    def _hide(self, node: Ref) -> None:
        self._canvas.draw(node, {})
        self._tracks.route(node, [])

    def _draw(self, owners: Iterable[Ref]) -> None:
        tracked, folded = bool(self._tracks), self._order.folded
        for owner in owners:
            if owner == self.ref:
                self._canvas.draw(owner, self._heading())
                self.anchors = tuple(self._anchors())
            elif owner in self._reach.nodes and owner in self.slots and owner not in folded:
                self._canvas.draw(owner, self._node(owner))
        if tracked != bool(self._tracks) and self._numbers:
            self._draw(self.slots)

    def _body(self, node: Ref, slot: Slot) -> list[Element]:
        if node in self._staging.face_down:
            return [elements.box(slot), elements.back(slot)]
        body = [elements.box(slot), elements.item(slot, self.item(node), self._staging.rivals)]
        # Where rows are close, long arrows run where the indexes were.
        if node in self._numbers and not (
            self._tracks and 0 < slot.size.tracks[0] < slot.size.note
        ):
            body.append(elements.number(slot, self._numbers[node]))
        return body

    def _node(self, node: Ref) -> Look:
        slots, fields, fresh = self.slots, self._heap.fields[node], self._fresh.get(node, {})
        slot, rest = slots[node], LOST if node in self._reach.lost else PLAIN
        box, face, *number = self._body(node, slot)
        filled = NEW if self._binding.item in fresh else rest
        look = {box: filled, face: filled}
        if number:
            look[number[0]] = PLAIN
        far = {}
        for role, (link, name) in enumerate(self._links.items()):
            write, target = fresh.get(link), fields.get(link)
            arrows = [(target, NEW if write else rest)]
            if write and write.old in slots:
                arrows.insert(0, (write.old, GHOST))
            for value, state in arrows:
                end = slots.get(value) if type(value) is Ref else None
                if end is None and value is not None:
                    look[elements.odd_value(slot, role)] = state
                elif near := elements.link(slot, role, end, name):
                    for element in near[:1] if state == GHOST else near:
                        look[element] = state
                elif end:
                    far[slot, role, end] = state
        if far or self._tracks:
            for each, path in self._tracks.route(node, list(far)).items():
                look[elements.arrow(slot, each[1], path, 16 if each[2] is slot else 7)] = far[each]
        return look

    def _heading(self) -> Look:
        size, folded = self._binding.size, self._order.folded
        look = self._size(size, self._fresh.get(self.ref, {}).get(size)) if size else {}
        if folded:
            slot, count = self.slots[folded[0]], len(folded)
            room, font = slot.size.room - 4, slot.size.note
            words = f"{count} more" if text.width(f"{count} more", font) < room else f"+{count}"
            look[elements.box(slot, "box folded")] = PLAIN
            look[elements.prop(Label(words, slot.item_x, slot.y, font))] = PLAIN
            onward = self._heap.get(folded[-1], self._binding.next)
            if type(onward) is Ref and self.slots.get(onward, slot) is not slot:
                look |= dict.fromkeys(elements.link(slot, 0, self.slots[onward], "")[:1], PLAIN)
        return look

    def _anchors(self) -> Iterator[Tag]:
        fresh = self._fresh.get(self.ref, {})
        for name in self._binding.ends:
            label, thread = self._language.written(name), f"{self.ref.id} {name}"
            target, write = self._heap.get(self.ref, name), fresh.get(name)
            state = NEW if write and not write.first else PLAIN
            if write and type(write.old) is Ref and write.old in self.slots and write.old != target:
                yield tags.make(label, self.slots[write.old], "anchor", GHOST, thread)
            if type(target) is Ref and target in self.slots:
                yield tags.make(label, self.slots[target], "anchor", state, thread)
            else:
                slots = self.lane.slots
                slot = slots[min(self._order.start, len(slots) - 1) if slots[0].facing else 0]
                yield tags.make(f"{label}={self._written(target)}", slot, "anchor", state, "")

    def _written(self, value: Value) -> str:
        return (
            self._language.null if value is None else "?" if type(value) is Ref else str(value)[:6]
        )
