"""The objects that a program works on. Every write to one is noted."""

from collections.abc import Sequence
from itertools import pairwise

from wardemo.specs.spec import Spec
from wardemo.trace import Heap, Ref, Trace, Value, Write


class LabHeap(Heap):
    """It keeps `trace` told of each object. Several structures may share it, as in one film."""

    def __init__(self, spec: Spec, trace: Trace) -> None:
        super().__init__(trace)
        self.spec, self.trace = spec, trace
        self._writes: list[Write] = []

    def structure(self, items: Sequence[Value]) -> Ref:
        """A sound one that holds these items, front first, and is older than the trace."""
        binding, holder = self.spec.binding, self._allocate(self.spec.name.title())
        nodes = [self._allocate("Node") for _ in items]
        for node, item in zip(nodes, items, strict=True):
            self.fields[node] = {binding.item: item, **dict.fromkeys(binding.links)}
        for before, after in pairwise(nodes):
            self.fields[before][binding.next] = after
            if binding.prev:
                self.fields[after][binding.prev] = before
        ends = (nodes[0], nodes[-1]) if nodes else (None, None)
        self.fields[holder] = dict(zip(binding.ends, ends, strict=False))
        self.fields[holder][str(binding.size)] = len(nodes)
        self.trace.initial |= {ref: dict(self.fields[ref]) for ref in (holder, *nodes)}
        return holder

    def new_node(self, item: Value) -> Ref:
        node = self._allocate("Node")
        self.set(node, self.spec.binding.item, item)
        for link in self.spec.binding.links:
            self.set(node, link, None)
        return node

    def set(self, target: Ref, field: str, value: Value) -> None:
        fields = self.fields[target]
        self._writes.append(Write(target, field, fields.get(field), value, field not in fields))
        fields[field] = value

    def take_writes(self) -> tuple[Write, ...]:
        """Those since it was last asked."""
        writes, self._writes = tuple(self._writes), []
        return writes

    def _allocate(self, kind: str) -> Ref:
        ref = Ref(len(self.trace.classes))
        self.trace.classes[ref] = kind
        return ref
