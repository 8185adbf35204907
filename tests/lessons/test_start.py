import re

import pytest

from wardemo.explain.markup import plain
from wardemo.languages import JAVA, PYTHON
from wardemo.lessons import View
from wardemo.lessons.start import StartLesson
from wardemo.lessons.start.stages import STAGES

ANSWERS = ["None", "one", "None", "K♠", "K♠", "B", "K♠", "G", "zero", "K♥", "Player 2"]


def board_of(title):
    number = next(n for n, stage in enumerate(STAGES, 1) if stage.title == title)
    return StartLesson(number).storyboard()


@pytest.mark.parametrize("language", [PYTHON, JAVA], ids=lambda language: language.name)
@pytest.mark.parametrize(("stage", "answer"), list(enumerate(ANSWERS, 1)))
def test_each_stage_asks_one_question_inside_its_film(stage, answer, language):
    film = StartLesson(stage).film(View(language)).unpack()
    (question,) = film["questions"]
    first, last = film["excerpt"]
    assert first < question["frame"] <= last
    right = [
        plain(label) for label, _, is_button, right in question["choices"] if right and is_button
    ]
    assert right == [answer.replace("None", language.null)]
    words = " ".join([film["title"], film["intro"], question["prompt"], question["why"]])
    assert not re.search("[{}`]" if language is PYTHON else r"[{}`]|\bNone\b|\bself\b", words)


def test_the_answers_that_are_words_agree_with_the_runs():
    def written(title):
        board = board_of(title)
        steps = board.trace.steps[board.excerpt.first : board.excerpt.last + 1]
        return [(write.field, write.new) for step in steps for write in step.writes]

    def revealed(title):
        board = board_of(title)
        return board.trace.steps[board.questions[0].reveal].variables

    assert ("next", None) in written("A node")
    assert written("A reference") == []
    assert {"item", "next", "prev"} & dict(written("One swap")).keys() == {"item"}
    assert revealed("The deal")["first"] == "K♥"
    assert revealed("A round")["winner"] == 2
