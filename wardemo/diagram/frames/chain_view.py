"""Draws one linked structure: its nodes, their links, its ends and its size."""

from collections.abc import Iterable, Iterator, Sequence

from wardemo.diagram.frames import elements, tags
from wardemo.diagram.frames.canvas import GHOST, LOST, NEW, PLAIN, Canvas, Look
from wardemo.diagram.frames.elements import Element
from wardemo.diagram.frames.reach import Reach
from wardemo.diagram.frames.reading import item_text, read_aloud
from wardemo.diagram.frames.tags import Tag
from wardemo.diagram.layout.order import Order
from wardemo.diagram.layout.slots import Slot
from wardemo.diagram.staging import Label, Lane
from wardemo.languages import Language
from wardemo.trace import Heap, Ref, Write


class ChainView:
    """`order` says where its nodes stand, and `reach` which of them are lost."""

    def __init__(
        self, lane: Lane, order: Order, heap: Heap, canvas: Canvas, language: Language
    ) -> None:
        self.lane, self.order, self._binding = lane, order, lane.binding
        self._heap, self._canvas, self._language = heap, canvas, language
        self._reach = Reach(lane, heap, order.nodes)
        self.slots: dict[Ref, Slot] = {}
        self.words = read_aloud(lane, heap)
        self._numbers: dict[Ref, int] = {}
        self._fresh: dict[Ref, dict[str, Write]] = {}  # what the latest step wrote
        self.renumber()
        self.settle()

    @property
    def restless(self) -> bool:
        """Whether it may look different at the next step, even if nothing is written."""
        return bool(self._fresh or self._reach.loose or len(self._reach.nodes) < len(self.slots))

    def settle(self) -> list[tuple[Element, Element]]:
        """Stand the nodes in order. Gives the (from, to) elements of those that moved."""
        old, self.slots = self.slots, self.order.slots()
        for gone in old.keys() - self.slots.keys():
            self._canvas.draw(gone, {})
            self._reach.forget(gone)
        moved = [node for node, slot in self.slots.items() if old.get(node, slot) is not slot]
        moves = []
        for node in filter(self._canvas.shows, moved):
            start, end, item = old[node], self.slots[node], self.item(node)
            moves.append((elements.box(start), elements.box(end)))
            moves.append((elements.item(start, item), elements.item(end, item)))
            if (index := self._numbers.get(node)) is not None:
                moves.append((elements.number(start, index), elements.number(end, index)))
        if moved or not old:
            self._draw([*self.slots, self.lane.ref])
        return moves

    def renumber(self) -> None:
        """Indexes hold still during an operation, as they do for the code that walks to them."""
        if self.lane.numbered and (chain := self.lane.chain(self._heap)) != list(self._numbers):
            old, self._numbers = self._numbers, {node: n for n, node in enumerate(chain)}
            self._draw([node for node, _ in old.items() ^ self._numbers.items()])

    def update(self, writes: Sequence[Write], held: Sequence[Ref]) -> bool:
        """Redraw what this step wrote, and what the last left highlighted. True if anything was."""
        stale, self._fresh = set(self._fresh), {}
        writes = [w for w in writes if w.target in self.slots or w.target == self.lane.ref]
        for write in writes:
            self._fresh.setdefault(write.target, {})[write.field] = write
        met = [*self._fresh, *held, *[write.new for write in writes]]
        stale |= self._reach.update(writes, held, self.slots.keys() & met)
        if any(w.target not in self._reach.loose and w.field != self._binding.size for w in writes):
            self.words = read_aloud(self.lane, self._heap)
        stale.update(self._fresh)
        self._draw(stale)
        return bool(stale)

    def shown(self) -> list[Ref]:
        return list(filter(self._canvas.shows, self.slots))

    def item(self, node: Ref) -> str:
        return item_text(self._heap, node, self._binding.item)

    def _draw(self, owners: Iterable[Ref]) -> None:
        folded = self.order.nodes[: self.order.folded]
        for owner in owners:
            if owner == self.lane.ref:
                self._canvas.draw(owner, self._heading())
                self.anchors = tuple(self._anchors())
            elif owner in self.slots and owner in self._reach.nodes and owner not in folded:
                self._canvas.draw(owner, self._node(owner))

    def _node(self, node: Ref) -> Look:
        slot = self.slots[node]
        fields, fresh = self._heap.fields[node], self._fresh.get(node, {})
        rest = LOST if node in self._reach.lost else PLAIN
        filled = NEW if self._binding.item in fresh else rest
        look = {elements.box(slot): filled, elements.item(slot, self.item(node)): filled}
        for role, link in enumerate(self._binding.links):
            write = fresh.get(link)
            if write and type(write.old) is Ref and write.old in self.slots:
                look[elements.link(slot, role, self.slots[write.old])] = GHOST
            target = fields.get(link)
            if type(target) is not Ref or target in self.slots:
                end = self.slots[target] if type(target) is Ref else None
                look[elements.link(slot, role, end)] = NEW if write else rest
        if node in self._numbers:
            look[elements.number(slot, self._numbers[node])] = PLAIN
        return look

    def _heading(self) -> Look:
        lane = self.lane
        look = {elements.prop(lane.title): PLAIN}
        if self._binding.size:
            size = lane.size_label.text.format(self._heap.get(lane.ref, self._binding.size))
            write = self._fresh.get(lane.ref, {}).get(self._binding.size)
            state = NEW if write and not write.first else PLAIN
            look[elements.prop(Label(size, *lane.size_label[1:]))] = state
        if self.order.folded:
            slot = lane.slots[0]
            more = Label(f"{self.order.folded} more", slot.x, slot.y, slot.size.tag)
            look[elements.box(slot, "box folded")] = look[elements.prop(more)] = PLAIN
        return look

    def _anchors(self) -> Iterator[Tag]:
        lane = self.lane
        for name in self._binding.ends:
            label, track = lane.prefix + self._language.written(name), f"{lane.ref.id} {name}"
            target, write = self._heap.get(lane.ref, name), self._fresh.get(lane.ref, {}).get(name)
            state = NEW if write and not write.first else PLAIN
            if write and type(write.old) is Ref and write.old in self.slots and write.old != target:
                yield tags.make(label, self.slots[write.old], "anchor", GHOST, track)
            if type(target) is not Ref:
                label += f"={self._language.null}"
                yield tags.make(label, lane.slots[0], "anchor", state, "")
            elif target in self.slots:
                yield tags.make(label, self.slots[target], "anchor", state, track)
