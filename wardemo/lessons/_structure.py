"""What the lessons on one structure share: items to start with, and a script to run on them."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence, Sized
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.staging import Staging
from wardemo.diagram.storyboard import Chapter, Log, Storyboard
from wardemo.errors import InputError, quoted, reading
from wardemo.explain.markup import code
from wardemo.explain.wording import count
from wardemo.inputs.items import MOST_ITEMS, label, read_items, write_items
from wardemo.inputs.old_links import migrate_items, migrate_script
from wardemo.inputs.scripts import Command, Grammar, read_script, write_script
from wardemo.inputs.settings import Query
from wardemo.lab.links import edit_links
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View
from wardemo.specs.spec import Spec
from wardemo.trace import Recording, record
from wardemo.trace.translation import translate

# A blank value may be dropped from a URL, which would bring back the default example.
NO_SCRIPT = "none"


@dataclass(frozen=True)
class StructureLesson(FilmedLesson):
    """`items` are in the structure at the start. The first preset is the default."""

    settings: ClassVar[Mapping[str, str]] = {
        "items": "Items to start with, separated by commas or by spaces.",
        "script": "Operations, separated by commas.",
    }
    spec: ClassVar[Spec]
    presets: ClassVar[Mapping[str, Query]]

    items: tuple[str, ...] = ()
    commands: tuple[Command, ...] = ()

    @classmethod
    def grammar(cls) -> Grammar:
        return {operation.name: operation for operation in cls.spec.operations}

    @classmethod
    def from_query(cls, query: Query) -> Self:
        if "script" not in query and "items" not in query:
            query = next(iter(cls.presets.values()))
        items = tuple(map(label, read_items(query.get("items", ""))))
        script = query.get("script", "")
        lesson = cls(items, () if script == NO_SCRIPT else read_script(script, cls.grammar()))
        subject = lesson.build()
        for number, command in enumerate(lesson.commands, 1):
            run(subject, command)
            if len(subject) > MOST_ITEMS:
                with reading("script"):
                    raise InputError(
                        f"Operation {number} adds too many items; the limit is {MOST_ITEMS}."
                    )
        return lesson

    @classmethod
    def migrated(cls, link: Query) -> Query:
        if "script" not in link:  # so the app did not write it
            return link
        items = {"items": migrate_items(link["items"])} if "items" in link else {}
        return {**link, **items, "script": migrate_script(link["script"], cls.grammar())}

    @property
    def notices(self) -> Sequence[str]:
        """Where another name for an operation on an index could have meant an item."""
        return [
            f"{quoted(f'{each.alias} {each.arguments[0]}')} was read as {quoted(str(each))}: "
            f"{each.arguments[0]} is an index here, not the item."
            for each in dict.fromkeys(command for command in self.commands if command.alias)
            if self.grammar()[each.verb].effect.takes == ("index",)
            and str(each.arguments[0]) in self.all_items
        ][:1]

    def to_query(self) -> dict[str, str]:
        items = {"items": write_items(self.items)} if self.items else {}
        return items | {"script": write_script(self.commands) or NO_SCRIPT}

    @abstractmethod
    def build(self) -> Sized:
        """The object whose methods the commands name, holding the starting items."""

    def structures(self, subject: Sized, recording: Recording) -> Sequence[Structure]:
        """What is drawn of the subject."""
        return [Structure(recording.ref(subject), self.spec.name.title(), self.spec)]

    def first_shown(self, subject: Sized) -> Callable[..., object]:
        """The code in the pane before any has run."""
        return type(subject).__init__

    def staging(self, layout: Layout, structures: Sequence[Structure]) -> Staging:
        return layout.lone(*structures)

    @property
    def all_items(self) -> list[str]:
        typed = [a for command in self.commands for a in command.arguments if isinstance(a, str)]
        return [*self.items, *typed]

    def storyboard(self, view: View = USUAL_VIEW) -> Storyboard:
        subject = self.build()
        with record() as recording:
            drawn = self.structures(subject, recording)
            ends = [recording.still(self.first_shown(subject))]
            for command in self.commands:
                run(subject, command)
                ends.append(len(recording.trace.steps) - 1)

        trace = translate(recording.trace, view.language)
        names = {each.ref: f"the {each.name.lower()}" for each in drawn}
        staging = self.staging(Layout(trace, view.screen), drawn)
        chapters = [Chapter(self.route.lower(), self.title, 0, staging)]
        board = Storyboard.draft(self.title, trace, chapters, names)
        board.screen, board.edit_links = view.screen, edit_links(trace)
        board.beats = ends[1:]
        rows = []
        spelt = [replace(each, verb=trace.language.spell(each.verb)) for each in self.commands]
        for number, command in enumerate(spelt, 1):
            board.status[ends[number - 1] + 1] = f"{number} of {len(self.commands)}: {command}"
            rows.append((ends[number], [str(number), str(command)]))
        board.log = Log("History", ["#", "Operation"], rows)
        start = f"starts with {count(len(self.items), 'item')}" if self.items else "is empty"
        press = f"Press → to run {code(str(spelt[0]))}." if self.commands else ""
        board.say(0, f"The {drawn[0].name.lower()} {start}. {press}")
        return board


def run(subject: object, command: Command) -> None:
    """The grammar has vouched for the verb. A refusal is part of the lesson, not a failure."""
    with suppress(IndexError):
        getattr(subject, command.verb)(*command.arguments)
