"""A link to each lesson. Streamlit's own page links are slow to draw, and delay the picture."""

from pathlib import Path
from urllib.parse import urlencode

import streamlit as st

from wardemo.languages import Language
from wardemo.lessons import Lesson, catalogue
from wardemo.player.bundle import joined
from wardemo.ui.url import spoken, visited

_HERE = Path(__file__).parent
_MODULES = [_HERE / "menu.js", _HERE.parent / "player" / "js" / "pages.js"]
_SCRIPT = f"{joined(_MODULES)}export default drawMenu;"


def menu(here: type[Lesson], language: Language) -> None:
    pages = [(lesson.title, _address(lesson, language)) for lesson in catalogue().values()]
    component = st.components.v2.component(
        "wardemo_menu", html='<nav aria-label="Lessons"></nav>', js=_SCRIPT, isolate_styles=False
    )
    component(key="pages", data={"here": here.route, "pages": pages})


def query_of(lesson: type[Lesson], language: Language) -> dict[str, str]:
    """A page's settings as they were left, in this language."""
    left = visited()[lesson.name].query if lesson.name in visited() else {}
    return {name: value for name, value in left.items() if name != "lang"} | spoken(language)


def _address(lesson: type[Lesson], language: Language) -> str:
    return f"{lesson.route}?{urlencode(query_of(lesson, language))}".removesuffix("?")
