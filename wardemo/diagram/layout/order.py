"""Which slot each node of a lane stands in."""

from collections.abc import Sequence

from wardemo.diagram.layout.slots import Slot
from wardemo.diagram.staging import Lane
from wardemo.trace import Heap, Ref

# A pop touches the top node and the one below, so a folded stack must show both.
_FEWEST_SHOWN = 2


class Order:
    """`nodes` are in slot order. The first `folded` of them share a slot."""

    def __init__(self, lane: Lane, heap: Heap, *, keep_lost: bool) -> None:
        self._lane, self._keep_lost = lane, keep_lost
        self.nodes = self._chain(heap)
        self._refold()

    def slots(self) -> dict[Ref, Slot]:
        slots, hidden = self._lane.slots, self.nodes[: self.folded]
        shown = zip(self.nodes[self.folded :], slots[bool(hidden) :], strict=False)
        return dict.fromkeys(hidden, slots[0]) | dict(shown)

    def make_room(self, newcomers: Sequence[Ref], after: Heap) -> bool:
        """Place the nodes that an operation will make. True if others move."""
        old = self.nodes[:]
        for node in newcomers:
            self.nodes.insert(self._place_for(node, after), node)
        return self.nodes[: len(old)] != old

    def tidy(self, heap: Heap) -> bool:
        """Drop the lost nodes, and follow the chain's new order. True if any node moves."""
        if self._keep_lost:
            return False
        old, self.nodes = self.nodes, self._chain(heap)
        if self.folded and len(self.nodes) - self.folded < _FEWEST_SHOWN:
            self._refold()
            return True
        return self.nodes != old[: len(self.nodes)]

    def _refold(self) -> None:
        extra = len(self.nodes) - len(self._lane.slots)
        self.folded = extra + 1 if extra > 0 else 0

    def _chain(self, heap: Heap) -> list[Ref]:
        return self._lane.chain(heap)[:: -1 if self._lane.stacked else 1]

    def _place_for(self, node: Ref, after: Heap) -> int:
        chain = self._chain(after)
        if node in chain:
            index = chain.index(node)
            sides = [chain[:index][::-1], chain[index + 1 :]]
        else:
            # Faulty code never links it in; its own links say where it was meant to go.
            links = [after.chain(node, link)[1:2] for link in self._lane.binding.links]
            sides = [*links, []][:2][:: 1 if self._lane.stacked else -1]
        for offset, neighbours in zip((1, 0), sides, strict=True):
            for neighbour in neighbours:
                if neighbour in self.nodes:
                    return self.nodes.index(neighbour) + offset
        return len(self.nodes)
