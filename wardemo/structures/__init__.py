"""The linked structures of the assignment, written to be read."""

from wardemo.errors import InvariantError
from wardemo.structures.array_stack import ArrayStack
from wardemo.structures.errors import (
    BadIndexError,
    EmptyListError,
    EmptyQueueError,
    EmptyStackError,
)
from wardemo.structures.linked_list import DoublyLinkedList
from wardemo.structures.queue import LinkedQueue
from wardemo.structures.stack import LinkedListStack, StackInterface

__all__ = [
    "ArrayStack",
    "BadIndexError",
    "DoublyLinkedList",
    "EmptyListError",
    "EmptyQueueError",
    "EmptyStackError",
    "InvariantError",
    "LinkedListStack",
    "LinkedQueue",
    "StackInterface",
]
