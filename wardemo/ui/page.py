"""The frame round every page: its menu, and the switch between languages."""

from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wardemo.languages import LANGUAGES, PYTHON, Language
from wardemo.lessons import Lesson, catalogue
from wardemo.trace.translation import listings_shown
from wardemo.ui.messages import mention
from wardemo.ui.url import S, Url, read_url, spoken, visited

_HERE = Path(__file__).parent
_STYLE = f"<style>{(_HERE / 'page.css').read_text('utf-8')}</style>"
_ICON = (_HERE / "icon.svg").read_text("utf-8")


def page_file(lesson: type[Lesson]) -> str:
    return f"pages/{lesson.route}.py" if lesson.route else "streamlit_app.py"


def open_page(kind: type[S]) -> tuple[Url[S], DeltaGenerator]:
    """Read the address and draw the menu. The place beside it is for the page's own buttons."""
    st.set_page_config(page_title=f"{kind.title} · wardemo", page_icon=_ICON, layout="wide")
    url = read_url(kind)
    # A lesson whose own setting is the language shows the student's code, not our listings.
    has_java = listings_shown() or "lang" in kind.settings
    # As a component, so that the browser fetches what components need while the film is made.
    st.components.v2.component("wardemo_style", html=_STYLE, isolate_styles=False)(key="style")
    with row("bar"):
        with row("menu"):
            for lesson in catalogue().values():
                query, here = query_of(lesson, url.language), lesson is kind
                st.page_link(
                    page_file(lesson), label=lesson.title, disabled=here, query_params=query
                )
            if has_java:
                with st.container(key="language", width="content"):
                    _language_switch(url)
        buttons = row("buttons")
    if not has_java and url.language is not PYTHON:
        mention("This host has turned the Java listings off, so the code here is Python.")
    return url, buttons


def row(key: str) -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=key)


def query_of(lesson: type[Lesson], language: Language) -> dict[str, str]:
    """A page's settings as they were left, in this language."""
    left = visited()[lesson.name].query if lesson.name in visited() else {}
    return {name: value for name, value in left.items() if name != "lang"} | spoken(language)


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
