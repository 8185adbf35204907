"""Bug hunt: a faulty method and the right one run on the same input, and are compared."""

from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar, NamedTuple, Self

from wardemo.diagram.staging import Chapter, Hunt, Script, Staging
from wardemo.diagram.text import code, item
from wardemo.lessons import layouts
from wardemo.lessons.commands import Command, read_script
from wardemo.lessons.draft import draft
from wardemo.lessons.faults import lists, stacks
from wardemo.lessons.linked_list import ListLesson
from wardemo.lessons.settings import Query, optional_number
from wardemo.lessons.stack import StackLesson
from wardemo.structures import DoublyLinkedList, InvariantError, LinkedListStack
from wardemo.structures.invariants import check_list, check_stack
from wardemo.trace import Function, Ref, Step, record

_ENDLESS = 7  # more items than any case has


class Bug(NamedTuple):
    """The title tells of the symptom, never the cause. `accomplice` is a second fair answer."""

    title: str
    faulty: type
    items: str
    script: str
    accomplice: str = ""


# Links refer to these by number, so add new ones at the end.
BUGS = (
    Bug("A push that loses the stack", stacks.MovesTopFirst, "A", "push B", "node.next = self.top"),
    Bug("Gone forwards, there backwards", lists.StalePrev, "A B C", "remove_at 1"),
    Bug("The last item will not leave", lists.StaleTail, "A B C", "remove_last"),
    Bug("Something before the first item", lists.HeadKeepsPrev, "A B", "remove_first"),
    Bug("An emptied list stays empty", lists.LastNodeStays, "A", "remove_first, add_last B"),
    Bug("A size that is too small", lists.CountsTwice, "A B C", "remove_at 1", "self.size -= 1"),
    Bug("A swap that ties knots", lists.MissesNeighbours, "A B C D", "swap_nodes 1 2"),
    Bug("A list with no end", lists.LinksBackwards, "A B C", "insert 1 X"),
    Bug("The wrong error", stacks.MissesEmpty, "A", "pop, pop"),
    Bug("Less than nothing", stacks.CountsBeforeChecking, "", "pop"),
)


@dataclass(frozen=True)
class BugLesson:
    route: ClassVar[str] = "Bug_Hunt"

    bug: int = 1

    @classmethod
    def from_query(cls, query: Query) -> Self:
        return cls(optional_number(query, "bug", 1, len(BUGS)) or 1)

    def to_query(self) -> dict[str, str]:
        return {"bug": str(self.bug)}

    @property
    def title(self) -> str:
        return f"{self.bug}. {BUGS[self.bug - 1].title}"

    def script(self) -> Script:
        bug = BUGS[self.bug - 1]
        is_stack = issubclass(bug.faulty, LinkedListStack)
        sound: Any = LinkedListStack if is_stack else DoublyLinkedList
        commands = read_script(bug.script, (StackLesson if is_stack else ListLesson).grammar)
        suspect, right = sound(bug.items.split()), sound(bug.items.split())
        # Filled by the right code, and renamed: the class's own name would give it away.
        suspect.__class__ = type("Suspect", (bug.faulty,), {})
        with record() as recording:
            refs = [recording.ref(suspect), recording.ref(right)]
            faulty_run = _run(suspect, commands)
            middle = len(recording.trace.steps)
            right_run = _run(right, commands)

        trace, noun = recording.trace, "stack" if is_stack else "list"
        count = len(bug.items.split()) + sum(type(a) is str for c in commands for a in c.arguments)
        chapters = [
            Chapter("faulty", "The faulty code", 0, _staging(refs[0], is_stack, count)),
            Chapter("right", "The right code", middle, _staging(refs[1], is_stack, count)),
        ]
        names = dict.fromkeys(refs, f"the {noun}")
        script = draft(self.title, trace, chapters, names, suspects=refs[:1])

        pairs = zip(trace.steps[:middle], trace.steps[middle:], strict=False)
        parting = next(n for n, (a, b) in enumerate(pairs) if a.text != b.text)
        culprit, instead = trace.steps[parting], trace.steps[middle + parting]
        guilty = [
            (culprit.call.function, culprit.line),
            *_lines(trace.steps[:middle], bug.accomplice),
        ]
        start = f"A {noun} holds {_items(bug.items.split())}" if bug.items else f"A {noun} is empty"
        symptom = f"{start}. After {code(bug.script)}, {_symptom(faulty_run, right_run)}."
        broken = faulty_run.broken or f"the code follows a link that is {code('None')}"
        verdict = f"Broken: {broken}. Here the right code runs {code(instead.text)}."
        script.hunt = Hunt(symptom, guilty, verdict, parting, middle + parting)
        return script


class _Run(NamedTuple):
    """What someone using the structure would see, and the first invariant that broke."""

    seen: dict[str, str]
    broken: str


def _run(structure: Any, commands: tuple[Command, ...]) -> _Run:
    error = broken = ""
    # Not the check() method, which would become a step of the film.
    check = check_list if isinstance(structure, DoublyLinkedList) else check_stack
    for command in commands:
        try:
            getattr(structure, command.verb)(*command.arguments)
        except (IndexError, AttributeError) as raised:
            error = type(raised).__name__
        try:
            check(structure)
        except InvariantError as fault:
            broken = broken or str(fault)
    seen = {
        "it raises": code(error or "nothing"),
        "it reads": _items(list(islice(structure, _ENDLESS))),
    }
    if isinstance(structure, DoublyLinkedList):
        seen["backwards it reads"] = _items(list(islice(reversed(structure), _ENDLESS)))
    return _Run(seen | {"its size is": item(str(structure.size))}, broken)


def _symptom(faulty: _Run, right: _Run) -> str:
    what = next(what for what in right.seen if faulty.seen[what] != right.seen[what])
    return f"{what} {faulty.seen[what]}, not {right.seen[what]}"


def _items(items: list[str]) -> str:
    words = item(" ".join(items)) if items else "as empty"
    return words + " … for ever" * (len(items) == _ENDLESS)


def _lines(steps: list[Step], text: str) -> list[tuple[Function, int]]:
    return list({(s.call.function, s.line): None for s in steps if text and s.text == text})


def _staging(ref: Ref, is_stack: bool, count: int) -> Staging:
    if is_stack:
        lane = layouts.stack_lane(ref, "Stack", count, ())
    else:
        lane = layouts.list_lane(ref, "List", layouts.list_slots(max(count, 2)))
    return Staging([lane], layouts.TRAY, keep_lost=True)
