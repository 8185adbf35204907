"""A drop-down form for a page's settings."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import streamlit as st

from wardemo.inputs.settings import Query
from wardemo.ui.messages import complain
from wardemo.ui.url import S, Url


class Form:
    """Fields that start from the settings of their names. A label may end in a (hint)."""

    def __init__(self, url: Url[Any], title: str, taken: int) -> None:
        self._url, self._title, self._taken = url, title, taken
        self._keys: dict[str, str] = {}
        self._labels: dict[str, str] = {}
        self._first: dict[str, str] = {}
        # What to say of how the fields were taken, if they are.
        self.notes: list[str] = []

    def field(self, name: str, label: str, first: str | None = None) -> dict[str, Any]:
        """The arguments for a text input or area. A draft stays until its own setting changes."""
        first = self._url.typed.get(name, "") if first is None else first
        self._first[name], self._labels[name] = first, label.partition(" (")[0]
        self._keys[name] = f"{self._url.kind.name}-{name}-{self._taken}-{abs(hash(first))}"
        return {"label": label, "value": first, "key": self._keys[name]}

    def choice(self, name: str, label: str, options: Mapping[str, str], first: str) -> None:
        key = self.field(name, label, first)["key"]
        index = list(options).index(first)
        st.selectbox(label, options, index, format_func=options.__getitem__, key=key)

    def __getitem__(self, name: str) -> Any:
        return st.session_state.get(self._keys[name], self._first[name])

    def changed(self, name: str) -> bool:
        return bool(self[name].strip() != self._first[name].strip())

    def query(self) -> dict[str, str]:
        """The page's settings, with the fields' over them."""
        fields = {name: self[name] for name in self._keys if name in self._url.kind.settings}
        return {**self._url.settings.to_query(), **fields}

    def show_refusal(self) -> None:
        error = self._url.refusal
        if error and self._url.refusing_form == self._title:
            label = self._labels.get(error.setting)
            complain(error.labelled(label) if label else str(error))


@contextmanager
def drop_down(
    url: Url[S],
    title: str,
    query: Callable[[Form], Query] = Form.query,
    action: str = "Apply",
    step: Callable[[S], str] | None = None,
) -> Iterator[Form]:
    """It closes when its settings are taken, or shows why they were not."""
    counter = f"{url.kind.name}-taken"
    taken = st.session_state.get(counter, 0)
    form = Form(url, title, taken)

    def submit() -> None:
        form.notes.clear()
        if url.propose(lambda: query(form), step, title):
            url.notes = form.notes
            st.session_state[counter] = taken + 1

    with st.popover(title, key=f"{counter}-{taken}"), st.form(f"form-{taken}", border=False):
        yield form
        with st.container(key="submit"):
            form.show_refusal()
            st.form_submit_button(action, type="primary", on_click=submit)
