"""Widgets that more than one page has."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from wardemo.explain.shuffles import SHUFFLES
from wardemo.ui.url import Url


def method_picker(url: Url[Any], on_change: Callable[[], None]) -> None:
    st.selectbox(
        "Method",
        SHUFFLES,
        format_func=lambda name: SHUFFLES[name].label,
        key=url.bound("method", url.settings.method),
        on_change=on_change,
        label_visibility="collapsed",
        width=175,
    )
