"""The frame round every page: its menu, and messages."""

import re
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wardemo.lessons import Lesson, catalogue

_STYLE = f"<style>{Path(__file__).with_name('page.css').read_text('utf-8')}</style>"


def page_file(lesson: type[Lesson]) -> str:
    return f"pages/{lesson.route}.py" if lesson.route else "streamlit_app.py"


def open_page(here: type[Lesson]) -> DeltaGenerator:
    """Draw the menu, and give the place beside it for the page's own buttons."""
    st.set_page_config(page_title=f"{here.title} · wardemo", page_icon="🂡", layout="wide")
    st.html(_STYLE)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="bar"):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="menu"):
            for lesson in catalogue().values():
                with st.container(width="content", key="here" if lesson is here else None):
                    st.page_link(page_file(lesson), label=lesson.title)
        return st.container(
            horizontal=True, vertical_alignment="center", width="content", gap="xsmall"
        )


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
