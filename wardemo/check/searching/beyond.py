"""Looks past an adder that keeps the chain but not the size, the tail or the links back."""

from dataclasses import replace

from wardemo.check.calls.subject import Subject
from wardemo.check.searching.search import Search


def look_beyond(subject: Subject, search: Search) -> None:
    """Adds what the methods that have no use for those fields are found to do."""
    stopped, shape = search.stopped_by, subject.shape
    fields = {trial.flaw.field for trial in stopped if trial.flaw and trial.holds_right_items}
    if not fields or shape is None or shape.binding.next in fields:
        return
    prev, tail, size = (
        None if field in fields else field
        for field in (shape.binding.prev, shape.binding.tail, shape.binding.size)
    )
    binding = shape.binding._replace(prev=prev, tail=tail, size=size)
    adders = {trial.reading for trial in stopped if trial.holds_right_items}
    readings = [
        reading
        for reading in subject.readings
        if reading in adders or fields.isdisjoint(subject.items.all_uses(reading.method))
    ]
    further = Search(replace(subject, shape=shape._replace(binding=binding), readings=readings))
    known = {failure.cause.reading.method for failure in search.failures}
    search.failures += [f for f in further.failures if f.cause.reading.method not in known]
    search.tested |= further.tested
