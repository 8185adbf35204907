"""Looks through a trace beforehand, to see how much room a structure will need."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple, TypeAlias

from wardemo.diagram.layout import text
from wardemo.diagram.staging import in_slot_order, is_stacked
from wardemo.specs.array_stack import ArraySpec
from wardemo.specs.spec import Binding, Spec
from wardemo.trace import Heap, Ref, Trace, Value, Write

_TRACKS_FOR_ANY_KNOT = 7


Where: TypeAlias = frozenset[int] | None
ANYWHERE: Where = None
NOWHERE: Where = frozenset()


class Structure(NamedTuple):
    """An object in a trace, the name to write over it, and its kind."""

    ref: Ref
    name: str
    spec: Spec | ArraySpec
    spoken: str = ""  # its name when the picture is put into words, if that differs

    @property
    def linked(self) -> Spec:
        assert isinstance(self.spec, Spec)
        return self.spec


class Needs(NamedTuple):
    slots: int
    longest: float = text.CARD  # item, in ems
    lead: int = 0  # slots before the first node
    tracks: int = 0  # long arrows side by side
    knots: Where = ANYWHERE  # the slots that need those
    perches: Where = NOWHERE  # the slots behind which a node is born in the middle


class Stretch(NamedTuple):
    """The steps from the start of one operation, or chapter, to the next."""

    first: int
    subject: Value
    writes: list[Write]


def stretches(trace: Trace, starts: Iterable[int] = (0,)) -> Iterator[Stretch]:
    subjects: dict[int, Value] = dict.fromkeys(starts)
    subjects |= {operation.first: operation.subject for operation in trace.operations}
    writes = [step.writes for step in trace.steps]
    for first, end in pairwise([*sorted(subjects), len(writes)]):
        yield Stretch(first, subjects[first], list(chain.from_iterable(writes[first:end])))


def nodes_in(writes: Sequence[Write], binding: Binding) -> list[Ref]:
    """The nodes that these writes fill or point at, in order."""
    fields, pointers = (binding.item, *binding.links), binding.links + binding.ends
    nodes = {}
    for write in writes:
        if write.field in fields:
            nodes[write.target] = True
        if type(write.new) is Ref and write.field in pointers:
            nodes[write.new] = True
    return list(nodes)


def reachable(ref: Ref, spec: Spec, heap: Heap) -> list[Ref]:
    """The chain in slot order, and then whatever else the structure leads to."""
    nodes = in_slot_order(ref, spec, heap)
    seen = {ref, *nodes}
    for holder in chain([ref], nodes):
        for field in spec.binding.ends if holder == ref else spec.binding.links:
            if type(node := heap.get(holder, field)) is Ref and node not in seen:
                seen.add(node)
                nodes.append(node)
    return nodes


def items_in(trace: Trace, fields: Iterable[str]) -> set[Value]:
    fields = set(fields)
    items = {w.new for step in trace.steps for w in step.writes if w.field in fields}
    return items | {old.get(field) for old in trace.initial.values() for field in fields}


def survey(trace: Trace, ref: Ref, spec: Spec, *, faulty: bool) -> Needs:
    """Follows the chain along an endless row, as order.py will along a real one."""
    old = reachable(ref, spec, Heap(trace))
    ever, peak, tracks = set(old), len(old), 0
    at_first = len(old)
    start, low, high = 0, 0, len(old)
    knots: set[int] = set()
    perches: set[int] = set()
    for new, touched in _changes(trace, ref, spec):
        places = {node: start + n for n, node in enumerate(old)}
        kept = [node for node in new if node in places]
        between = new[new.index(kept[0]) : new.index(kept[-1]) + 1] if kept else []
        hops = [
            places[b] - places[a] if {a, b} <= places.keys() else 0 for a, b in pairwise(between)
        ]
        if any(hop != 1 for hop in hops):
            tracks = max(tracks, 3, 1 + 2 * sum(abs(hop) != 1 for hop in hops))
            knots |= {place for node, place in places.items() if node in touched or node not in new}
            if between != kept:
                perches |= {
                    places[a] for a, b in pairwise(between) if a in places and b not in places
                }
                knots.add(start + len(old))  # where it is born if there is no room for a perch
        else:
            start = places[kept[0]] - new.index(kept[0]) if kept else 0
        ever |= touched
        old, peak = new, max(peak, len({*old, *new, *touched}))
        low, high = min(low, start), max(high, start + len(new))
    if faulty:
        grows = len(ever) > at_first and not is_stacked(spec)
        needs = Needs(len(ever), lead=-low, tracks=_TRACKS_FOR_ANY_KNOT)
        return needs._replace(perches=ANYWHERE) if grows else needs
    # A queue creeps along. It is given some way to go, and moves back when it gets to the end.
    slots = max(peak, min(high - low, max(6, peak + 2)))
    needs = Needs(slots, lead=-low, tracks=min(tracks, 9), perches=ANYWHERE if perches else NOWHERE)
    if spec.binding.circular or spec.binding.has_sentinel:
        return needs._replace(tracks=_TRACKS_FOR_ANY_KNOT)
    if slots < high - low:
        return needs
    known = [frozenset(place - low for place in places) for places in (knots, perches)]
    return needs._replace(knots=known[0], perches=known[1])


def _changes(trace: Trace, ref: Ref, spec: Spec) -> Iterator[tuple[list[Ref], set[Ref]]]:
    """After each operation that may have relinked it: the structure's nodes, and those touched."""
    heap, pointers = Heap(trace), spec.binding.links + spec.binding.ends
    old = reachable(ref, spec, heap)
    for stretch in stretches(trace):
        heap.apply(stretch.writes)
        if any(write.field in pointers for write in stretch.writes) or stretch.subject is None:
            new = reachable(ref, spec, heap)
            if new != old or stretch.subject in (ref, None):
                yield new, {*nodes_in(stretch.writes, spec.binding), *(set(new) - set(old))} - {ref}
            old = new


def arrays_of(trace: Trace, ref: Ref, spec: ArraySpec) -> dict[Ref, int]:
    """The length of each array that the structure uses, in order."""
    heap, writes = Heap(trace), trace.writes
    arrays = [heap.get(ref, spec.cells)]
    arrays += [write.new for write in writes if (write.target, write.field) == (ref, spec.cells)]
    heap.apply(writes)
    return {each: int(str(heap.get(each, "length"))) for each in arrays if type(each) is Ref}
