"""A doubly linked list, one pointer write at a time."""

from collections.abc import Mapping, Sized
from typing import ClassVar

from wardemo.diagram.staging import Lane
from wardemo.lessons.commands import Grammar
from wardemo.lessons.layouts import list_lane, list_slots, peak_size
from wardemo.lessons.settings import Query
from wardemo.lessons.workbench import Workbench
from wardemo.structures import DoublyLinkedList
from wardemo.trace import Recording


class ListLesson(Workbench):
    route = "Linked_List"
    title = "Linked list"
    grammar: ClassVar[Grammar] = {
        "add_first": ("item",),
        "add_last": ("item",),
        "insert": ("index", "item"),
        "remove_first": (),
        "remove_last": (),
        "remove_at": ("index",),
        "find": ("item",),
        "reverse": (),
        "swap": ("index", "index"),
        "swap_nodes": ("index", "index"),
    }
    presets: ClassVar[Mapping[str, Query]] = {
        "In the middle": {"items": "A B C D", "script": "insert 2 X, remove_at 3"},
        "The empty list": {"script": "remove_first, add_last A"},
        "One node": {"items": "A", "script": "remove_first, add_last B"},
        "At the head": {"items": "A B C", "script": "add_first X, remove_first, remove_first"},
        "At the tail": {"items": "A B C", "script": "add_last X, remove_last, remove_last"},
        "From the nearer end": {"items": "A B C D E F G H", "script": "remove_at 2, remove_at 4"},
        "Swap items, then nodes": {"items": "A B C D E", "script": "swap 1 3, swap_nodes 1 3"},
        "Relink neighbours and ends": {
            "items": "A B C D",
            "script": "swap_nodes 1 2, swap_nodes 0 3, swap_nodes 2 2",
        },
        "Reverse": {"items": "A B C D", "script": "reverse"},
    }

    def build(self) -> Sized:
        return DoublyLinkedList(self.items)

    def lanes(self, subject: Sized, recording: Recording) -> list[Lane]:
        ref = recording.ref(subject)
        count = max(3, peak_size(recording.trace, ref))
        return [list_lane(ref, "List", list_slots(count, self.all_items))]
