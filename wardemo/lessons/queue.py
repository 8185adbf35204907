"""A linked queue, one pointer write at a time."""

from collections.abc import Mapping, Sized
from typing import ClassVar

from wardemo.inputs.settings import Query
from wardemo.lessons._structure import StructureLesson
from wardemo.specs.queue import QUEUE
from wardemo.structures import LinkedQueue


class QueueLesson(StructureLesson):
    name, route, title, position = "queue", "Queue", "Queue", 50
    spec = QUEUE
    presets: ClassVar[Mapping[str, Query]] = {
        "First in, first out": {"script": "enqueue 7H, enqueue KS, enqueue 2D, peek, dequeue"},
        "The last node leaves": {"items": "A", "script": "dequeue, enqueue B"},
        "The empty queue": {"script": "dequeue, enqueue A"},
        "From the front to the back": {"items": "A B C", "script": "dequeue, enqueue A"},
    }

    def build(self) -> Sized:
        return LinkedQueue(self.items)


LESSON = QueueLesson
