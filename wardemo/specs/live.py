"""Holds a live structure to its spec."""

from wardemo.errors import InvariantError
from wardemo.specs.invariants import Chain
from wardemo.specs.spec import Spec
from wardemo.trace import Heap, Trace
from wardemo.trace.objects import Objects


def verify(structure: object, spec: Spec) -> None:
    """Raise InvariantError, naming the first invariant that is broken."""
    objects = Objects()
    holder = objects.ref(structure)
    if flaw := Chain(Heap(Trace(initial=objects.first_seen)), holder, spec.binding).flaw():
        raise InvariantError(flaw.message)
