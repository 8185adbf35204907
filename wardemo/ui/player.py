"""Shows a lesson's film in the player."""

from functools import partial
from urllib.parse import urlencode

import streamlit as st

from wardemo.diagram.geometry import NARROW, WIDE, Screen
from wardemo.errors import InputError
from wardemo.languages import PYTHON, Language
from wardemo.lessons import FilmedLesson, View
from wardemo.player.bundle import Reel
from wardemo.player.film import Film
from wardemo.player.live import SHOW, Showing
from wardemo.ui.builder import Builder
from wardemo.ui.messages import complain

MOST_CACHED_FILMS = 64

_SCREENS = {screen.name: screen for screen in (WIDE, NARROW)}
# Settings that change only words, so that the viewer's place is kept.
_WORDING = ("lang", "name1", "name2")
_BUILDER = Builder()


@st.cache_resource(max_entries=MOST_CACHED_FILMS, show_spinner=False)
def _film(key: str, _lesson: FilmedLesson, _view: View) -> Film:
    return _BUILDER.build(_lesson, _view)


def cached_film(lesson: FilmedLesson, view: View) -> Film:
    key = f"{view.language.name} {view.screen.name} {lesson.route}?{lesson.query_string}"
    return _film(key, lesson, view)


def viewers_film(lesson: FilmedLesson, language: Language = PYTHON) -> Film:
    return cached_film(lesson, View(language, viewers_screen(lesson.route)))


def show_player(
    lesson: FilmedLesson, step: str, *, language: Language = PYTHON, autoplay: bool = False
) -> None:
    film = viewers_film(lesson, language)
    # Always there, so that a message never shifts the player in Streamlit's tree.
    with st.container():
        try:
            start = film.start_frame(step) if step.strip() else None
        except InputError as error:
            complain(str(error))
            start = None
    st.components.v2.component("wardemo_player", js=SHOW)(
        key="player",
        data=showing(lesson, language, start)._replace(autoplay=autoplay).message(),
        on_screen_change=partial(_correct_screen, lesson.route),
    )


def showing(lesson: FilmedLesson, language: Language, start: int | None) -> Showing:
    reel = Reel(viewers_film(lesson, language), lesson.route, lesson.query_string, start)
    settings = {name: value for name, value in lesson.to_query().items() if name not in _WORDING}
    take = st.session_state.get("take", 0)
    return Showing(reel, urlencode(settings), viewers_screen(lesson.route).name, take)


def rewind() -> None:
    """The next player starts at its `step`, even if it shows the same lesson."""
    st.session_state["take"] = st.session_state.get("take", 0) + 1


def viewers_screen(route: str) -> Screen:
    """A guess from the browser's name, until the player has measured its room on this page."""
    guess = NARROW if "Mobi" in st.context.headers.get("User-Agent", "") else WIDE
    return _SCREENS[st.session_state.get(f"screen {route}", guess.name)]


def _correct_screen(route: str) -> None:
    name = st.session_state["player"].get("screen")
    if isinstance(name, str) and name in _SCREENS:
        st.session_state[f"screen {route}"] = name
