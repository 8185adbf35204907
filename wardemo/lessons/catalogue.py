"""What every lesson offers, and the lessons by name."""

import gc
from typing import ClassVar, Protocol, Self
from urllib.parse import urlencode

from wardemo.diagram.film import Film, make_film
from wardemo.diagram.staging import Script
from wardemo.game.errors import InputError, quoted
from wardemo.lessons.bugs import BugLesson
from wardemo.lessons.linked_list import ListLesson
from wardemo.lessons.settings import Query
from wardemo.lessons.shuffle import ShuffleLesson
from wardemo.lessons.stack import StackLesson
from wardemo.lessons.war import WarLesson


class Settings(Protocol):
    """Checked settings. `from_query(to_query())` gives the same ones, with no seed left open."""

    @classmethod
    def from_query(cls, query: Query) -> Self: ...
    def to_query(self) -> dict[str, str]: ...


class Lesson(Settings, Protocol):
    route: ClassVar[str]

    def script(self) -> Script: ...


LESSONS: dict[str, type[Lesson]] = {
    "war": WarLesson,
    "list": ListLesson,
    "stack": StackLesson,
    "shuffle": ShuffleLesson,
    "bugs": BugLesson,
}


def query_string(settings: Settings) -> str:
    return urlencode(settings.to_query())


def film_of(lesson: Lesson) -> Film:
    # A film is 100,000 short-lived objects; the collector would scan them again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return make_film(lesson.script())
    finally:
        if collecting:
            gc.enable()


def start_frame(film: Film, step: str) -> int:
    """Where the `step` setting points."""
    frame = film.frame_at(step.strip()) if step.strip() else film.opening
    if frame is None:
        last = len(film.operations) - 1
        raise InputError(
            f"step must be an operation from 0 to {last}, or one with lines such as 0.3, "
            f"not {quoted(step)}."
        )
    return frame
