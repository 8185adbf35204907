"""Bug hunt: a faulty method and the right one run on the same input, and are compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.inputs.scripts import read_script
from wardemo.inputs.settings import Query, optional_number
from wardemo.lab.links import edit_links
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View
from wardemo.lessons.bugs.cases import BUGS
from wardemo.lessons.bugs.comparison import Comparison, run
from wardemo.lessons.linked_list import ListLesson
from wardemo.lessons.stack import StackLesson
from wardemo.structures import LinkedListStack
from wardemo.trace import record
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
            runs = [run(recording, each, spec, commands) for each in (suspect, right)]

        trace = translate(recording.trace, view.language)
        layout, chapters = Layout(trace, view.screen), []
        parts = [("faulty", spec.untrusted()), ("right", spec)]
        for each, (key, trusted) in zip(runs, parts, strict=True):
            # Both as if faulty, so that the two pictures can be compared.
            staging = layout.lone(Structure(each.holder, spec.name.title(), trusted), faulty=True)
            chapters.append(Chapter(key, f"The {key} code", each.steps.start, staging))
        names = {each.holder: f"the {spec.name}" for each in runs}
        board = Storyboard.draft(self.case, trace, chapters, names)
        board.screen = view.screen
        board.edit_links = edit_links(trace)
        board.hunt = Comparison(bug, spec, trace, *runs).hunt()
        return board


LESSON = BugLesson
