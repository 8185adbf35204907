"""Tracks which of a structure's nodes its anchors no longer lead to."""

from collections.abc import Collection, Iterable, Sequence

from wardemo.diagram.staging import Lane
from wardemo.trace import Heap, Ref, Value, Write


class Reach:
    """`loose` nodes hang from no anchor. One that no variable leads to either is lost."""

    def __init__(self, lane: Lane, heap: Heap, nodes: Iterable[Ref]) -> None:
        self._lane, self._fields, self._links = lane, heap.fields, lane.binding.links
        self.nodes = set(nodes)
        self.loose: set[Ref] = set()
        self.lost: set[Ref] = set()

    def update(
        self, writes: Sequence[Write], held: Sequence[Ref], known: Collection[Ref]
    ) -> set[Ref]:
        """Gives the `known` nodes that have just been made, or lost, or found."""
        born: set[Ref] = set()
        if len(self.nodes) < len(known):
            met = [*held, *[each for write in writes for each in (write.target, write.new)]]
            born = {node for node in met if type(node) is Ref and node in known} - self.nodes
            if born:
                born = self._from(born, set(known) - self.nodes)
            self.nodes |= born
            self.loose |= born
        if any(map(self._may_cut, writes)):
            anchors = map(self._fields[self._lane.ref].get, self._lane.binding.ends)
            self.loose = self.nodes - self._from(anchors, self.nodes)
        elif self.loose:
            joined = [write.new for write in writes if write.target not in self.loose]
            self.loose -= self._from(joined, self.loose)
        if not self.loose and not self.lost:
            return born
        old, self.lost = self.lost, self.loose - self._from(held, self.loose)
        return born | (old ^ self.lost)

    def forget(self, node: Ref) -> None:
        self.nodes.discard(node)
        self.loose.discard(node)

    def _may_cut(self, write: Write) -> bool:
        """False where the old target is plainly still reached, which spares a full search."""
        if type(write.old) is not Ref:
            return False
        return type(write.new) is not Ref or write.old not in self._fields[write.new].values()

    def _from(self, starts: Iterable[Value], within: Collection[Ref]) -> set[Ref]:
        fields, links = self._fields, self._links
        seen: set[Ref] = set()
        queue = list(starts)
        for node in queue:
            if type(node) is Ref and node in within and node not in seen:
                seen.add(node)
                queue += map(fields[node].get, links)
        return seen
