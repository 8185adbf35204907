"""The invariants, and the items that a chain should hold, in a student's words."""

import re
from collections.abc import Collection, Sequence

from wardemo.check.calls.items import decoded
from wardemo.check.calls.links import Shape, reachable
from wardemo.explain.wording import count
from wardemo.languages import Language
from wardemo.specs.invariants import Chain, Flaw
from wardemo.trace import Heap, Ref, Value

MOST_SHOWN = 12


def show_items(items: Sequence[object]) -> str:
    shown = ["(an object)" if isinstance(item, Ref) else str(item) for item in items[:MOST_SHOWN]]
    return " ".join(shown) + " …" * (len(items) > MOST_SHOWN) or "no items"


def breaks_too(names: Sequence[str]) -> str:
    """A sentence to put after a fault's message, if there are any."""
    return f" The same fault breaks {listed(names)} too." if names else ""


def fail_too(names: Sequence[str]) -> str:
    """The same for callers of a faulty method, which may have faults of their own."""
    call, fail = ("calls", "fails") if len(names) == 1 else ("call", "fail")
    doubt = "Check again once this is mended."
    return f" {listed(names)} {call} it, and {fail} too. {doubt}" if names else ""


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


class StudentChain(Chain):
    """`known` has every item that the structure was ever given."""

    TO_ITSELF = "{pointer} points at itself, so the chain never ends"
    IN_A_CYCLE = "{pointer} points back at {node}, so the chain never ends"
    GONE = "which is no longer in the chain"

    def __init__(
        self,
        heap: Heap,
        holder: Ref,
        shape: Shape,
        known: Collection[Value],
        language: Language,
        sentinels: Collection[Value] = (),
    ) -> None:
        self._shape, self._known = shape, known
        self._written, self.literal, self.NULL = language.written, language.literal, language.null
        super().__init__(heap, holder, shape.binding, sentinels)

    @property
    def items(self) -> list[Value]:
        return list(map(self._item, self.nodes))

    def _item(self, node: Ref) -> Value:
        held = self.heap.get(node, self.binding.item)
        # A node in the place of an item is a fault, not a wrapper.
        is_node = isinstance(held, Ref) and self.binding.next in self.heap.fields[held]
        return held if is_node else decoded(held, self._known, self.heap)

    def is_sentinel(self, node: Value) -> bool:
        if not isinstance(node, Ref):
            return False
        held, blanks = self.heap.get(node, self.binding.item), self._shape.blanks
        is_blank = held in blanks
        # A blank record is another object in each run.
        if any(isinstance(blank, Ref) for blank in blanks) and isinstance(held, Ref):
            is_blank = isinstance(self._item(node), Ref)
        return is_blank or node in self._sentinels

    def name(self, node: Ref) -> str:
        if node == self.holder:
            return "the structure itself"
        if self.is_sentinel(node):
            ends = [end for end in self.binding.ends if self.heap.get(self.holder, end) == node]
            stray = "a sentinel" if node in self.walk else "a blank node outside the chain"
            name = f"the sentinel {self._written(ends[0])}" if ends else stray
            return name.replace("sentinel sentinel", "sentinel")
        if self._item(node) is None:
            is_a_twin = node not in self.walk and None in self.items
            return "another blank node" if is_a_twin else "the blank node"
        twins = [other for other in self.nodes if self._item(other) == self._item(node)]
        name = f"node {self._shown([self._item(node)])}"
        if twins and node not in twins:
            return f"a second {name}"
        return f"{name} (at index {self.nodes.index(node)})" if len(twins) > 1 else name

    def pointer(self, owner: Ref, field: str) -> str:
        field, parts = self._written(field), self.heap.fields[owner].keys()
        is_a_wrapper = bool(self.binding.path) and parts.isdisjoint(self.binding.links)
        if owner == self.holder and self.binding.head == self.binding.next:
            return f"the list's own {field}"
        return field if owner == self.holder or is_a_wrapper else f"{self.name(owner)}'s {field}"

    def _shown(self, items: Sequence[Value]) -> str:
        return show_items([self.NULL if item is None else item for item in items])

    def has_left(self, node: Ref) -> bool:
        return self._item(node) is None or self._item(node) in self._known

    def check_end(self) -> Flaw | None:
        last, link = (
            (self.walk[-1], self.binding.next) if self.walk else (self.holder, self.binding.head)
        )
        if not isinstance(end := self.heap.get(last, link), Ref | None):
            return Flaw(
                f"{self.pointer(last, link)} holds {end!r}, which is not a node", last, link
            )
        if self._may_be_open(link) or (self._shape.may_close and end in self.walk[:1]):
            return None
        # An empty ring may have a blank node that waits for its first item.
        return super().check_end() if self.nodes or end is not None else None

    def check_ring(self) -> Flaw | None:
        """One that goes through a sentinel comes back to it."""
        link, walk = self.binding.next, self.walk
        is_open = self._shape.headed_ring and walk and self.heap.get(walk[-1], link) is None
        return self._wrong(walk[-1], link, walk[0]) if is_open else None

    def check_tail(self) -> Flaw | None:
        """A sentinel at the back stays where it is, and the chain must end at it."""
        binding = self.binding
        if binding.head_is_last and self.walk[-1:] not in (
            [],
            [self.heap.get(self.holder, binding.head)],
        ):
            return self._wrong(self.holder, binding.head, self.walk[-1])
        flaw = super().check_tail()
        end = self.heap.get(self.holder, self.binding.tail or "")
        is_trailer = (
            self.binding.has_sentinel and self.is_sentinel(end) and end not in self.walk[:1]
        )
        if flaw and self.nodes and self.nodes[0] == self.walk[0] and not is_trailer:
            return self._wrong(self.holder, flaw.field or "", self.nodes[-1])  # not a blank end
        if flaw is None or not is_trailer or not isinstance(end, Ref) or not self.walk:
            return flaw
        if end in self.walk:
            return self._wrong(end, self.binding.next, None)
        return self._wrong(self.walk[-1], self.binding.next, end)

    def check_prev(self) -> Flaw | None:
        prev = self.binding.prev
        flaw = None if prev and self._may_be_open(prev) else super().check_prev()
        # Between two sentinels, no walk needs the way back from the first.
        ends = [node for node in self.walk if self.is_sentinel(node)]
        is_first = flaw and flaw.owner == self.walk[0]
        is_outward = is_first and (
            (len(ends) == 2 and self.walk[0] in ends) or self._shape.open_behind
        )
        back = self.heap.get(self.walk[0], prev or "") if is_first else None
        is_open = is_first and self.heap.get(self.walk[-1], self.binding.next) is None
        if self._shape.may_close and is_open and back == self.walk[-1]:  # it is named for a ring
            return self._wrong(self.walk[-1], self.binding.next, self.walk[0])
        # Where a blank node stands for null, the first item may have one of its own before it.
        is_blank = self.binding.has_sentinel and self.is_sentinel(back) and back not in self.walk
        return None if (is_outward and back is None) or is_blank else flaw

    def _may_be_open(self, link: str) -> bool:
        """The lone node of a ring that starts open may point at itself or at nothing."""
        alone = self._shape.open_alone and len(self.walk) == 1
        return alone and self.heap.get(self.walk[0], link) in (None, self.walk[0])

    def check_size(self) -> Flaw | None:
        if (flaw := super().check_size()) is None or flaw.field is None:
            return None
        claimed = self._shown([self.heap.get(self.holder, flaw.field)])
        message = f"{self._written(flaw.field)} is {claimed}, but should be {len(self.nodes)}"
        return flaw._replace(message=message)

    def beside_its_nodes(self, flaw: Flaw | None) -> Flaw | None:
        """Where nothing says what it should hold, it may be the chain that is wrong."""
        if flaw is None:
            return None
        fact = re.split(", but should|; it should", flaw.message)[0].replace(f", {self.GONE}", "")
        state = f"has {count(len(self.nodes), 'node')}"
        if flaw.field == self.binding.tail and self.nodes:
            state = f"ends at {self.name(self.nodes[-1])}"
        return flaw._replace(message=f"{fact}, but the chain {state}")

    def check_kept(self, model: Sequence[Value]) -> Flaw | None:
        """It holds these, in any order."""
        lost = [item for item in model if item not in self.items]
        flaw = self.check_items(model) if lost else None
        return flaw and flaw._replace(message=f"{self._walked()}: {self._lost(lost)}")

    def _lost(self, items: Sequence[Value]) -> str:
        """The tail, or a link back, may still lead to one."""
        is_held = any(self._item(ref) in items for ref in reachable(self.heap, self.holder))
        return f"{'it never reaches' if is_held else 'nothing leads to'} {show_items(items)}"

    def _walked(self) -> str:
        binding = self.binding
        start = "the node after " * binding.head_is_last + self.pointer(self.holder, binding.head)
        return (
            f"following {self._written(binding.next)} from {start} gives {self._shown(self.items)}"
        )

    def check_items(self, model: Sequence[Value]) -> Flaw | None:
        binding, items = self.binding, self.items
        if items == list(model):
            return None
        differ = (n for n, (a, b) in enumerate(zip(items, model, strict=False)) if a != b)
        same = next(differ, min(len(model), len(items)))
        before = [node for node in self.walk[:1] if self.is_sentinel(node)] + self.nodes[:same]
        if binding.head_is_last and not before and items[-1:] == list(model[-1:]):
            before = self.nodes
        blamed = (before[-1], binding.next) if before else (self.holder, binding.head)
        message = f"{self._walked()}, but should give {show_items(model)}"
        if lost := [item for item in model if item not in items]:
            message += f": {self._lost(lost)}"
        return Flaw(message, *blamed)
