"""Find the guilty line in a faulty list or stack."""

import streamlit as st

from wardemo.lessons.bugs import BUGS, BugLesson
from wardemo.ui.page import open_page
from wardemo.ui.player import show_player
from wardemo.ui.toolbar import Button, Press, toolbar

url, bar = open_page(BugLesson)


def go_to(bug: object) -> None:
    url.propose(lambda: {"bug": str(bug)})


def next_case(_: Press) -> None:
    go_to(url.settings.bug % len(BUGS) + 1)


with bar:
    st.selectbox(
        "Case",
        range(1, len(BUGS) + 1),
        format_func=lambda number: BugLesson(number).case,
        key=url.bound("bug", url.settings.bug),
        on_change=lambda: go_to(url.value("bug")),
        label_visibility="collapsed",
        width=270,
    )
    toolbar("cases", next_case, [Button("next", "Next case")])
url.report()
show_player(url.settings, url.step, language=url.language)
