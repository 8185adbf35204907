"""A stack: last in, first out."""

from wardemo.specs.effects import ADD_FIRST, FIRST, REMOVE_FIRST
from wardemo.specs.spec import CLEAR, IS_EMPTY, SIZE, Binding, OperationSpec, Spec

STACK = Spec(
    "stack",
    Binding(item="item", next="next", head="top", size="size"),
    (
        OperationSpec("push", ADD_FIRST, "push", "Push", "{0} is pushed onto {name}."),
        OperationSpec("pop", REMOVE_FIRST, "pop|pull", "Pop", "{result} is popped off {name}."),
        OperationSpec(
            "peek",
            FIRST,
            "peek|top|gettop|peektop",
            "Peek",
            "{result} is on top of {name}, and stays there.",
        ),
        IS_EMPTY,
        CLEAR,
    ),
    others=(SIZE,),
    drawn_as="column",
)
