"""The shuffle page's settings."""

from dataclasses import replace

import streamlit as st

from wardemo.errors import InputError
from wardemo.game.card import NEW_DECK
from wardemo.inputs.items import MOST_ITEMS, write_items
from wardemo.lessons.shuffle import TEN_NUMBERS, ShuffleLesson
from wardemo.ui.form import Form, drop_down
from wardemo.ui.growth import cost_button
from wardemo.ui.pickers import method_picker
from wardemo.ui.player import viewers_film
from wardemo.ui.url import Url, spoken

_DECK = tuple(card.code for card in NEW_DECK)


def shuffle_settings(url: Url[ShuffleLesson]) -> None:
    def change(**settings: str) -> None:
        """Rolls that no longer suit are named, and stay in the form to be mended."""
        query = url.typed | spoken(url.language) | {"method": url.value("method")} | settings
        unused = "seed" if query.get("rolls") else "rolls"
        url.follow({name: text for name, text in query.items() if text and name != unused})

    def resumed(lesson: ShuffleLesson, before: ShuffleLesson = url.settings) -> str:
        """With more rolls, go on from where they had run out."""
        rolls = lesson.rolls and lesson.rolls[: len(before.rolls or ())]
        if lesson == before or replace(lesson, rolls=rolls) != before:
            return ""
        film = viewers_film(before, url.language)
        return film.address(film.length - 1)

    method_picker(url, change)
    label, items = (
        ("10 numbers", TEN_NUMBERS) if url.settings.items == _DECK else ("52 cards", _DECK)
    )
    st.button(label, key="size", on_click=change, kwargs={"items": write_items(items)})
    with drop_down(url, "Items and rolls", _query, step=resumed) as form:
        label = f"Items (up to {MOST_ITEMS}, separated by commas or by spaces)"
        st.text_area(**form.field("items", label, url.typed.get("items", write_items(TEN_NUMBERS))))
        st.text_input(**form.field("seed", "Seed"), placeholder="a new one")
        label = "Your own rolls (in place of a seed, each counted from 0)"
        st.text_input(**form.field("rolls", label), placeholder="5 1 0")
    st.button("New shuffle", on_click=change, kwargs={"seed": "", "rolls": ""})
    cost_button()


def _query(form: Form) -> dict[str, str]:
    """Of a seed and rolls, the newer is used."""
    query = form.query()
    if not (query["seed"].strip() and query["rolls"].strip()):
        return query
    if not form.changed("seed"):
        return query | {"seed": ""}
    if form.changed("rolls"):
        raise InputError("There is a new seed and there are new rolls. Clear one of the two.")
    form.notes.append("The seed is used in place of your rolls.")
    return query | {"rolls": ""}
