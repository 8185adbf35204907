"""Draws a structure that keeps its items in an array, and the old array beside the new."""

from collections.abc import Sequence

from wardemo.diagram.frames import elements, tags
from wardemo.diagram.frames.canvas import GHOST, LOST, NEW, PLAIN, Look
from wardemo.diagram.frames.view import Moves, Stage, View
from wardemo.diagram.layout.marks import marker
from wardemo.diagram.staging import ArrayLane, Label
from wardemo.trace import Heap, Ref, Step, Write


class ArrayView(View):
    """`slots` has the first cell of each array that is on show."""

    def __init__(self, lane: ArrayLane, stage: Stage) -> None:
        super().__init__(lane.ref, lane.heading, stage)
        self.lane, self.words = lane, ""
        self._operating = False
        self._counters: set[str] = set()  # the variables of loops
        self.settle()

    def prepare(self, writes: Sequence[Write], after: Heap) -> Moves:
        self._operating = self.restless = True
        return []

    def update(self, step: Step, held: Sequence[Ref]) -> bool:
        lane, current = self.lane, self._heap.get(self.ref, self.lane.spec.cells)
        written = {(write.target, write.field): write for write in step.writes}
        self.slots |= {ref: lane.cells[ref][0] for ref, _ in written if ref in lane.cells}
        replaced = written.get((self.ref, lane.spec.cells))
        if step.meaning.kind == "loop":
            self._counters.add(step.meaning.target)
        counters = {
            n: v for n, v in step.variables.items() if n in self._counters and type(v) is int
        }
        look = self._size(lane.spec.size, written.get((self.ref, lane.spec.size)))
        order = list(lane.cells)
        for array in self.slots:
            # One that comes after the current array is still being made.
            is_old = isinstance(current, Ref) and order.index(array) < order.index(current)
            look |= self._array(array, LOST if is_old and array not in held else PLAIN, written)
            for name, index in counters.items():
                if self._operating and index < len(cells := lane.cells[array]):
                    look |= dict.fromkeys(
                        map(elements.prop, marker(cells[index], name, index)), PLAIN
                    )
        self._canvas.draw(self.ref, look)

        name, thread = self._language.written(lane.spec.cells), f"{self.ref.id} cells"
        states = {current: NEW if replaced else PLAIN} | ({replaced.old: GHOST} if replaced else {})
        self.anchors = [
            tags.make(name, slot, "anchor", states[array], thread)
            for array, slot in self.slots.items()
            if array in states
        ]
        self.words = self._read()
        self.restless = self._operating or bool(written)
        return True

    def finish(self) -> None:
        self._operating = False

    def settle(self) -> Moves:
        current = self._heap.get(self.ref, self.lane.spec.cells)
        self.slots = {ref: cells[0] for ref, cells in self.lane.cells.items() if ref == current}
        self.restless = True
        return []

    def _read(self) -> str:
        arrays = [
            " ".join(str(self._heap.get(array, str(n)) or "empty") for n in range(len(cells)))
            for array, cells in self.lane.cells.items()
            if array in self.slots
        ]
        return f"{self.lane.name}, from cell 0: {'. The new array: '.join(arrays)}."

    def _array(self, array: Ref, rest: int, written: dict[tuple[Ref, str], Write]) -> Look:
        cells = self.lane.cells[array]
        first, size = cells[0], cells[0].size
        y = first.top - size.reach - size.tag * 0.55
        capacity = Label(
            f"capacity {len(cells)}", first.span[0] + size.tag * 9.5, y, size.note, left=True
        )
        look = {elements.prop(capacity): NEW if (array, "length") in written else rest}
        for index, slot in enumerate(cells):
            state = NEW if (array, str(index)) in written else rest
            look[elements.box(slot)] = state
            look[elements.number(slot, index)] = rest
            if (item := self._heap.get(array, str(index))) is not None:
                look[elements.item(slot, str(item), self._staging.rivals)] = state
        return look
