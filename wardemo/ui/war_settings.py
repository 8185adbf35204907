"""The game's settings form."""

import streamlit as st

from wardemo.explain.wording import count
from wardemo.game.dice import fresh_seed
from wardemo.game.notation import MOST_DECK_CHARACTERS, decode_deck
from wardemo.game.rules import RULES
from wardemo.game.war import MOST_CARDS
from wardemo.lessons.war import MOST_NAME_CHARACTERS, WarLesson
from wardemo.ui.url import Url


def war_settings(url: Url[WarLesson]) -> None:
    game, typed = url.settings, url.typed
    label = f"{count(game.cards, 'card')} each · settings"
    with url.form(label):
        with st.container(horizontal=True):
            st.text_input(f"Cards each (1 to {MOST_CARDS})", typed["cards"], key=url.key("cards"))
            st.text_input(
                "Seed", typed.get("seed", ""), key=url.key("seed"), placeholder="a new one"
            )
            st.selectbox("Rules", RULES, list(RULES).index(game.rules), key=url.key("rules"))
        with st.container(horizontal=True):
            for number, default in enumerate(RULES[game.rules].default_names, 1):
                st.text_input(
                    f"Name of player {number} (up to {MOST_NAME_CHARACTERS} letters)",
                    typed.get(f"name{number}", ""),
                    key=url.key(f"name{number}"),
                    placeholder=default,
                )
        st.text_area(
            f"Your own deck, top card first (up to {MOST_DECK_CHARACTERS:,} characters)",
            typed.get("deck", ""),
            key=url.key("deck"),
            height=68,
            placeholder="KS 2H 3C QD, or 10♥, or Ace of Spades",
        )
        st.file_uploader("Or a deck file", key=url.key("file"), max_upload_size=1)
        st.caption(
            "A new deck is dealt as typed, half each, unless you also change the seed or cards."
        )
        st.form_submit_button(
            "Apply", type="primary", on_click=url.propose, args=(lambda: _query(url),)
        )
    st.button("New shuffle", on_click=url.propose, args=(lambda: _reshuffled(game),))


def _query(url: Url[WarLesson]) -> dict[str, str]:
    query = {name: url.value(name) for name in ("cards", "seed", "rules", "name1", "name2", "deck")}
    if upload := st.session_state.get(url.key("file")):
        query["deck"] = decode_deck(upload.getvalue())
    # The form came filled with the last game's seed and hands, which nobody asked of a new deck.
    if query["deck"].strip() and query["deck"] != url.typed.get("deck"):
        for name in ("seed", "cards"):
            if query[name] == url.typed.get(name):
                del query[name]
    return query


def _reshuffled(game: WarLesson) -> dict[str, str]:
    return game.to_query() | {"seed": str(fresh_seed())}
