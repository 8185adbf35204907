import re
from contextlib import suppress

import pytest

from wardemo import LinkedListStack, record
from wardemo.languages import JAVA, PYTHON
from wardemo.lessons import FilmedLesson, View, catalogue
from wardemo.trace.translation import SETTING, listings_shown, translate, translate_error

PYTHONS_WORDS = re.compile(r"\b(None|True|False|self|def|elif|\w+Error|_?[a-z]+_[a-z_]+|_[a-z]+)\b")
QUERIES = [
    *(
        ("war", {"deck": "5S 5H 2S 2H 3S 3H 4S 4H 6S AH", "rules": r})
        for r in ("high-card", "classic")
    ),
    ("war", {"deck": "5S 5H", "rules": "classic"}),
    ("war", {"deck": "KS 2H 3C QD", "seed": "1"}),
    ("shuffle", {"items": "A B C", "method": "naive", "seed": "1"}),
    ("stack", {"script": "push A, is_empty, pop, pop, clear", "beside": "array"}),
    ("stack", {"script": "enqueue A, dequeue, deal"}),
    ("queue", {"script": "enqueue A, dequeue, peek"}),
    ("list", {"items": "A B C", "script": "add_first X, find Z, remove_at 9, swap_nodes 0 2"}),
    *(("bugs", {"bug": str(number)}) for number in (1, 3, 9)),
]


@pytest.fixture
def trace():
    stack = LinkedListStack()
    with record() as recording, suppress(IndexError):
        recording.still(LinkedListStack.__init__)
        stack.is_empty()
        stack.pop()
    return recording.trace


def test_only_the_words_change(trace):
    java = translate(trace, JAVA)
    assert [(step.call.title, step.text) for step in java.steps if step.kind != "call"][:-1] == [
        ("new LinkedListStack", ""),
        ("LinkedListStack.isEmpty", "return top == null;"),
        ("LinkedListStack.isEmpty", "return top == null;"),
        ("LinkedListStack.pop", "if (top == null) {"),
        ("LinkedListStack.pop", "throw new EmptyStackException();"),
    ]
    assert list(java.steps[1].variables) == ["this"]
    assert java.operations[1].error == "EmptyStackException: the stack is empty"
    assert [each[1:3] for each in java.operations] == [each[1:3] for each in trace.operations]
    assert (java.language, trace.language) == (JAVA, PYTHON)
    assert translate(trace, PYTHON) is trace


def test_following_a_null_has_javas_name():
    assert translate_error("AttributeError: 'NoneType' object", JAVA) == "NullPointerException"


def test_a_host_can_turn_the_listings_off(trace, monkeypatch):
    assert listings_shown()
    monkeypatch.setenv(SETTING, "off")
    assert not listings_shown() and translate(trace, JAVA) is trace


@pytest.mark.parametrize(("name", "query"), QUERIES)
def test_a_lesson_in_java_has_the_same_steps_and_none_of_pythons_words(name, query):
    lesson = catalogue()[name].from_query(query)
    assert isinstance(lesson, FilmedLesson)
    python, java = lesson.storyboard(), lesson.storyboard(View(JAVA))
    assert java.trace.language is JAVA
    assert [write[:2] for write in java.trace.writes] == [w[:2] for w in python.trace.writes]
    assert [note.spent for note in java.notes] == [note.spent for note in python.notes]
    assert java.beats == python.beats
    words = [text for note in java.notes for text in (note.caption, note.cost, *note.variables)]
    words += [text for each in java.questions for text in (each.prompt, each.why, *each.options)]
    assert [text for text in words if PYTHONS_WORDS.search(text)] == []
