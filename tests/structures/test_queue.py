from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardemo import EmptyQueueError, InvariantError, LinkedQueue


@given(st.lists(st.integers() | st.sampled_from(["dequeue", "dequeue", "peek"])))
def test_it_behaves_as_a_deque_does(commands):
    queue, model = LinkedQueue(), deque()
    for command in commands:
        if isinstance(command, int):
            queue.enqueue(command)
            model.append(command)
        elif not model:
            with pytest.raises(EmptyQueueError, match="the queue is empty"):
                getattr(queue, command)()
        elif command == "peek":
            assert queue.peek() == model[0]
        else:
            assert queue.dequeue() == model.popleft()
        queue.check()
        assert (list(queue), len(queue)) == (list(model), len(model))


def test_the_check_names_a_stale_tail():
    queue = LinkedQueue("A")
    queue.head, queue.size = None, 0
    with pytest.raises(InvariantError, match="tail still points at A"):
        queue.check()
