import time

import pytest

from tests.ui.test_pages import open_page, press, url
from wardemo.lessons import USUAL_VIEW, FilmedLesson
from wardemo.ui import next_game


@pytest.fixture
def ready(monkeypatch):
    """The game that has been made ahead, once it is."""
    monkeypatch.setattr(next_game, "PAUSE", 0)
    open_page()
    while USUAL_VIEW not in next_game._ready:
        time.sleep(0.05)
    return next_game._ready[USUAL_VIEW]


def test_a_bare_link_gets_a_game_that_is_already_filmed_and_nobody_else_does(ready, monkeypatch):
    filmed, film = [], FilmedLesson.film
    monkeypatch.setattr(
        FilmedLesson, "film", lambda *asked: filmed.append(asked[0]) or film(*asked)
    )
    assert url(open_page()) == ready.to_query() != url(open_page())
    assert ready not in filmed


def test_a_new_shuffle_gets_it_too(ready):
    app = open_page(seed="1")
    press(app, "New shuffle")
    assert url(app) == ready.to_query()


@pytest.mark.parametrize("query", [{"seed": "0"}, {"cards": "6"}, {"deck": "AS KH"}])
def test_other_settings_leave_it_alone(ready, query):
    assert url(open_page(**query)).items() >= query.items()
    assert next_game._ready[USUAL_VIEW] is ready
