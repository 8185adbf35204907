"""A linked stack to experiment on, with an array stack beside it for comparison."""

import streamlit as st

from wardemo.lessons.stack import StackLesson
from wardemo.ui.structure import structure_page
from wardemo.ui.url import Url


def array_switch(url: Url[StackLesson]) -> None:
    def switch() -> None:
        beside = "array" if url.value("beside") else ""
        url.propose(lambda: url.settings.to_query() | {"beside": beside})

    st.toggle(
        "Beside an array", key=url.bound("beside", bool(url.settings.beside)), on_change=switch
    )


structure_page(StackLesson, array_switch)
