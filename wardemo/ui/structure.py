"""The page for a lesson on one structure: a button for each operation, and a script."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wardemo.inputs.items import MOST_ITEMS
from wardemo.inputs.scripts import MOST_OPERATIONS, make_command
from wardemo.inputs.settings import Query
from wardemo.lessons._structure import NO_SCRIPT, StructureLesson
from wardemo.specs.effects import ADD_FIRST, ADD_LAST
from wardemo.ui.form import drop_down
from wardemo.ui.growth import cost_button
from wardemo.ui.page import open_page
from wardemo.ui.player import cached_film, rewind, show_player
from wardemo.ui.toolbar import Button, Field, Press, toolbar
from wardemo.ui.url import Url, read_url

L = TypeVar("L", bound=StructureLesson)


def structure_page(kind: type[L], *own_widgets: Callable[[Url[L]], None]) -> None:
    url, bar = open_page(kind)
    with bar:
        for draw in own_widgets:
            draw(url)
        _examples(url)
        script = st.container(width="content")
        cost_button()
    _bench(kind, script)


@st.fragment  # a press then redraws nothing else, and shows sooner
def _bench(kind: type[StructureLesson], script: DeltaGenerator) -> None:
    url = read_url(kind)
    bench: Bench = st.session_state.setdefault(f"{kind.name}-bench", Bench(url))
    with script:
        _script_form(url)
    toolbar(f"{kind.name}-tools", bench.press, _buttons(kind), _fields(kind))
    url.report()
    pressed = bench.playing == (url.moves, url.step)
    show_player(url.settings, url.step, language=url.language, autoplay=pressed)


class Bench:
    """What the buttons do. Each acts on the structure as the screen shows it."""

    def __init__(self, url: Url[StructureLesson]) -> None:
        self._url = url
        # What each press made, and the settings and step from before it.
        self._history: deque[tuple[StructureLesson, Query, str]] = deque(maxlen=MOST_OPERATIONS)
        self.playing: tuple[int, str] | None = None

    def press(self, press: Press) -> None:
        url, lesson = self._url, self._url.settings
        film = cached_film(lesson, url.language)
        on_screen = press.query == lesson.query_string
        frame = min(press.frame, film.length - 1) if on_screen else film.length - 1
        # An operation that is under way counts as done.
        shown = replace(lesson, commands=lesson.commands[: bisect_left((0, *film.beats), frame)])
        if press.button == "undo":
            self._undo(shown)
            return
        if press.button == "reset":
            url.propose(replace(lesson, items=(), commands=()).to_query, _from_the_start)
        elif url.propose(lambda: _extended(shown, press), partial(self._at_beat, -2)):
            self.playing = (url.moves, url.step)
        if url.settings != lesson:
            self._history.append((url.settings, lesson.to_query(), film.address(frame)))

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
        film = cached_film(lesson, self._url.language)
        return film.address((0, *film.beats)[beat])


def _extended(lesson: StructureLesson, press: Press) -> Query:
    grammar, indexes = lesson.grammar(), iter("ij")
    names = [
        kind if kind == "item" else next(indexes) for kind in grammar[press.button].effect.takes
    ]
    command = make_command(press.button, grammar, [press.fields[name] for name in names])
    return replace(lesson, commands=(*lesson.commands, command)).to_query()


def _buttons(kind: type[StructureLesson]) -> list[Button]:
    buttons = [Button(verb, each.button) for verb, each in kind.grammar().items() if each.button]
    return [*buttons, Button("undo", "Undo", "apart"), Button("reset", "Reset")]


def _fields(kind: type[StructureLesson]) -> list[Field]:
    effects = {each.effect: each.name for each in kind.spec.operations}
    item = Field("item", "X", 7, enter=effects.get(ADD_LAST) or effects[ADD_FIRST])
    return [item, Field("i", "1", 2), Field("j", "2", 2)] if kind.spec.has_indexes else [item]


def _from_the_start(_: StructureLesson) -> str:
    rewind()
    return ""


def _examples(url: Url[L]) -> None:
    def choose(preset: Query) -> None:
        url.propose(lambda: preset, _from_the_start)

    with st.popover("Examples", key=f"examples-{url.moves}"), st.container(horizontal=True):
        for name, preset in url.settings.presets.items():
            st.button(name, on_click=choose, args=(preset,))


def _script_form(url: Url[StructureLesson]) -> None:
    script = url.typed["script"]
    with drop_down(url, "Script", action="Run", step=_from_the_start) as form:
        st.text_input(**form.field("items", f"Items to start with (up to {MOST_ITEMS})"))
        label = f"Operations (up to {MOST_OPERATIONS})"
        st.text_area(**form.field("script", label, "" if script == NO_SCRIPT else script))
        verbs = [
            " ".join([each.name, *map(str.upper, each.effect.takes)])
            for each in url.settings.grammar().values()
        ]
        st.caption(f"Separate them with commas or lines: {', '.join(f'`{v}`' for v in verbs)}.")
