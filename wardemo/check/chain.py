"""Checks an instance's links against the items that it should hold, in a student's words."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wardemo.check.links import Links, fields, follow, is_object
from wardemo.languages import PYTHON


class Flaw(NamedTuple):
    """What is wrong, and the field to blame if there is one."""

    message: str
    target: object = None
    field: str | None = None


def show_items(items: Sequence[object]) -> str:
    return " ".join(map(repr, items)) or "nothing"


class Chain:
    """`sentinels` are the node-like objects that a new instance has before it has any items."""

    def __init__(self, instance: object, links: Links, sentinels: Sequence[object]) -> None:
        self._links, self._holder = links, links.holder(instance)
        self._sentinels = {id(each) for each in (*sentinels, self._holder)}
        start = follow(self._holder, links.head)
        self._walk: list[object] = []
        self._end = follow(start, links.forward) if links.head_is_last else start
        # The holder may be its own sentinel, with the chain coming back to it.
        while (
            is_object(self._end) and not self._on_walk(self._end) and self._end is not self._holder
        ):
            self._walk.append(self._end)
            self._end = follow(self._end, links.forward)
        self.nodes = [node for node in self._walk if not self._is_sentinel(node)]
        self.items = [follow(node, links.item) for node in self.nodes]

    def holds(self, model: list[int]) -> bool:
        return self._check_items(model) is None

    def flaw(self, model: list[int]) -> Flaw | None:
        return (
            self._check_end()
            or self._check_items(model)
            or self._check_tail()
            or self._check_back()
        )

    def _on_walk(self, node: object) -> bool:
        return any(node is each for each in self._walk)

    def _is_sentinel(self, node: object) -> bool:
        if id(node) in self._sentinels:
            return True
        # clear() may make new sentinels, and no real item is None.
        return len(self._sentinels) > 1 and type(follow(node, self._links.item)) is not int

    def _name(self, node: object) -> str:
        if node is None or not is_object(node):
            return repr(node)
        return (
            "the sentinel"
            if self._is_sentinel(node)
            else f"node {follow(node, self._links.item)!r}"
        )

    def _pointer(self, node: object, field: str) -> str:
        return (
            PYTHON.written(field)
            if node is self._holder
            else f"{self._name(node)}'s {PYTHON.written(field)}"
        )

    def _wrong(self, node: object, field: str, right: object) -> Flaw:
        actual, pointer = follow(node, field), self._pointer(node, field)
        should = "be None" if right is None else f"point at {self._name(right)}"
        if actual is None:
            return Flaw(f"{pointer} is None, but should {should}", node, field)
        if is_object(actual) and not self._on_walk(actual) and not self._is_sentinel(actual):
            gone = f"{self._name(actual)}, which is no longer in the chain"
            return Flaw(f"{pointer} still points at {gone}; it should {should}", node, field)
        return Flaw(f"{pointer} points at {self._name(actual)}, but should {should}", node, field)

    def _check_end(self) -> Flaw | None:
        links, end = self._links, self._end
        if not self._walk:
            return None
        last = self._walk[-1]
        if links.circular:
            return None if end is self._walk[0] else self._wrong(last, links.forward, self._walk[0])
        if not is_object(end) or self._is_sentinel(end):
            return None
        where = "at itself" if end is last else f"back at {self._name(end)}"
        message = f"{self._pointer(last, links.forward)} points {where}, so the chain never ends"
        return Flaw(message, last, links.forward)

    def _check_items(self, model: list[int]) -> Flaw | None:
        model = model[::-1] if self._links.reversed else model
        if self.items == model:
            return None
        links = self._links
        same = next(
            (n for n, (a, b) in enumerate(zip(self.items, model, strict=False)) if a != b), None
        )
        same = min(len(model), len(self.items)) if same is None else same
        before = [node for node in self._walk[:1] if self._is_sentinel(node)] + self.nodes[:same]
        blamed = (before[-1], links.forward) if before else (self._holder, links.head)
        message = (
            f"following {PYTHON.written(links.forward)} from {PYTHON.written(links.head)} gives "
            f"{show_items(self.items)}, but should give {show_items(model)}"
        )
        if lost := [item for item in model if item not in self.items]:
            message += f": nothing leads to {show_items(lost)}"
        return Flaw(message, *blamed)

    def _check_tail(self) -> Flaw | None:
        tail = self._links.tail
        if tail is None:
            return None
        actual, last = follow(self._holder, tail), self.nodes[-1] if self.nodes else None
        if actual is last or (last is None and is_object(actual) and self._is_sentinel(actual)):
            return None
        if self._walk and actual is self._walk[-1] and self._is_sentinel(actual):
            return None
        trailer = self._walk[-1] if self._walk and self._is_sentinel(self._walk[-1]) else None
        return self._wrong(self._holder, tail, last if trailer is None else trailer)

    def _check_back(self) -> Flaw | None:
        links, walk = self._links, self._walk
        if links.back is None or not walk:
            return None
        pairs: list[tuple[object, object]] = list(pairwise(walk))
        if self._end is walk[0]:
            pairs.append((walk[-1], walk[0]))
        elif not self._is_sentinel(walk[0]):
            pairs.insert(0, (self._holder if self._end is self._holder else None, walk[0]))
        for before, node in pairs:
            actual = follow(node, links.back)
            at_sentinel = before is not None and self._is_sentinel(before)
            if actual is before or (at_sentinel and actual is None and not links.greets_sentinel):
                continue
            if links.back in fields(node) or not self._is_sentinel(node):
                return self._wrong(node, links.back, before)
        return None
