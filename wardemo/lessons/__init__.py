"""One module a lesson. This file says what a lesson offers, and finds them all."""

import gc
import importlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import ClassVar, NamedTuple, Self
from urllib.parse import urlencode

from wardemo.diagram.geometry import WIDE, Screen
from wardemo.diagram.storyboard import Storyboard
from wardemo.inputs.settings import Query
from wardemo.languages import PYTHON, Language
from wardemo.player.film import Film, make_film


class View(NamedTuple):
    """How a lesson is shown. Its operations are the same in every view."""

    language: Language = PYTHON
    screen: Screen = WIDE


USUAL_VIEW = View()


class Lesson(ABC):
    """Checked settings. `from_query(to_query())` gives the same ones, with no seed left open."""

    name: ClassVar[str]  # on the command line
    route: ClassVar[str]
    title: ClassVar[str]
    position: ClassVar[int]  # in the menu
    # Each setting's name, and a line of help for its flag.
    settings: ClassVar[Mapping[str, str]]

    @classmethod
    @abstractmethod
    def from_query(cls, query: Query) -> Self: ...

    @classmethod
    def migrated(cls, link: Query) -> Query:
        """A link's settings in today's spelling. What is typed in a form or a flag needs none."""
        return link

    @abstractmethod
    def to_query(self) -> dict[str, str]: ...

    @property
    def query_string(self) -> str:
        return urlencode(self.to_query())

    @property
    def notices(self) -> Sequence[str]:
        """What to tell someone about how their input was taken."""
        return ()


class FilmedLesson(Lesson):
    """A lesson that the player shows."""

    @abstractmethod
    def storyboard(self, view: View = USUAL_VIEW) -> Storyboard:
        """Record the real code, and say where things stand."""

    @classmethod
    def to_export(cls, query: Query) -> Sequence[Self]:
        """The lessons that an offline page with these settings holds."""
        return [cls.from_query(query)]

    def film(self, view: View = USUAL_VIEW) -> Film:
        # A film is 100,000 short-lived objects; the collector would scan them again and again.
        collecting = gc.isenabled()
        gc.disable()
        try:
            return make_film(self.storyboard(view))
        finally:
            if collecting:
                gc.enable()


@cache
def catalogue() -> dict[str, type[Lesson]]:
    """Every module's LESSON, by name, in the menu's order."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"]
    lessons = [importlib.import_module(f"{__name__}.{name}").LESSON for name in names]
    return {each.name: each for each in sorted(lessons, key=lambda lesson: lesson.position)}
