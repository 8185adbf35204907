"""The frame round every page: its menu, and the switch between languages."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wardemo.inputs.settings import Query
from wardemo.languages import LANGUAGES, PYTHON
from wardemo.lessons import Lesson
from wardemo.player.bundle import squeezed
from wardemo.player.live import INSTALL, packed_player
from wardemo.trace.translation import listings_shown
from wardemo.ui.menu import menu
from wardemo.ui.messages import mention
from wardemo.ui.url import S, Url, read_url

_HERE = Path(__file__).parent
_STYLE = f"<style>{squeezed([_HERE / 'page.css'])}</style>"
_ICON = (_HERE / "icon.svg").read_text("utf-8")


def page_file(lesson: type[Lesson]) -> str:
    return f"pages/{lesson.route}.py" if lesson.route else "streamlit_app.py"


def open_page(
    kind: type[S], read: Callable[[Query], S] | None = None
) -> tuple[Url[S], DeltaGenerator]:
    """Read the address and draw the menu. The place beside it is for the page's own buttons.

    `read` stands in for the lesson's own from_query.
    """
    st.set_page_config(page_title=f"{kind.title} · wardemo", page_icon=_ICON, layout="wide")
    url = read_url(kind, read)
    # A lesson whose own setting is the language shows the student's code, not our listings.
    has_java = listings_shown() or "lang" in kind.settings
    # First, so that the browser gets the player ready while the film is being made.
    assets = st.components.v2.component(
        "wardemo_assets", html=_STYLE, js=INSTALL, isolate_styles=False
    )
    assets(key="assets", data=packed_player())
    with row("bar"):
        with row("menu"):
            menu(kind, url.language)
            if has_java:
                with st.container(key="language", width="content"):
                    _language_switch(url)
        buttons = row("buttons")
    if not has_java and url.language is not PYTHON:
        mention("This host has turned the Java listings off, so the code here is Python.")
    return url, buttons


def row(key: str) -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=key)


def _language_switch(url: Url[Any]) -> None:
    st.segmented_control(
        "Language",
        LANGUAGES,
        format_func=str.title,
        required=True,
        key=url.bound("lang", url.language.name),
        on_change=lambda: url.follow(url.query | {"lang": url.value("lang")}, url.step),
        label_visibility="collapsed",
    )
