"""The shuffle lesson, Predict and the bug hunt."""

import re
from difflib import ndiff
from itertools import pairwise

import pytest

from tests.support import lesson_of, reader
from wardemo.diagram.frames.canvas import LOST, NEW
from wardemo.explain.markup import plain
from wardemo.game.shuffle import METHODS
from wardemo.languages import JAVA
from wardemo.lessons import View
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


def prompts(name, query):
    return [(plain(q["prompt"]), q["blank"]) for q in reader(name, query).data["questions"]]


def test_a_line_whose_label_would_give_the_answer_is_blanked():
    assert prompts("list", "items=A+B&script=insert+1+X") == [
        ("To finish insert(1, X), where must the new node's prev point?", "node.prev = ?"),
        ("To finish insert(1, X), where must the new node's next point?", "node.next = ?"),
        ("To finish insert(1, X), where must A's next point?", "before.next = ?"),
        ("To finish insert(1, X), where must B's prev point?", "after.prev = ?"),
    ]
    assert prompts("stack", "items=A+B&script=pop") == [
        ("When self.top = node.next runs, where will the stack's top point?", "")
    ]


def test_faulty_code_is_never_asked_what_it_must_do():
    data = reader("bugs", "bug=1").data
    faulty = [q for q in data["questions"] if q["frame"] < data["chapters"][1]["start"]]
    assert faulty and not any(question["blank"] for question in faulty)


def test_nodes_that_hold_the_same_item_are_told_apart():
    questions = reader("list", "items=X+X+A&script=remove_first").data["questions"]
    labels = [plain(label) for label, *_ in questions[0]["choices"]]
    assert labels == ["the 1st X", "the 2nd X", "A", "None"]


@pytest.mark.parametrize(
    ("bug", "symptom", "fix", "broken", "right_line"),
    [
        (1, "for ever, not B A", "order is wrong", "B.next points at B", "node.next = self.top"),
        (2, "backwards it reads C B A, not C A", "Fix: after.prev", "C.prev still", "after.prev"),
        (3, "backwards it reads C B A, not B A", "Fix: self.tail = before", "tail still", "tail"),
        (4, "backwards it reads B A, not B", "drop the test", "B.prev still", "after.prev"),
        (5, "it reads as empty, not B", "Fix: self.tail = before", "tail still", "tail"),
        (6, "its size is 1, not 2", "delete that line", "size is 1, but", "_node_at"),
        (
            7,
            "for ever, not A C B D",
            "test first.next is second",
            "C.next points at C",
            "first.next",
        ),
        (8, "for ever, not A X B C", "Fix: node.next = after", "X.next points back", "= after"),
        (9, "AttributeError, not EmptyStackError", "test self.top is None", "is None", "top is"),
        (10, "its size is -1, not 0", "test first", "size is -1", "top is"),
    ],
)
def test_each_bug_really_runs_and_is_explained(bug, symptom, fix, broken, right_line):
    board = lesson_of("bugs", f"bug={bug}").storyboard()
    hunt, steps, verdict = board.hunt, board.trace.steps, plain(board.hunt.verdict)
    assert symptom in plain(hunt.symptom) and fix in verdict and broken in verdict
    assert steps[hunt.faulty_step].place == hunt.guilty[0]
    assert hunt.faulty_step < board.chapters[1].start < hunt.right_step
    assert right_line in steps[hunt.right_step].text
    assert steps[hunt.right_step].call.function.name == hunt.guilty[0].function.name
    assert (len(hunt.guilty) == 2) == bool(hunt.shared) == (bug in (1, 6, 10))
    assert not any(BUGS[bug - 1].faulty.__name__ in step.call.title for step in steps)


@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.faulty.__name__)
def test_a_faulty_method_is_the_right_one_with_one_change(bug):
    board = lesson_of("bugs", f"bug={BUGS.index(bug) + 1}").storyboard()
    steps, hunt = board.trace.steps, board.hunt
    texts = [
        list(steps[at].call.function.lines.values()) for at in (hunt.faulty_step, hunt.right_step)
    ]
    assert 1 <= sum(line[0] in "+-" for line in ndiff(*texts)) <= 2


def test_the_runs_part_at_the_pop_that_matters_and_a_call_on_the_way_is_warm():
    board = lesson_of("bugs", "bug=9").storyboard()
    assert board.hunt.faulty_step > board.trace.operations[1].first
    warm = lesson_of("bugs", "bug=2").storyboard().hunt.warm
    assert [place.text for place in warm] == [
        "def _unlink(self, node):",
        "return self._unlink(node)",
    ]


def test_a_lost_node_stays_on_screen_greyed():
    film = reader("bugs", "bug=1")
    end = film.data["chapters"][1]["start"] - 1
    states = next(states for frame, states in enumerate(film.frames()) if frame == end)
    assert "A" in [film.element(number).text for number, state in states.items() if state == LOST]


@pytest.mark.parametrize("bug", range(1, len(BUGS) + 1))
def test_the_hunt_and_its_questions_speak_java(bug):
    lesson = lesson_of("bugs", f"bug={bug}")
    python, java = lesson.storyboard(), lesson.storyboard(View(JAVA))
    assert java.hunt[3:5] == python.hunt[3:5] and len(java.hunt.guilty) == len(python.hunt.guilty)
    assert [q.step for q in java.questions] == [q.step for q in python.questions]
    said = [java.hunt.symptom, java.hunt.verdict]
    said += [text for q in java.questions for text in (q.prompt, q.why, q.blank)]
    assert not re.search(r"None|\bself|Error|_", plain(" ".join(said)))
