"""A new game, filmed ahead for whoever next asks for one with the usual settings."""

import threading
from dataclasses import replace

from wardemo.inputs.settings import Query, read_language, read_seed
from wardemo.lessons import View
from wardemo.lessons.war import WarLesson
from wardemo.ui.player import cached_film, viewers_screen

# In seconds. On a lecturer's laptop the browser needs the same cores to draw its own game.
PAUSE = 2.0

_ready: dict[View, WarLesson] = {}
_ordered: set[View] = set()
_lock = threading.Lock()


def read_game(query: Query) -> WarLesson:
    """As WarLesson.from_query, but a seed that was left open may be one whose film is made."""
    game = WarLesson.from_query(query)
    usual = replace(WarLesson.from_query({}), seed=game.seed)
    if read_seed(query) is not None or game != usual:
        return game
    view = View(read_language(query), viewers_screen(game.route))
    with _lock:
        if view not in _ordered:
            _ordered.add(view)
            timer = threading.Timer(PAUSE, _make, [view])
            timer.daemon = True
            timer.start()
        return _ready.pop(view, game)


def _make(view: View) -> None:
    game = WarLesson.from_query({})
    try:
        cached_film(game, view)
    finally:  # a film that failed is tried again when its game is opened
        with _lock:
            _ready[view] = game
            _ordered.remove(view)
