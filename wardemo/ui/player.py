"""Shows a lesson's film in the player."""

import streamlit as st

from wardemo.game import InputError
from wardemo.lessons import FilmedLesson
from wardemo.player.bundle import Reel, message, mount_expression
from wardemo.player.film import Film
from wardemo.ui.builder import Builder
from wardemo.ui.page import complain

MOST_CACHED_FILMS = 64

_SCRIPT = (
    f"const mount = {mount_expression()};\n"
    "export default ({ parentElement, data }) => mount(parentElement, data);"
)
_BUILDER = Builder()


@st.cache_resource(max_entries=MOST_CACHED_FILMS, show_spinner=False)
def _film(route: str, query: str, _lesson: FilmedLesson) -> Film:
    return _BUILDER.build(_lesson)


def cached_film(lesson: FilmedLesson) -> Film:
    return _film(lesson.route, lesson.query_string, lesson)


def show_player(lesson: FilmedLesson, step: str, *, autoplay: bool = False) -> None:
    film = cached_film(lesson)
    # Always there, so that a message never shifts the player in Streamlit's tree.
    with st.container():
        try:
            start = film.start_frame(step)
        except InputError as error:
            complain(str(error))
            start = film.opening
    reel = Reel(film, lesson.route, lesson.query_string, start)
    player = st.components.v2.component("wardemo_player", js=_SCRIPT)
    player(key="player", data=message(reel, autoplay=autoplay))
