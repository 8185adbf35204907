"""Gives a copy that a faulty call makes a place of its own, beside the original."""

from dataclasses import replace
from typing import NamedTuple

from wardemo.check.report import Fault
from wardemo.diagram.geometry import Screen
from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.layout.survey import reachable
from wardemo.diagram.staging import Staging
from wardemo.diagram.storyboard import Storyboard
from wardemo.trace import Heap, Ref, Trace

_HARMS_THE_ORIGINAL = ("lost", "items", "cycle")


class Copy(NamedTuple):
    """In this `trace` the last call is the copy's, since new nodes stand with a call's subject."""

    ref: Ref
    trace: Trace
    original: Structure
    fault: Fault

    def staging(self, screen: Screen) -> Staging:
        """The one that goes wrong gets the room for long arrows."""
        both = [self.original._replace(ref=self.ref, name="The copy"), self.original]
        is_harmed = self.fault.kind in _HARMS_THE_ORIGINAL
        return Layout(self.trace, screen).compared(*both[:: -1 if is_harmed else 1])

    def bring_on(self, board: Storyboard, screen: Screen) -> None:
        """Until it is made, the original has the stage to itself."""
        alone = Layout(self.trace, screen).lone(self.original, faulty=True)
        board.cuts = {0: alone, self.trace.operations[-1].first: board.chapters[0].staging}
        board.trace = self.trace


def copy_in(trace: Trace, original: Structure, fault: Fault) -> Copy | None:
    """Another of its class that the last call builds or returns, with nodes of its own."""
    if not trace.operations:
        return None
    *earlier, last = trace.operations
    heap = Heap(trace)
    heap.apply(trace.writes)
    for ref in (each for each in (last.subject, last.result) if isinstance(each, Ref)):
        is_alike = ref != original.ref and trace.classes[ref] == trace.classes[original.ref]
        # A class may be its own node.
        is_alike = is_alike and original.linked.binding.next not in heap.fields[ref]
        parts = [ref, *reachable(ref, original.linked, heap)] if is_alike else []
        if parts and all(trace.made.get(each, -1) >= last.first for each in parts):
            its_own = last._replace(call=replace(last.call, arguments={"": ref}))
            return Copy(ref, replace(trace, operations=[*earlier, its_own]), original, fault)
    return None
