"""Where things stand in one chapter. layout/ makes these, and frames/ draws them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from wardemo.diagram.geometry import Slot
from wardemo.specs.array_stack import ArraySpec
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


Prop: TypeAlias = Label | Plate


class Heading(NamedTuple):
    """A structure's name, and the places for its size and for the items that variables hold."""

    props: Sequence[Prop]
    size: Label
    tray: Sequence[Plate]
    total: Label | None = None


@dataclass(frozen=True, eq=False)
class Lane:
    """A linked structure on stage. If it outgrows its slots, some nodes fold into one box."""

    ref: Ref
    name: str
    spec: Spec
    heading: Heading
    slots: Sequence[Slot]
    lead: int = 0  # the slots left free at the front, for nodes to come
    numbered: bool = False

    @property
    def binding(self) -> Binding:
        return self.spec.binding


@dataclass(frozen=True, eq=False)
class ArrayLane:
    """A structure that keeps its items in an array. Every array that it uses has its own cells."""

    ref: Ref
    name: str
    spec: ArraySpec
    heading: Heading
    cells: Mapping[Ref, Sequence[Slot]]


@dataclass(frozen=True, eq=False)
class Staging:
    """A chapter's layout, on a canvas of this `size`."""

    size: tuple[int, int]
    lanes: Sequence[Lane]
    arrays: Sequence[ArrayLane] = ()
    # Items that may have to be shortened, and must still be told apart.
    rivals: frozenset[str] = frozenset()
    # For faulty code: lost nodes stay, and nothing is tidied.
    keep_lost: bool = False
    # The variables whose items are shown as playing cards.
    spots: Mapping[str, Plate] = field(default_factory=dict)
    face_down: Container[Ref] = ()
    covered: Container[int] = ()  # the steps at which a held card is face down

    @property
    def structures(self) -> list[Lane | ArrayLane]:
        return [*self.lanes, *self.arrays]

    def total(self, ref: Ref, words: str) -> Label:
        """A running total, beside a structure's name."""
        label = next(each.heading.total for each in self.structures if each.ref == ref)
        assert label, "this layout has no place for totals"
        return label._replace(text=words)


def is_stacked(spec: Spec) -> bool:
    """Whether its slots fill from the far end of the chain, so that its top can come and go."""
    return spec.drawn_as == "column"


def in_slot_order(ref: Ref, spec: Spec, heap: Heap) -> list[Ref]:
    chain = heap.chain(heap.get(ref, spec.binding.head), spec.binding.next)
    return chain[::-1] if is_stacked(spec) else chain
