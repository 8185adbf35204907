"""Turns live objects into plain data."""

from collections.abc import Callable, Mapping
from typing import Any

from wardemo.trace.events import Ref, Value, Variables
from wardemo.trace.instrument import fields_of, is_traced

PLAIN = frozenset({type(None), bool, int, float, str})
_LONGEST_REPR = 80


class Objects:
    """Gives each object of a `followed` class a Ref. Any other value is kept as its repr."""

    def __init__(self, followed: Callable[[type], bool] = is_traced) -> None:
        self.refs: dict[int, Ref] = {}
        self.live: list[Any] = []  # by Ref.id; it also stops Python from reusing the ids
        self.classes: dict[Ref, str] = {}
        self.first_seen: dict[Ref, Variables] = {}
        self._followed = followed

    def ref(self, target: object) -> Ref:
        return self.refs.get(id(target)) or self._adopt(target)

    def value(self, value: Any) -> Value:
        if type(value) in PLAIN:
            return value  # type: ignore[no-any-return]
        if self._followed(type(value)):
            return self.ref(value)
        try:
            return repr(value)[:_LONGEST_REPR]
        except Exception:
            return f"<{type(value).__name__}>"

    def values(self, named: Mapping[str, Any]) -> Variables:
        refs = self.refs
        return {
            name: value if type(value) in PLAIN else refs.get(id(value)) or self.value(value)
            for name, value in named.items()
        }

    def _adopt(self, target: object) -> Ref:
        """Note an object on first sight, with all that it already links to."""
        found = [self._number(target)]
        for current in found:
            for value in fields_of(current).values():
                if id(value) not in self.refs and self._followed(type(value)):
                    found.append(self._number(value))
        for current in found:
            if fields := self.values(fields_of(current)):
                self.first_seen[self.refs[id(current)]] = fields
        return self.refs[id(target)]

    def _number(self, target: object) -> object:
        ref = self.refs[id(target)] = Ref(len(self.live))
        self.live.append(target)
        self.classes[ref] = type(target).__name__
        return target
