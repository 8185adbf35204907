"""Bug hunt: a faulty method and the right one run on the same input, and are compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from wardemo.diagram.layout.lanes import TRAY, lone_lane
from wardemo.diagram.staging import Staging
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.inputs.scripts import read_script
from wardemo.inputs.settings import Query, optional_number
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View
from wardemo.lessons.bugs.cases import BUGS
from wardemo.lessons.bugs.comparison import Comparison, run
from wardemo.lessons.linked_list import ListLesson
from wardemo.lessons.stack import StackLesson
from wardemo.specs.spec import Spec
from wardemo.structures import LinkedListStack
from wardemo.trace import Ref, record
from wardemo.trace.translation import translate

__all__ = ["BUGS", "BugLesson"]


@dataclass(frozen=True)
class BugLesson(FilmedLesson):
    name, route, title, position = "bugs", "Bug_Hunt", "Bug hunt", 70
    settings: ClassVar[Mapping[str, str]] = {
        "bug": f"One case, 1 to {len(BUGS)}. All of them if none is given."
    }

    bug: int = 1

    @classmethod
    def from_query(cls, query: Query) -> Self:
        return cls(optional_number(query, "bug", 1, len(BUGS)) or 1)

    @classmethod
    def to_export(cls, query: Query) -> Sequence[Self]:
        return [cls.from_query(query)] if "bug" in query else [cls(n + 1) for n in range(len(BUGS))]

    def to_query(self) -> dict[str, str]:
        return {"bug": str(self.bug)}

    @property
    def case(self) -> str:
        return f"{self.bug}. {BUGS[self.bug - 1].title}"

    def storyboard(self, view: View = USUAL_VIEW) -> Storyboard:
        bug = BUGS[self.bug - 1]
        kind = StackLesson if issubclass(bug.faulty, LinkedListStack) else ListLesson
        spec, commands = kind.spec, read_script(bug.script, kind.grammar())
        suspect, right = (kind(tuple(bug.items.split())).build() for _ in range(2))
        # Filled by the right code, and renamed: the class's own name would give it away.
        suspect.__class__ = type("Suspect", (bug.faulty,), {})
        with record() as recording:
            refs = [recording.ref(suspect), recording.ref(right)]
            runs = [run(recording, each, spec, commands) for each in (suspect, right)]
        middle = runs[1].steps.start

        trace, noun = translate(recording.trace, view.language), spec.name
        count = len(bug.items.split()) + sum(type(a) is str for c in commands for a in c.arguments)
        chapters = [
            Chapter("faulty", "The faulty code", 0, _staging(refs[0], spec.untrusted(), count)),
            Chapter("right", "The right code", middle, _staging(refs[1], spec, count)),
        ]
        names = dict.fromkeys(refs, f"the {noun}")
        board = Storyboard.draft(self.case, trace, chapters, names)
        board.hunt = Comparison(bug, spec, trace, *runs).hunt()
        return board


def _staging(ref: Ref, spec: Spec, count: int) -> Staging:
    return Staging([lone_lane(ref, spec.name.title(), spec, max(count, 2))], TRAY, keep_lost=True)


LESSON = BugLesson
