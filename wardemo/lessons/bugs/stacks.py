"""Stacks with one fault each. Spoilers!

Each is a whole copy of the right method with one change, because the code pane shows it whole.
"""

from typing import Any

from wardemo.structures.errors import EmptyStackError
from wardemo.structures.stack import LinkedListStack, Node
from wardemo.trace import traced


@traced
class MovesTopFirst(LinkedListStack[str]):
    def push(self, item: str) -> None:
        """Put an item on top. O(1)."""
        node = Node(item)
        self.top = node
        node.next = self.top
        self.size += 1


@traced
class MissesEmpty(LinkedListStack[str]):
    top: Any

    def pop(self) -> Any:
        """Remove and return the top item. O(1)."""
        if self.size < 0:
            raise EmptyStackError()
        node = self.top
        self.top = node.next
        self.size -= 1
        return node.item


@traced
class CountsBeforeChecking(LinkedListStack[str]):
    def pop(self) -> str:
        """Remove and return the top item. O(1)."""
        self.size -= 1
        if self.top is None:
            raise EmptyStackError()
        node = self.top
        self.top = node.next
        return node.item
