"""Works out which fields are the links, from the shape that a few added items make."""

import re
import weakref
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from wardemo.trace.instrument import fields_of

_NOT_NODES = ("builtins", "collections", "typing", "_thread", "threading", "logging")
# Names decide only what the shape leaves open, as when faulty code never sets a link.
_FORWARD_NAME = re.compile("next|nxt|succ|below|under|after|link", re.IGNORECASE)
_BACK_NAME = re.compile("prev|prv|pred|prior|before|back", re.IGNORECASE)
_HEAD_NAME = re.compile("head|top|first|front|start", re.IGNORECASE)
_TAIL_NAME = re.compile("tail|last|rear", re.IGNORECASE)


@dataclass(frozen=True)
class Links:
    """`path` leads from the instance to the holder, the object that has `head` and `tail`."""

    path: tuple[str, ...]
    item: str
    forward: str
    back: str | None
    head: str
    tail: str | None
    circular: bool
    # The one anchor of a ring may be its last node, and a stack may keep its top at the far end.
    head_is_last: bool
    reversed: bool
    # Whether the first node links back to a sentinel before it.
    greets_sentinel: bool

    def holder(self, instance: object) -> object:
        for name in self.path:
            instance = follow(instance, name)
        return instance


def fields(target: object) -> dict[str, Any]:
    """With weak references followed."""
    return {name: _strong(value) for name, value in fields_of(target).items()}


def follow(target: object, name: str | None) -> Any:
    return None if name is None or target is None else fields(target).get(name)


def _strong(value: Any) -> Any:
    if type(value) in weakref.ProxyTypes:
        try:
            return value.__repr__.__self__
        except ReferenceError:
            return None
    return value() if type(value) is weakref.ref else value


def is_object(value: object) -> bool:
    """Something with fields of its own, which could be a node."""
    return type(value).__module__ not in _NOT_NODES and not isinstance(value, type | Enum)


def reachable(starts: Iterable[object]) -> list[object]:
    found = {id(start): start for start in starts if is_object(start)}
    queue = list(found.values())
    for current in queue:
        for value in fields(current).values():
            if is_object(value) and id(value) not in found and len(found) < 2_000:
                found[id(value)] = value
                queue.append(value)
    return queue


class Probe:
    """Snapshots of an instance as items are added. `order` is those items, front first."""

    def __init__(self, instance: object) -> None:
        self.instance = instance
        self.objects: dict[int, object] = {}
        self._snapshots: list[dict[int, dict[str, Any]]] = []
        self.snapshot(())
        self._original = list(self.objects.values())

    def snapshot(self, seen: Iterable[object]) -> None:
        """`seen` has objects that the code held, in case it never linked them in."""
        self.objects |= {id(each): each for each in reachable([self.instance, *seen])}
        self._snapshots.append({key: fields(each) for key, each in self.objects.items()})

    def links(self, order: Sequence[int], used: set[str], *, stack: bool) -> Links | None:
        """None where the items are not in linked objects, or not in one chain."""
        by_field: defaultdict[str, dict[int, object]] = defaultdict(dict)
        for each in self.objects.values():
            for name, value in fields(each).items():
                if type(value) is int and value in order and each is not self.instance:
                    by_field[name][value] = each
        if not by_field:
            return None
        # A node may also keep a copy of some other item, such as the smallest so far.
        item = max(by_field, key=lambda name: len(by_field[name]))
        nodes = [by_field[item][value] for value in order if value in by_field[item]]
        forward = self._voted(nodes[:-1], nodes[1:])
        back = self._voted(nodes[1:], nodes[:-1], other_than=forward)
        flipped = stack and forward is None and back is not None
        if flipped:
            nodes, forward, back = nodes[::-1], back, None
        spare = [name for name in fields(nodes[0]) if name not in (item, forward, back)]
        spare = [name for name in spare if all(_could_link(follow(node, name)) for node in nodes)]
        forward = forward or _named(_FORWARD_NAME, spare) or (spare[0] if spare else None)
        spare = [name for name in spare if name != forward]
        if back is None and not stack:
            back = _named(_BACK_NAME, spare) or next((n for n in spare if n in used), None)
        holder = self._holder(forward) if forward else None
        if forward is None or holder is None:
            return None
        return self._anchored(holder, nodes, item, forward, back, flipped, stack)

    def _voted(
        self, sources: list[object], targets: list[object], other_than: str | None = None
    ) -> str | None:
        votes = Counter(
            name
            for snapshot in self._snapshots
            for source, target in zip(sources, targets, strict=True)
            for name, value in snapshot.get(id(source), {}).items()
            if value is target and name != other_than
        )
        return votes.most_common(1)[0][0] if votes else None

    def _holder(self, forward: str) -> tuple[tuple[str, ...], object] | None:
        """The instance, or the one list inside it that it hands the work to."""
        parts = [
            (name, part)
            for name, part in fields(self.instance).items()
            if is_object(part) and part is not self.instance and forward not in fields(part)
            if any(forward in fields(inner) for inner in reachable([part]))
        ]
        if not parts:
            return (), self.instance
        twins = sum(type(each) is type(parts[0][1]) for each in self._original)
        return ((parts[0][0],), parts[0][1]) if len(parts) == twins == 1 else None

    def _anchored(
        self,
        found: tuple[tuple[str, ...], object],
        nodes: list[object],
        item: str,
        forward: str,
        back: str | None,
        flipped: bool,
        stack: bool,
    ) -> Links | None:
        path, holder = found
        real = {id(node) for node in nodes}
        anchors = {name: value for name, value in fields(holder).items() if _could_link(value)}
        sentinels = {n: v for n, v in anchors.items() if id(v) not in real and forward in fields(v)}
        ring = len(nodes) > 1 and follow(nodes[-1], forward) is nodes[0]
        # A ring is meant as one only if a single node already made one.
        ring = ring and any(
            snapshot[key].get(forward) is self.objects[key]
            for snapshot in self._snapshots
            for key in real & snapshot.keys()
        )
        heads = [
            n for n, v in sentinels.items() if id(follow(v, forward)) in real and v is not holder
        ]
        heads += [name for name, value in anchors.items() if value is nodes[0]]
        tails = [name for name, value in anchors.items() if value is nodes[-1]]
        if ring and tails and not heads:
            return Links(path, item, forward, back, tails[0], None, True, True, flipped, False)
        head = _likeliest(_HEAD_NAME, heads) or _named(_HEAD_NAME, list(anchors))
        head = head or next(iter(sentinels), None) or next(iter(anchors), None)
        if head is None:
            return None
        others = [name for name in anchors if name != head]
        tail = next((n for n in others if n in sentinels), None)
        tail = _likeliest(_TAIL_NAME, [n for n in tails if n != head]) or tail
        tail = None if stack else tail or _named(_TAIL_NAME, others)
        greets = follow(nodes[0], back) is not None
        return Links(path, item, forward, back, head, tail, ring, False, flipped, greets)


def _could_link(value: object) -> bool:
    return value is None or is_object(value)


def _named(pattern: re.Pattern[str], names: list[str]) -> str | None:
    return next((name for name in names if pattern.search(name)), None)


def _likeliest(pattern: re.Pattern[str], names: list[str]) -> str | None:
    """Where several fields point at the same node, a cached cursor for instance."""
    return _named(pattern, names) or next(iter(names), None)
