"""The game's settings form."""

import streamlit as st

from wardemo.errors import InputError, reading
from wardemo.explain.wording import count
from wardemo.game.dice import fresh_seed
from wardemo.game.notation import MOST_DECK_CHARACTERS, decode_deck, parse_deck
from wardemo.game.rules import RULES
from wardemo.game.war import MOST_CARDS
from wardemo.lessons.war import MOST_NAME_CHARACTERS, WarLesson
from wardemo.ui.form import Form, drop_down
from wardemo.ui.url import Url


def war_settings(url: Url[WarLesson]) -> None:
    game = url.settings
    title = f"{count(game.cards, 'card')} each · settings"
    with drop_down(url, title, lambda form: _query(url, form)) as form:
        with st.container(horizontal=True):
            st.text_input(**form.field("cards", f"Cards each (1 to {MOST_CARDS})"))
            st.text_input(**form.field("seed", "Seed"), placeholder="a new one")
        form.choice("rules", "Rules", {name: _described(name) for name in RULES}, game.rules)
        with st.container(horizontal=True):
            for number, default in enumerate(RULES[game.rules].default_names, 1):
                label = f"Name of player {number} (up to {MOST_NAME_CHARACTERS} letters)"
                st.text_input(**form.field(f"name{number}", label), placeholder=default)
        st.text_area(
            **form.field("deck", "Your own deck (top card first)"),
            height=68,
            placeholder="KS 2H 3C QD, or 10♥, or Ace of Spades",
        )
        label = f"Deck file (text or CSV, up to {MOST_DECK_CHARACTERS:,} characters)"
        st.file_uploader(label, key=form.field("file", label)["key"], max_upload_size=1)
        # The browser refuses a huge file with only an icon. The style sheet then shows this.
        st.container(key="too-large").markdown(
            f":red[This file is left out: the limit is {MOST_DECK_CHARACTERS:,} characters.]"
        )
    st.button("New shuffle", on_click=_reshuffle, args=(url,))


def _described(rules: str) -> str:
    gists = {
        "assignment": "each card is played once, and suits break ties",
        "high-card": "the winner keeps both cards",
        "classic": "a tie starts a war",
    }
    return f"{rules}: {gists[rules]}" if rules in gists else rules


def _query(url: Url[WarLesson], form: Form) -> dict[str, str]:
    query = form.query()
    if form["file"]:
        if form.changed("deck") and query["deck"].strip():
            raise InputError("There is a typed deck and a deck file. Clear one of the two.")
        query["deck"] = decode_deck(form["file"].getvalue())
    elif not (form.changed("deck") and query["deck"].strip()):
        return query

    # A new deck. The seed and hands that somebody chose still hold; those that the app chose go.
    with reading("file" if form["file"] else "deck"):
        half = len(parse_deck(query["deck"]).cards) // 2
    if not form.changed("cards") and "cards" in url.filled:
        query["cards"] = ""
    elif not form.changed("cards") and half < url.settings.cards:
        query["cards"] = ""
        form.notes.append(f"Cards each is now {half}, which is half of your deck.")
    if not form.changed("seed") and "seed" in url.filled:
        query["seed"] = ""
    form.notes.append(
        "Your deck is shuffled first. Clear the seed to deal it as it is."
        if query["seed"].strip()
        else "Your deck is dealt as it is. Give a seed to shuffle it."
    )
    return query


def _reshuffle(url: Url[WarLesson]) -> None:
    # Without a seed a new one is drawn, but someone's own deck would not be shuffled at all.
    seed = str(fresh_seed()) if url.settings.deck else ""
    url.propose(lambda: url.settings.to_query() | {"seed": seed})
