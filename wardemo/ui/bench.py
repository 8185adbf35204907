"""What the buttons of a structure's page do. Each acts on the structure as the screen shows it."""

from bisect import bisect_left
from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import partial

from wardemo.errors import InputError
from wardemo.inputs.scripts import MOST_OPERATIONS, make_command
from wardemo.inputs.settings import Query
from wardemo.lessons._structure import StructureLesson
from wardemo.player.film import Film
from wardemo.ui.player import rewind, showing, viewers_film
from wardemo.ui.toolbar import Ahead, Press
from wardemo.ui.url import Url

# A longer film takes so long that a wrong guess would hold up the real press.
MOST_FRAMES_AHEAD = 400


class Bench:
    def __init__(self, url: Url[StructureLesson]) -> None:
        self._url = url
        # What each press made, and the settings and step from before it.
        self._history: deque[tuple[StructureLesson, Query, str]] = deque(maxlen=MOST_OPERATIONS)
        self._aim: Press | None = None
        self.playing: tuple[int, str] | None = None

    def press(self, press: Press) -> None:
        url, lesson = self._url, self._url.settings
        frame, shown = self._on_screen(press)
        before = (lesson.to_query(), self._film(lesson).address(frame))
        if press.button == "undo":
            self._undo(shown)
            return
        if press.button == "reset":
            url.propose(replace(lesson, items=(), commands=()).to_query, from_the_start)
        elif url.propose(lambda: _extended(shown, press), partial(self._at_beat, -2)):
            self.playing = (url.moves, url.step)
        if url.settings != lesson:
            self._history.append((url.settings, *before))

    def aim(self, press: Press) -> None:
        self._aim = press
        self._url.hold()

    def ahead(self) -> Ahead | None:
        """What `press` would show for the last aim. It changes nothing."""
        url, aim = self._url, self._aim
        if not aim or aim.query != url.settings.query_string:
            return None
        if aim.button in url.settings.grammar() and aim.frame <= MOST_FRAMES_AHEAD:
            with suppress(InputError):  # the press itself will say why
                lesson = url.kind.from_query(_extended(self._on_screen(aim)[1], aim))
                start = (0, *self._film(lesson).beats)[-2]
                return Ahead(aim, showing(lesson, url.language, start).rewound())
        return None

    def _on_screen(self, press: Press) -> tuple[int, StructureLesson]:
        """The frame at the time of a press, and the lesson that far."""
        lesson = self._url.settings
        film = self._film(lesson)
        current = press.query == lesson.query_string
        frame = min(press.frame, film.length - 1) if current else film.length - 1
        done = bisect_left((0, *film.beats), frame)  # an operation under way counts
        return frame, replace(lesson, commands=lesson.commands[:done])

    def _undo(self, shown: StructureLesson) -> None:
        """Take back the last press or, where a link or a script came since, the last operation."""
        url = self._url
        if self._history and self._history[-1][0] == url.settings:
            _, query, step = self._history.pop()
            url.propose(lambda: query, lambda _: step)
        elif shown.commands:
            shorter = replace(shown, commands=shown.commands[:-1])
            url.propose(shorter.to_query, partial(self._at_beat, -1))
        else:
            url.notes = ["There is nothing to undo."]

    def _at_beat(self, beat: int, lesson: StructureLesson) -> str:
        rewind()  # the film may be the same one, if the press repeats the script's next operation
        film = self._film(lesson)
        return film.address((0, *film.beats)[beat])

    def _film(self, lesson: StructureLesson) -> Film:
        return viewers_film(lesson, self._url.language)


def from_the_start(_: StructureLesson) -> str:
    rewind()
    return ""


def _extended(lesson: StructureLesson, press: Press) -> Query:
    grammar, indexes = lesson.grammar(), iter("ij")
    names = [
        kind if kind == "item" else next(indexes) for kind in grammar[press.button].effect.takes
    ]
    command = make_command(press.button, grammar, [press.fields[name] for name in names])
    return replace(lesson, commands=(*lesson.commands, command)).to_query()
