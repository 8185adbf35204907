"""A stack, and its implementation as a chain of nodes.

    top → C → B → A → None

Between operations the chain from `top` ends, and `size` counts it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from wardemo.specs.live import verify
from wardemo.specs.stack import STACK
from wardemo.structures.errors import EmptyStackError
from wardemo.trace import traced

T = TypeVar("T")


class StackInterface(ABC, Generic[T]):
    """Last in, first out. `size` is the number of items."""

    size: int

    @abstractmethod
    def push(self, item: T) -> None:
        """Put an item on top."""

    @abstractmethod
    def pop(self) -> T:
        """Remove and return the top item, or raise EmptyStackError."""

    @abstractmethod
    def peek(self) -> T:
        """Return the top item, or raise EmptyStackError."""

    @abstractmethod
    def is_empty(self) -> bool:
        """Whether there are no items."""

    @abstractmethod
    def clear(self) -> None:
        """Remove every item."""

    def __len__(self) -> int:
        return self.size


@traced
class Node(Generic[T]):
    """One item, and a link to the node below it."""

    __slots__ = ("item", "next")

    def __init__(self, item: T) -> None:
        self.item = item
        self.next: Node[T] | None = None


@traced
class LinkedListStack(StackInterface[T]):
    """A stack whose `top` points at the newest node. It iterates from the top down.

    >>> stack = LinkedListStack("AB")
    >>> stack.push("C")
    >>> stack.pop(), list(stack)
    ('C', ['B', 'A'])
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self.top: Node[T] | None = None
        self.size = 0
        for item in items:
            self.push(item)

    def push(self, item: T) -> None:
        """Put an item on top. O(1)."""
        node = Node(item)
        node.next = self.top
        self.top = node
        self.size += 1

    def pop(self) -> T:
        """Remove and return the top item. O(1)."""
        if self.top is None:
            raise EmptyStackError()
        node = self.top
        self.top = node.next
        self.size -= 1
        return node.item

    def peek(self) -> T:
        """Return the top item and leave it there. O(1)."""
        if self.top is None:
            raise EmptyStackError()
        return self.top.item

    def is_empty(self) -> bool:
        """Whether there are no items. O(1)."""
        return self.top is None

    def clear(self) -> None:
        """Drop every node at once. O(1)."""
        self.top = None
        self.size = 0

    def check(self) -> None:
        """Raise InvariantError unless the links and the size are right. O(n)."""
        verify(self, STACK)

    def __iter__(self) -> Iterator[T]:
        node = self.top
        while node is not None:
            yield node.item
            node = node.next

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)[::-1]})"
