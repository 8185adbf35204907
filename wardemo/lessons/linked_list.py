"""A doubly linked list, one pointer write at a time."""

from collections.abc import Mapping, Sized
from typing import ClassVar

from wardemo.inputs.settings import Query
from wardemo.lessons._structure import StructureLesson
from wardemo.specs.linked_list import LIST
from wardemo.structures import DoublyLinkedList


class ListLesson(StructureLesson):
    name, route, title, position = "list", "Linked_List", "Linked list", 20
    spec = LIST
    presets: ClassVar[Mapping[str, Query]] = {
        "In the middle": {"items": "A B C D", "script": "insert 2 X, remove_at 3"},
        "The empty list": {"script": "remove_first, add_last A"},
        "One node": {"items": "A", "script": "remove_first, add_last B"},
        "At the head": {"items": "A B C", "script": "add_first X, remove_first, remove_first"},
        "At the tail": {"items": "A B C", "script": "add_last X, remove_last, remove_last"},
        "From the nearer end": {"items": "A B C D E F G H", "script": "remove_at 2, remove_at 4"},
        "The walk to an index": {"items": "A B C D E F G H", "script": "get 0, get 3, get 5"},
        "Swap items, then nodes": {"items": "A B C D E", "script": "swap 1 3, swap_nodes 1 3"},
        "Relink neighbours and ends": {
            "items": "A B C D",
            "script": "swap_nodes 1 2, swap_nodes 0 3, swap_nodes 2 2",
        },
        "Reverse": {"items": "A B C D", "script": "reverse"},
    }

    def build(self) -> Sized:
        return DoublyLinkedList(self.items)


LESSON = ListLesson
