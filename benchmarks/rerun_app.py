"""The usual way to animate in Streamlit, as a baseline: a fragment rerun for each key press.

It draws what the player draws: 52 numbered nodes with pointer cells, pinned in the same rows.
"""

import streamlit as st

from wardemo import CardDeck

ROW = "<tr><td> </td><td>{}</td><td> </td></tr>"
CELLS = f'<table cellspacing="0" border="0" cellborder="1">{ROW}</table>'


@st.fragment
def deck() -> None:
    st.session_state.setdefault("step", 0)
    st.session_state["step"] += st.button("Next", shortcut="Right")
    step, cards = st.session_state["step"], list(CardDeck())
    cards[0], cards[step % 52] = cards[step % 52], cards[0]
    lines = [f'label="step {step}" node [shape=plain]']
    for n, card in enumerate(cards):
        row, column = divmod(n, 9)
        place = f"{(8 - column if row % 2 else column) * 91 / 72},{-row * 76 / 72}!"
        lines.append(f'n{n} [pos="{place}" xlabel={n} label=<{CELLS.format(card.label)}>]')
    lines += [f"n{n} -> n{n + 1}; n{n + 1} -> n{n}" for n in range(51)]
    st.graphviz_chart("digraph { layout=neato\n" + "\n".join(lines) + "}")


deck()
