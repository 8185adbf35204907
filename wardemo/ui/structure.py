"""The page for a lesson on one structure: a button for each operation, and a script."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wardemo.inputs.items import MOST_ITEMS
from wardemo.inputs.scripts import MOST_OPERATIONS
from wardemo.inputs.settings import Query
from wardemo.lessons._structure import NO_SCRIPT, StructureLesson
from wardemo.specs.effects import ADD_FIRST, ADD_LAST
from wardemo.ui.bench import Bench, from_the_start
from wardemo.ui.form import drop_down
from wardemo.ui.growth import cost_button
from wardemo.ui.page import open_page
from wardemo.ui.player import show_player
from wardemo.ui.toolbar import Button, Field, toolbar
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
    key = f"{kind.name}-tools"
    toolbar(key, bench.press, _buttons(kind), _fields(kind), aim=bench.aim, ahead=bench.ahead())
    url.report()
    pressed = bench.playing == (url.moves, url.step)
    show_player(url.settings, url.step, language=url.language, autoplay=pressed)
    with script:  # last, since nobody is waiting for it
        _script_form(url)


def _buttons(kind: type[StructureLesson]) -> list[Button]:
    buttons = [Button(verb, each.button) for verb, each in kind.grammar().items() if each.button]
    return [*buttons, Button("undo", "Undo", "apart"), Button("reset", "Reset")]


def _fields(kind: type[StructureLesson]) -> list[Field]:
    effects = {each.effect: each.name for each in kind.spec.operations}
    item = Field("item", "X", 7, enter=effects.get(ADD_LAST) or effects[ADD_FIRST])
    return [item, Field("i", "1", 2), Field("j", "2", 2)] if kind.spec.has_indexes else [item]


def _examples(url: Url[L]) -> None:
    def choose(preset: Query) -> None:
        url.propose(lambda: preset, from_the_start)

    with st.popover("Examples", key=f"examples-{url.moves}"), st.container(horizontal=True):
        for name, preset in url.settings.presets.items():
            st.button(name, on_click=choose, args=(preset,))


def _script_form(url: Url[StructureLesson]) -> None:
    script = url.typed["script"]
    with drop_down(url, "Script", action="Run", step=from_the_start) as form:
        st.text_input(**form.field("items", f"Items to start with (up to {MOST_ITEMS})"))
        label = f"Operations (up to {MOST_OPERATIONS})"
        st.text_area(**form.field("script", label, "" if script == NO_SCRIPT else script))
        verbs = [
            " ".join([each.name, *map(str.upper, each.effect.takes)])
            for each in url.settings.grammar().values()
        ]
        st.caption(f"Separate them with commas or lines: {', '.join(f'`{v}`' for v in verbs)}.")
