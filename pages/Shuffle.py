"""The four shuffles, on numbers, cards or your own items."""

import streamlit as st

from wardemo.game.card import NEW_DECK
from wardemo.inputs.items import MOST_ITEMS
from wardemo.lessons.shuffle import TEN_NUMBERS, ShuffleLesson
from wardemo.ui.page import open_page
from wardemo.ui.pickers import method_picker
from wardemo.ui.player import show_player
from wardemo.ui.url import Url

bar = open_page(ShuffleLesson)
url = Url(ShuffleLesson)
lesson = url.settings
current = {"method": lesson.method, "items": " ".join(lesson.items)}
seeded = current | {"seed": lesson.to_query().get("seed", "")}


def typed_settings() -> dict[str, str]:
    query = current | {name: url.value(name) for name in ("items", "seed", "rolls")}
    # Rolls stand in for the seed that the form came filled with.
    return query | {"seed": ""} if query["rolls"].strip() else query


with bar:
    method_picker(url, seeded)
    label, items = "52 cards", " ".join(card.code for card in NEW_DECK)
    if current["items"] == items:
        label, items = "10 numbers", " ".join(TEN_NUMBERS)
    st.button(label, on_click=url.propose, args=(lambda: seeded | {"items": items},))
    with url.form("Items and rolls"):
        st.text_area(
            f"Items, separated by spaces or commas (up to {MOST_ITEMS})",
            url.typed.get("items", current["items"]),
            key=url.key("items"),
        )
        st.text_input(
            "Seed", url.typed.get("seed", ""), key=url.key("seed"), placeholder="a new one"
        )
        st.text_input(
            "Or your own rolls, in order, each counted from 0",
            url.typed.get("rolls", ""),
            key=url.key("rolls"),
            placeholder="5 1 0",
        )
        st.form_submit_button("Apply", type="primary", on_click=url.propose, args=(typed_settings,))
    st.button("New shuffle", on_click=url.propose, args=(lambda: current,))
with st.container():
    url.report()
show_player(lesson, url.step)
