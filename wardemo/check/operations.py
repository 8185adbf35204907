"""The operations that a stack or list may have, their usual spellings, and what each should do."""

import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

_FRONT = "(first|front|head|left|start|begin|beginning)"
_BACK = "(last|back|tail|right|end|rear)"
_ADD = "(add|insert|push|append|offer|enqueue)(node)?(at|to|in)?(the)?"
_TAKE = "(remove|delete|del|pop|poll|dequeue)(node)?(at|from)?(the)?"
_INDEX = "(at|atindex|atpos|atposition|byindex|index|pos|position)"

# Names are compared in lower case, without underscores. Several meanings are tried in turn.
_ANY_CLASS = {
    "size|len|length|count|getsize|getlength|getcount|height": "size",
    "isempty|empty": "is_empty",
    "clear|makeempty|removeall": "clear",
}
_STACK = {
    "push": "add_first",
    "pop": "remove_first",
    "peek|top|gettop|peektop": "first",
}
_LIST = {
    f"prepend|unshift|{_ADD}{_FRONT}": "add_first",
    f"append|{_ADD}{_BACK}": "add_last",
    "add|push|addnode|enqueue": "add_last add_first",
    f"(add|insert){_INDEX}": "insert",
    "add|insert": "insert add_last add_first",
    f"shift|{_TAKE}{_FRONT}": "remove_first",
    f"{_TAKE}{_BACK}": "remove_last",
    "pop|dequeue": "remove_last remove_first",
    f"(remove|delete|pop){_INDEX}": "remove_at",
    "(remove|delete)(by)?(value|item|element|data|key)": "remove",
    "remove|delete|deletenode|removenode|pop|delitem": "remove remove_at",
    f"(get|peek)?{_FRONT}": "first",
    f"(get|peek)?{_BACK}": "last",
    f"get{_INDEX}?|getitem|at": "get",
    "find|search|index|indexof|contains": "find",
    "reverse": "reverse",
    "iter|tolist|aslist|toarray": "items",
    "reversed": "items_backwards",
}
_INDEX_NAME = re.compile("i|k|n|ix|idx|ind|.*index|.*pos|.*position|location|place")
_NODE_NAME = re.compile(".*node|p|ref|cursor|handle")


class Meaning(NamedTuple):
    """`takes` lists "index" and "item". `model` does it to a Python list, front first."""

    takes: tuple[str, ...]
    model: Callable[..., Any]
    needs_items: bool = False
    changes: bool = True


def _remove(items: list[int], item: int) -> None:
    if item in items:
        items.remove(item)


MEANINGS = {
    "add_last": Meaning(("item",), list.append),
    "add_first": Meaning(("item",), lambda items, item: items.insert(0, item)),
    "insert": Meaning(("index", "item"), list.insert),
    "remove_first": Meaning((), lambda items: items.pop(0), needs_items=True),
    "remove_last": Meaning((), list.pop, needs_items=True),
    "remove_at": Meaning(("index",), list.pop),
    "remove": Meaning(("item",), _remove),
    "reverse": Meaning((), list.reverse),
    "clear": Meaning((), list.clear),
    "first": Meaning((), lambda items: items[0], needs_items=True, changes=False),
    "last": Meaning((), lambda items: items[-1], needs_items=True, changes=False),
    "get": Meaning(("index",), lambda items, index: items[index], changes=False),
    "find": Meaning(
        ("item",), lambda items, item: items.index(item) if item in items else None, changes=False
    ),
    "size": Meaning((), len, changes=False),
    "is_empty": Meaning((), lambda items: not items, changes=False),
    "items": Meaning((), list, changes=False),
    "items_backwards": Meaning((), lambda items: items[::-1], changes=False),
}
ADDS = ("add_last", "add_first", "insert")


@dataclass(frozen=True)
class Reading:
    """One way to take a method: what it means, where its indexes start, its arguments' order."""

    name: str
    meaning: str
    base: int = 0
    item_first: bool = False
    is_property: bool = False
    # False where `insert(a, b)` has no parameter named as an index: `a` could be a neighbour.
    is_plain: bool = True

    def arguments(self, values: tuple[int, ...]) -> tuple[int, ...]:
        kinds = MEANINGS[self.meaning].takes
        passed = tuple(v + self.base * (k == "index") for k, v in zip(kinds, values, strict=True))
        return passed[::-1] if self.item_first else passed


class Action(NamedTuple):
    """A call to make. `values` are as the model takes them."""

    reading: Reading
    values: tuple[int, ...] = ()

    def __str__(self) -> str:
        arguments = ", ".join(map(str, self.reading.arguments(self.values)))
        return self.reading.name + ("" if self.reading.is_property else f"({arguments})")


def members(kind: type) -> dict[str, Any]:
    """Its methods and properties, public or special, in the order written."""
    return {
        name: member
        for base in reversed(kind.__mro__)
        if base.__module__ not in ("builtins", "typing", "abc", "collections.abc")
        for name, member in vars(base).items()
        if (inspect.isfunction(member) or isinstance(member, property))
        and (not name.startswith("_") or name.endswith("__"))
    }


def names_used(kind: type) -> set[str]:
    """Every attribute name that its own code mentions."""
    members = [member for base in kind.__mro__ for member in vars(base).values()]
    return {name for m in members if inspect.isfunction(m) for name in m.__code__.co_names}


def kind_of(kind: type) -> str | None:
    """Either "stack" or "list", or None for a class that is neither."""
    found = members(kind)
    adders = [n for n, m in found.items() if any(r.meaning in ADDS for r in readings(n, m, "list"))]
    if [_spelling(name) for name in adders] == ["push"]:
        return "stack"
    if "push" in map(_spelling, adders) and "stack" in kind.__name__.lower():
        return "stack"
    return "list" if adders else None


def readings(name: str, member: Any, kind: str) -> list[Reading]:
    """The ways in which a member could be meant, the likeliest first."""
    table = _ANY_CLASS | (_STACK if kind == "stack" else _LIST)
    meant = [m for p, ms in table.items() if re.fullmatch(p, _spelling(name)) for m in ms.split()]
    if isinstance(member, property):
        plain = [m for m in meant if not MEANINGS[m].takes and not MEANINGS[m].changes]
        return [Reading(name, meaning, is_property=True) for meaning in plain]
    parameters = list(inspect.signature(member).parameters.values())[1:]
    required = sum(p.default is p.empty and p.kind < p.VAR_POSITIONAL for p in parameters)
    names = [_spelling(p.name) for p in parameters]
    if any(_NODE_NAME.fullmatch(each) for each in names[:required]):
        return []  # it wants one of its own nodes
    return [
        reading
        for meaning in dict.fromkeys(meant)
        if required <= len(MEANINGS[meaning].takes) <= len(parameters)
        for reading in _variants(name, meaning, names)
    ]


def _variants(name: str, meaning: str, names: list[str]) -> Iterator[Reading]:
    takes = MEANINGS[meaning].takes
    indexes = [bool(_INDEX_NAME.fullmatch(each)) for each in names[: len(takes)]]
    if meaning == "remove" and indexes[0] and names[0] not in ("k", "n"):  # a key, a number
        return
    orders = [False, True] if len(takes) == 2 else [False]
    for base in (0, 1) if "index" in takes else (0,):
        for item_first in orders[::-1] if indexes == [False, True] else orders:
            yield Reading(name, meaning, base, item_first, is_plain=len(takes) < 2 or any(indexes))


def _spelling(name: str) -> str:
    return name.replace("_", "").lower()
