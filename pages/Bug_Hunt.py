"""Find the guilty line in a faulty list or stack."""

import streamlit as st

from wardemo.lessons.bugs import BUGS, BugLesson
from wardemo.ui.page import open_page
from wardemo.ui.player import show_player
from wardemo.ui.url import Url

bar = open_page(BugLesson)
url = Url(BugLesson)
with bar:
    st.selectbox(
        "Case",
        range(1, len(BUGS) + 1),
        url.settings.bug - 1,
        format_func=lambda number: BugLesson(number).case,
        key=url.key("bug"),
        on_change=url.propose,
        args=(lambda: {"bug": url.value("bug")},),
        label_visibility="collapsed",
        width=310,
    )
    following = BugLesson(url.settings.bug % len(BUGS) + 1)
    st.button("Next case", on_click=url.propose, args=(following.to_query,))
with st.container():
    url.report()
show_player(url.settings, url.step)
