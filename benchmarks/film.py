"""The cost of making films: a game against memory_graph, long scripts, and long games.

memory_graph needs the `dot` program. The app does not.
"""

import os
import time
import tracemalloc
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from statistics import median

import memory_graph

from wardemo import CardDeck
from wardemo.lessons import catalogue


def cpu(action: Callable[[], object]) -> float:
    """Milliseconds, child processes included."""

    def now() -> float:
        return time.process_time() + sum(os.times()[2:4])

    start = now()
    action()
    return 1000 * (now() - start)


def peak(action: Callable[[], object]) -> float:
    """Megabytes."""
    tracemalloc.start()
    action()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most / 1e6


def film(name: str, **query: object):
    return catalogue()[name].from_query({key: str(value) for key, value in query.items()}).film()


class PlainNode:
    """memory_graph cannot see into our own nodes, which have __slots__."""

    def __init__(self, item: object) -> None:
        self.item, self.prev, self.next = item, None, None


def plain_list(items: Iterable[object]) -> PlainNode:
    nodes = [PlainNode(item) for item in items]
    for before, after in pairwise(nodes):
        before.next, after.prev = after, before
    return nodes[0]


def three_frames(head: PlainNode) -> None:
    for _ in range(3):
        svg = memory_graph.create_graph(head).pipe(format="svg")
        assert svg.count(b">PlainNode<") == 52


def main() -> None:
    memory_graph.config.max_graph_depth = 1000  # or it leaves most of the list out
    first = cpu(partial(film, "war", seed=0, cards=26))
    deck, labels = plain_list(CardDeck()), plain_list(map(repr, CardDeck()))
    # In turns, so that a busy spell hits all three alike.
    turns = [
        [cpu(partial(film, "war", seed=seed, cards=26))]
        + [cpu(partial(three_frames, items)) for items in (deck, labels)]
        for seed in range(1, 22)
    ]
    game, of_cards, of_labels = map(median, zip(*turns, strict=True))
    print(f"A 26-card game: {game:.0f} ms ({first:.0f} ms for a process's first)")
    for name, theirs in (("Cards", of_cards), ("strings", of_labels)):
        print(f"memory_graph, 3 frames of 52 {name}: {theirs:.0f} ms; ratio {game / theirs:.2f}")

    for name, cycle in (
        ("stack", "push X, push Y, pop, pop,"),
        ("list", "insert 2 X, swap 0 3, find C, remove_at 1,"),
    ):
        short, long = (partial(film, name, items="A B C D", script=cycle * n) for n in (5, 50))
        times = [median(cpu(each) for _ in range(9)) for each in (short, long)]
        print(
            f"{name}, 200 operations against 20: {times[1] / times[0]:.1f} times the CPU "
            f"({times[1]:.0f} ms), {peak(long) / peak(short):.1f} times the memory"
        )

    print(f"Peak memory of an ordinary game: {peak(partial(film, 'war', seed=1, cards=26)):.0f} MB")
    games = (
        catalogue()["war"].from_query({"seed": str(s), "cards": "26", "rules": "high-card"})
        for s in range(300)
    )
    lengths = {}
    for lesson in games:
        played = lesson.new_game()
        played.play()
        lengths[lesson] = len(played.rounds)
    longest = max(lengths, key=lengths.get)
    build = longest.film
    print(
        f"The longest of 300 high-card games, {lengths[longest]:,} rounds: "
        f"{cpu(build):.0f} ms, {peak(build):.0f} MB"
    )
    dearest = partial(film, "war", seed=30, cards=26, rules="classic")  # stopped at the limit
    ordinary = partial(film, "war", seed=1, cards=26)
    turns = [(cpu(dearest), cpu(ordinary), cpu(build)) for _ in range(5)]
    classic, game, high_card = map(median, zip(*turns, strict=True))
    print(
        f"A classic game of 100,000 rounds: {classic / game:.1f} ordinary games, "
        f"{peak(dearest):.0f} MB; that high-card game: {high_card / game:.1f}"
    )


if __name__ == "__main__":
    main()
