"""A queue, as a chain of nodes that is left at the head and joined at the tail.

    head → A → B → C → None
                   ↑
                  tail

Between operations the chain from `head` ends at `tail`, and `size` counts it. When the queue is
empty, both ends are None.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from wardemo.specs.live import verify
from wardemo.specs.queue import QUEUE
from wardemo.structures.errors import EmptyQueueError
from wardemo.trace import traced

T = TypeVar("T")


@traced
class Node(Generic[T]):
    """One item, and a link to the node behind it."""

    __slots__ = ("item", "next")

    def __init__(self, item: T) -> None:
        self.item = item
        self.next: Node[T] | None = None


@traced
class LinkedQueue(Generic[T]):
    """First in, first out. It iterates from the front.

    >>> queue = LinkedQueue("AB")
    >>> queue.enqueue("C")
    >>> queue.dequeue(), list(queue)
    ('A', ['B', 'C'])
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self.head: Node[T] | None = None
        self.tail: Node[T] | None = None
        self.size = 0
        for item in items:
            self.enqueue(item)

    def enqueue(self, item: T) -> None:
        """Add an item at the back. O(1)."""
        node = Node(item)
        if self.tail is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node
        self.size += 1

    def dequeue(self) -> T:
        """Remove and return the front item. O(1)."""
        if self.head is None:
            raise EmptyQueueError()
        node = self.head
        self.head = node.next
        if self.head is None:
            self.tail = None
        self.size -= 1
        return node.item

    def peek(self) -> T:
        """Return the front item and leave it there. O(1)."""
        if self.head is None:
            raise EmptyQueueError()
        return self.head.item

    def check(self) -> None:
        """Raise InvariantError unless the links and the size are right. O(n)."""
        verify(self, QUEUE)

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[T]:
        node = self.head
        while node is not None:
            yield node.item
            node = node.next

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})"
