import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Barrier

import pytest

from wardemo import DoublyLinkedList, EmptyStackError, LinkedListStack, WarGame, record, traced
from wardemo.trace import Heap, StepLimitError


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
