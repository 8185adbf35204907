import os
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from threading import Event

import pytest

from tests.support import ROOT, Reader, lesson_of
from wardemo.diagram.geometry import NARROW
from wardemo.languages import JAVA
from wardemo.lessons import View
from wardemo.ui.builder import Builder


@dataclass
class Witness:
    """A lesson whose film says who made it, and for which view."""

    def film(self, view):
        return os.getpid(), view.language is JAVA, view.screen.name


@dataclass
class Slow:
    """A lesson that keeps the builder busy while something else is asked of it."""

    meanwhile: object

    def film(self, view):
        return self.meanwhile()


@pytest.fixture
def builder(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))  # so that the helper can find Witness
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    builder = Builder()
    yield builder
    builder.close()


def queued(builder, *request):
    """Ask while the first place is taken. Only the helper can answer in time."""
    with ThreadPoolExecutor(1) as pool:

        def ask():
            answer = pool.submit(builder.build, *request)
            wait([answer], timeout=30)
            return answer

        return builder.build(Slow(ask)).result()


def test_a_film_that_would_wait_is_made_by_the_helper_for_its_view(builder):
    process, is_java, screen = queued(builder, Witness(), View(JAVA, NARROW))
    assert process != os.getpid() and is_java and screen == "narrow"
    lesson = lesson_of("war", "seed=1&cards=1")
    # Not byte for byte: a film numbers its elements by what its process has drawn before.
    theirs, ours = Reader(queued(builder, lesson)), Reader(lesson.film())
    assert theirs.column("caption") == ours.column("caption")
    assert set(theirs.at(-1)) == set(ours.at(-1))


def test_a_dead_helper_costs_no_film_and_is_replaced(builder, monkeypatch):
    first, *_ = queued(builder, Witness())
    builder._helper.kill()
    lost, close = Event(), builder.close
    monkeypatch.setattr(builder, "close", lambda: (close(), lost.set()))
    with ThreadPoolExecutor(1) as pool:
        answer, _ = builder.build(
            Slow(lambda: (pool.submit(builder.build, Witness()), lost.wait(60)))
        )
        assert answer.result()[0] == os.getpid()
    assert queued(builder, Witness())[0] not in (first, os.getpid())
