"""A queue: first in, first out."""

from wardemo.specs.effects import ADD_LAST, FIRST, REMOVE_FIRST
from wardemo.specs.spec import CLEAR, IS_EMPTY, SIZE, Binding, OperationSpec, Spec

QUEUE = Spec(
    "queue",
    Binding(item="item", next="next", head="head", tail="tail", size="size"),
    (
        OperationSpec(
            "enqueue",
            ADD_LAST,
            "enqueue|enque|enq|offer",
            "Enqueue",
            "{0} has joined the back of {name}.",
            ("offer",),
        ),
        OperationSpec(
            "dequeue",
            REMOVE_FIRST,
            "dequeue|deque|deq|poll|serve",
            "Dequeue",
            "{result} has left the front of {name}.",
            ("poll",),
        ),
        OperationSpec(
            "peek",
            FIRST,
            "(get|peek)?(front|first)|peek|element",
            "Peek",
            "{result} is at the front of {name}, and stays there.",
        ),
    ),
    others=(SIZE, IS_EMPTY, CLEAR),
)
