"""Whatever is typed or put in a URL gives a lesson or an InputError, and nothing else."""

import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st

from tests.support import LESSONS
from wardemo import InputError, parse_deck
from wardemo.errors import printable
from wardemo.game.notation import decode_deck
from wardemo.lessons.fairness import FairnessLesson

WORDS = "push pop insert swap_nodes remove_at reverse deal dequeue find of AS 10♥ th ace spades"
WORDS += " 0 1 2 -1 26 99 1e9 ² ٣ naive random-sort high-card"
WORDS += ' ( ) " \\ # { } <b> \x00 \x02 \ud800 🂼 \u202e'
PIECES = st.sampled_from([*WORDS.split(" "), " ", " ", " ", ",", "\n", ";", "9" * 5000])
TEXT = (
    st.lists(PIECES, max_size=9).map("".join)
    | st.lists(PIECES, max_size=4).map(" ".join)
    | st.text(max_size=12)
)


def queries(keys):
    return st.dictionaries(st.sampled_from(list(keys)), TEXT, min_size=1, max_size=2)


@pytest.mark.parametrize("name", LESSONS)
@settings(max_examples=150)
@given(data=st.data(), step=TEXT)
def test_any_query(name, data, step):
    # A short deck keeps each accepted game quick.
    query = {"war": {"deck": "KS 2H", "seed": "1"}, "shuffle": {"seed": "1"}}.get(name, {})
    try:
        lesson = LESSONS[name].from_query(query | data.draw(queries(LESSONS[name].settings)))
        assert LESSONS[name].from_query(lesson.to_query()) == lesson
        film = lesson.film()
        event("drawn")
        assert all(stamp["svg"] for stamp in film.unpack()["stamps"])
        assert 0 <= film.start_frame(step) < film.length
    except InputError as error:
        assert printable(str(error)) == str(error) and len(str(error)) < 300


@given(queries(FairnessLesson.settings))
def test_any_fairness_query(query):
    try:
        assert FairnessLesson.from_query(query).argument().endswith(".")
    except InputError as error:
        assert any(key in str(error) for key in query)


@settings(max_examples=400)
@given(st.binary(max_size=40) | TEXT.map(lambda text: text.encode(errors="ignore")))
def test_any_deck_file(data):
    try:
        assert len(parse_deck(decode_deck(data)).cards) >= 2
    except InputError as error:
        assert printable(str(error)) == str(error)
