import pytest

from tests.support import lesson_of, reader
from wardemo.lessons._growth import growth


@pytest.mark.parametrize(
    ("name", "query", "cost"),
    [
        ("list", "items=A+B+C+D&script=reverse", "reverse is O(n): 10 pointer writes, 4 hops"),
        ("list", "items=A+B+C&script=find+X", "find is O(n): 0 pointer writes, 3 hops"),
        ("list", "items=A+B+C+D+E&script=get+3", "get is O(n): 0 pointer writes, 1 hop"),
        (
            "list",
            "items=A+B+C&script=remove_first",
            "remove_first is O(1): 2 pointer writes, 0 hops",
        ),
        ("queue", "items=A&script=enqueue+B", "enqueue is O(1): 2 pointer writes, 0 hops"),
    ],
)
def test_an_operation_costs_what_it_does(name, query, cost):
    assert [line for line in reader(name, query).column("cost") if line][-1] == cost


def test_cost_against_size():
    linked, array = (dict(series) for series in growth()["push"].values())
    assert set(linked.values()) == {2}
    # A full array of n is copied, `cells` is moved, and then the item is written.
    assert {n: cost for n, cost in array.items() if cost > 1} == {3: 4, 5: 6, 9: 10, 17: 18, 33: 34}
    [get], [shuffle] = growth()["get"].values(), growth()["shuffle"].values()
    assert all(hops == (size - 1) // 2 for size, hops in get)
    assert 3 < dict(shuffle)[52] / dict(shuffle)[26] < 5


def test_costs_add_up_over_a_chapter():
    board = lesson_of("stack", "script=push+A,push+B,pop").storyboard()
    totals = list(dict.fromkeys(note.total for note in board.notes))
    assert totals == [
        "",
        "In all: 4 pointer writes, 0 hops",
        "Earlier: 4 pointer writes, 0 hops",
        "In all: 5 pointer writes, 0 hops",
    ]
