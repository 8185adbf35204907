"""Draws one structure: its nodes, their links, its anchors and its size."""

from collections.abc import Iterable, Iterator, Sequence

from wardemo.diagram import elements, tags
from wardemo.diagram.canvas import GHOST, LOST, NEW, PLAIN, Canvas, Look
from wardemo.diagram.elements import Element
from wardemo.diagram.layout.slots import Slot
from wardemo.diagram.reach import Reach
from wardemo.diagram.reading import item_text, read_aloud
from wardemo.diagram.seating import Seating
from wardemo.diagram.staging import Label, Lane
from wardemo.diagram.tags import Tag
from wardemo.languages import Language
from wardemo.trace import Heap, Ref, Write


class LaneView:
    """`everyone` is the slots of all lanes' nodes, which each view keeps up to date."""

    def __init__(
        self,
        lane: Lane,
        heap: Heap,
        canvas: Canvas,
        everyone: dict[Ref, Slot],
        language: Language,
        *,
        keep_lost: bool,
    ) -> None:
        self.lane, self._binding, self._language = lane, lane.binding, language
        self._heap, self._canvas, self._everyone = heap, canvas, everyone
        self._seating = Seating(lane, heap, keep_lost=keep_lost)
        self._reach = Reach(lane, heap)
        self.slots: dict[Ref, Slot] = {}
        self.anchors: tuple[Tag, ...] = ()
        self.words = read_aloud(lane, heap)
        self.restless = True  # may look different at the next step, even if nothing is written
        self._unborn: set[Ref] = set()  # seated ahead of time, and not yet made
        self._lost: set[Ref] = set()
        self._folded: set[Ref] = set()
        self._numbers: dict[Ref, int] = {}
        self._fresh: dict[Ref, dict[str, Write]] = {}
        self._stale: set[Ref] = {lane.ref}
        self.renumber()
        self.reseat()

    def make_room(self, touched: Iterable[Ref], after: Heap) -> bool:
        """Seat an operation's new nodes. True if others must slide for that."""
        fields = {self._binding.item, *self._binding.links}
        strangers = [n for n in touched if n not in self._everyone and n != self.lane.ref]
        newcomers = [node for node in strangers if not fields.isdisjoint(after.fields[node])]
        self._unborn.update(newcomers)
        return self._seating.make_room(newcomers, after)

    def tidy(self) -> bool:
        """Plan the order after an operation. True if nodes must slide for that."""
        return self._seating.tidy(self._heap)

    def reseat(self) -> list[tuple[Element, Element]]:
        """Carry out the planned order. Gives the (from, to) elements of the nodes that moved."""
        old, was_folded = self.slots, self._folded
        self.slots = self._seating.slots()
        if self.slots == old:
            return []
        self.restless = True
        self._folded = set(self._seating.order[: self._seating.folded])
        self._everyone.update(self.slots)
        moved = [node for node, slot in self.slots.items() if old.get(node, slot) is not slot]
        if moved or not old:
            self._stale.update(self.slots, [self.lane.ref])
        for gone in old.keys() - self.slots.keys():
            self._canvas.draw(gone, {})
            self._reach.loose.discard(gone)
            self._unborn.discard(gone)
            del self._everyone[gone]
        moves = []
        for node in moved:
            if node not in was_folded:
                start, end, item = old[node], self.slots[node], self.item(node)
                moves.append((elements.box(start), elements.box(end)))
                moves.append((elements.item(start, item), elements.item(end, item)))
                if node in self._numbers:
                    index = self._numbers[node]
                    moves.append((elements.number(start, index), elements.number(end, index)))
        return moves

    def renumber(self) -> None:
        """Indexes hold still during an operation, as they do for the code that walks to them."""
        if self.lane.numbered:
            first = self._heap.get(self.lane.ref, self._binding.ends[0])
            chain = self._heap.chain(first, self._binding.links[0])
            if chain != list(self._numbers):
                old, self._numbers = self._numbers, {node: n for n, node in enumerate(chain)}
                self._stale.update([node for node, _ in old.items() ^ self._numbers.items()])
                self.restless = True

    def update(self, writes: Sequence[Write], held: Sequence[Ref]) -> bool:
        """Redraw what this step wrote, and what the last left highlighted. True if anything was."""
        stale, ref = self._stale, self.lane.ref
        stale.update(self._fresh)
        self._fresh = {}
        writes = [write for write in writes if write.target in self.slots or write.target == ref]
        for write in writes:
            self._fresh.setdefault(write.target, {})[write.field] = write
        if self._unborn:
            born = self._unborn.intersection([*self._fresh, *held, *[w.new for w in writes]])
            self._unborn -= born
            self._reach.loose |= born
            stale |= born
        if writes:
            self._note(writes)
        lost = self._reach.lost(held)
        stale.update(lost ^ self._lost, self._fresh)
        self._lost, self._stale = lost, set()
        for node in stale:
            if node == ref:
                self._draw_heading()
            elif node in self.slots and node not in self._unborn and node not in self._folded:
                self._canvas.draw(node, self._node(node))
        self.restless = bool(self._fresh or self._reach.loose or self._unborn)
        return bool(stale)

    def _note(self, writes: Sequence[Write]) -> None:
        links = [write for write in writes if type(write.old) is Ref or type(write.new) is Ref]
        if links:
            self._reach.relink(links, self.slots.keys() - self._unborn)
        changed = links or [write for write in writes if write.field == self._binding.item]
        if any(write.target not in self._reach.loose for write in changed):
            self.words = read_aloud(self.lane, self._heap)

    def _node(self, node: Ref) -> Look:
        slot = self.slots[node]
        fields, fresh = self._heap.fields[node], self._fresh.get(node, {})
        rest = LOST if node in self._lost else PLAIN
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

    def _draw_heading(self) -> None:
        lane = self.lane
        fresh = self._fresh.get(lane.ref, {})
        look = {elements.prop(lane.title): PLAIN}
        if self._binding.size:
            size = lane.size_label.text.format(self._heap.get(lane.ref, self._binding.size))
            written = self._binding.size in fresh and not fresh[self._binding.size].first
            look[elements.prop(Label(size, *lane.size_label[1:]))] = NEW if written else PLAIN
        if self._folded:
            slot = lane.slots[0]
            more = Label(f"{len(self._folded)} more", slot.x, slot.y, slot.size.tag)
            look[elements.box(slot, "box folded")] = PLAIN
            look[elements.prop(more)] = PLAIN
        self._canvas.draw(lane.ref, look)
        self.anchors = tuple(self._anchor_tags(fresh))

    def _anchor_tags(self, fresh: dict[str, Write]) -> Iterator[Tag]:
        lane = self.lane
        for name in self._binding.ends:
            label, track = (
                lane.prefix + self._language.written(name),
                f"anchor {lane.ref.id} {name}",
            )
            target, write = self._heap.get(lane.ref, name), fresh.get(name)
            state = NEW if write and not write.first else PLAIN
            if write and type(write.old) is Ref and write.old in self.slots and write.old != target:
                yield tags.make(label, self.slots[write.old], "anchor", GHOST, track)
            if type(target) is not Ref:
                yield tags.make(
                    f"{label}={self._language.null}", lane.slots[0], "anchor", state, ""
                )
            elif target in self.slots:
                yield tags.make(label, self.slots[target], "anchor", state, track)

    def item(self, node: Ref) -> str:
        return item_text(self._heap, node, self._binding.item)

    def shown(self) -> list[Ref]:
        return [n for n in self.slots if n not in self._unborn and n not in self._folded]
