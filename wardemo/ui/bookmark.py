"""Keeps one value in the browser, from one day to the next."""

from collections.abc import Callable

import streamlit as st

_SCRIPT = """export default ({ data: { name, value, resume }, setTriggerValue }) => {
  try {
    const kept = localStorage.getItem(name);
    if (resume && kept && kept !== value) setTriggerValue("kept", kept);
    else localStorage.setItem(name, value);
  } catch {
    // Storage may be switched off.
  }
};"""


def bookmark(name: str, value: str, resume: Callable[[str], object] | None) -> None:
    """Store the value or, where `resume` is given, hand it the one that is already there."""

    def found() -> None:
        if resume and (kept := st.session_state["bookmark"]["kept"]):
            resume(str(kept))

    data = {"name": f"wardemo.{name}", "value": value, "resume": resume is not None}
    component = st.components.v2.component("wardemo_bookmark", js=_SCRIPT)
    component(key="bookmark", data=data, on_kept_change=found)
