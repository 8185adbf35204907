"""Bug hunt: a faulty method and the right one run on the same input, and are compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar, NamedTuple, Self

from wardemo.diagram.layout.lanes import TRAY, lone_lane
from wardemo.diagram.staging import Staging
from wardemo.diagram.storyboard import Chapter, Hunt, Storyboard
from wardemo.errors import InvariantError
from wardemo.explain.markup import code, item
from wardemo.inputs.scripts import Command, read_script
from wardemo.inputs.settings import Query, optional_number
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View
from wardemo.lessons.bugs import lists, stacks
from wardemo.lessons.linked_list import ListLesson
from wardemo.lessons.stack import StackLesson
from wardemo.specs.live import verify
from wardemo.specs.spec import Spec
from wardemo.structures import LinkedListStack
from wardemo.trace import Ref, record

_ENDLESS = 7  # more items than any case has


class Bug(NamedTuple):
    """The title tells of the symptom, never the cause. Whatever else rewrites the field
    `shared` shares the blame.
    """

    title: str
    faulty: type
    items: str
    script: str
    shared: str = ""


# Links refer to these by number, so add new ones at the end.
BUGS = (
    Bug("A push that loses the stack", stacks.MovesTopFirst, "A", "push B", "next"),
    Bug("Gone forwards, there backwards", lists.StalePrev, "A B C", "remove_at 1"),
    Bug("The last item will not leave", lists.StaleTail, "A B C", "remove_last"),
    Bug("Something before the first item", lists.HeadKeepsPrev, "A B", "remove_first"),
    Bug("An emptied list stays empty", lists.LastNodeStays, "A", "remove_first, add_last B"),
    Bug("A size that is too small", lists.CountsTwice, "A B C", "remove_at 1", "size"),
    Bug("A swap that ties knots", lists.MissesNeighbours, "A B C D", "swap_nodes 1 2"),
    Bug("A list with no end", lists.LinksBackwards, "A B C", "insert 1 X"),
    Bug("The wrong error", stacks.MissesEmpty, "A", "pop, pop"),
    Bug("Less than nothing", stacks.CountsBeforeChecking, "", "pop"),
)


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
            faulty_run = _run(suspect, spec, commands)
            middle = len(recording.trace.steps)
            right_run = _run(right, spec, commands)

        trace, noun = recording.trace, spec.name
        count = len(bug.items.split()) + sum(type(a) is str for c in commands for a in c.arguments)
        chapters = [
            Chapter("faulty", "The faulty code", 0, _staging(refs[0], spec.untrusted(), count)),
            Chapter("right", "The right code", middle, _staging(refs[1], spec, count)),
        ]
        names = dict.fromkeys(refs, f"the {noun}")
        board = Storyboard.draft(self.case, trace, chapters, names)

        pairs = zip(trace.steps[:middle], trace.steps[middle:], strict=False)
        parting = next(n for n, (a, b) in enumerate(pairs) if a.text != b.text)
        culprit, instead = trace.steps[parting], trace.steps[middle + parting]
        steps = trace.steps[:middle]
        sharing = [s for s in steps for w in s.writes if w.field == bug.shared and not w.first]
        guilty = list(dict.fromkeys(step.place for step in (culprit, *sharing)))
        start = f"A {noun} holds {_items(bug.items.split())}" if bug.items else f"A {noun} is empty"
        symptom = f"{start}. After {code(bug.script)}, {_symptom(faulty_run, right_run)}."
        broken = faulty_run.broken or f"the code follows a link that is {code('None')}"
        verdict = f"Broken: {broken}. Here the right code runs {code(instead.text)}."
        board.hunt = Hunt(symptom, guilty, verdict, parting, middle + parting)
        return board


class _Run(NamedTuple):
    """What someone using the structure would see, and the first invariant that broke."""

    seen: dict[str, str]
    broken: str


def _run(structure: Any, spec: Spec, commands: tuple[Command, ...]) -> _Run:
    error = broken = ""
    for command in commands:
        try:
            getattr(structure, command.verb)(*command.arguments)
        except (IndexError, AttributeError) as raised:
            error = type(raised).__name__
        try:
            verify(structure, spec)  # not its check(), which would become a step of the film
        except InvariantError as fault:
            broken = broken or str(fault)
    seen = {
        "it raises": code(error or "nothing"),
        "it reads": _items(list(islice(structure, _ENDLESS))),
    }
    if spec.binding.prev:
        seen["backwards it reads"] = _items(list(islice(reversed(structure), _ENDLESS)))
    return _Run(seen | {"its size is": item(str(structure.size))}, broken)


def _symptom(faulty: _Run, right: _Run) -> str:
    what = next(what for what in right.seen if faulty.seen[what] != right.seen[what])
    return f"{what} {faulty.seen[what]}, not {right.seen[what]}"


def _items(items: list[str]) -> str:
    words = item(" ".join(items)) if items else "as empty"
    return words + " … for ever" * (len(items) == _ENDLESS)


def _staging(ref: Ref, spec: Spec, count: int) -> Staging:
    return Staging([lone_lane(ref, spec.name.title(), spec, max(count, 2))], TRAY, keep_lost=True)


LESSON = BugLesson
