from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardemo import DoublyLinkedList, InputError, Shuffler
from wardemo.game.fairness import Sample, exact_odds, exact_positions
from wardemo.game.shuffle import METHODS


@given(st.lists(st.text(max_size=2), max_size=12), st.sampled_from(list(METHODS)), st.integers(0))
def test_a_shuffle_permutes_either_kind_of_list_alike(items, method, seed):
    linked, plain = DoublyLinkedList(items), items[:]
    Shuffler(seed, method=method).shuffle(linked)
    Shuffler(seed, method=method).shuffle(plain)
    linked.check()
    assert list(linked) == plain and sorted(plain) == sorted(items)


@pytest.mark.parametrize(
    ("rolls", "message"),
    [
        ([3, 0], "Roll 1 is 3.*0 to 2"),
        ([0], "Too few rolls: 1 given"),
        ([0, 0, 0], "Too many rolls: 3"),
    ],
)
def test_rolls_that_do_not_fit_are_named(rolls, message):
    with pytest.raises(InputError, match=message):
        Shuffler(rolls=rolls).shuffle([1, 2, 3])


@pytest.mark.parametrize(
    ("method", "shares", "paths"),
    [
        ("fisher-yates", [1] * 6, 6),
        ("naive", [4, 5, 5, 5, 4, 4], 27),
        ("sattolo", [0, 0, 0, 1, 1, 0], 2),
    ],
)
def test_the_odds_of_three_items(method, shares, paths):
    odds = exact_odds(method, 3)
    assert list(odds.orders.values()) == [Fraction(share, paths) for share in shares]
    assert odds.paths == paths


def test_random_sort_leaves_the_last_item_half_the_time_and_sattolo_leaves_none():
    assert exact_positions("random-sort", 5)[4][4] == 0.5
    assert [row[n] for n, row in enumerate(exact_positions("sattolo", 52))] == [0] * 52


@pytest.mark.parametrize("size", range(1, 7))
@pytest.mark.parametrize("method", METHODS)
def test_the_recurrence_agrees_with_the_enumeration(method, size):
    orders = exact_odds(method, size).orders
    assert sum(orders.values()) == 1
    for start, row in enumerate(exact_positions(method, size)):
        exact = [sum(p for o, p in orders.items() if o[end] == start + 1) for end in range(size)]
        assert row == pytest.approx(exact, abs=1e-12)


@pytest.mark.parametrize("method", METHODS)
def test_the_recurrence_agrees_with_sampling_at_52(method):
    sample, runs = Sample(method, 52, seed=5), 6000
    assert list(sample.run(runs))[-1] == 1
    for exact, sampled in zip(exact_positions(method, 52), sample.positions, strict=True):
        for chance, share in zip(exact, sampled, strict=True):
            assert abs(share - chance) <= 5 * (chance / runs) ** 0.5 + 1 / runs
