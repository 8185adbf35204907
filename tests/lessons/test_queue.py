import pytest

from tests.diagram.test_truth import assert_true_to_the_heap
from tests.support import reader
from wardemo.lessons.queue import QueueLesson


@pytest.mark.parametrize("preset", QueueLesson.presets)
def test_every_preset_is_drawn_truly(preset):
    assert_true_to_the_heap(QueueLesson.from_query(QueueLesson.presets[preset]))


def test_each_operation_has_its_closing_caption_and_its_questions():
    film = reader("queue", "items=A+B&script=enqueue+C,peek,dequeue")
    assert {
        "C has joined the back of the queue.",
        "A is at the front of the queue, and stays there.",
        "A has left the front of the queue.",
    } <= set(film.column("caption"))
    assert film.column("words")[-1] == "Queue, from head: B C."
    assert film.data["questions"]
