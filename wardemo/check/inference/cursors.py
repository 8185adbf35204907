"""Which field, if any, marks the current node of a list."""

from collections.abc import Sequence

from wardemo.check.calls.link_names import CURSOR
from wardemo.check.calls.subject import Subject
from wardemo.check.target import Outcome
from wardemo.trace import Ref


def cursor_of(subject: Subject, filled: Sequence[Outcome]) -> str:
    """One that the adders set and that is named so, or that a method only puts at the head."""
    fields = [pair for outcome in filled for pair in outcome.own_fields.items()]
    named = [name for name, value in fields if isinstance(value, Ref) and CURSOR.search(name)]
    binding = subject.shape and subject.shape.binding
    if named or not binding:
        return next(iter(named), "")
    pointers = {name for name, value in fields if isinstance(value, Ref | None)} - {*binding.ends}
    movers = (m for m in subject.items.methods if binding.head in m.reads and not m.parameters)
    moved = (name for m in movers if binding.next not in m.uses for name in m.writes & pointers)
    return min(moved, default="")
