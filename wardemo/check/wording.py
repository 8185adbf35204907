"""The invariants, and the items that a chain should hold, in a student's words."""

from collections.abc import Collection, Sequence

from wardemo.languages import Language
from wardemo.specs.invariants import Chain, Flaw
from wardemo.specs.spec import Binding
from wardemo.trace import Heap, Ref, Value


def show_items(items: Sequence[object]) -> str:
    return " ".join(map(str, items)) or "nothing"


class StudentChain(Chain):
    """With sentinels, any node whose item is not among `items` is one."""

    TO_ITSELF = "{pointer} points at itself, so the chain never ends"
    IN_A_CYCLE = "{pointer} points back at {node}, so the chain never ends"
    GONE = "which is no longer in the chain"

    def __init__(
        self,
        heap: Heap,
        holder: Ref,
        binding: Binding,
        items: Collection[Value],
        language: Language,
    ) -> None:
        self._known, self._written, self.NULL = items, language.written, language.null
        super().__init__(heap, holder, binding)

    def is_sentinel(self, node: Value) -> bool:
        return isinstance(node, Ref) and (
            node == self.holder
            or (
                self.binding.has_sentinel
                and self.heap.get(node, self.binding.item) not in self._known
            )
        )

    def name(self, node: Ref) -> str:
        return "the sentinel" if self.is_sentinel(node) else f"node {super().name(node)}"

    def pointer(self, owner: Ref, field: str) -> str:
        field = self._written(field)
        return field if owner == self.holder else f"{self.name(owner)}'s {field}"

    def check_items(self, model: Sequence[Value]) -> Flaw | None:
        binding, items = self.binding, self.items
        model = list(model[::-1] if binding.reversed else model)
        if items == model:
            return None
        differ = (n for n, (a, b) in enumerate(zip(items, model, strict=False)) if a != b)
        same = next(differ, min(len(model), len(items)))
        before = [node for node in self.walk[:1] if self.is_sentinel(node)] + self.nodes[:same]
        blamed = (before[-1], binding.next) if before else (self.holder, binding.head)
        message = (
            f"following {self._written(binding.next)} from {self._written(binding.head)} gives "
            f"{show_items(items)}, but should give {show_items(model)}"
        )
        if lost := [item for item in model if item not in items]:
            message += f": nothing leads to {show_items(lost)}"
        return Flaw(message, *blamed)
