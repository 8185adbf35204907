"""The shape of a structure, and ways to walk its snapshots."""

from collections.abc import Iterable
from typing import NamedTuple

from wardemo.specs.spec import Binding
from wardemo.trace import Heap, Ref, Value


class Shape(NamedTuple):
    """A binding, the class of its nodes, and what its sentinels hold in place of an item.

    A ring that is `open_alone` closes only once it has two nodes. A chain that is only
    called a ring `may_close`, and one that is `open_behind` closes only forwards. One that every
    adder leads back to the sentinel in front is a `headed_ring`.
    """

    binding: Binding
    node: str = ""
    blanks: frozenset[Value] = frozenset()
    open_alone: bool = False
    may_close: bool = False
    open_behind: bool = False
    headed_ring: bool = False


def follow(heap: Heap, start: Value, path: Iterable[str]) -> Value:
    for name in path:
        start = heap.get(start, name) if isinstance(start, Ref) else None
    return start


def reachable(heap: Heap, start: Value) -> dict[Ref, tuple[str, ...]]:
    """Each object, with the shortest path to it."""
    paths: dict[Ref, tuple[str, ...]] = {start: ()} if isinstance(start, Ref) else {}
    queue = list(paths)
    for current in queue:
        for name, value in heap.fields[current].items():
            if isinstance(value, Ref) and value not in paths:
                paths[value] = (*paths[current], name)
                queue.append(value)
    return paths
