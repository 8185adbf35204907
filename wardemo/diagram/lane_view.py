"""Draws one structure: its nodes, their links, its anchors and its size."""

from collections.abc import Iterable, Iterator, Sequence

from wardemo.diagram import text
from wardemo.diagram.canvas import GHOST, LOST, NEW, PLAIN, Canvas, Look
from wardemo.diagram.seating import Seating
from wardemo.diagram.sheet import Sheet
from wardemo.diagram.slots import Slot
from wardemo.diagram.staging import Label, Lane
from wardemo.diagram.tags import Tag
from wardemo.trace import Heap, Ref, Value, Write


class LaneView:
    def __init__(
        self, lane: Lane, heap: Heap, sheet: Sheet, canvas: Canvas, *, keep_lost: bool
    ) -> None:
        self.lane, self._shape = lane, lane.shape
        self._heap, self._sheet, self._canvas = heap, sheet, canvas
        self._seating = Seating(lane, heap, keep_lost=keep_lost)
        self.slots: dict[Ref, Slot] = {}
        self.unborn: set[Ref] = set()  # seated ahead of time, and not yet made
        self.loose: set[Ref] = set()  # no anchor leads to these
        self._lost: set[Ref] = set()  # and no variable either
        self._folded: set[Ref] = set()
        self._numbers: dict[Ref, int] = {}
        self._fresh: dict[Ref, dict[str, Write]] = {}
        self._stale: set[Ref] = {lane.ref}
        self.anchors: tuple[Tag, ...] = ()
        self.renumber()
        self.reseat()

    @property
    def at_rest(self) -> bool:
        return not (self._stale or self._fresh or self.loose)

    def make_room(self, touched: Iterable[Ref], after: Heap) -> bool:
        """Seat an operation's new nodes. True if others must slide for that."""
        fields = {self._shape.item, *self._shape.links}
        newcomers = [
            node
            for node in touched
            if node not in self.slots and node != self.lane.ref and fields & set(after.fields[node])
        ]
        if not newcomers:
            return False
        self._seating.make_room(newcomers, after)
        self.unborn.update(newcomers)
        return self._must_slide()

    def tidy(self) -> bool:
        """Plan the order after an operation. True if nodes must slide for that."""
        self._seating.tidy(self._heap)
        return self._must_slide()

    def _must_slide(self) -> bool:
        slots = self.slots
        return any(
            slots.get(node, slot) is not slot for node, slot in self._seating.slots().items()
        )

    def reseat(self) -> list[tuple[int, int]]:
        """Carry out the planned order. Gives the (from, to) elements of the nodes that moved."""
        old, was_folded = self.slots, self._folded
        self.slots = self._seating.slots()
        self._folded = set(self._seating.order[: self._seating.folded])
        moved = [node for node, slot in self.slots.items() if old.get(node, slot) is not slot]
        if moved or not old:
            self._stale.update(self.slots, [self.lane.ref])
        for gone in old.keys() - self.slots.keys():
            self._canvas.draw(gone, {})
            self.loose.discard(gone)
            self._lost.discard(gone)
        sheet, moves = self._sheet, []
        for node in moved:
            if node not in was_folded:
                start, end, item = old[node], self.slots[node], self.item(node)
                moves.append((sheet.box(start), sheet.box(end)))
                moves.append((sheet.item(start, item), sheet.item(end, item)))
        return moves

    def renumber(self) -> None:
        """Indexes hold still during an operation, as they do for the code that walks to them."""
        if self.lane.numbered:
            old, self._numbers = self._numbers, {node: n for n, node in enumerate(self._chain())}
            self._stale.update(node for node, _ in old.items() ^ self._numbers.items())

    def update(self, writes: Sequence[Write], held: Sequence[Ref]) -> None:
        """Redraw what this step wrote, and what the last step left highlighted."""
        self._stale.update(self._fresh)
        self._fresh = {}
        relinked = False
        for write in writes:
            if write.target in self.slots or write.target == self.lane.ref:
                self._fresh.setdefault(write.target, {})[write.field] = write
                relinked = relinked or type(write.old) is Ref or type(write.new) is Ref
        if self.unborn:
            born = self.unborn.intersection([*self._fresh, *held, *(w.new for w in writes)])
            self.unborn -= born
            self.loose |= born
            self._stale |= born
        if relinked:
            anchors = [self._heap.get(self.lane.ref, name) for name in self._shape.anchors]
            self.loose = self.slots.keys() - self.unborn - self._reach(anchors)
        lost = self.loose - self._reach(held, self.loose) if self.loose else set()
        self._stale |= lost ^ self._lost
        self._lost = lost
        for node in self._stale.union(self._fresh):
            if node == self.lane.ref:
                self._draw_heading()
            elif node in self.slots and node not in self.unborn and node not in self._folded:
                self._canvas.draw(node, self._node(node))
        self._stale = set()

    def _reach(self, starts: Iterable[Value], within: set[Ref] | None = None) -> set[Ref]:
        fields, links = self._heap.fields, self._shape.links
        allowed = self.slots if within is None else within
        seen: set[Ref] = set()
        queue = list(starts)
        for node in queue:
            if type(node) is Ref and node not in seen and node in allowed:
                seen.add(node)
                queue += map(fields[node].get, links)
        return seen

    def _node(self, node: Ref) -> Look:
        sheet, slot = self._sheet, self.slots[node]
        fields, fresh = self._heap.fields[node], self._fresh.get(node, {})
        rest = LOST if node in self._lost else PLAIN
        filled = NEW if self._shape.item in fresh else rest
        look = {sheet.box(slot): filled, sheet.item(slot, self.item(node)): filled}
        for role, link in enumerate(self._shape.links):
            write = fresh.get(link)
            if write and type(write.old) is Ref and write.old in self.slots:
                look[sheet.link(slot, role, self.slots[write.old])] = GHOST
            target = fields.get(link)
            if type(target) is not Ref or target in self.slots:
                end = self.slots[target] if type(target) is Ref else None
                look[sheet.link(slot, role, end)] = NEW if write else rest
        if node in self._numbers:
            number = Label(str(self._numbers[node]), slot.x, slot.number_y, slot.size.tag - 1.5)
            look[sheet.prop(number)] = PLAIN
        return look

    def _draw_heading(self) -> None:
        lane, sheet = self.lane, self._sheet
        fresh = self._fresh.get(lane.ref, {})
        look = {sheet.prop(lane.title): PLAIN}
        if self._shape.size:
            size = lane.size_label.text.format(self._heap.get(lane.ref, self._shape.size))
            written = self._shape.size in fresh and not fresh[self._shape.size].first
            look[sheet.prop(lane.size_label._replace(text=size))] = NEW if written else PLAIN
        if self._folded:
            slot = lane.slots[0]
            more, size_ = text.fit(f"{len(self._folded)} more", slot.size.room - 4, slot.size.tag)
            look[sheet.box(slot, "box folded")] = PLAIN
            look[sheet.prop(Label(more, slot.item_x, slot.y, size_))] = PLAIN
        self._canvas.draw(lane.ref, look)
        self.anchors = tuple(self._anchor_tags(fresh))

    def _anchor_tags(self, fresh: dict[str, Write]) -> Iterator[Tag]:
        lane = self.lane
        for name in self._shape.anchors:
            label, track = lane.prefix + text.printable(name), f"anchor {lane.ref.id} {name}"
            target, write = self._heap.get(lane.ref, name), fresh.get(name)
            state = NEW if write and not write.first else PLAIN
            if write and type(write.old) is Ref and write.old in self.slots and write.old != target:
                yield Tag(label, self.slots[write.old], "anchor", GHOST, track)
            if type(target) is not Ref:
                yield Tag(f"{label}=None", lane.slots[0], "anchor", state, "", arrow=False)
            elif target in self.slots:
                yield Tag(label, self.slots[target], "anchor", state, track)

    def item(self, node: Ref) -> str:
        value = self._heap.fields[node].get(self._shape.item)
        return "–" if value is None else str(value)

    def shown(self) -> list[Ref]:
        return [n for n in self.slots if n not in self.unborn and n not in self._folded]

    def _chain(self, direction: int = 0) -> list[Ref]:
        start = self._heap.get(self.lane.ref, self._shape.anchors[direction])
        return self._heap.chain(start, self._shape.links[direction])

    def in_words(self) -> str:
        """The structure as text, for screen readers."""
        shape, forwards = self._shape, self._chain()
        words = f"{self.lane.name}, from {shape.anchors[0]}: {self._read(forwards, 0)}."
        if len(shape.links) == len(shape.anchors) == 2:
            backwards = self._chain(1)
            if backwards != forwards[::-1]:
                words += f" Backwards from {shape.anchors[1]}: {self._read(backwards, 1)}."
        return words

    def _read(self, chain: list[Ref], direction: int) -> str:
        if not chain:
            return "empty"
        words = " ".join([self.item(node) for node in chain])
        end = self._heap.get(chain[-1], self._shape.links[direction])
        return f"{words}, then back to {self.item(end)}" if type(end) is Ref else words
