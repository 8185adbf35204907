"""The URL holds a page's settings. Widgets only propose new ones."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

import streamlit as st

from wardemo.game import InputError
from wardemo.inputs.settings import Query
from wardemo.lessons import Lesson
from wardemo.ui.page import as_markdown, complain

S = TypeVar("S", bound=Lesson)


class Url(Generic[S]):
    """`settings` are always usable. `typed` is the text behind them, mistakes and all."""

    def __init__(self, kind: type[S]) -> None:
        self._kind = kind
        query = st.query_params.to_dict()
        self.step = query.pop("step", "")
        # Parsed once for each address, so that a seed drawn here survives a rerun.
        known = st.session_state.get("url")
        if known is None or known[:2] != (kind, query):
            known = (kind, query, *self._read(query))
        self.settings: S = known[2]
        self.problem: str = known[3]
        if not self.problem and "seed" not in query and "seed" in self.settings.to_query():
            query = self.settings.to_query()
            st.query_params.from_dict(query | ({"step": self.step} if self.step else {}))
        st.session_state["url"] = (kind, query, self.settings, self.problem)
        self.typed = self.settings.to_query() | (query if self.problem else {})
        self.refusal: str = st.session_state.pop("refusal", "")

    def key(self, name: str) -> str:
        """A widget key that changes with the settings, so that the widget starts from them."""
        return f"{name}-{abs(hash(tuple(self.typed.items())))}"

    def value(self, name: str) -> str:
        """What is in the widget with this key now."""
        return str(st.session_state.get(self.key(name)) or "")

    def propose(self, query: Callable[[], Query], step: Callable[[S], str] | None = None) -> None:
        """Move to new settings, or keep the reason why not. For a widget's callback."""
        try:
            settings = self._kind.from_query(query())
        except InputError as error:
            st.session_state["refusal"] = str(error)
            return
        tidy = settings.to_query()
        st.session_state["url"] = (self._kind, tidy, settings, "")
        st.query_params.from_dict(tidy | ({"step": step(settings)} if step else {}))

    @contextmanager
    def form(self, label: str) -> Iterator[None]:
        """A drop-down form. It closes when its settings are taken, or shows why they were not."""
        with st.popover(label, key=self.key("settings")), st.form(self.key("form"), border=False):
            if self.refusal:
                complain(self.refusal)
            yield

    def report(self) -> None:
        if self.refusal:
            complain(self.refusal)
        elif self.problem:
            complain(f"{self.problem} The rest of the link is used.")
        for notice in self.settings.notices:
            st.info(as_markdown(notice))

    def _read(self, query: dict[str, str]) -> tuple[S, str]:
        try:
            return self._kind.from_query(query), ""
        except InputError as error:
            problems = [str(error)]
        # Keep as much of the link as makes sense, and name the rest.
        usable: dict[str, str] = {}
        for name in list(query)[:20]:
            try:
                self._kind.from_query(usable | {name: query[name]})
            except InputError as error:
                problems.append(str(error))
            else:
                usable[name] = query[name]
        return self._kind.from_query(usable), " ".join(dict.fromkeys(problems))
