"""What a scene needs from the view of any kind of structure."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from wardemo.diagram.frames import elements
from wardemo.diagram.frames.canvas import NEW, PLAIN, Canvas, Look
from wardemo.diagram.frames.elements import Element
from wardemo.diagram.frames.tags import Tag
from wardemo.diagram.geometry import Slot
from wardemo.diagram.staging import Heading, Label, Staging
from wardemo.languages import Language
from wardemo.trace import Heap, Ref, Step, Write

Moves: TypeAlias = list[tuple[Element, Element]]  # from, to


class Stage(NamedTuple):
    """What the views of one scene share."""

    staging: Staging
    heap: Heap
    canvas: Canvas
    language: Language


class View(ABC):
    slots: dict[Ref, Slot]  # where a variable that points at each object is shown to point
    anchors: Sequence[Tag] = ()
    words: str
    restless = False  # it may look different at the next step, even if nothing is written

    def __init__(self, ref: Ref, heading: Heading, stage: Stage) -> None:
        self.ref, self.heading = ref, heading
        self._staging, self._heap, self._canvas, self._language = stage
        self._canvas.draw((ref, "name"), dict.fromkeys(map(elements.prop, heading.props), PLAIN))

    @abstractmethod
    def prepare(self, writes: Sequence[Write], after: Heap) -> Moves:
        """Get ready for an operation that will make these writes."""

    @abstractmethod
    def update(self, step: Step, held: Sequence[Ref]) -> bool:
        """Draw the state after a step, at which variables hold these. False if it need not look."""

    @abstractmethod
    def finish(self) -> None:
        """An operation is about to show its last step."""

    def tidy(self) -> bool:
        """Plan the picture that follows an operation. True if that needs a shift."""
        return False

    @abstractmethod
    def settle(self) -> Moves:
        """Carry the plan out."""

    def _size(self, field: str, write: Write | None) -> Look:
        if (size := self._heap.get(self.ref, field)) is None:  # it is still being made
            return {}
        label = Label(f"size {size}"[:12], *self.heading.size[1:])
        return {elements.prop(label): NEW if write and not write.first else PLAIN}
