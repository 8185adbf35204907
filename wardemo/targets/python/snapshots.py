"""Turns the live objects of one run into plain data."""

import sys
import weakref
from collections import deque
from collections.abc import Iterable
from enum import Enum
from functools import cache
from itertools import islice
from typing import Any

from wardemo.check.target import CELLS, MOST_CELLS, MOST_OBJECTS
from wardemo.trace import Heap, Ref, Trace, Value
from wardemo.trace.instrument import fields_of
from wardemo.trace.objects import PLAIN

_COLLECTIONS: tuple[Any, ...] = (list, tuple, deque, dict, set, frozenset)
_LONGEST_TEXT = 2_000


class Snapshots:
    def __init__(self) -> None:
        self.labels: dict[int, Value] = {}
        self._refs: dict[int, Ref] = {}
        self.live: list[object] = []  # by Ref.id

    def value(self, value: Any) -> Value:
        if type(value) in PLAIN:
            return value[:_LONGEST_TEXT] if type(value) is str else value
        value = _strong(value)
        if value is None or id(value) in self.labels:
            return self.labels.get(id(value))
        if not _is_followed(type(value)):
            return value.name if isinstance(value, Enum) else f"<{type(value).__name__}>"
        if id(value) not in self._refs:
            self._refs[id(value)] = Ref(len(self.live))
            self.live.append(value)
        return self._refs[id(value)]

    def take(self, roots: Iterable[object]) -> tuple[Heap, dict[Ref, str]]:
        heap = Heap(Trace())
        classes: dict[Ref, str] = {}
        queue = list(map(self.value, roots))
        for ref in queue:
            if type(ref) is Ref and ref not in classes and len(classes) < MOST_OBJECTS:
                target = self.live[ref.id]
                classes[ref] = type(target).__name__
                heap.fields[ref] = {name: self.value(v) for name, v in parts(target).items()}
                queue += heap.fields[ref].values()
        return heap, classes


def parts(target: Any) -> dict[str, Any]:
    """An object's fields with its class's, or a collection's cells. A dict may be a node."""
    kind: type = type(target)
    if kind is dict and target and all(type(key) is str and key.isidentifier() for key in target):
        return dict(target)
    found = {name: getattr(kind, name) for name in class_fields(kind)} | fields_of(target)
    if isinstance(target, _COLLECTIONS) and not hasattr(target, "_fields"):
        base = next(each for each in _COLLECTIONS if isinstance(target, each))
        # Not its own __iter__, which a subclass may have replaced.
        cells = list(
            islice(base.values(target) if base is dict else base.__iter__(target), MOST_CELLS)
        )
        found |= {str(index): cell for index, cell in enumerate(cells)} | {CELLS: len(cells)}
    return found


def follow(target: object, path: Iterable[str]) -> object:
    for name in path:
        target = _strong(parts(target).get(name))
    return target


def is_data(name: str, value: object) -> bool:
    """Of a class's or a module's members, those that hold state."""
    special = name.endswith("__") or name in ("_fields", "_field_defaults")
    return not special and (type(value) in PLAIN or _is_followed(type(value)))


@cache
def class_fields(kind: type) -> list[str]:
    bases = [base for base in kind.__mro__ if not _is_library(base)]
    members = {name: value for base in bases[::-1] for name, value in vars(base).items()}
    return [
        name for name, value in members.items() if is_data(name, value) and name != "_is_protocol"
    ]


def _is_library(kind: type) -> bool:
    return kind.__module__.partition(".")[0] in sys.stdlib_module_names


def _is_followed(kind: type) -> bool:
    if issubclass(kind, _COLLECTIONS) or kind.__module__ in ("queue", "types"):
        return True
    return not _is_library(kind) and not issubclass(kind, Enum | type)


def _strong(value: Any) -> Any:
    if type(value) in weakref.ProxyTypes:
        try:
            return value.__repr__.__self__
        except ReferenceError:
            return None
    return value() if type(value) is weakref.ref else value
