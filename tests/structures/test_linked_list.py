from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardemo import BadIndexError, DoublyLinkedList, EmptyListError, InvariantError, record

INDEX, ITEM = st.integers(-1, 7), st.integers(0, 5)


def swap(model, i, j):
    model[i], model[j] = model[j], model[i]


MODELS = {
    "add_first": ((ITEM,), lambda model, item: model.insert(0, item)),
    "add_last": ((ITEM,), list.append),
    "insert": ((INDEX, ITEM), list.insert),
    "remove_first": ((), lambda model: model.pop(0)),
    "remove_last": ((), list.pop),
    "remove_at": ((INDEX,), list.pop),
    "find": ((ITEM,), lambda model, item: model.index(item) if item in model else None),
    "reverse": ((), list.reverse),
    "swap": ((INDEX, INDEX), swap),
    "swap_nodes": ((INDEX, INDEX), swap),
}
MOVES = st.one_of([st.tuples(st.just(name), *kinds) for name, (kinds, _) in MODELS.items()])


@given(st.lists(ITEM, max_size=7), st.lists(MOVES, min_size=10))
def test_it_behaves_like_a_python_list(model, moves):
    items = DoublyLinkedList(model)
    for name, *arguments in moves:
        kinds, act = MODELS[name]
        indexes = [a for a, kind in zip(arguments, kinds, strict=True) if kind is INDEX]
        if not all(0 <= index < len(model) + (name == "insert") for index in indexes):
            with pytest.raises(BadIndexError):
                getattr(items, name)(*arguments)
        elif name.startswith("remove") and not model:
            with pytest.raises(EmptyListError):
                getattr(items, name)()
        else:
            assert getattr(items, name)(*arguments) == act(model, *arguments)
        items.check()
        assert (list(items), list(reversed(items)), len(items)) == (model, model[::-1], len(model))


def nodes_of(items):
    nodes = [items.head]
    while nodes[-1].next:
        nodes.append(nodes[-1].next)
    return nodes


@pytest.mark.parametrize("size", range(1, 6))
def test_swap_moves_items_and_swap_nodes_moves_nodes(size):
    for i, j in product(range(size), repeat=2):
        items = DoublyLinkedList(range(size))
        nodes = nodes_of(items)
        items.swap(i, j)
        assert nodes_of(items) == nodes
        items.swap_nodes(i, j)
        swap(nodes, i, j)
        items.check()
        assert (nodes_of(items), list(items)) == (nodes, list(range(size)))


def test_the_ends_after_removals():
    items = DoublyLinkedList("ABC")
    items.remove_last()
    assert (items.tail.item, items.tail.next) == ("B", None)
    items.remove_first()
    assert (items.head.prev, items.size) == (None, 1)
    items.remove_first()
    items.add_last("D")
    assert items.head is items.tail and items[-1] == items[0] == "D"


@pytest.mark.parametrize(("index", "hops"), [(0, 0), (4, 4), (5, 4), (9, 0)])
def test_a_walk_starts_from_the_nearer_end(index, hops):
    items = DoublyLinkedList(range(10))
    with record() as recording:
        items.remove_at(index)
    lines = [step.call.function.lines[step.line].strip() for step in recording.trace.steps]
    assert sum(line.startswith("node = node.") for line in lines) == hops


def test_errors_say_what_is_wrong():
    with pytest.raises(BadIndexError, match="index 3 is out of range: it must be from 0 to 2"):
        DoublyLinkedList("ABC").remove_at(3)
    items = DoublyLinkedList("ABC")
    items.head.next = items.tail
    with pytest.raises(InvariantError, match=r"C\.prev still points at B, which is no longer in"):
        items.check()
