"""A structure as text, for those who cannot see the picture."""

from collections.abc import Container

from wardemo.diagram.staging import Lane
from wardemo.trace import Heap, Ref

_NO_ITEM = "–"  # a sentinel's


def item_text(heap: Heap, node: Ref, field: str, face_down: Container[Ref]) -> str:
    value = heap.fields[node].get(field)
    if node in face_down:
        return "(face down)"
    return _NO_ITEM if value is None else "obj" if type(value) is Ref else str(value)


def read_aloud(lane: Lane, heap: Heap, forwards: list[Ref], face_down: Container[Ref]) -> str:
    """Forwards, and backwards too where that tells a different story."""
    binding, fields = lane.binding, heap.fields

    reading = _read(heap, forwards, binding.item, binding.next, face_down)
    words = f"{lane.name}, from {binding.head}: {reading}."
    if binding.prev and binding.tail:
        tail = heap.get(lane.ref, binding.tail)
        if [*[fields[node].get(binding.prev) for node in forwards], tail] != [None, *forwards]:
            chain = heap.chain(tail, binding.prev)
            backwards = _read(heap, chain, binding.item, binding.prev, face_down)
            words += f" Backwards from {binding.tail}: {backwards}."
    return words


def _read(heap: Heap, chain: list[Ref], item: str, link: str, face_down: Container[Ref]) -> str:
    if not chain:
        return "empty"
    values = [heap.fields[node].get(item) for node in chain]
    if face_down or set(map(type, values)) != {str}:
        values = [item_text(heap, node, item, face_down) for node in chain]
    words = " ".join(map(str, values))
    end = heap.get(chain[-1], link)
    if type(end) is Ref:
        words += f", then back to {item_text(heap, end, item, face_down)}"
    return words
