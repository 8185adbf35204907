"""A row of fields and buttons that loses no press.

Streamlit merges quick presses of a button into one, and sends a field only once it is left.
Here the browser numbers each press, with the fields and the player's place as they then were,
and sends it again with every later one until the page says that it is done.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import streamlit as st

_SCRIPT = Path(__file__).with_name("toolbar.js").read_text("utf-8")


class Field(NamedTuple):
    name: str
    first: str
    characters: int
    enter: str = ""  # the button that Enter presses


class Button(NamedTuple):
    name: str
    label: str
    style: str = ""  # a class in page.css


class Press(NamedTuple):
    """`frame` was on screen, of the film with this query string."""

    button: str
    fields: dict[str, str]
    query: str | None = None
    frame: int = 0


def toolbar(
    key: str, act: Callable[[Press], None], buttons: Sequence[Button], fields: Sequence[Field] = ()
) -> None:
    # Held here, because any use of the session's state may end a run in the middle of a press.
    done = st.session_state.setdefault(f"{key}-done", [0])

    def take() -> None:
        for number, *press in st.session_state[key]["presses"] or ():
            if number > done[0]:
                act(Press(*press))
                done[0] = number

    data = {"fields": fields, "buttons": buttons, "done": done[0]}
    component = st.components.v2.component("wardemo_toolbar", js=_SCRIPT, isolate_styles=False)
    component(key=key, data=data, on_presses_change=take, width="content")
