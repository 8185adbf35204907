"""Works out which fields are the links, from the shape that a few added items make."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from wardemo.check.target import CELLS, Outcome
from wardemo.specs.spec import Binding
from wardemo.trace import Heap, Ref, Trace, Value, Variables

# Names decide only what the shape leaves open, as when faulty code never sets a link.
_FORWARD_NAME = re.compile("next|nxt|succ|below|under|after|link", re.IGNORECASE)
_BACK_NAME = re.compile("prev|prv|pred|prior|before|back", re.IGNORECASE)
_HEAD_NAME = re.compile("head|top|first|front|start", re.IGNORECASE)
_TAIL_NAME = re.compile("tail|last|rear", re.IGNORECASE)


def follow(outcome: Outcome, path: Iterable[str]) -> Ref:
    found = outcome.subject
    for name in path:
        found = outcome.heap.get(found, name) if isinstance(found, Ref) else None
    return found if isinstance(found, Ref) else Ref(-1)


def reachable(heap: Heap, start: Ref) -> dict[Ref, tuple[str, ...]]:
    """Each object, with the shortest path to it."""
    paths: dict[Ref, tuple[str, ...]] = {start: ()}
    queue = [start]
    for current in queue:
        for name, value in heap.fields[current].items():
            if isinstance(value, Ref) and value not in paths:
                paths[value] = (*paths[current], name)
                queue.append(value)
    return paths


class Probe:
    """Snapshots of an instance as items are added. `order` is those items, front first."""

    def __init__(self, instance: Ref, heaps: Sequence[Heap], classes: dict[Ref, str]) -> None:
        self.instance, self._classes, self._heap = instance, classes, Heap(Trace())
        self._snapshots = [heap.fields for heap in heaps]
        for fields in self._snapshots:
            self._heap.fields |= {ref: held for ref, held in fields.items() if CELLS not in held}

    def _fields(self, target: Value) -> Variables:
        return self._heap.fields.get(target, {}) if isinstance(target, Ref) else {}

    def _could_link(self, value: Value) -> bool:
        return value is None or value in self._heap.fields

    def links(self, order: Sequence[int], used: set[str], *, stack: bool) -> Binding | None:
        """None where the items are not in linked objects, or not in one chain."""
        by_field: defaultdict[str, dict[int, Ref]] = defaultdict(dict)
        for each in self._heap.fields:
            for name, value in self._fields(each).items():
                if type(value) is int and value in order and each != self.instance:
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
        spare = [name for name in self._fields(nodes[0]) if name not in (item, forward, back)]
        spare = [
            name
            for name in spare
            if all(self._could_link(self._fields(node).get(name)) for node in nodes)
        ]
        forward = forward or _named(_FORWARD_NAME, spare) or (spare[0] if spare else None)
        spare = [name for name in spare if name != forward]
        if back is None and not stack:
            back = _named(_BACK_NAME, spare) or next((n for n in spare if n in used), None)
        holder = self._holder(forward) if forward else None
        if forward is None or holder is None:
            return None
        return self._anchored(holder, nodes, item, forward, back, flipped, stack)

    def _voted(
        self, sources: list[Ref], targets: list[Ref], other_than: str | None = None
    ) -> str | None:
        votes = Counter(
            name
            for snapshot in self._snapshots
            for source, target in zip(sources, targets, strict=True)
            for name, value in snapshot.get(source, {}).items()
            if value == target and name != other_than
        )
        return votes.most_common(1)[0][0] if votes else None

    def _holder(self, forward: str) -> tuple[tuple[str, ...], Ref] | None:
        """The instance, or the one list inside it that it hands the work to."""
        parts = [
            (name, part)
            for name, part in self._fields(self.instance).items()
            if isinstance(part, Ref) and part != self.instance and forward not in self._fields(part)
            if any(forward in self._fields(inner) for inner in reachable(self._heap, part))
        ]
        if not parts:
            return (), self.instance
        twins = sum(self._classes[r] == self._classes[parts[0][1]] for r in self._snapshots[0])
        return ((parts[0][0],), parts[0][1]) if len(parts) == twins == 1 else None

    def _anchored(
        self,
        found: tuple[tuple[str, ...], Ref],
        nodes: list[Ref],
        item: str,
        forward: str,
        back: str | None,
        flipped: bool,
        stack: bool,
    ) -> Binding | None:
        path, holder = found
        real = set(nodes)
        anchors = {
            name: value for name, value in self._fields(holder).items() if self._could_link(value)
        }
        sentinels = {
            n: v for n, v in anchors.items() if v not in real and forward in self._fields(v)
        }
        ring = len(nodes) > 1 and self._fields(nodes[-1]).get(forward) == nodes[0]
        # A ring is meant as one only if a single node already made one.
        ring = ring and any(
            snapshot[key].get(forward) == key
            for snapshot in self._snapshots
            for key in real & snapshot.keys()
        )
        heads = [
            n for n, v in sentinels.items() if self._fields(v).get(forward) in real and v != holder
        ]
        heads += [name for name, value in anchors.items() if value == nodes[0]]
        tails = [name for name, value in anchors.items() if value == nodes[-1]]
        first = [
            ref
            for ref, held in self._snapshots[0].items()
            if ref != self.instance and forward in held
        ]
        binding = Binding(item, forward, "", back, path=path, circular=ring, reversed=flipped)
        binding = binding._replace(has_sentinel=any(ref not in real for ref in first))
        if ring and tails and not heads:
            return binding._replace(head=tails[0], head_is_last=True)
        head = _likeliest(_HEAD_NAME, heads) or _named(_HEAD_NAME, list(anchors))
        head = head or next(iter(sentinels), None) or next(iter(anchors), None)
        if head is None:
            return None
        others = [name for name in anchors if name != head]
        tail = next((n for n in others if n in sentinels), None)
        tail = _likeliest(_TAIL_NAME, [n for n in tails if n != head]) or tail
        tail = None if stack else tail or _named(_TAIL_NAME, others)
        greets = self._fields(nodes[0]).get(back or "") is not None
        return binding._replace(head=head, tail=tail, greets_sentinel=greets)


def _named(pattern: re.Pattern[str], names: list[str]) -> str | None:
    return next((name for name in names if pattern.search(name)), None)


def _likeliest(pattern: re.Pattern[str], names: list[str]) -> str | None:
    """Where several fields point at the same node, a cached cursor for instance."""
    return _named(pattern, names) or next(iter(names), None)
