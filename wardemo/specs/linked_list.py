"""A list: items in order, reached from either end or by index."""

from wardemo.specs import effects
from wardemo.specs.spec import CLEAR, IS_EMPTY, SIZE, Binding, Finished, OperationSpec, Spec

_FRONT = "(first|front|head|left|start|begin|beginning)"
_BACK = "(last|back|tail|right|end|rear)"
_ADD = "(add|insert|push|append|offer|enqueue)(node)?(at|to|in)?(the)?"
_TAKE = "(remove|delete|del|pop|poll|dequeue)(node)?(at|from)?(the)?"
_INDEX = "(at|atindex|atpos|atposition|byindex|index|pos|position)"
# Names that people use for more than one operation.
_ADD_ANYWHERE = "add|push|addnode|enqueue|insert"
_TAKE_ANY = "remove|delete|deletenode|removenode|pop|delitem"


def _found(done: Finished) -> str:
    return "{0} is not in the list." if done.result is None else "{0} is at index {result}."


def _swapped(done: Finished, how: str) -> str:
    first, second = (done.items[index] for index in done.arguments if type(index) is int)
    i, j = done.arguments
    if i == j:
        return f"{first} swaps with itself, so it stays at index {i}."
    return f"{first} is now at {i} and {second} at {j}: they have changed places{how}."


LIST = Spec(
    "list",
    Binding(item="item", next="next", prev="prev", head="head", tail="tail", size="size"),
    (
        OperationSpec(
            "add_first",
            effects.ADD_FIRST,
            f"prepend|unshift|{_ADD}{_FRONT}|{_ADD_ANYWHERE}",
            "Add first",
            "{0} is the new head of {name}.",
            ("prepend",),
        ),
        OperationSpec(
            "add_last",
            effects.ADD_LAST,
            f"append|{_ADD}{_BACK}|{_ADD_ANYWHERE}",
            "Add last",
            "{0} is the new tail of {name}.",
            ("append",),
        ),
        OperationSpec(
            "insert",
            effects.INSERT,
            f"(add|insert){_INDEX}?",
            "Insert at i",
            "{1} is linked in at index {0}.",
            ("add_at",),
        ),
        OperationSpec(
            "remove_first",
            effects.REMOVE_FIRST,
            f"shift|{_TAKE}{_FRONT}|pop|dequeue",
            "Remove first",
            "{result} is unlinked from the head of {name}.",
        ),
        OperationSpec(
            "remove_last",
            effects.REMOVE_LAST,
            f"{_TAKE}{_BACK}|pop|dequeue",
            "Remove last",
            "{result} is unlinked from the tail of {name}.",
        ),
        OperationSpec(
            "remove_at",
            effects.REMOVE_AT,
            f"(remove|delete|pop){_INDEX}|{_TAKE_ANY}",
            "Remove at i",
            "{result} is unlinked from index {0}.",
            ("remove",),
        ),
        OperationSpec(
            "get",
            effects.GET,
            f"get{_INDEX}?|getitem|at",
            "Get i",
            "The walk has reached index {0}, which holds {result}.",
        ),
        OperationSpec("find", effects.FIND, "find|search|index|indexof|contains", "Find", _found),
        OperationSpec(
            "reverse",
            effects.REVERSE,
            "reverse",
            "Reverse",
            "Every link is turned round, so {name} reads the other way.",
        ),
        OperationSpec(
            "swap",
            effects.SWAP,
            button="Swap items",
            closing=lambda done: _swapped(done, ", with no link changed"),
            aliases=("swap_items",),
        ),
        OperationSpec(
            "swap_nodes",
            effects.SWAP,
            button="Swap nodes",
            closing=lambda done: _swapped(done, " by relinking alone"),
            aliases=("relink",),
        ),
    ),
    others=(
        OperationSpec(
            "remove",
            effects.REMOVE,
            f"(remove|delete)(by)?(value|item|element|data|key)|{_TAKE_ANY}",
        ),
        OperationSpec("first", effects.FIRST, f"(get|peek)?{_FRONT}"),
        OperationSpec("last", effects.LAST, f"(get|peek)?{_BACK}"),
        OperationSpec("items", effects.ITEMS, "iter|tolist|aslist|toarray"),
        OperationSpec("items_backwards", effects.ITEMS_BACKWARDS, "reversed"),
        SIZE,
        IS_EMPTY,
        CLEAR,
    ),
)
