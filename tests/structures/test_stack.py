import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardemo import EmptyStackError, InvariantError, LinkedListStack, StackInterface


@given(st.lists(st.integers() | st.sampled_from(["pop", "pop", "peek", "clear"])))
def test_it_behaves_like_a_python_list(moves):
    stack, model = LinkedListStack(), []
    for move in moves:
        if move == "clear":
            stack.clear()
            model.clear()
        elif isinstance(move, int):
            stack.push(move)
            model.append(move)
        elif not model:
            with pytest.raises(EmptyStackError):
                getattr(stack, move)()
        else:
            assert getattr(stack, move)() == (model.pop() if move == "pop" else model[-1])
        stack.check()
        assert list(stack) == model[::-1]
        assert (stack.size, len(stack), stack.is_empty()) == (len(model), len(model), not model)


def test_it_is_real_nodes_behind_an_interface():
    stack = LinkedListStack("AB")
    assert isinstance(stack, StackInterface)
    assert (stack.top.item, stack.top.next.item, stack.top.next.next) == ("B", "A", None)
    assert set(vars(stack)) == {"top", "size"}


def test_the_check_names_a_cycle_and_a_wrong_size():
    stack = LinkedListStack("AB")
    stack.size = 3
    with pytest.raises(InvariantError, match="size is 3, but top leads to 2 nodes"):
        stack.check()
    stack.top.next.next = stack.top
    with pytest.raises(InvariantError, match=r"A\.next points back at B"):
        stack.check()
