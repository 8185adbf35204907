"""What a lesson hands to the diagram: where things stand, and what to say when."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from wardemo.diagram.geometry import WIDE, Screen
from wardemo.diagram.staging import Prop, Staging
from wardemo.explain.narrator import Note, narrate
from wardemo.explain.questions import Question, pointer_questions
from wardemo.explain.wording import Cast
from wardemo.languages import Function, Place
from wardemo.specs.array_stack import ArraySpec
from wardemo.specs.spec import Spec
from wardemo.trace import Ref, Trace


class Chapter(NamedTuple):
    key: str
    title: str
    start: int
    staging: Staging


class Log(NamedTuple):
    """A table whose rows jump to steps. A `secret` row is hidden until its step is reached."""

    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[int, Sequence[str]]]
    secret: bool = False
    # The rows that stand out, from 0, with the step that shows why; and a word for one: "war".
    marked: Mapping[int, int] = {}
    mark: str = ""


class Chart(NamedTuple):
    """A line for each name, above the log. A point is hidden until its step is reached."""

    title: str
    names: Sequence[str]
    points: Sequence[tuple[int, int, Sequence[int]]]  # a step, x, and a y for each name


class Excerpt(NamedTuple):
    """The only steps that can be played, in a small player that always asks its questions."""

    first: int
    last: int


class Hunt(NamedTuple):
    """Find the guilty line. The second chapter, the right code, is locked until then."""

    symptom: str
    guilty: Sequence[Place]  # the line, then any that shares the blame
    verdict: str
    faulty_step: int
    right_step: int
    warm: Sequence[Place] = ()  # the calls that hold the guilty line
    shared: str = ""  # why another line shares the blame


@dataclass
class Storyboard:
    """A lesson, ready to draw. Every step here is an index into `trace.steps`."""

    title: str
    trace: Trace
    chapters: Sequence[Chapter]
    notes: list[Note]
    # A named group of props stays until it is replaced or the chapter ends.
    props: dict[int, dict[str, Sequence[Prop]]] = field(default_factory=dict)
    # At these steps the picture starts afresh, within a chapter.
    cuts: dict[int, Staging] = field(default_factory=dict)
    status: dict[int, str] = field(default_factory=dict)
    # Where the story stride stops.
    beats: list[int] = field(default_factory=list)
    # Beats that the story reaches in one quick animation, and what each one covered.
    runs: dict[int, str] = field(default_factory=dict)
    questions: Sequence[Question] = ()
    log: Log | None = None
    chart: Chart | None = None
    hunt: Hunt | None = None
    excerpt: Excerpt | None = None
    at_fault: Place | None = None
    verdict: Literal["right", "wrong"] | None = None
    line_numbers: bool = False
    # Where "Change this code" leads, from the app's root: "Lab?task=push".
    edit_links: dict[Function, str] = field(default_factory=dict)
    # One line for the first screen, and the text behind the Rules button.
    intro: str = ""
    about: str = ""
    opening: int = 0
    screen: Screen = WIDE
    stride: Literal["line", "pointer", "operation", "story"] = "line"

    @classmethod
    def draft(
        cls, title: str, trace: Trace, chapters: Sequence[Chapter], names: Mapping[Ref, str]
    ) -> Self:
        """All that the trace alone can tell: a caption for every step, and Predict's questions."""
        specs: dict[Ref, Spec | ArraySpec] = {}
        for chapter in chapters:
            specs |= {lane.ref: lane.spec for lane in chapter.staging.lanes}
            specs |= {array.ref: array.spec for array in chapter.staging.arrays}
        cast = Cast(names, specs)
        starts = [chapter.start for chapter in chapters]
        notes, questions = narrate(trace, cast, starts), pointer_questions(trace, cast, starts)
        return cls(title, trace, chapters, notes, questions=questions)

    def say(self, step: int, caption: str) -> None:
        self.notes[step].caption = caption

    def show(self, step: int, group: str, *props: Prop) -> None:
        self.props.setdefault(step, {})[group] = props
