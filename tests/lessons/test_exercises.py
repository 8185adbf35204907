"""The shuffle lesson, Predict and the bug hunt."""

from itertools import pairwise

import pytest

from tests.support import lesson_of, reader
from wardemo.diagram.frames.canvas import LOST, NEW
from wardemo.explain.markup import plain
from wardemo.game.shuffle import METHODS
from wardemo.lessons.bugs import BUGS


@pytest.mark.parametrize("method", METHODS)
def test_a_shuffle_film_ends_as_the_shuffle_does_and_flags_only_a_faulty_line(method):
    query = f"method={method}&seed=8"
    film, run = reader("shuffle", query), lesson_of("shuffle", query).run()
    assert (
        film.column("words")[-1]
        == f"{film.data['chapters'][0]['title']}, from head: {' '.join(run.items)}."
    )
    assert [(int(row[1]), int(row[2])) for _, row in film.data["log"]["rows"]] == run.swaps
    assert bool(film.data["atFault"]) == (method != "fisher-yates")


def test_typed_rolls_and_the_range_of_j():
    captions = reader("shuffle", "items=a+b+c&rolls=1+0").column("caption")
    rolls = [caption for caption in captions if caption.startswith("A roll")]
    assert rolls == [
        "A roll from 0 to 2 gives 1, so j is 1.",
        "A roll from 0 to 1 gives 0, so j is 0.",
    ]


@pytest.mark.parametrize(
    ("name", "query"),
    [("war", "seed=1"), ("list", ""), ("stack", ""), ("shuffle", "seed=1"), ("bugs", "bug=7")],
)
def test_each_question_has_one_right_button_and_it_is_where_the_new_arrow_points(name, query):
    film = reader(name, query)
    questions = {question["frame"]: question for question in film.data["questions"]}
    assert questions
    for frame, states in enumerate(film.frames()):
        if frame not in questions:
            continue
        [(_, box, button, _)] = [choice for choice in questions[frame]["choices"] if choice[3]]
        assert button
        arrows = [
            film.element(n)
            for n, s in states.items()
            if s == NEW or "local" in film.element(n).classes
        ]
        if box is not None:
            left, top, right, bottom = film.element(box).bounds
            tips = [arrow.tip for arrow in arrows if arrow.tip]
            assert any(left - 2 <= x <= right + 2 and top - 2 <= y <= bottom + 2 for x, y in tips)


def test_a_long_chapter_asks_a_few_and_comparisons_ask_who_wins():
    data = reader("war", "seed=2&cards=26").data
    starts = [chapter["start"] for chapter in data["chapters"]] + [10**9]
    for start, end in pairwise(starts):
        assert 5 <= sum(start <= question["frame"] < end for question in data["questions"]) <= 14
    duel = next(
        q for q in reader("war", "deck=KS+2H+3C+QD").data["questions"] if "wins" in q["prompt"]
    )
    assert plain(duel["prompt"]) == "3♣ against Q♦: who wins?"
    assert [label for label, _, _, right in duel["choices"] if right] == ["Player 2"]


@pytest.mark.parametrize(
    ("bug", "symptom", "broken"),
    [
        (1, "for ever, not B A", "B.next points at B itself"),
        (
            2,
            "backwards it reads C B A, not C A",
            "C.prev still points at B, which is no longer in the list",
        ),
        (3, "backwards it reads C B A, not B A", "tail still points at C"),
        (4, "backwards it reads B A, not B", "B.prev still points at A"),
        (5, "it reads as empty, not B", "tail still points at A"),
        (6, "its size is 1, not 2", "size is 1, but head leads to 2 nodes"),
        (7, "for ever, not A C B D", "C.next points at C itself"),
        (8, "for ever, not A X B C", "X.next points back at A"),
        (9, "it raises AttributeError, not EmptyStackError", "follows a link that is None"),
        (10, "its size is -1, not 0", "size is -1"),
    ],
)
def test_each_bug_really_runs_and_is_explained(bug, symptom, broken):
    film = reader("bugs", f"bug={bug}")
    hunt, frames = film.data["hunt"], film.data["frames"]
    assert symptom in plain(hunt["symptom"]) and broken in plain(hunt["verdict"])
    assert [frames["source"][hunt["faulty"]], frames["line"][hunt["faulty"]]] == hunt["guilty"][0]
    assert hunt["faulty"] < film.data["chapters"][1]["start"] < hunt["right"]
    assert not any(BUGS[bug - 1].faulty.__name__ in stack for stack in film.column("stack"))


def test_a_lost_node_stays_on_screen_greyed():
    film = reader("bugs", "bug=1")
    end = film.data["chapters"][1]["start"] - 1
    states = next(states for frame, states in enumerate(film.frames()) if frame == end)
    assert "A" in [film.element(number).text for number, state in states.items() if state == LOST]
