"""What must be true of a linked structure between operations, judged on a heap."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from wardemo.specs.spec import Binding
from wardemo.trace import Heap, Ref, Value


class Flaw(NamedTuple):
    """What is wrong, and the field to blame if there is one."""

    message: str
    owner: Ref | None = None
    field: str | None = None


class Chain:
    """The nodes that `holder`'s head leads to. A subclass may put the flaws in other words."""

    TO_ITSELF = "{pointer} points at {node} itself"
    IN_A_CYCLE = "{pointer} points back at {node}, in a cycle"
    GONE = "which is no longer in the list"
    NULL = "None"

    def __init__(
        self, heap: Heap, holder: Ref, binding: Binding, sentinels: Collection[Value] = ()
    ) -> None:
        self.heap, self.holder, self.binding = heap, holder, binding
        self._sentinels = {holder, *sentinels}
        start = heap.get(holder, binding.head)
        if binding.head_is_last and isinstance(start, Ref):
            start = heap.get(start, binding.next) or start
        self.walk = heap.chain(start, binding.next)
        # The holder may be its own sentinel, with the chain coming back to it.
        if holder in self.walk:
            del self.walk[self.walk.index(holder) :]
        self._end = heap.get(self.walk[-1], binding.next) if self.walk else start
        self.nodes = [node for node in self.walk if not self.is_sentinel(node)]

    @property
    def items(self) -> list[Value]:
        return [self.heap.get(node, self.binding.item) for node in self.nodes]

    def flaw(self) -> Flaw | None:
        """The first invariant that is broken."""
        return self.check_end() or self.check_tail() or self.check_prev() or self.check_size()

    def is_sentinel(self, node: Value) -> bool:
        if not isinstance(node, Ref):
            return False
        itemless = self.binding.has_sentinel and self.heap.get(node, self.binding.item) is None
        return itemless or node in self._sentinels

    def name(self, node: Ref) -> str:
        return str(self.heap.get(node, self.binding.item))

    def has_left(self, node: Ref) -> bool:
        """Whether a node that is not in the chain once was."""
        return True

    def pointer(self, owner: Ref, field: str) -> str:
        return field if owner == self.holder else f"{self.name(owner)}.{field}"

    def check_end(self) -> Flaw | None:
        """The chain ends, or closes if it is a ring."""
        link, end = self.binding.next, self._end
        if not self.walk:
            return None
        first, last = self.walk[0], self.walk[-1]
        if self.binding.circular:
            return None if end == first else self._wrong(last, link, first)
        if not isinstance(end, Ref) or self.is_sentinel(end):
            return None
        words = self.TO_ITSELF if end == last else self.IN_A_CYCLE
        return Flaw(words.format(pointer=self.pointer(last, link), node=self.name(end)), last, link)

    def check_tail(self) -> Flaw | None:
        """The tail is the last node, or a sentinel after it."""
        tail = self.binding.tail
        if tail is None:
            return None
        actual, last = self.heap.get(self.holder, tail), self.nodes[-1] if self.nodes else None
        trailer = self.walk[-1] if self.walk and self.is_sentinel(self.walk[-1]) else None
        if actual in (last, trailer or last) or (last is None and self.is_sentinel(actual)):
            return None
        return self._wrong(self.holder, tail, trailer or last)

    def check_prev(self) -> Flaw | None:
        """Every link back mirrors a link forwards."""
        prev, walk = self.binding.prev, self.walk
        if prev is None or not walk:
            return None
        pairs: list[tuple[Ref | None, Ref]] = list(pairwise(walk))
        if self._end == walk[0]:
            pairs.append((walk[-1], walk[0]))
        elif not self.is_sentinel(walk[0]):
            pairs.insert(0, (self.holder if self._end == self.holder else None, walk[0]))
        for before, node in pairs:
            actual = self.heap.get(node, prev)
            may_be_null = self.is_sentinel(before) and not self.binding.greets_sentinel
            if actual == before or (may_be_null and actual is None):
                continue
            if prev in self.heap.fields[node] or not self.is_sentinel(node):
                return self._wrong(node, prev, before)
        return None

    def check_size(self) -> Flaw | None:
        """The size counts the nodes."""
        size, count = self.binding.size, len(self.nodes)
        if size is None or (claimed := self.heap.get(self.holder, size)) == count:
            return None
        nodes = "1 node" if count == 1 else f"{count} nodes"
        message = f"{size} is {claimed}, but {self.binding.head} leads to {nodes}"
        return Flaw(message, self.holder, size)

    def _wrong(self, owner: Ref, field: str, right: Ref | None) -> Flaw:
        actual, pointer = self.heap.get(owner, field), self.pointer(owner, field)
        should = f"be {self.NULL}" if right is None else f"point at {self.name(right)}"
        if not isinstance(actual, Ref):
            message = f"is {self.NULL if actual is None else repr(actual)}, but should {should}"
        elif actual in self.walk or self.is_sentinel(actual):
            message = f"points at {self.name(actual)}, but should {should}"
        elif not self.has_left(actual):
            message = f"points at {self.name(actual)}, but no link forwards leads to that"
        else:
            message = f"still points at {self.name(actual)}, {self.GONE}; it should {should}"
        return Flaw(f"{pointer} {message}", owner, field)
