"""Messages on a page. Someone's own text stays text in them."""

import re

import streamlit as st


def as_markdown(message: str) -> str:
    """A message whose quoted parts are someone's own text. Only a code span keeps that literal."""
    parts = re.split("“([^”]*)”", message)
    parts[::2] = [re.sub(r"([\\`*\[\]<>$~])", r"\\\1", part) for part in parts[::2]]
    parts[1::2] = map(_code_span, parts[1::2])
    return "".join(parts)


def _code_span(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if text.strip() else "“”"


def complain(message: str) -> None:
    st.error(as_markdown(message))


def mention(message: str) -> None:
    st.info(as_markdown(message))
