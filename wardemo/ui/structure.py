"""The page for a lesson on one structure: a button for each operation, and a script."""

from dataclasses import replace

import streamlit as st

from wardemo.inputs.items import MOST_ITEMS
from wardemo.inputs.scripts import MOST_OPERATIONS, make_command
from wardemo.inputs.settings import Query
from wardemo.lessons._structure import NO_SCRIPT, StructureLesson
from wardemo.ui.page import open_page
from wardemo.ui.player import cached_film, show_player
from wardemo.ui.url import Url


def structure_page(kind: type[StructureLesson]) -> None:
    bar = open_page(kind)
    url = Url(kind)
    lesson = url.settings
    with bar:
        _script_form(url)
        undone = replace(lesson, commands=lesson.commands[:-1])
        st.button(
            "Undo", disabled=not lesson.commands, on_click=url.propose, args=(undone.to_query, _end)
        )
        st.button("Reset", on_click=url.propose, args=(kind().to_query,))

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="tools"):
        _field("item", "X", 120)
        if kind.spec.has_indexes:
            _field("i", "1", 62)
            _field("j", "2", 62)
        for verb, operation in kind.grammar().items():
            if operation.button:
                st.button(operation.button, key=verb, on_click=_press, args=(url, verb))
    with st.container():
        url.report()
    show_player(lesson, url.step, autoplay=st.session_state.get("pressed") == (lesson, url.step))


def _field(name: str, first: str, width: int) -> None:
    st.markdown(name, width="content")
    st.text_input(name, first, key=name, label_visibility="collapsed", width=width)


def _script_form(url: Url[StructureLesson]) -> None:
    lesson = url.settings
    with st.popover("Examples", key=url.key("examples")), st.container(horizontal=True):
        for name, preset in lesson.presets.items():
            st.button(name, on_click=url.propose, args=(lambda p=preset: p,))
    with url.form("Script"):
        items, script = url.typed.get("items", ""), url.typed["script"]
        script = "" if script == NO_SCRIPT else script
        st.text_input(f"Items to start with (up to {MOST_ITEMS})", items, key=url.key("items"))
        st.text_area(f"Operations (up to {MOST_OPERATIONS})", script, key=url.key("script"))
        verbs = [
            " ".join([o.name, *map(str.upper, o.effect.takes)]) for o in lesson.grammar().values()
        ]
        st.caption(f"Separate them with commas or lines: {', '.join(f'`{v}`' for v in verbs)}.")
        st.form_submit_button(
            "Run",
            type="primary",
            on_click=url.propose,
            args=(lambda: {name: url.value(name) for name in ("items", "script")},),
        )


def _press(url: Url[StructureLesson], verb: str) -> None:
    """Add an operation to the history, and play it from its first line."""
    lesson = url.settings

    def query() -> Query:
        indexes = iter("ij")
        fields = [
            kind if kind == "item" else next(indexes)
            for kind in lesson.grammar()[verb].effect.takes
        ]
        command = make_command(verb, lesson.grammar(), [st.session_state[f] for f in fields])
        return replace(lesson, commands=(*lesson.commands, command)).to_query()

    def start(longer: StructureLesson) -> str:
        film = cached_film(longer)
        step = film.address((0, *film.beats)[-2])
        st.session_state["pressed"] = (longer, step)
        return step

    url.propose(query, start)


def _end(lesson: StructureLesson) -> str:
    film = cached_film(lesson)
    return film.address(film.steps - 1)
