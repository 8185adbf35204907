"""The usual way to animate in Streamlit, as a baseline: a fragment rerun for each key press."""

import streamlit as st

from wardemo import CardDeck


@st.fragment
def deck() -> None:
    st.session_state.setdefault("step", 0)
    st.session_state["step"] += st.button("Next", shortcut="Right")
    step, cards = st.session_state["step"], list(CardDeck())
    cards[0], cards[step % 52] = cards[step % 52], cards[0]
    nodes = [f'n{n} [label="{card!r}"]' for n, card in enumerate(cards)]
    links = [f"n{n} -> n{n + 1}; n{n + 1} -> n{n}" for n in range(51)]
    lines = "\n".join(nodes + links)
    st.graphviz_chart(f'digraph {{ label="step {step}" rankdir=LR node [shape=box]\n{lines} }}')


deck()
