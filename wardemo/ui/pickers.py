"""Widgets that more than one page has."""

from typing import Any

import streamlit as st

from wardemo.game.shuffle import METHODS
from wardemo.ui.url import Url


def method_picker(url: Url[Any], others: dict[str, str]) -> None:
    """Choose a shuffle, keeping the `others` settings."""
    st.selectbox(
        "Method",
        METHODS,
        list(METHODS).index(url.settings.method),
        format_func=lambda name: METHODS[name].label,
        key=url.key("method"),
        on_change=url.propose,
        args=(lambda: others | {"method": url.value("method")},),
        label_visibility="collapsed",
        width=200,
    )
