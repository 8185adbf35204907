"""Captions know no language: this trace of tests/java/samples/LinkedStack.java needs no JDK."""

from pathlib import Path

from wardemo.explain.markup import plain
from wardemo.explain.narrator import narrate
from wardemo.explain.questions import pointer_questions
from wardemo.explain.wording import Cast
from wardemo.specs.spec import Binding
from wardemo.specs.stack import STACK
from wardemo.trace import Ref
from wardemo.trace.storage import from_json

TRACE = from_json(Path(__file__).with_name("java_stack.json").read_text("utf-8"))
BINDING = Binding(item="value", next="below", head="top", size="count")
CAST = Cast({Ref(0): "the stack"}, {Ref(0): STACK._replace(binding=BINDING)})


def test_a_java_push_and_pop_get_captions_in_javas_words():
    notes = narrate(TRACE, CAST)
    captions = [plain(note.caption) for note in notes]
    assert captions[7:14] == [
        "Call push(B) on the stack: put an item on top.",
        "A new node is made to hold B. fresh points at it.",
        "The new node's below now points at A, the old top.",
        "The stack's top moves from A to the new node, B.",
        "The stack's count goes from 1 to 2.",
        "push has reached its end.",
        "B is pushed onto the stack.",
    ]
    assert "The stack's top lets go of A and is now null." in captions
    assert captions[-3:-1] == [
        "top == null is true, so its block runs.",
        "This line throws NoSuchElementException: the stack is empty.",
    ]
    assert list(map(plain, notes[8].variables)) == [
        "this\tthe stack",
        "value\tB",
        "fresh\tnode with B",
    ]
    assert notes[13].cost == "push: 2 pointer writes, 0 hops"


def test_its_questions_speak_java_too():
    reasons = " ".join(plain(question.why) for question in pointer_questions(TRACE, CAST, [0]))
    assert "null" in reasons and "None" not in reasons
