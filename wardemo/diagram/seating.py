"""Decides which slot each node of a lane stands in. It can see the end of an operation."""

from collections.abc import Sequence

from wardemo.diagram.layout.slots import Slot
from wardemo.diagram.staging import Lane
from wardemo.trace import Heap, Ref, Value

# A pop touches the top node and the one below, so a folded stack must show both.
_FEWEST_SHOWN = 2


class Seating:
    """`order` has the lane's nodes in slot order. The first `folded` of them share a slot."""

    def __init__(self, lane: Lane, heap: Heap, *, keep_lost: bool) -> None:
        self.lane = lane
        self._keep_lost = keep_lost
        self.order = self._chain(heap)
        self.folded = 0
        self._refold()

    def slots(self) -> dict[Ref, Slot]:
        slots = self.lane.slots
        if not self.folded:
            return dict(zip(self.order, slots, strict=False))
        hidden = dict.fromkeys(self.order[: self.folded], slots[0])
        return hidden | dict(zip(self.order[self.folded :], slots[1:], strict=False))

    def make_room(self, newcomers: Sequence[Ref], after: Heap) -> bool:
        """Seat the nodes that an operation will make, where it leaves them. True if others move."""
        if not newcomers:
            return False
        chain, old = self._chain(after), self.order[:]
        for node in newcomers:
            self.order.insert(self._place_for(node, chain, after), node)
        return self.order[: len(old)] != old

    def tidy(self, heap: Heap) -> bool:
        """Drop the lost nodes, and follow the chain's new order. True if any node moves."""
        if self._keep_lost:
            return False
        old, self.order = self.order, self._chain(heap)
        if self.folded and len(self.order) - self.folded < _FEWEST_SHOWN:
            self._refold()
            return True
        return self.order != old[: len(self.order)]

    def _refold(self) -> None:
        extra = len(self.order) - len(self.lane.slots)
        self.folded = extra + 1 if extra > 0 else 0

    def _chain(self, heap: Heap) -> list[Ref]:
        binding = self.lane.binding
        chain = heap.chain(heap.get(self.lane.ref, binding.ends[0]), binding.links[0])
        return chain[::-1] if self.lane.stacked else chain

    def _place_for(self, node: Ref, chain: list[Ref], after: Heap) -> int:
        before: Sequence[Value]
        behind: Sequence[Value]
        if node in chain:
            index = chain.index(node)
            before, behind = chain[:index][::-1], chain[index + 1 :]
        else:
            # Faulty code never links it in; its own links say where it was meant to go.
            links = [after.get(node, link) for link in self.lane.binding.links]
            behind, before = links[:1], links[1:]
            if self.lane.stacked:
                before, behind = behind, before
        for side, neighbours in ((1, before), (0, behind)):
            for neighbour in neighbours:
                if isinstance(neighbour, Ref) and neighbour in self.order:
                    return self.order.index(neighbour) + side
        return len(self.order)
