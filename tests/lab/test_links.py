"""“Change this code” opens the code that was on screen."""

from urllib.parse import parse_qsl

import pytest

from tests.support import lesson_of
from wardemo.lab.links import edit_links
from wardemo.languages import JAVA, PYTHON
from wardemo.lessons import View
from wardemo.lessons.bugs import BUGS
from wardemo.lessons.lab import LabLesson

each_language = pytest.mark.parametrize("language", [PYTHON, JAVA], ids=["python", "java"])


def opened(link, language):
    route, _, settings = link.partition("?")
    query = dict(parse_qsl(settings))
    assert (route, query["lang"]) == ("Lab", language.name)
    lesson = LabLesson.from_query(query)
    return lesson.task.name, not lesson.verdict(language).failure


@each_language
@pytest.mark.parametrize(
    ("name", "items", "script", "task"),
    [
        ("stack", "A", "push B", "push"),
        ("stack", "A", "pop", "pop"),
        ("queue", "A", "enqueue B", "enqueue"),
        ("queue", "A", "dequeue", "dequeue"),
        ("list", "A", "add_first B", "add_first"),
        ("list", "A", "add_last B", "add_last"),
        ("list", "A B", "insert 1 X", "insert_after"),
        ("list", "A", "remove_first", "remove_first"),
        ("list", "", "remove_first", "remove_first"),
        ("list", "A", "remove_last", "remove_last"),
        ("list", "A B", "remove_at 1", "remove_node"),
        ("list", "A B", "reverse", "reverse"),
    ],
)
def test_the_textbook_is_right_in_the_lab(name, items, script, task, language):
    trace = lesson_of(name, f"items={items}&script={script}").storyboard(View(language)).trace
    links = edit_links(trace)
    assert trace.operations[0].call.function in links
    assert {opened(link, language) for link in links.values()} == {(task, True)}


@each_language
@pytest.mark.parametrize("number", range(1, len(BUGS) + 1))
def test_a_bug_is_still_a_bug_in_the_lab(number, language):
    board = lesson_of("bugs", f"bug={number}").storyboard(View(language))
    link = edit_links(board.trace).get(board.hunt.guilty[0].function)
    if "swap" in BUGS[number - 1].script:  # there is no such task
        assert link is None
    else:
        assert opened(link, language)[1] is False
