"""Shows a lesson's film in the player."""

import streamlit as st

from wardemo.diagram.film import Film
from wardemo.game import InputError
from wardemo.lessons.catalogue import Lesson, query_string, start_frame
from wardemo.lessons.workshop import Workshop
from wardemo.player.bundle import Reel, message, mount_expression
from wardemo.ui.page import complain

MOST_CACHED_FILMS = 64

_SCRIPT = (
    f"const mount = {mount_expression()};\n"
    "export default ({ parentElement, data }) => mount(parentElement, data);"
)
_WORKSHOP = Workshop()


@st.cache_resource(max_entries=MOST_CACHED_FILMS, show_spinner=False)
def _film(route: str, query: str, _lesson: Lesson) -> Film:
    return _WORKSHOP.build(_lesson)


def cached_film(lesson: Lesson) -> Film:
    return _film(lesson.route, query_string(lesson), lesson)


def show_player(lesson: Lesson, step: str, *, autoplay: bool = False) -> None:
    film = cached_film(lesson)
    # Always there, so that a message never shifts the player in Streamlit's tree.
    with st.container():
        try:
            start = start_frame(film, step)
        except InputError as error:
            complain(str(error))
            start = film.opening
    reel = Reel(film, lesson.route, query_string(lesson), start)
    player = st.components.v2.component("wardemo_player", js=_SCRIPT)
    player(key="player", data=message(reel, autoplay=autoplay))
