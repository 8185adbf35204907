"""Cost against size, in a dialog over the lesson."""

import streamlit as st

from wardemo.lessons._growth import growth

_MORALS = {
    "push": "A linked push always costs the same. An array's is cheaper, until it has to grow.",
    "get": "A list walks, so twice the items take twice the hops. An array makes none.",
    "shuffle": "Two walks a swap: twice the items, about four times the hops. An array makes none.",
}


def cost_button() -> None:
    if st.button("Cost"):
        _show_growth()


@st.dialog("Cost against size, counted from real runs", width="large")
def _show_growth() -> None:
    from wardemo.ui.charts import cost_lines  # Altair is slow to import, and few visits need it

    costs = growth()
    for column, (operation, series) in zip(st.columns(len(costs)), costs.items(), strict=True):
        with column:
            st.markdown(f"#### {operation}", anchors=False)
            cost_lines(series, 320)
            st.markdown(_MORALS.get(operation, ""))
