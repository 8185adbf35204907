"""Works out which fields are the links: every binding is tried on snapshots, and the best kept."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from wardemo.check.calls.items import decoded, is_item
from wardemo.check.calls.link_names import BACK, DOUBLY, HEAD, NEXT, RING, SCRATCH, TAIL
from wardemo.check.calls.links import Shape, follow, reachable
from wardemo.check.target import CELLS
from wardemo.specs.spec import Binding
from wardemo.trace import Heap, Ref, Value


class Snapshot(NamedTuple):
    heap: Heap
    classes: dict[Ref, str]
    subject: Value


def find_shape(
    snapshots: Sequence[Snapshot], items: Collection[Value], name: str, used: Collection[str] = ()
) -> Shape | None:
    """The first snapshot is of a new instance. `used` has any names that its methods mention."""
    surveys = [_Survey(snapshots, items, deep) for deep in (False, True)]
    found = [(survey, shape) for survey in surveys if (shape := survey.best(name, used))]
    # A chain that reaches no item is the last resort: the adder may be what is at fault.
    found.sort(key=lambda each: not each[0].reach(each[1].binding))
    return found[0][1] if found else None


class _Survey:
    """If `deep`, a node may hold its item inside another object."""

    def __init__(self, snapshots: Sequence[Snapshot], items: Collection[Value], deep: bool) -> None:
        self._snapshots, self._items, self._deep = snapshots, items, deep
        # A node may also keep a copy of some other item, such as the smallest so far.
        holdings = {
            (classes[ref], name, item)
            for heap, classes, subject in snapshots
            for ref, fields in list(heap.fields.items())
            for name, value in fields.items()
            if ref != subject and ref in classes and fields.get(CELLS, 2) in (2, 3)
            if (classes.get(value) != classes[ref] and deep if isinstance(value, Ref) else not deep)
            if is_item(item := decoded(value, items, heap), items)
        }
        votes = Counter(sorted((kind, name) for kind, name, _ in holdings))
        self._places = [place for place, _ in votes.most_common(3)]

    def best(self, name: str, used: Collection[str]) -> Shape | None:
        scored = [(self._score(b, node), node, b) for node, b in self._candidates()]
        if not scored:
            return None
        _, node, binding = max(scored, key=lambda each: each[0])
        new = self._snapshots[0]
        holder = follow(new.heap, new.subject, binding.path)
        kinds = [new.classes.get(ref) for ref in reachable(new.heap, new.subject)]
        # With two lists inside, as in a queue made of stacks, no one chain has the items.
        if not isinstance(holder, Ref) or (binding.path and kinds.count(new.classes[holder]) > 1):
            return None
        # A list that is its own first node has no head to follow.
        own = (decoded(s.heap.get(holder, binding.item), self._items) for s in self._snapshots)
        if binding.head == binding.next and any(is_item(item, self._items) for item in own):
            return None
        blanks = frozenset(
            new.heap.get(ref, binding.item)
            for ref in reachable(new.heap, holder)
            if ref != holder and binding.next in new.heap.fields[ref]
            if not is_item(decoded(new.heap.get(ref, binding.item), self._items), self._items)
        )
        has_head = isinstance(new.heap.get(holder, binding.head), Ref)
        binding = binding._replace(has_sentinel=bool(blanks) and has_head)
        blanks = blanks or self._headers(binding)
        binding = self._with_back_links(binding, node, name, used)
        open_alone = self._is_ring_from_two(binding, name)
        binding = binding._replace(circular=open_alone or self._is_ring(binding, name))
        may_close = not binding.circular and bool(RING.search(name))
        shape = Shape(binding, node, blanks, open_alone, may_close, self._is_open_behind(binding))
        return shape._replace(headed_ring=bool(blanks) and self._is_a_headed_ring(binding))

    def _is_a_headed_ring(self, binding: Binding) -> bool:
        closed = [
            len(walk) == len(items) + 1 and heap.get(walk[-1], binding.next) == walk[0]
            for heap, _, walk, items in self._walks(binding)
            if items
        ]
        return len(closed) > 2 and all(closed) and not binding.circular

    def _headers(self, binding: Binding) -> frozenset[Value]:
        """What is in a node that every adder puts in front, with the first item."""
        walks = [each for each in self._walks(binding) if each[2]]
        held = {heap.get(walk[0], binding.item) for heap, _, walk, _ in walks}
        has_one = all(
            len(walk) == len(items) + 1 > 1
            and items == [decoded(heap.get(n, binding.item), self._items) for n in walk[1:]]
            for heap, _, walk, items in walks
        )
        # One adder may make a blank node by mistake, but it chooses no value for it.
        is_meant = len(walks) > 3 or (len(walks) == 3 and held.isdisjoint((None, 0)))
        return frozenset(held if has_one and is_meant and len(held) == 1 else ())

    def _candidates(self) -> Iterator[tuple[str, Binding]]:
        new = self._snapshots[0]
        for node, item in self._places:
            links = [link for link in self._links(node) if link != item]
            for ref, path in reachable(new.heap, new.subject).items():
                if len(path) <= 2 and (not path or new.classes[ref] != node):
                    for head, link in product(self._ends(path, node), links):
                        binding = Binding(item, link, head, path=path)
                        yield node, binding
                        from_last = binding._replace(head_is_last=True)
                        closes = bool(TAIL.search(head) and self._rings(binding))
                        is_ring = closes or self._is_ring(binding, "")
                        if is_ring or self._is_held_by_its_tail(from_last):
                            yield node, from_last

    def _links(self, node: str) -> list[str]:
        owners = [(s, ref) for s in self._snapshots for ref in s.classes if s.classes[ref] == node]
        return self._pointers(owners, node)

    def _ends(self, path: tuple[str, ...], node: str) -> list[str]:
        owners = [(s, follow(s.heap, s.subject, path)) for s in self._snapshots]
        new, holder = owners[0]
        born = self._pointers([(new, holder)], node)
        # One that a call makes beside a namesake, as head beside _head, is a slip.
        slips = {name.strip("_").lower() for name in born}
        ends = self._pointers(owners, node)
        return [end for end in ends if end in born or end.strip("_").lower() not in slips]

    def _pointers(self, owners: Sequence[tuple[Snapshot, Value]], node: str) -> list[str]:
        """The fields of these objects that only ever hold null, a node or a sentinel."""
        able: dict[str, bool] = {}
        for (heap, classes, subject), owner in owners:
            for name, value in heap.fields[owner].items() if isinstance(owner, Ref) else ():
                fits = value is None or value == subject
                if isinstance(value, Ref) and not fits:
                    fits = classes.get(value) == node or (
                        any(map(NEXT.search, heap.fields[value]))
                        and CELLS not in heap.fields[value]
                    )
                able[name] = able.get(name, True) and fits
        return [name for name in able if able[name]]

    def _walks(self, binding: Binding) -> Iterator[tuple[Heap, Ref, list[Ref], list[Value]]]:
        for heap, _, subject in self._snapshots:
            holder = follow(heap, subject, binding.path)
            if isinstance(holder, Ref):
                start = heap.get(holder, binding.head)
                if binding.head_is_last and isinstance(start, Ref):
                    start = heap.get(start, binding.next) or start
                walk = heap.chain(start, binding.next)
                walk = walk[: walk.index(holder)] if holder in walk else walk
                held = (decoded(heap.get(n, binding.item), self._items, heap) for n in walk)
                yield heap, holder, walk, [item for item in held if is_item(item, self._items)]

    def reach(self, binding: Binding) -> int:
        return sum(len(set(items)) for *_, items in self._walks(binding))

    def _score(self, binding: Binding, node: str) -> tuple[object, ...]:
        found = [items for *_, items in self._walks(binding)]
        reach = self.reach(binding)
        head, link = binding.head, binding.next
        forwards = bool(NEXT.search(link) or link == "n") and not BACK.search(link)
        leads = bool(HEAD.search(head) or "top" in head.lower())
        # `head` and `next` are believed even where only the way back reaches every node.
        plain = forwards and bool(HEAD.search(head)) and reach > 0 and not binding.head_is_last
        plain = plain and not self._is_really_the_end(binding)
        in_order = [i for i in found if i in (sorted(i, key=str), sorted(i, key=str)[::-1])]
        # Either end of a ring leads to every node, whatever it is called.
        plain = plain and (
            len(max(in_order, key=len, default=())) == max(map(len, found), default=0)
            or not self._rings(binding)
        )
        fits_ring = binding.head_is_last == bool(TAIL.search(head))
        # So is a lone `tail`, if one adder leaves all its items in order behind it.
        is_lone = fits_ring and binding.head_is_last and len(self._ends(binding.path, node)) == 1
        plain = plain or (is_lone and any(len(items) > 2 for items in in_order))
        return (
            plain and not self._deep,
            reach,
            not re.search("(?i)min|max", binding.item),
            not SCRATCH.search(head),
            len(in_order),
            forwards,
            leads,
            fits_ring,
        )

    def _is_really_the_end(self, binding: Binding) -> bool:
        """It is always the last node: the "front" at which a queue grows, or so by two adders."""
        walks = [items for *_, items in self._walks(binding) if items]
        moves = len({items[0] for items in walks}) > 1
        backs = [binding._replace(next=link) for link in self._all_links() if BACK.search(link)]
        whole = {tuple(items) for b in backs for *_, items in self._walks(b) if len(items) == 3}
        is_meant = "front" in binding.head.lower() or len(whole) > 1
        return is_meant and moves and all(len(walk) == 1 for walk in walks)

    def _all_links(self) -> set[str]:
        return {link for node, _ in self._places for link in self._links(node)}

    def _rings(self, binding: Binding) -> list[tuple[Heap, list[Ref]]]:
        return [
            (heap, walk)
            for heap, _, walk, items in self._walks(binding)
            if walk and heap.get(walk[-1], binding.next) == walk[0]
            # One that is held by its last node may have a sentinel after that.
            if len(walk) == len(items) + (binding.head_is_last and binding.has_sentinel)
        ]

    def _is_ring(self, binding: Binding, name: str) -> bool:
        """One is meant if its name says so, or if half its adders close even a single node."""
        sizes = [len(walk) for _, walk in self._rings(binding)]
        open_ones = sum(len(walk) == 3 for _, _, walk, _ in self._walks(binding)) - sizes.count(3)
        is_usual = 1 in sizes and max(sizes) > 1 and open_ones <= max(sizes.count(3), 1)
        return is_usual or bool(sizes and RING.search(name)) or binding.head_is_last

    def _is_held_by_its_tail(self, binding: Binding) -> bool:
        """A ring with a sentinel, at which the tail points while it is empty."""
        sizes = {len(walk) for _, walk in self._rings(binding._replace(has_sentinel=True))}
        return bool(TAIL.search(binding.head)) and {1, 2, 3} <= sizes

    def _is_ring_from_two(self, binding: Binding, name: str) -> bool:
        """One stray write can close a chain, so its name, or most of its adders, must agree."""
        rings, prev = self._rings(binding), binding.prev
        if any(len(walk) == 1 for _, walk in rings):
            return False
        long = [(heap, walk) for heap, walk in rings if len(walk) > 2]
        both_ways = any(prev and heap.get(walk[0], prev) == walk[-1] for heap, walk in long)
        adders = sum(len(walk) == 3 for _, walk in long)
        is_usual = 2 * adders > sum(len(walk) == 3 for _, _, walk, _ in self._walks(binding))
        return (is_usual and (both_ways or adders > 1)) or bool(long and RING.search(name))

    def _is_open_behind(self, binding: Binding) -> bool:
        """One adder may forget the link back from the first node, but several mean to."""
        rings = [(heap, walk) for heap, walk in self._rings(binding) if len(walk) > 2]
        prev = binding.prev
        return len(rings) > 1 and not any(not prev or heap.get(w[0], prev) for heap, w in rings)

    def _with_back_links(
        self, binding: Binding, node: str, name: str, used: Collection[str]
    ) -> Binding:
        walks = list(self._walks(binding))
        # Where a class is its own node, its static head is a field of every node.
        taken = (binding.item, binding.next, binding.head)
        spare = [link for link in self._links(node) if link not in taken]
        votes = Counter(
            link
            for heap, _, walk, _ in walks
            for (before, after), link in product(pairwise(walk), spare)
            if heap.get(after, link) == before
        )
        # A back link that nothing sets or mentions is left over from another exercise.
        own = walks[0][0].fields[walks[0][1]] if walks else {}
        backs = (n for n in used if BACK.search(n) and n not in own)
        meant = DOUBLY.search(name) or any(n in spare or "prev" in n.lower() for n in backs)
        meant = meant and not BACK.search(binding.next)  # or else it is that link, misspelt
        prev = next(iter(votes), None) or next((n for n in spare if meant and BACK.search(n)), None)

        def keeps_up(end: str) -> bool:
            """Unlike a cursor, which starts at the one node and lags behind."""
            return any(
                len(w) > 1 and heap.get(holder, end) == w[-1] for heap, holder, w, _ in walks
            )

        tails = [
            end
            for end in self._ends(binding.path, node)
            if end != binding.head and not SCRATCH.search(end)
            # One that only the constructor mentions is left over too, unless it is a sentinel.
            if not used or binding.path or binding.has_sentinel or end.endswith(tuple(used))
            # A second name for the sentinel in front is at the end only while there are no items.
            if any(
                walk and heap.get(holder, end) == walk[-1] and (items or TAIL.search(end))
                for heap, holder, walk, items in walks
            )
            if TAIL.search(end)
            or end.lower().endswith(("top", "right"))
            or (follow(*self._snapshots[0][::2], (*binding.path, end)) and keeps_up(end))
        ]
        greets = any(
            items and len(walk) > len(items) and prev and heap.get(walk[1], prev) == walk[0]
            for heap, _, walk, items in walks
        )
        tail = None if binding.head_is_last else next(iter(tails), None)
        return binding._replace(prev=prev, tail=tail, greets_sentinel=greets)
