"""From one node to the game, a stage at a time, and the plan of a class."""

from pathlib import Path

import streamlit as st

from wardemo.lessons.start import StartLesson
from wardemo.lessons.start.stages import STAGES
from wardemo.lessons.war import WarLesson
from wardemo.trace.translation import listing_language
from wardemo.ui.bookmark import keep, recall
from wardemo.ui.class_plan import class_plan
from wardemo.ui.menu import query_of
from wardemo.ui.page import open_page, page_file
from wardemo.ui.player import show_player
from wardemo.ui.toolbar import Button, Press, toolbar

PLAN = Path(__file__).parents[1] / "docs" / "lessons.md"

url, bar = open_page(StartLesson)
stage = url.settings.stage


def go_to(stage: object) -> None:
    url.propose(lambda: {"stage": str(stage)})


def go_on(_: Press) -> None:
    if url.settings.stage < len(STAGES):
        go_to(url.settings.stage + 1)
    else:
        st.switch_page(page_file(WarLesson), query_params=query_of(WarLesson, url.language))


with bar:
    st.selectbox(
        "Stage",
        range(1, len(STAGES) + 1),
        format_func=lambda number: StartLesson(number).heading(listing_language(url.language)),
        key=url.bound("stage", stage),
        on_change=lambda: go_to(url.value("stage")),
        label_visibility="collapsed",
        width=215,
    )
    toolbar(
        "stages", go_on, [Button("onward", "Next stage" if stage < len(STAGES) else "Play WAR")]
    )
    with st.popover("50-minute class"), st.container(key="wide"):
        st.markdown(class_plan(PLAN.read_text("utf-8"), url.language), anchors=False)
url.report()
show_player(url.settings, url.step, language=url.language)
if "stage" in url.query:
    keep("stage", str(stage))
elif url.moves == url.arrival:  # not after Back, which could then never leave this page
    recall("stage", go_to)
