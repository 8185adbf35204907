"""What an operation can do, each with its model on a plain Python list, front first."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias

# A model takes a node as its index.
Argument: TypeAlias = Literal["index", "item", "node"]


class Effect(NamedTuple):
    """An item, if it `takes` one, always comes last."""

    name: str
    takes: tuple[Argument, ...]
    model: Callable[..., Any]
    needs_items: bool = False
    changes: bool = True


def _remove(items: list[Any], item: Any) -> None:
    if item in items:
        items.remove(item)


def _swap(items: list[Any], i: int, j: int) -> None:
    items[i], items[j] = items[j], items[i]


def _find(items: list[Any], item: Any) -> int | None:
    return items.index(item) if item in items else None


ADD_FIRST = Effect("add_first", ("item",), lambda items, item: items.insert(0, item))
ADD_LAST = Effect("add_last", ("item",), list.append)
INSERT = Effect("insert", ("index", "item"), list.insert)
INSERT_AFTER = Effect("insert_after", ("node", "item"), lambda items, i, x: items.insert(i + 1, x))
INSERT_BEFORE = Effect("insert_before", ("node", "item"), list.insert)
REMOVE_FIRST = Effect("remove_first", (), lambda items: items.pop(0), needs_items=True)
REMOVE_LAST = Effect("remove_last", (), list.pop, needs_items=True)
REMOVE_AT = Effect("remove_at", ("index",), list.pop)
REMOVE_NODE = Effect("remove_node", ("node",), list.pop)
REMOVE = Effect("remove", ("item",), _remove)
SET = Effect("set", ("index", "item"), list.__setitem__)
SWAP = Effect("swap", ("index", "index"), _swap)
REVERSE = Effect("reverse", (), list.reverse)
CLEAR = Effect("clear", (), list.clear)
FIRST = Effect("first", (), lambda items: items[0], needs_items=True, changes=False)
LAST = Effect("last", (), lambda items: items[-1], needs_items=True, changes=False)
GET = Effect("get", ("index",), list.__getitem__, changes=False)
FIND = Effect("find", ("item",), _find, changes=False)
SIZE = Effect("size", (), len, changes=False)
IS_EMPTY = Effect("is_empty", (), lambda items: not items, changes=False)
ITEMS = Effect("items", (), list, changes=False)
ITEMS_BACKWARDS = Effect("items_backwards", (), lambda items: items[::-1], changes=False)
# Prints the items or gives them as text; and looks at them for some purpose of its own.
SHOW = Effect("show", (), list, changes=False)
READ = Effect("read", (), lambda *_: None, changes=False)

ADDS = (ADD_LAST, ADD_FIRST, INSERT, INSERT_AFTER, INSERT_BEFORE)
REMOVALS = (REMOVE_FIRST, REMOVE_LAST, REMOVE_AT, REMOVE_NODE)
# The same operation at the other end.
OPPOSITE = {ADD_FIRST: ADD_LAST, REMOVE_FIRST: REMOVE_LAST, FIRST: LAST}
OPPOSITE |= {back: front for front, back in OPPOSITE.items()}
