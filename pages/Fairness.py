"""Why three plausible shuffles are unfair, beside the one that is fair."""

import streamlit as st

from wardemo.game.dice import fresh_seed
from wardemo.inputs.items import MOST_ITEMS
from wardemo.lessons.fairness import FEWEST_RUNS, MOST_RUNS, FairnessLesson
from wardemo.ui.fairness import show_fairness
from wardemo.ui.page import open_page
from wardemo.ui.pickers import method_picker
from wardemo.ui.url import Url

bar = open_page(FairnessLesson)
url = Url(FairnessLesson)
lesson = url.settings
current = lesson.to_query()

with bar:
    method_picker(url, current)
    for name, label, least, most in (
        ("size", "Items", 1, MOST_ITEMS),
        ("runs", "Runs", FEWEST_RUNS, MOST_RUNS),
    ):
        st.markdown(label, width="content")
        st.number_input(
            label,
            least,
            most,
            int(current[name]),
            key=url.key(name),
            on_change=url.propose,
            args=(lambda name=name: current | {name: url.value(name)},),
            label_visibility="collapsed",
            width=125 if name == "size" else 85,
        )
    st.button(
        "Sample again", on_click=url.propose, args=(lambda: current | {"seed": str(fresh_seed())},)
    )
url.report()
show_fairness(lesson)
