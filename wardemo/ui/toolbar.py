"""A row of fields and buttons that loses no press.

Streamlit merges quick presses of a button into one, and sends a field only once it is left.
Here the browser numbers each press, with the fields and the player's place as they then were,
and sends it again with every later one until the page says that it is done.

It can also send an aim: the press that the pointer or the typing is leading up to. If the page
answers with that press's film in time, the press is shown without a trip to the server.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import streamlit as st

from wardemo.player.live import Showing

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


class Ahead(NamedTuple):
    """What a press will show, if it is made."""

    press: Press
    showing: Showing


def toolbar(
    key: str,
    act: Callable[[Press], None],
    buttons: Sequence[Button],
    fields: Sequence[Field] = (),
    *,
    aim: Callable[[Press], None] | None = None,
    ahead: Ahead | None = None,
) -> None:
    # Held here, because any use of the session's state may end a run in the middle of a press.
    done = st.session_state.setdefault(f"{key}-done", [0])

    def take() -> None:
        for number, *press in st.session_state[key]["presses"] or ():
            if number > done[0]:
                act(Press(*press))
                done[0] = number

    def take_aim() -> None:
        if aim and (press := st.session_state[key]["aim"]):
            aim(Press(*press))

    data = {"fields": fields, "buttons": buttons, "done": done[0], "aims": aim is not None}
    if ahead:
        data["ahead"] = {"press": ahead.press, "showing": ahead.showing.as_json()}
    component = st.components.v2.component("wardemo_toolbar", js=_SCRIPT, isolate_styles=False)
    component(key=key, data=data, on_presses_change=take, on_aim_change=take_aim, width="content")
