"""A structure as text, for those who cannot see the picture."""

from wardemo.diagram.staging import Lane
from wardemo.trace import Heap, Ref

NO_ITEM = "–"  # a sentinel's


def item_text(heap: Heap, node: Ref, field: str) -> str:
    value = heap.fields[node].get(field)
    return NO_ITEM if value is None else str(value)


def read_aloud(lane: Lane, heap: Heap) -> str:
    """Forwards, and backwards too where that tells a different story."""
    binding, fields = lane.binding, heap.fields
    ends = [fields[lane.ref].get(anchor) for anchor in binding.ends]
    forwards = heap.chain(ends[0], binding.links[0])
    reading = _read(heap, forwards, binding.item, binding.links[0])
    words = f"{lane.name}, from {binding.ends[0]}: {reading}."
    if len(binding.links) == len(ends) == 2:
        back = binding.links[1]
        if [*[fields[node].get(back) for node in forwards], ends[1]] != [None, *forwards]:
            backwards = _read(heap, heap.chain(ends[1], back), binding.item, back)
            words += f" Backwards from {binding.ends[1]}: {backwards}."
    return words


def _read(heap: Heap, chain: list[Ref], item: str, link: str) -> str:
    if not chain:
        return "empty"
    values = [heap.fields[node].get(item) for node in chain]
    words = " ".join([NO_ITEM if value is None else f"{value}" for value in values])
    end = heap.get(chain[-1], link)
    return f"{words}, then back to {item_text(heap, end, item)}" if type(end) is Ref else words
