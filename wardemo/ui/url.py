"""The URL holds a page's settings. Widgets only propose new ones."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import streamlit as st

from wardemo.errors import InputError
from wardemo.inputs.settings import Query, read_language
from wardemo.languages import PYTHON, Language
from wardemo.lessons import Lesson
from wardemo.ui.messages import complain, mention

S = TypeVar("S", bound=Lesson)

_MOST_NAMED_SETTINGS = 20


class Url(Generic[S]):
    """One page's address, for as long as the session lasts.

    `settings` are always usable. `typed` is the text behind them, mistakes and all.
    """

    settings: S
    language: Language
    query: dict[str, str]  # the address, without its `step`

    def __init__(self, kind: type[S], link: Query, read: Callable[[Query], S]) -> None:
        self.kind, self._read_settings = kind, read
        self.step = ""
        self.moves = 0
        self.arrival = 0  # the moves there had been when the visitor last came from elsewhere
        # The values that the app chose, where a setting was left open.
        self.filled: dict[str, str] = {}
        self.follow(link)
        self._opened = (link, self.query)
        self._leads = False

    @property
    def typed(self) -> dict[str, str]:
        return self.settings.to_query() | (self.query if self.problem else {})

    def hold(self) -> None:
        """For any widget's callback: on this run, this object is right and the browser is not.

        A quick second press comes with the address from before the first.
        """
        self._leads = True

    def propose(
        self, query: Callable[[], Query], step: Callable[[S], str] | None = None, form: str = ""
    ) -> bool:
        """Move to new settings, or keep the reason why not. For a widget's callback."""
        self.hold()
        try:
            asked = {"lang": self.language.name, **query()}
            settings, language = self._read(asked)
        except InputError as error:
            self.refusal: InputError | None = error
            self.refusing_form = form
            return False
        self._move(asked, settings, language)
        self.step = step(settings) if step else ""
        return True

    def follow(self, link: Query, step: str = "") -> None:
        """Move to as much of a link as makes sense, and name the rest."""
        link, problems = self.kind.migrated(link), []
        try:
            settings, language = self._read(link)
        except InputError as error:
            problems.append(str(error))
            usable: dict[str, str] = {}
            for name in list(link)[:_MOST_NAMED_SETTINGS]:
                try:
                    self._read(usable | {name: link[name]})
                    usable[name] = link[name]
                except InputError as error:
                    problems.append(str(error))
            settings, language = self._read(usable)
        self._move(link, settings, language)
        self.step, self.problem = step, " ".join(dict.fromkeys(problems))
        # A link stays as it was given, but for a seed drawn here, which a reload must find.
        drawn = "seed" in self.query and not link.get("seed")
        if problems or not drawn:
            self.query = dict(link) | ({"seed": self.query["seed"]} if drawn else {})

    def bound(self, name: str, value: object) -> str:
        """The key for a widget that always shows a setting. It keeps its focus as that changes."""
        key = f"{self.kind.name}-{name}"
        if st.session_state.get(key) != value:
            st.session_state[key] = value
        return key

    def value(self, name: str) -> str:
        """What is in a bound widget now."""
        return str(st.session_state.get(f"{self.kind.name}-{name}") or "")

    def report(self) -> None:
        # Always there, so that a message never shifts the player in Streamlit's tree.
        with st.container():
            if self.refusal and not self.refusing_form:
                complain(str(self.refusal))
            elif self.problem and not self.refusal:
                complain(f"{self.problem} The rest of the link is used.")
            if notices := [*self.notes, *self.settings.notices]:
                mention(" ".join(notices))

    def exchange(self, link: Query, step: str) -> None:
        """Follow the browser's address, as after Back, or bring it up to date."""
        if not self._leads:
            if link != self.query:
                self.follow(self._opened[1] if link == self._opened[0] else link)
            self.step = step
        if (link, step) != (self.query, self.step):
            st.query_params.from_dict(self.query | ({"step": self.step} if self.step else {}))
        self._leads = False

    def _read(self, query: Query) -> tuple[S, Language]:
        return self._read_settings(query), read_language(query)

    def _move(self, asked: Query, settings: S, language: Language) -> None:
        self.settings, self.language = settings, language
        self.query = settings.to_query() | spoken(language)
        self.filled = {
            name: value
            for name, value in self.query.items()
            if not asked.get(name, "").strip() or self.filled.get(name) == value
        }
        self.problem, self.refusal, self.refusing_form = "", None, ""
        self.notes: list[str] = []
        self.moves += 1
        self.hold()


def spoken(language: Language) -> dict[str, str]:
    """The setting that asks for a language."""
    return {} if language is PYTHON else {"lang": language.name}


def visited() -> dict[str, Url[Any]]:
    """The address of each page that this session has opened, by its lesson's name."""
    urls: dict[str, Url[Any]] = st.session_state.setdefault("urls", {})
    return urls


def read_url(kind: type[S], read: Callable[[Query], S] | None = None) -> Url[S]:
    link = st.query_params.to_dict()
    step = link.pop("step", "")
    urls = visited()
    if kind.name not in urls:
        urls[kind.name] = Url(kind, link, read or kind.from_query)
    url = urls[kind.name]
    arriving = st.session_state.get("page") != kind.name
    if arriving:
        st.session_state["page"] = kind.name
        url.refusal, url.notes = None, []  # they spoke of fields that have been emptied since
    url.exchange(link, step)
    if arriving:
        url.arrival = url.moves
    return url
