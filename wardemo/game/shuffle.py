"""Fisher-Yates, and three shuffles that look right and are not."""

from collections.abc import Callable, MutableSequence, Sequence
from typing import Any, Protocol, TypeAlias, runtime_checkable

from wardemo.errors import InputError, quoted
from wardemo.game.dice import Dice, fresh_seed
from wardemo.trace import traced

Roll: TypeAlias = Callable[[int], int]


@runtime_checkable
class Swappable(Protocol):
    def __len__(self) -> int: ...
    def swap(self, i: int, j: int) -> None: ...


Method: TypeAlias = Callable[[Swappable, Roll], None]


@traced(operations=False)
def fisher_yates(items: Swappable, roll: Roll) -> None:
    """Durstenfeld's form: each place, from the last, takes any item not yet placed."""
    n = len(items)
    for i in range(n - 1, 0, -1):
        j = roll(i + 1)
        items.swap(i, j)


@traced(operations=False)
def sattolo(items: Swappable, roll: Roll) -> None:
    n = len(items)
    for i in range(n - 1, 0, -1):
        j = roll(i)
        items.swap(i, j)


@traced(operations=False)
def naive(items: Swappable, roll: Roll) -> None:
    n = len(items)
    for i in range(n):
        j = roll(n)
        items.swap(i, j)


@traced(operations=False)
def random_sort(items: Swappable, roll: Roll) -> None:
    """Insertion sort with a coin. The built-in sort's odds differ between Python versions."""
    n = len(items)
    for i in range(1, n):
        for j in range(i, 0, -1):
            coin = roll(2)
            if coin == 0:
                break
            items.swap(j, j - 1)


METHODS: dict[str, Method] = {
    "fisher-yates": fisher_yates,
    "sattolo": sattolo,
    "naive": naive,
    "random-sort": random_sort,
}


def find_method(name: str) -> Method:
    if name not in METHODS:
        raise InputError(f"method must be one of {', '.join(METHODS)}, not {quoted(name)}.")
    return METHODS[name]


class Shuffler:
    """Shuffles a DoublyLinkedList, or a Python list, of anything, in place.

    The rolls come from `seed` (a fresh one if None), or from `rolls`, in order.
    """

    def __init__(
        self,
        seed: int | None = None,
        *,
        method: str = "fisher-yates",
        rolls: Sequence[int] | None = None,
    ) -> None:
        if seed is not None and rolls is not None:
            raise InputError("Give a seed or rolls, not both: rolls stand in for the random ones.")
        self.seed = fresh_seed() if seed is None and rolls is None else seed
        self._method = find_method(method)
        self._rolls = rolls
        self._dice = Dice(self.seed, rolls)

    def shuffle(self, items: Swappable | MutableSequence[Any]) -> None:
        self._method(items if isinstance(items, Swappable) else SwapLog(items), self._dice)
        if self._rolls is not None and self._dice.used < len(self._rolls):
            given, used = len(self._rolls), self._dice.used
            raise InputError(f"Too many rolls: {given} given, and the shuffle used {used}.")


class SwapLog:
    """Gives a Python list a `swap`, and remembers each one."""

    def __init__(self, items: MutableSequence[Any]) -> None:
        self.items = items
        self.swaps: list[tuple[int, int]] = []

    def __len__(self) -> int:
        return len(self.items)

    def swap(self, i: int, j: int) -> None:
        self.items[i], self.items[j] = self.items[j], self.items[i]
        self.swaps.append((i, j))
