"""The ways in which a method could be meant, from its name and its parameters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wardemo.check.target import Class, Method, Request
from wardemo.specs import effects
from wardemo.specs.effects import Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.spec import Spec
from wardemo.specs.stack import STACK

ADDS = (effects.ADD_LAST, effects.ADD_FIRST, effects.INSERT)
# Where a name has several meanings, these are the likelier ones.
_LIKELIER = (effects.INSERT, effects.ADD_LAST, effects.REMOVE_LAST, effects.REMOVE)
_INDEX_NAME = re.compile("i|k|n|ix|idx|ind|.*index|.*pos|.*position|location|place")
_NODE_NAME = re.compile(".*node|p|ref|cursor|handle")


@dataclass(frozen=True)
class Reading:
    """One way to take a method: what it means, where its indexes start, its arguments' order."""

    method: Method
    effect: Effect
    base: int = 0
    item_first: bool = False
    # False where `insert(a, b)` has no parameter named as an index: `a` could be a neighbour.
    is_plain: bool = True

    @property
    def name(self) -> str:
        return self.method.name

    def arguments(self, values: tuple[int, ...]) -> tuple[int, ...]:
        kinds = self.effect.takes
        passed = tuple(v + self.base * (k == "index") for k, v in zip(kinds, values, strict=True))
        return passed[::-1] if self.item_first else passed


class Action(NamedTuple):
    """A call to make. `values` are as the model takes them."""

    reading: Reading
    values: tuple[int, ...] = ()

    @property
    def request(self) -> Request:
        drain = self.reading.effect in (effects.ITEMS, effects.ITEMS_BACKWARDS)
        return Request(self.reading.method, self.reading.arguments(self.values), drain=drain)

    def __str__(self) -> str:
        arguments = ", ".join(map(str, self.reading.arguments(self.values)))
        return self.reading.name + (
            "" if self.reading.method.kind == "property" else f"({arguments})"
        )


def spec_of(kind: Class) -> Spec | None:
    adders = [m.name for m in kind.methods if any(r.effect in ADDS for r in readings(m, LIST))]
    names = list(map(_spelling, adders))
    if names == ["push"] or ("push" in names and "stack" in kind.name.lower()):
        return STACK
    return LIST if adders else None


def readings(method: Method, spec: Spec) -> list[Reading]:
    """The likeliest first."""
    known = (*spec.operations, *spec.others) if not method.is_private else ()
    meant = [o.effect for o in known if re.fullmatch(o.names, _spelling(method.name))]
    meant.sort(key=lambda effect: (*_LIKELIER, effect).index(effect))
    required = sum(parameter.required for parameter in method.parameters)
    names = [_spelling(parameter.name) for parameter in method.parameters]
    if any(_NODE_NAME.fullmatch(each) for each in names[:required]):
        return []  # it wants one of its own nodes
    return [
        reading
        for effect in meant
        if required <= len(effect.takes) <= len(names)
        if method.kind == "method" or (method.kind == "property" and not effect.changes)
        for reading in _variants(method, effect, names)
    ]


def _variants(method: Method, effect: Effect, names: list[str]) -> Iterator[Reading]:
    takes = effect.takes
    indexes = [bool(_INDEX_NAME.fullmatch(each)) for each in names[: len(takes)]]
    if effect is effects.REMOVE and indexes[0] and names[0] not in ("k", "n"):  # a key, a number
        return
    orders = [False, True] if len(takes) == 2 else [False]
    for base in (0, 1) if "index" in takes else (0,):
        for item_first in orders[::-1] if indexes == [False, True] else orders:
            yield Reading(method, effect, base, item_first, is_plain=len(takes) < 2 or any(indexes))


def _spelling(name: str) -> str:
    return name.replace("_", "").lower()
