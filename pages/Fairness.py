"""Why three plausible shuffles are unfair, beside the one that is fair."""

import streamlit as st

from wardemo.game.dice import fresh_seed
from wardemo.inputs.items import MOST_ITEMS
from wardemo.lessons.fairness import FEWEST_RUNS, MOST_RUNS, FairnessLesson
from wardemo.ui.fairness import show_fairness
from wardemo.ui.page import open_page
from wardemo.ui.pickers import method_picker

url, bar = open_page(FairnessLesson)


def take_fields(again: bool = False) -> None:
    """All of them, because a quick press can overtake the change that came before it."""
    fields = {name: url.value(name) for name in ("method", "size", "runs")}
    url.propose(lambda: fields | {"seed": str(fresh_seed() if again else url.settings.seed)})


with bar:
    method_picker(url, take_fields)
    for name, label, least, most, width in (
        ("size", "Items", 1, MOST_ITEMS, 100),
        ("runs", "Runs", FEWEST_RUNS, MOST_RUNS, 118),
    ):
        key = url.bound(name, getattr(url.settings, name))
        st.number_input(label, least, most, key=key, on_change=take_fields, width=width)
    st.button("Sample again", on_click=take_fields, args=(True,))
url.report()
show_fairness(url.settings, url.language)
