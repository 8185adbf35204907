import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardemo import ArrayStack, EmptyStackError, LinkedListStack, StackInterface, record


def answer(stack, command):
    try:
        return stack.push(command) if isinstance(command, int) else getattr(stack, command)()
    except EmptyStackError:
        return "empty"


@given(st.lists(st.integers() | st.sampled_from(["pop", "peek", "is_empty", "clear"])))
def test_no_caller_can_tell_it_from_the_linked_stack(commands):
    array, linked = ArrayStack(), LinkedListStack()
    for command in commands:
        assert answer(array, command) == answer(linked, command)
        assert (list(array), len(array)) == (list(linked), len(linked))
        assert list(array.cells)[array.size :] == [None] * (array.capacity - array.size)
    assert isinstance(array, StackInterface)


@pytest.mark.parametrize(("size", "capacity"), [(0, 2), (2, 2), (3, 4), (5, 8), (52, 64)])
def test_the_capacity_starts_at_2_and_doubles(size, capacity):
    assert ArrayStack(range(size)).capacity == capacity


def test_a_resize_is_recorded_cell_by_cell():
    stack = ArrayStack("AB")
    with record() as recording:
        stack.push("C")
    written = [[(w.field, w.new) for w in step.writes] for step in recording.trace.steps]
    assert [writes for writes in written if writes] == [
        [("length", 4)],
        [("0", "A")],
        [("1", "B")],
        [("cells", recording.ref(stack.cells))],
        [("2", "C")],
        [("size", 3)],
    ]
