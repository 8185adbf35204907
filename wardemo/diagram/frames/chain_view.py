"""Keeps the picture of one linked structure up to date, redrawing only what has changed."""

from collections.abc import Iterable, Sequence
from itertools import count

from wardemo.diagram.frames.canvas import LOST, PLAIN
from wardemo.diagram.frames.chain_looks import ChainLooks
from wardemo.diagram.frames.reach import Reach
from wardemo.diagram.frames.reading import read_aloud
from wardemo.diagram.frames.view import Moves, Stage, View
from wardemo.diagram.layout.order import Order
from wardemo.diagram.layout.survey import nodes_in
from wardemo.diagram.layout.tracks import Tracks
from wardemo.diagram.staging import Lane
from wardemo.trace import Heap, Ref, Step, Write


class ChainView(View):
    """Order says where the nodes stand, Reach which are lost, and ChainLooks how they look."""

    def __init__(self, lane: Lane, stage: Stage) -> None:
        super().__init__(lane.ref, lane.heading, stage)
        self._lane, self._size_field = lane, lane.binding.size
        self._order = Order(lane, self._heap)
        self._reach = Reach(lane, self._heap, self._order.row)
        self.looks = ChainLooks(lane, self._order, stage)
        self._read()
        self.slots, self._indexes = {}, self._count()
        self._written: dict[Ref, dict[str, Write]] = {}  # by the latest step
        self.settle()

    def prepare(self, writes: Sequence[Write], after: Heap) -> Moves:
        touched = nodes_in(writes, self._lane.binding)
        newcomers = [node for node in touched if node not in self.slots and node != self.ref]
        if self._staging.keep_lost:
            # One from another structure brings along the nodes that follow it.
            chains = (self._heap.chain(node, self._lane.binding.next) for node in newcomers)
            brought = [node for chain in chains for node in chain if node not in self.slots]
            newcomers = [node for node in dict.fromkeys(newcomers + brought) if node != self.ref]
        self._order.prepare(newcomers, touched, after)
        return self.settle()

    def update(self, step: Step, held: Sequence[Ref]) -> bool:
        slots, reach = self.slots, self._reach
        writes = [w for w in step.writes if w.target in slots or w.target == self.ref]
        if not writes and not self.restless:
            return False
        stale, self._written = list(self._written), {}
        for write in writes:
            self._written.setdefault(write.target, {})[write.field] = write
        stale += reach.update(writes, held, slots)
        if any(w.target not in reach.loose and w.field != self._size_field for w in writes):
            self._read()
        if [node for node in self._written if self._order.mirror(node)]:
            self.settle()
        if stale or writes:
            self._draw(dict.fromkeys([*stale, *self._written]))
        self.restless = bool(writes or reach.loose or len(reach.nodes) < len(slots))
        return True

    def finish(self) -> None:
        """Indexes hold still during an operation, as they do for the code that walks to them."""
        old, self._indexes = self._indexes, self._count()
        if old != self._indexes:
            self._draw({node for node, _ in old.items() ^ self._indexes.items()})

    def tidy(self) -> bool:
        if self._staging.keep_lost:
            return self._order.join()
        return self._order.tidy(self._chain, self._reach.loose)

    def settle(self) -> Moves:
        old, self.slots = self.slots, self._order.slots
        if old is self.slots:
            return []
        self.restless = True
        moved = sorted(node for node, _ in old.items() - self.slots.items() if node in self.slots)
        gliding = list(filter(self._canvas.shows, moved))
        for gone in old.keys() - self.slots.keys():
            self._reach.forget(gone)
            self._canvas.draw(gone, {})
            self.looks.tracks.route(gone, [])
        if moved or not old:
            self.looks.tracks = Tracks()
            for node in self._order.folded:
                self._canvas.draw(node, {})
            self._draw(self.slots)
        self.looks.tracks.perched = list(self._order.perched.values())
        self._draw([self.ref])
        moves: Moves = []
        for node in gliding:
            index, body = self._indexes.get(node), self.looks.body
            moves += zip(
                body(node, old[node], index), body(node, self.slots[node], index), strict=False
            )
        return moves

    def shown(self) -> list[Ref]:
        """In the order of the picture: along the rows as they snake, or down the column."""
        places = {n: (s.row, -s.x if s.row % 2 else s.x, s.y) for n, s in self.slots.items()}
        return sorted(filter(self._canvas.shows, places), key=places.__getitem__)

    def _read(self) -> None:
        """Follow the chain, after a write that may have changed it."""
        heap, binding = self._heap, self._lane.binding
        self._chain = heap.chain(heap.get(self.ref, binding.head), binding.next)
        self.words = read_aloud(self._lane, heap, self._chain, self._staging.face_down)

    def _count(self) -> dict[Ref, int]:
        return dict(zip(self._chain, count())) if self._lane.numbered else {}

    def _draw(self, owners: Iterable[Ref]) -> None:
        looks, reach, size = self.looks, self._reach, self._size_field
        had_tracks = bool(looks.tracks.paths)
        for owner in owners:
            written = self._written.get(owner, {})
            if owner == self.ref:
                heading = self._size(size, written.get(size)) if size else {}
                self._canvas.draw(owner, heading | looks.fold())
                self.anchors = tuple(looks.ends(written))
            elif owner in reach.nodes and owner in self.slots and owner not in self._order.folded:
                rest = LOST if owner in reach.lost else PLAIN
                self._canvas.draw(owner, looks.node(owner, self._indexes.get(owner), rest, written))
        if had_tracks != bool(looks.tracks.paths) and self._indexes:
            self._draw(self.slots)  # the indexes may have to give way, or can come back
