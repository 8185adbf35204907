"""What a lesson hands to the diagram: where things stand, and what to say when."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from wardemo.diagram.slots import Slot
from wardemo.trace import Function, Ref, Trace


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


class Shape(NamedTuple):
    """The field names of a structure. `links` and `anchors` each start with the forward one."""

    item: str
    links: tuple[str, ...]
    anchors: tuple[str, ...]
    size: str | None = "size"
    # A stack fills its slots from the far end of the chain, so that the top can come and go.
    stack: bool = False


STACK = Shape("item", ("next",), ("top",), stack=True)
LIST = Shape("item", ("next", "prev"), ("head", "tail"))


@dataclass(frozen=True, eq=False)
class Lane:
    """One structure on stage. If it outgrows its slots, its deep end folds into one node."""

    ref: Ref
    name: str
    shape: Shape
    slots: Sequence[Slot]
    title: Label
    size_label: Label  # its text is a template, such as "size {}"
    numbered: bool = False
    prefix: str = ""  # before its anchors' names, where two lanes share rows


@dataclass(frozen=True, eq=False)
class Staging:
    """A chapter's layout. Items held in variables show in the `tray`, or in a seat of their own."""

    lanes: Sequence[Lane]
    tray: Sequence[tuple[float, float]] = ()
    seats: Mapping[str, Plate] = field(default_factory=dict)
    # For faulty code: lost nodes stay, and nothing is tidied.
    keep_lost: bool = False

    @property
    def font(self) -> float:
        """The size of an item in the tray, which is never larger than one in a node."""
        return min(28, *(lane.slots[0].size.font for lane in self.lanes))


class Chapter(NamedTuple):
    key: str
    title: str
    start: int
    staging: Staging


@dataclass(slots=True)
class Note:
    """What the panes say at one step.

    A variable's row is its name, a tab and its value. A lone row, in place of a list, amends
    the last step's list, and "" leaves that as it was.
    """

    caption: str
    variables: list[str] | str
    cost: str


class Question(NamedTuple):
    """Asked before `step`; `reveal` shows the answer. With no `options`, it is a node or None."""

    step: int
    reveal: int
    prompt: str
    answer: Ref | int | None
    why: str
    options: Sequence[str] = ()
    near: Sequence[Ref] = ()


class Log(NamedTuple):
    """A table whose rows jump to steps. A `secret` row is hidden until its step is reached."""

    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[int, Sequence[str]]]
    secret: bool = False


class Hunt(NamedTuple):
    """Find the guilty line. The second chapter, the right code, is locked until then."""

    symptom: str
    guilty: Sequence[tuple[Function, int]]  # the line, then any that shares the blame
    verdict: str
    faulty_step: int
    right_step: int


@dataclass
class Script:
    """A lesson, ready to draw. Every step here is an index into `trace.steps`."""

    title: str
    trace: Trace
    chapters: Sequence[Chapter]
    notes: list[Note]
    # A named group of props stays until it is replaced or the chapter ends.
    props: dict[int, dict[str, Sequence[Prop]]] = field(default_factory=dict)
    status: dict[int, str] = field(default_factory=dict)
    rounds: list[int] = field(default_factory=list)
    questions: Sequence[Question] = ()
    log: Log | None = None
    hunt: Hunt | None = None
    at_fault: tuple[Function, int] | None = None
    about: str = ""
    opening: int = 0
    stride: Literal["line", "operation", "round"] = "line"

    def say(self, step: int, caption: str) -> None:
        self.notes[step].caption = caption

    def show(self, step: int, group: str, *props: Prop) -> None:
        self.props.setdefault(step, {})[group] = props
