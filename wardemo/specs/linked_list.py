"""A list: items in order, reached from either end or by index."""

from wardemo.specs import effects
from wardemo.specs.spec import CLEAR, IS_EMPTY, SIZE, Binding, Finished, OperationSpec, Spec

_FRONT = "(first|front|head|left|start|starting|beg|begin|begg?inn?ing)"
_BACK = "(last|back|tail|right|end|ending|rear)"
_ADD = "(add|insert|push|append|offer|enqueue)(at|to|in|on|from)?"
_TAKE = "(remove|delete|pop|poll|dequeue)(at|from|in|to)?"
_PLACE = "(index|pos|position|loc|location|n|nth|kth|ith)"
_INDEX = f"(at|(at|by|from|to|in|of)?((any|given|specific)?{_PLACE}|specific)|any|anywhere)"
_VALUE = "((by|with)?(specific)?(value|val|data|key)|specific)"
# Names that people use for more than one operation.
_ADD_ANYWHERE = "push|enqueue|put|offer|(add|insert)((in)?sorted|(in|by)order)?|sorted(add|insert)"
_TAKE_ANY = "remove|delete|pop"
_TAKE_AN_END = f"{_TAKE_ANY}|dequeue|poll|shift"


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
            f"prepend|unshift|({_ADD}|at){_FRONT}|{_FRONT}(add|insert|push)|{_ADD_ANYWHERE}",
            "Add first",
            "{0} is the new head of {name}.",
            ("prepend",),
        ),
        OperationSpec(
            "add_last",
            effects.ADD_LAST,
            f"append|inject|({_ADD}|at){_BACK}|{_BACK}(add|insert|push)|{_ADD_ANYWHERE}",
            "Add last",
            "{0} is the new tail of {name}.",
            ("append",),
        ),
        OperationSpec(
            "insert",
            effects.INSERT,
            f"(add|insert)({_INDEX}|(at)?before{_PLACE}[kn]?)?",
            "Insert at i",
            "{1} is linked in at index {0}.",
            ("add_at",),
        ),
        OperationSpec(
            "remove_first",
            effects.REMOVE_FIRST,
            f"{_TAKE}{_FRONT}|(at)?{_FRONT}({_TAKE_ANY})|{_TAKE_AN_END}",
            "Remove first",
            "{result} is unlinked from the head of {name}.",
        ),
        OperationSpec(
            "remove_last",
            effects.REMOVE_LAST,
            f"eject|{_TAKE}{_BACK}|(at)?{_BACK}({_TAKE_ANY})|{_TAKE_AN_END}",
            "Remove last",
            "{result} is unlinked from the tail of {name}.",
        ),
        OperationSpec(
            "remove_at",
            effects.REMOVE_AT,
            f"({_TAKE_ANY}){_INDEX}?|delitem",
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
        OperationSpec(
            "find",
            effects.FIND,
            f"(find|search|index|(first|last)?indexof|contains?|exists?|includes)({_VALUE})?"
            f"|is({_VALUE})?present|get(index|position)(of)?|position(of|de)",
            "Find",
            _found,
        ),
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
            "swap",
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
            f"({_TAKE_ANY})({_VALUE}|by(name|id|code))?|delitem",
        ),
        OperationSpec("remove_node", effects.REMOVE_NODE, _TAKE_ANY),
        OperationSpec(
            "insert_after", effects.INSERT_AFTER, f"(add|insert)aft(er)?({_VALUE}|{_PLACE})?"
        ),
        OperationSpec("insert_before", effects.INSERT_BEFORE, f"(add|insert)bef(ore)?({_VALUE})?"),
        OperationSpec("set", effects.SET, f"set{_INDEX}?|setitem"),
        OperationSpec("first", effects.FIRST, f"(get|peek)?{_FRONT}|peek"),
        OperationSpec("last", effects.LAST, f"(get|peek)?{_BACK}|peek"),
        OperationSpec(
            "items",
            effects.ITEMS,
            "iter|(get|create)?iterator|tolist|aslist|toarray|(deep)?copy|clone",
        ),
        OperationSpec("items_backwards", effects.ITEMS_BACKWARDS, "reversed"),
        OperationSpec(
            "show", effects.SHOW, "(print|display|show|traverse|traversal)(all|forward)?"
        ),
        OperationSpec(
            "read",
            effects.READ,
            "(?!.*(add|insert|remov|delet|pop|clear|sort|revers|replac|updat|swap|move|and))"
            "(print|display|show|travers|count|sum|size|len|search|find|contains|index).*"
            "|str|repr|tostring.*",
        ),
        OperationSpec("count", effects.SIZE, "(get)?(num|number|numberof|numof|len)"),
        SIZE,
        IS_EMPTY,
        CLEAR,
    ),
)
