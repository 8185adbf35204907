"""A doubly linked list to experiment on."""

from wardemo.lessons.linked_list import ListLesson
from wardemo.ui.workbench import workbench_page

workbench_page(
    ListLesson,
    {
        "Add first": "add_first",
        "Add last": "add_last",
        "Insert at i": "insert",
        "Remove first": "remove_first",
        "Remove last": "remove_last",
        "Remove at i": "remove_at",
        "Find": "find",
        "Reverse": "reverse",
        "Swap items": "swap",
        "Swap nodes": "swap_nodes",
    },
)
