"""What the stack and list lessons share: a structure, and a script of operations to run on it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Sized
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, Self

from wardemo.diagram.staging import Chapter, Lane, Log, Script, Staging
from wardemo.diagram.text import code
from wardemo.game import InputError
from wardemo.lessons.commands import Command, Grammar, read_item, read_script, write_script
from wardemo.lessons.draft import draft
from wardemo.lessons.layouts import TRAY
from wardemo.lessons.settings import MOST_ITEMS, Query, read_items
from wardemo.lessons.wording import count
from wardemo.trace import Recording, record

# A blank value may be dropped from a URL, which would bring back the default example.
NO_SCRIPT = "none"


@dataclass(frozen=True)
class Workbench(ABC):
    """`items` are in the structure at the start. The first preset is the default."""

    route: ClassVar[str]
    title: ClassVar[str]
    grammar: ClassVar[Grammar]
    presets: ClassVar[Mapping[str, Query]]

    items: tuple[str, ...] = ()
    commands: tuple[Command, ...] = ()

    @classmethod
    def from_query(cls, query: Query) -> Self:
        if "script" not in query and "items" not in query:
            query = next(iter(cls.presets.values()))
        items = tuple(map(read_item, read_items(query.get("items", ""))))
        script = query.get("script", "")
        lesson = cls(items, () if script == NO_SCRIPT else read_script(script, cls.grammar))
        subject = lesson.build()
        for number, command in enumerate(lesson.commands, 1):
            run(subject, command)
            if len(subject) > MOST_ITEMS:
                raise InputError(
                    f"Operation {number} adds too many items; the limit is {MOST_ITEMS}."
                )
        return lesson

    def to_query(self) -> dict[str, str]:
        items = {"items": " ".join(self.items)} if self.items else {}
        return items | {"script": write_script(self.commands) or NO_SCRIPT}

    @abstractmethod
    def build(self) -> Sized:
        """The object whose methods the commands name, holding the starting items."""

    @abstractmethod
    def lanes(self, subject: Sized, recording: Recording) -> Sequence[Lane]: ...

    @property
    def all_items(self) -> list[str]:
        typed = [a for command in self.commands for a in command.arguments if isinstance(a, str)]
        return [*self.items, *typed]

    def script(self) -> Script:
        subject = self.build()
        with record() as recording:
            recording.ref(subject)
            ends = [recording.still(type(subject).__init__)]
            for command in self.commands:
                run(subject, command)
                ends.append(len(recording.trace.steps) - 1)

        trace, lanes = recording.trace, self.lanes(subject, recording)
        names = {lane.ref: f"the {lane.name.lower()}" for lane in lanes}
        chapters = [Chapter(self.route.lower(), self.title, 0, Staging(lanes, TRAY))]
        script = draft(self.title, trace, chapters, names)
        script.rounds = ends[1:]
        rows = []
        for number, command in enumerate(self.commands, 1):
            script.status[ends[number - 1] + 1] = f"{number} of {len(self.commands)}: {command}"
            rows.append((ends[number], [str(number), str(command)]))
        script.log = Log("History", ["#", "Operation"], rows)
        start = f"starts with {count(len(self.items), 'item')}" if self.items else "is empty"
        press = f"Press → to run {code(str(self.commands[0]))}." if self.commands else ""
        script.say(0, f"The {lanes[0].name.lower()} {start}. {press}")
        return script


def run(subject: object, command: Command) -> None:
    """The grammar has vouched for the verb. A refusal is part of the lesson, not a failure."""
    with suppress(IndexError):
        getattr(subject, command.verb)(*command.arguments)
