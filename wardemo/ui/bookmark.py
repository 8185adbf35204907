"""Keeps one value in the browser, from one day to the next."""

from collections.abc import Callable

import streamlit as st

_SCRIPT = """export default ({ data: { name, value }, setTriggerValue }) => {
  try {
    if (value !== null) localStorage.setItem(name, value);
    else if (localStorage.getItem(name)) setTriggerValue("kept", localStorage.getItem(name));
  } catch {
    // Storage may be switched off.
  }
};"""


def keep(name: str, value: str) -> None:
    _bookmark(name, value, lambda: None)


def recall(name: str, resume: Callable[[str], object]) -> None:
    """Hand `resume` the value that was kept, if there is one."""

    def found() -> None:
        if kept := st.session_state["bookmark"]["kept"]:
            resume(str(kept))

    _bookmark(name, None, found)


def _bookmark(name: str, value: str | None, found: Callable[[], None]) -> None:
    component = st.components.v2.component("wardemo_bookmark", js=_SCRIPT)
    data = {"name": f"wardemo.{name}", "value": value}
    component(key="bookmark", data=data, on_kept_change=found)
