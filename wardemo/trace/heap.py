"""Rebuilds the objects of a trace, write by write."""

from collections import defaultdict
from collections.abc import Iterable

from wardemo.trace.events import Deletion, Ref, Trace, Value, Variables, Write


class Heap:
    """The fields of every traced object, as they stood at the start of `trace`."""

    def __init__(self, trace: Trace) -> None:
        self.fields: defaultdict[Ref, Variables] = defaultdict(dict)
        for ref, fields in trace.initial.items():
            self.fields[ref] = dict(fields)

    def apply(self, writes: Iterable[Write]) -> None:
        for write in writes:
            self.fields[write.target][write.field] = write.new
            if type(write) is Deletion:
                del self.fields[write.target][write.field]

    def get(self, target: Ref, field: str) -> Value:
        return self.fields[target].get(field)

    def chain(self, start: Value, link: str) -> list[Ref]:
        """The nodes met by following `link` from `start`, up to None or the first repeat."""
        seen: dict[Ref, None] = {}
        fields = self.fields
        while type(start) is Ref and start not in seen:
            seen[start] = None
            start = fields[start].get(link)
        return list(seen)
