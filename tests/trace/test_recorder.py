import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from threading import Barrier

import pytest

from wardemo import (
    CardDeck,
    DoublyLinkedList,
    EmptyStackError,
    LinkedListStack,
    WarGame,
    record,
    traced,
)
from wardemo.trace import Heap, StepLimitError
from wardemo.trace.storage import from_json, to_json


def lines(trace):
    return [(step.kind, step.call.function.lines[step.line].strip()) for step in trace.steps]


def test_a_step_is_the_line_that_just_ran_with_its_writes():
    stack = LinkedListStack(["A"])
    with record() as recording:
        stack.push("B")
    trace = recording.trace
    assert lines(trace)[:5] == [
        ("call", "def push(self, item):"),
        ("line", "node = Node(item)"),
        ("line", "node.next = self.top"),
        ("line", "self.top = node"),
        ("return", "self.size += 1"),
    ]
    fields = [[write.field for write in step.writes] for step in trace.steps]
    assert fields == [[], ["item", "next"], ["next"], ["top"], ["size"], []]
    moved = trace.steps[3].writes[0]
    assert (moved.old, moved.new) == (recording.ref(stack.top.next), recording.ref(stack.top))


def test_only_outermost_calls_are_operations():
    items = DoublyLinkedList("ABC")
    with record() as recording:
        items.remove_at(1)
        items.swap(0, 1)
    found = [(operation.name, operation.result) for operation in recording.trace.operations]
    assert found == [("remove_at", "B"), ("swap", None)]


def test_an_error_is_a_step_and_still_raised():
    with record() as recording, pytest.raises(EmptyStackError):
        LinkedListStack().pop()
    assert ("raise", "raise EmptyStackError()") in lines(recording.trace)
    assert recording.trace.operations[0].error == "EmptyStackError: the stack is empty"


@pytest.mark.parametrize("rules", ["assignment", "high-card"])
def test_replaying_a_trace_gives_the_live_structures(rules):
    with record() as recording:
        game = WarGame(9, seed=4, rules=rules)
        for _ in range(7):
            game.play_round()
    heap = Heap(recording.trace)
    heap.apply(recording.trace.writes)
    for stack in [game.stock, *(s for player in game.players for s in (player.hand, player.won))]:
        ref = recording.ref(stack)
        chain = heap.chain(heap.get(ref, "top"), "next")
        assert [heap.get(node, "item") for node in chain] == [card.label for card in stack]
        assert heap.get(ref, "size") == stack.size


def test_a_trace_is_plain_data():
    with record() as recording:
        WarGame(1, seed=1).play()
    stored = pickle.dumps(recording.trace)
    assert b"wardemo.game" not in stored and b"wardemo.structures" not in stored
    assert pickle.loads(stored).writes == recording.trace.writes


def test_recordings_on_different_threads_never_mix():
    together = Barrier(4)

    def run(name):
        stack = LinkedListStack()
        with record() as recording:
            for _ in range(40):
                together.wait()
                stack.push(name)
        return [write.new for write in recording.trace.writes if write.field == "item"]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, "WXYZ")) == [[name] * 40 for name in "WXYZ"]


def test_the_previous_tracer_is_put_back_and_nothing_is_recorded_afterwards():
    def tracer(*_):
        return None

    before, stack = sys.gettrace(), LinkedListStack()
    sys.settrace(tracer)
    try:
        with pytest.raises(RuntimeError, match="nested"), record() as recording, record():
            pass
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(before)
    stack.push(1)
    assert recording.trace.steps == recording.trace.writes == []


def test_slots_dataclasses_properties_and_generics_are_ordinary():
    @traced
    @dataclass(slots=True)
    class Cell:
        _value: int = 0

        @property
        def value(self):
            return self._value

        @value.setter
        def value(self, value):
            self._value = value

    with record() as recording:
        Cell().value = 5
        LinkedListStack[int]()
    written = [(write.field, write.new) for write in recording.trace.writes]
    assert written == [("_value", 0), ("_value", 5), ("top", None), ("size", 0)]


