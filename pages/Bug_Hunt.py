"""Find the guilty line in a faulty list or stack."""

import streamlit as st

from wardemo.lessons.bugs import BUGS, BugLesson
from wardemo.ui.page import open_page
from wardemo.ui.player import show_player
from wardemo.ui.toolbar import Button, Press, toolbar

url, bar = open_page(BugLesson)


def next_case(_: Press) -> None:
    url.propose(BugLesson(url.settings.bug % len(BUGS) + 1).to_query)


with bar:
    st.selectbox(
        "Case",
        range(1, len(BUGS) + 1),
        format_func=lambda number: BugLesson(number).case,
        key=url.bound("bug", url.settings.bug),
        on_change=lambda: url.propose(lambda: {"bug": url.value("bug")}),
        label_visibility="collapsed",
        width=270,
    )
    toolbar("cases", next_case, [Button("next", "Next case")])
url.report()
show_player(url.settings, url.step, language=url.language)
