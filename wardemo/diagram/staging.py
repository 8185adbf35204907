"""Where things stand in one chapter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from wardemo.diagram.layout.slots import Slot
from wardemo.specs.spec import Binding, Spec
from wardemo.trace import Heap, Ref


class Label(NamedTuple):
    """A line of text. Its style is a class in the player's diagram.css."""

    text: str
    x: float
    y: float
    size: float
    style: str = "note"
    left: bool = False


class Plate(NamedTuple):
    """A rounded rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float
    style: str
    behind: bool = False  # even the other plates


Prop: TypeAlias = Label | Plate


@dataclass(frozen=True, eq=False)
class Lane:
    """One structure on stage. If it outgrows its slots, its deep end folds into one node."""

    ref: Ref
    name: str
    spec: Spec
    slots: Sequence[Slot]
    title: Label
    size_label: Label  # its text is a template, such as "size {}"
    numbered: bool = False
    # It fills its slots from the far end of the chain, so that its top can come and go.
    stacked: bool = False
    prefix: str = ""  # before its anchors' names, where two lanes share rows

    @property
    def binding(self) -> Binding:
        return self.spec.binding

    def chain(self, heap: Heap) -> list[Ref]:
        return heap.chain(heap.get(self.ref, self.binding.head), self.binding.next)


@dataclass(frozen=True, eq=False)
class Staging:
    """A chapter's layout. Items held in variables show in the `tray`, or in a spot of their own."""

    lanes: Sequence[Lane]
    tray: Sequence[tuple[float, float]] = ()
    spots: Mapping[str, Plate] = field(default_factory=dict)
    # For faulty code: lost nodes stay, and nothing is tidied.
    keep_lost: bool = False

    @property
    def font(self) -> float:
        """The size of an item in the tray, which is never larger than one in a node."""
        return min(28, *(lane.slots[0].size.font for lane in self.lanes))
