"""The page that the stack and the list share: a button for each operation, and a script."""

from collections.abc import Mapping
from dataclasses import replace

import streamlit as st

from wardemo.lessons.commands import MOST_OPERATIONS, make_command
from wardemo.lessons.settings import MOST_ITEMS, Query
from wardemo.lessons.workbench import NO_SCRIPT, Workbench
from wardemo.ui.page import open_page
from wardemo.ui.player import cached_film, show_player
from wardemo.ui.url import Url


def workbench_page(kind: type[Workbench], buttons: Mapping[str, str]) -> None:
    """`buttons` maps each label to its verb."""
    bar = open_page(kind.title)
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
        if any("index" in kinds for kinds in kind.grammar.values()):
            _field("i", "1", 62)
            _field("j", "2", 62)
        for label, verb in buttons.items():
            st.button(label, key=verb, on_click=_press, args=(url, verb))
    with st.container():
        url.report()
    show_player(lesson, url.step, autoplay=st.session_state.get("pressed") == (lesson, url.step))


def _field(name: str, first: str, width: int) -> None:
    st.markdown(name, width="content")
    st.text_input(name, first, key=name, label_visibility="collapsed", width=width)


def _script_form(url: Url[Workbench]) -> None:
    lesson = url.settings
    with st.popover("Examples", key=url.key("examples")), st.container(horizontal=True):
        for name, preset in lesson.presets.items():
            st.button(name, on_click=url.propose, args=(lambda p=preset: p,))
    with url.form("Script"):
        items, script = url.typed.get("items", ""), url.typed["script"]
        script = "" if script == NO_SCRIPT else script
        st.text_input(f"Items to start with (up to {MOST_ITEMS})", items, key=url.key("items"))
        st.text_area(f"Operations (up to {MOST_OPERATIONS})", script, key=url.key("script"))
        verbs = [" ".join([verb, *map(str.upper, kinds)]) for verb, kinds in lesson.grammar.items()]
        st.caption(f"Separate them with commas or lines: {', '.join(f'`{v}`' for v in verbs)}.")
        st.form_submit_button(
            "Run",
            type="primary",
            on_click=url.propose,
            args=(lambda: {name: url.value(name) for name in ("items", "script")},),
        )


def _press(url: Url[Workbench], verb: str) -> None:
    """Add an operation to the history, and play it from its first line."""
    lesson = url.settings

    def query() -> Query:
        indexes = iter("ij")
        fields = [kind if kind == "item" else next(indexes) for kind in lesson.grammar[verb]]
        command = make_command(verb, lesson.grammar, [st.session_state[f] for f in fields])
        return replace(lesson, commands=(*lesson.commands, command)).to_query()

    def start(longer: Workbench) -> str:
        film = cached_film(longer)
        step = film.address((0, *film.rounds)[-2])
        st.session_state["pressed"] = (longer, step)
        return step

    url.propose(query, start)


def _end(lesson: Workbench) -> str:
    film = cached_film(lesson)
    return film.address(film.steps - 1)
