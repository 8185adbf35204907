"""Doubly linked lists with one fault each. Spoilers!

Each is a whole copy of the right method with one change, because the code pane shows it whole.
"""

from wardemo.structures.linked_list import DoublyLinkedList, Link, Node
from wardemo.trace import traced


@traced
class StalePrev(DoublyLinkedList[str]):
    def _unlink(self, node: Node[str]) -> str:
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
            node.prev = before
        self.size -= 1
        return node.item


@traced
class StaleTail(DoublyLinkedList[str]):
    def _unlink(self, node: Node[str]) -> str:
        """Take a node out from between its neighbours."""
        before = node.prev
        after = node.next
        if before is None:
            self.head = after
        else:
            before.next = after
        if after is None:
            self.tail = node
        else:
            after.prev = before
        self.size -= 1
        return node.item


@traced
class HeadKeepsPrev(DoublyLinkedList[str]):
    def _unlink(self, node: Node[str]) -> str:
        """Take a node out from between its neighbours."""
        before = node.prev
        after = node.next
        if before is None:
            self.head = after
        else:
            before.next = after
        if after is None:
            self.tail = before
        elif before is not None:
            after.prev = before
        self.size -= 1
        return node.item


@traced
class LastNodeStays(DoublyLinkedList[str]):
    def _unlink(self, node: Node[str]) -> str:
        """Take a node out from between its neighbours."""
        before = node.prev
        after = node.next
        if before is None:
            self.head = after
        else:
            before.next = after
        if after is None:
            self.tail = before or self.tail
        else:
            after.prev = before
        self.size -= 1
        return node.item


@traced
class CountsTwice(DoublyLinkedList[str]):
    def remove_at(self, index: int) -> str:
        """Remove and return the item at `index`. O(n)."""
        node = self._node_at(index)
        self.size -= 1
        return self._unlink(node)


@traced
class MissesNeighbours(DoublyLinkedList[str]):
    def swap_nodes(self, i: int, j: int) -> None:
        """Exchange two nodes by relinking them; no item moves. O(n)."""
        first = self._node_at(min(i, j))
        second = self._node_at(max(i, j))
        if first is second:
            return
        before = first.prev
        after = second.next
        if first.prev is second:
            self._join(second, first)
        else:
            inner = second.prev
            self._join(second, first.next)
            self._join(inner, first)
        self._join(before, second)
        self._join(first, after)


@traced
class LinksBackwards(DoublyLinkedList[str]):
    def _link(self, item: str, before: Link[str], after: Link[str]) -> None:
        """Put a new node between two neighbours."""
        node = Node(item)
        node.prev = before
        node.next = before
        if before is None:
            self.head = node
        else:
            before.next = node
        if after is None:
            self.tail = node
        else:
            after.prev = node
        self.size += 1
