"""Which slot each node of a lane stands in, from one operation to the next."""

from collections.abc import Container, Sequence
from dataclasses import replace

from wardemo.diagram.geometry import Slot
from wardemo.diagram.layout.survey import reachable
from wardemo.diagram.staging import Lane, in_slot_order, is_stacked
from wardemo.trace import Heap, Ref


class Order:
    """`row` has the nodes in slot order, from slot `start`. Those in `folded` share one slot."""

    def __init__(self, lane: Lane, heap: Heap) -> None:
        self._lane, self._heap = lane, heap
        self.row = reachable(lane.ref, lane.spec, heap)
        self.folded: list[Ref] = []
        self._fit(lane.lead)
        self.perched: dict[Ref, Slot] = {}  # at most one
        self._misplaced: list[Ref] = []  # born for the middle, and not yet there
        self._mirrored: dict[Ref, Slot] = {}
        self.slots = self._slots()  # replaced whenever it changes

    def _slots(self) -> dict[Ref, Slot]:
        row, free = self.row, self._lane.slots[self.start :]
        if not self.folded:
            return dict(zip(row, free, strict=False)) | self.perched | self._mirrored
        fold = row.index(self.folded[0])
        shown = zip(row[: fold + 1] + row[fold + len(self.folded) :], free, strict=False)
        return dict(shown) | dict.fromkeys(self.folded, free[fold]) | self.perched

    def prepare(self, newcomers: Sequence[Ref], touched: Sequence[Ref], after: Heap) -> None:
        """Find places for the nodes that an operation will make, and unfold those it will use."""
        for node in newcomers:
            place = self._place_for(node, after)
            if place == 0 < len(self.row):
                self.row.insert(0, node)
                self.start -= 1
            elif place == len(self.row):
                self.row.append(node)
            else:
                self._misplaced.append(node)
                if not self.perched and (perch := self._perch(place)):
                    self.perched[node] = perch
                else:
                    self.row.append(node)
        used = len(self.row) - max(0, len(self.folded) - 1)
        if self.start < 0:
            self._fit(len(self._lane.slots))
        elif self.start + used > len(self._lane.slots):
            self._fit(0, growing=True)
        elif self.folded and (used <= 3 or any(node in self.folded for node in touched)):
            self._fit(0)
        elif not newcomers:
            return
        self.slots = self._slots()

    def mirror(self, node: Ref) -> bool:
        """Turn a node round if that is how its links now point. True if it turned."""
        if self.folded or node not in self.row or not self._lane.slots[0].size.margin:
            return False
        place = self.row.index(node)
        beside = [None, *self.row, None][place : place + 3 : 2]
        if is_stacked(self._lane.spec):
            beside.reverse()
        if node in self._mirrored:
            beside.reverse()
        links = [self._heap.get(node, link) for link in self._lane.binding.links]
        if links != beside[: len(links)] or not any(links):
            return False
        if not self._mirrored.pop(node, None):
            slot = self._lane.slots[self.start + place]
            self._mirrored[node] = replace(slot, facing=-slot.facing, mirrored=True)
        self.slots = self._slots()
        return True

    def tidy(self, forwards: list[Ref], loose: Container[Ref]) -> bool:
        """Drop the loose nodes, and follow the chain's new order. True if any node moves."""
        old, chain = self.row, forwards[:: -1 if is_stacked(self._lane.spec) else 1]
        if chain == old and not self.perched and not self._mirrored:
            return False
        linked = set(chain)
        self.row = chain + [node for node in old if node not in linked and node not in loose]
        self.folded = [node for node in self.folded if node in linked]
        first = old.index(self.row[0]) if self.row and self.row[0] in old else 0
        moves = self.row != old[first : first + len(self.row)] or bool(self._mirrored)
        self.perched, self._misplaced, self._mirrored = {}, [], {}
        if moves or not self.row:
            self._fit(self.start if self.row else self._lane.lead)
        else:
            self.start += first
        self.slots = self._slots()
        return moves

    def join(self) -> bool:
        """For faulty code: nothing goes, but new nodes that were linked join the row."""
        chain = in_slot_order(self._lane.ref, self._lane.spec, self._heap)
        joining, self._misplaced = [node for node in self._misplaced if node in chain], []
        self.row = [node for node in self.row if node not in joining]
        for node in joining:
            self.perched.pop(node, None)
            self.row.insert(self._place_for(node, self._heap), node)
        if joining:
            self._fit(self.start)
            self.slots = self._slots()
        return bool(joining)

    def _fit(self, start: int, *, growing: bool = False) -> None:
        """Begin as near to `start` as there is room for, and fold what there is no room for."""
        count, row = len(self._lane.slots), self.row
        self.start, self.folded, self._mirrored = max(0, min(start, count - len(row))), [], {}
        if len(row) > count:
            if is_stacked(self._lane.spec):
                front, back = 0, max(2, count - 1 - max(4, count // 5)) if growing else count - 1
            else:
                shown = count - 1 - count // 4
                front = shown * 3 // 5
                back = shown - front
            self.folded = row[front : len(row) - back]

    def _perch(self, place: int) -> Slot | None:
        """Under the gap that the node will fill. Where the row turns, under the gap before."""
        slots = self._slots()
        before, behind = slots.get(self.row[place - 1]), slots.get(self.row[place])
        if not before or not behind or not before.size.perch:
            return None
        size = before.size
        x = (before.x + behind.x) / 2
        if before.row != behind.row:
            x = before.x - before.fold * (before.width + size.gap) / 2
        y = before.y + size.height + size.perch
        side = 1 if x < sum(before.span) / 2 else -1
        return Slot(x, y, size, before.cells, behind.facing, before.span, before.row, beside=side)

    def _place_for(self, node: Ref, after: Heap) -> int:
        lane = self._lane
        chain = in_slot_order(lane.ref, lane.spec, after)
        if node in chain:
            index = chain.index(node)
            sides = [chain[:index][::-1], chain[index + 1 :]]
        else:
            # Faulty code never links it in; its own links say where it was meant to go.
            links = [after.chain(node, link)[1:2] for link in lane.binding.links]
            sides = [*links, []][:2][:: 1 if is_stacked(lane.spec) else -1]
        for offset, neighbours in zip((1, 0), sides, strict=True):
            for neighbour in neighbours:
                if neighbour in self.row:
                    return self.row.index(neighbour) + offset
        return len(self.row)
