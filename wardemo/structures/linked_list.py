"""A doubly linked list with `head`, `tail` and no sentinel.

          head    tail
           ↓       ↓
    None ← A ⇄ B ⇄ C → None

Between operations the chain from `head` ends at `tail`, every `prev` mirrors a `next`, and
`size` counts the nodes.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Generic, TypeAlias, TypeVar

from wardemo.specs.linked_list import LIST
from wardemo.specs.live import verify
from wardemo.structures.errors import BadIndexError, EmptyListError
from wardemo.trace import traced

T = TypeVar("T")


@traced
class Node(Generic[T]):
    """One item, and links to the nodes on either side."""

    __slots__ = ("item", "next", "prev")

    def __init__(self, item: T) -> None:
        self.item = item
        self.prev: Link[T] = None
        self.next: Link[T] = None


Link: TypeAlias = Node[T] | None


@traced
class DoublyLinkedList(Generic[T]):
    """A sequence that grows and shrinks at either end in constant time.

    >>> items = DoublyLinkedList("AC")
    >>> items.insert(1, "B")
    >>> items.remove_last(), list(reversed(items))
    ('C', ['B', 'A'])
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self.head: Link[T] = None
        self.tail: Link[T] = None
        self.size = 0
        for item in items:
            self.add_last(item)

    def add_first(self, item: T) -> None:
        """Add an item before the head. O(1)."""
        self._link(item, None, self.head)

    def add_last(self, item: T) -> None:
        """Add an item after the tail. O(1)."""
        self._link(item, self.tail, None)

    def insert(self, index: int, item: T) -> None:
        """Add an item so that it ends up at `index`. O(n)."""
        places = self.size + 1
        if index < 0 or index >= places:
            raise BadIndexError(index, places)
        if index == self.size:
            self._link(item, self.tail, None)
        else:
            after = self._node_at(index)
            self._link(item, after.prev, after)

    def remove_first(self) -> T:
        """Remove and return the head's item. O(1)."""
        if self.head is None:
            raise EmptyListError()
        return self._unlink(self.head)

    def remove_last(self) -> T:
        """Remove and return the tail's item. O(1)."""
        if self.tail is None:
            raise EmptyListError()
        return self._unlink(self.tail)

    def remove_at(self, index: int) -> T:
        """Remove and return the item at `index`. O(n)."""
        node = self._node_at(index)
        return self._unlink(node)

    def get(self, index: int) -> T:
        """Return the item at `index`. O(n)."""
        node = self._node_at(index)
        return node.item

    def find(self, item: T) -> int | None:
        """The index of the first equal item, or None. O(n)."""
        node = self.head
        index = 0
        while node is not None:
            if node.item == item:
                return index
            node = node.next
            index += 1
        return None

    def swap(self, i: int, j: int) -> None:
        """Exchange the items of two nodes; no link changes. O(n)."""
        first = self._node_at(i)
        second = self._node_at(j)
        held = first.item
        first.item = second.item
        second.item = held

    def swap_nodes(self, i: int, j: int) -> None:
        """Exchange two nodes by relinking them; no item moves. O(n)."""
        first = self._node_at(min(i, j))
        second = self._node_at(max(i, j))
        if first is second:
            return
        before = first.prev
        after = second.next
        if first.next is second:
            self._join(second, first)
        else:
            inner = second.prev
            self._join(second, first.next)
            self._join(inner, first)
        self._join(before, second)
        self._join(first, after)

    def reverse(self) -> None:
        """Turn every link round. O(n)."""
        node = self.head
        while node is not None:
            after = node.next
            node.next = node.prev
            node.prev = after
            node = after
        first = self.head
        self.head = self.tail
        self.tail = first

    def check(self) -> None:
        """Raise InvariantError unless the links and the size are right. O(n)."""
        verify(self, LIST)

    def _node_at(self, index: int) -> Node[T]:
        """Walk to a node from the nearer end."""
        size = self.size
        if index < 0 or index >= size:
            raise BadIndexError(index, size)
        if index < size / 2:
            node = self.head
            for _ in range(index):
                node = node.next
        else:
            node = self.tail
            for _ in range(size - 1 - index):
                node = node.prev
        return node

    def _link(self, item: T, before: Link[T], after: Link[T]) -> None:
        """Put a new node between two neighbours."""
        node = Node(item)
        node.prev = before
        node.next = after
        if before is None:
            self.head = node
        else:
            before.next = node
        if after is None:
            self.tail = node
        else:
            after.prev = node
        self.size += 1

    def _unlink(self, node: Node[T]) -> T:
        """Take a node out from between its neighbours."""
        before = node.prev
        after = node.next
        if before is None:
            self.head = after
        else:
            before.next = after
        if after is None:
            self.tail = before
        else:
            after.prev = before
        self.size -= 1
        return node.item

    def _join(self, left: Link[T], right: Link[T]) -> None:
        """Make two nodes neighbours. None stands for an end of the list."""
        if left is None:
            self.head = right
        else:
            left.next = right
        if right is None:
            self.tail = left
        else:
            right.prev = left

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int) -> T:
        if -self.size <= index < 0:
            index += self.size
        return self._node_at(index).item

    def __iter__(self) -> Iterator[T]:
        node = self.head
        while node is not None:
            yield node.item
            node = node.next

    def __reversed__(self) -> Iterator[T]:
        node = self.tail
        while node is not None:
            yield node.item
            node = node.prev

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})"