def test_a_step_limit_ends_an_endless_loop():
    @traced
    def spin():
        while True:
            pass

    with pytest.raises(StepLimitError), record(max_steps=50) as recording:
        spin()
    assert recording.trace.operations[0].error == "it never finished"


@traced
class Awkward:
    def __init__(self):
        self.top = 1

    def through_finally(self):
        try:
            raise KeyError("k")
        finally:
            self.top = 2

    def through_with(self):
        with nullcontext():
            raise KeyError("k")

    def stops(self):
        raise StopIteration("k")

    def catches(self):
        try:
            raise KeyError("k")
        except KeyError:
            self.top = 2

    def recurses(self):
        self.top += 1
        self.recurses()

    def recurses_unseen(self):
        def deeper():
            deeper()

        deeper()

    def deletes(self):
        del self.top
        self.top = 5
        del self.top


@pytest.mark.parametrize(
    ("method", "error"),
    [
        ("through_finally", "KeyError: 'k'"),
        ("through_with", "KeyError: 'k'"),
        ("stops", "StopIteration: k"),
        ("catches", None),
    ],
)
def test_an_operation_has_the_error_that_left_it(method, error):
    with record() as recording, suppress(KeyError, StopIteration):
        getattr(Awkward(), method)()
    [operation] = recording.trace.operations
    assert operation.error == error
    assert ("return" in [step.kind for step in recording.trace.steps]) == (error is None)


@pytest.mark.parametrize("method", ["recurses", "recurses_unseen"])
def test_recording_goes_on_after_a_caught_recursion_error(method):
    with record() as recording:
        with suppress(RecursionError):
            getattr(Awkward(), method)()
        LinkedListStack().push("A")
    first, second = recording.trace.operations
    assert first.error.startswith("RecursionError")
    assert (second.name, second.error, second.call.caller) == ("push", None, None)


def test_a_deleted_field_is_a_write_and_leaves_the_heap():
    subject = Awkward()
    with record() as recording:
        subject.deletes()
    writes, heap = recording.trace.writes, Heap(recording.trace)
    assert [write[1:] for write in writes] == [
        ("top", 1, None, False),
        ("top", None, 5, True),
        ("top", 5, None, False),
    ]
    heap.apply(writes)
    assert heap.fields[recording.ref(subject)] == vars(subject) == {}


SHAPES = '''
class Shapes:
    def plain(self):
        self.a = 1
        self.b = 2
    def one_line(self): self.a = 1
    def only_words(self):
        """Nothing."""
    def wrapped(
        self,
        text="""a

        b""",
    ):
        self.a = (
            text,
            2,
        )
    @staticmethod
    def decorated():
        return 1
    short = lambda self: 1
'''


@pytest.mark.parametrize("has_file", [True, False])
def test_every_step_has_a_line_to_show(has_file, tmp_path):
    space, path = {}, tmp_path / "shapes.py"
    if has_file:
        path.write_text(SHAPES)
    exec(compile(SHAPES, str(path), "exec"), space)
    subject = traced(space["Shapes"])()
    with record() as recording:
        for name in ("plain", "one_line", "only_words", "wrapped", "decorated", "short"):
            getattr(subject, name)()
    assert len(recording.trace.operations) == 6
    assert all(text for _, text in lines(recording.trace))


def test_a_trace_knows_new_objects_and_marks_and_survives_json():
    stack = LinkedListStack(["A"])
    with record() as recording:
        recording.mark("pushed", LinkedListStack.push)
        stack.push("B")
        Awkward().deletes()
        WarGame(2, deck=list(CardDeck())[:4], seed=1).play()
    trace = recording.trace
    again = from_json(to_json(trace))
    assert trace.steps[trace.made[recording.ref(stack.top)]].text == "node = Node(item)"
    assert recording.ref(stack.top.next) not in trace.made
    assert [each.name for each in again.operations_at("pushed")] == ["push"] * 9
    assert to_json(again) == to_json(trace) and lines(again) == lines(trace)
    assert [(type(w), w) for w in again.writes] == [(type(w), w) for w in trace.writes]
    assert [s.meaning for s in again.steps] == [s.meaning for s in trace.steps]
    assert (again.initial, again.made, again.classes) == (trace.initial, trace.made, trace.classes)
