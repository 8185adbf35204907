"""The same stack without links: its items lie side by side in an array.

    cells → [ A | B | C |   ]    size 3, capacity 4

Between operations the first `size` cells hold the items, bottom first, and the rest are empty.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from wardemo.structures.errors import EmptyStackError
from wardemo.structures.stack import StackInterface
from wardemo.trace import traced
from wardemo.trace.array import Array

T = TypeVar("T")


@traced
class ArrayStack(StackInterface[T]):
    """A stack whose array doubles when it is full. It iterates from the top down.

    >>> stack = ArrayStack("AB")
    >>> stack.push("C")
    >>> stack.capacity, stack.pop(), list(stack)
    (4, 'C', ['B', 'A'])
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self.cells: Array[T] = Array(2)
        self.size = 0
        for item in items:
            self.push(item)

    @property
    def capacity(self) -> int:
        return len(self.cells)

    def push(self, item: T) -> None:
        """Put an item on top. O(1) on average."""
        if self.size == self.capacity:
            self._grow()
        self.cells[self.size] = item
        self.size += 1

    def pop(self) -> T:
        """Remove and return the top item. O(1)."""
        if self.size == 0:
            raise EmptyStackError()
        self.size -= 1
        item = self.cells[self.size]
        self.cells[self.size] = None
        return item

    def peek(self) -> T:
        """Return the top item and leave it there. O(1)."""
        if self.size == 0:
            raise EmptyStackError()
        return self.cells[self.size - 1]

    def is_empty(self) -> bool:
        """Whether there are no items. O(1)."""
        return self.size == 0

    def clear(self) -> None:
        """Start again with a new array. O(1)."""
        self.cells = Array(2)
        self.size = 0

    def _grow(self) -> None:
        """Copy every item into an array twice as long."""
        bigger = Array(2 * self.capacity)
        for i in range(self.size):
            bigger[i] = self.cells[i]
        self.cells = bigger

    def __iter__(self) -> Iterator[T]:
        return (self.cells[index] for index in reversed(range(self.size)))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)[::-1]})"
