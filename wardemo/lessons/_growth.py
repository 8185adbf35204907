"""Cost against size, counted from real runs."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from wardemo.explain.costs import Cost, total_cost
from wardemo.explain.wording import Cast
from wardemo.game import Shuffler
from wardemo.specs.array_stack import ARRAY_STACK, ArraySpec
from wardemo.specs.linked_list import LIST
from wardemo.specs.spec import Spec
from wardemo.specs.stack import STACK
from wardemo.structures import ArrayStack, DoublyLinkedList, LinkedListStack
from wardemo.trace import record

# A size, and the cost at that size.
Series: TypeAlias = list[tuple[int, int]]

_SIZES = range(1, 53)
_SHUFFLED_SIZES = (2, 4, 8, 13, 20, 26, 33, 39, 46, 52)


def cost_of(structure: object, spec: Spec | ArraySpec, action: Callable[[], object]) -> Cost:
    with record() as recording:
        action()
    ref = recording.ref(structure)
    return total_cost(recording.trace, Cast({ref: spec.name}, {ref: spec}))


def _push(stack: LinkedListStack[int] | ArrayStack[int], spec: Spec | ArraySpec) -> Series:
    costs = [cost_of(stack, spec, lambda: stack.push(0)) for _ in _SIZES]
    return [(size, cost.writes) for size, cost in zip(_SIZES, costs, strict=True)]


def _get(size: int) -> int:
    items = DoublyLinkedList(range(size))
    return cost_of(items, LIST, lambda: items.get(size // 2)).hops


def _shuffle(size: int) -> int:
    items = DoublyLinkedList(range(size))
    return cost_of(items, LIST, lambda: Shuffler(1).shuffle(items)).hops


@cache  # about 200 recordings, and the same for everyone
def growth() -> dict[str, dict[str, Series]]:
    """For each operation, its series by name."""
    return {
        "push": {
            "linked stack: writes": _push(LinkedListStack(), STACK),
            "array stack: writes": _push(ArrayStack(), ARRAY_STACK),
        },
        "get": {"list, middle index: hops": [(size, _get(size)) for size in _SIZES]},
        "shuffle": {"list, seed 1: hops": [(size, _shuffle(size)) for size in _SHUFFLED_SIZES]},
    }
