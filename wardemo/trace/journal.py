"""Collects the writes of a recording, until a step takes them."""

from collections.abc import Iterable

from wardemo.trace.events import Deletion, Ref, Trace, Variables, Write
from wardemo.trace.instrument import fields_of
from wardemo.trace.objects import Objects


class Journal:
    def __init__(self, trace: Trace, objects: Objects) -> None:
        self._trace, self._objects = trace, objects
        self._fields: dict[Ref, Variables] = {}
        self._writes: list[Write] = []

    def before_write(self, target: object) -> None:
        ref = self._objects.ref(target)
        if ref not in self._fields:
            self._fields[ref] = dict(self._trace.initial.get(ref, ()))
            if not self._fields[ref]:
                self._trace.made[ref] = len(self._trace.steps)

    def after_write(self, target: object, field: str, value: object) -> None:
        refs = self._objects.refs
        ref = refs[id(target)]
        fields = self._fields[ref]
        new = refs.get(id(value)) or self._objects.value(value)
        self._writes.append(Write(ref, field, fields.get(field), new, field not in fields))
        fields[field] = new

    def after_delete(self, target: object, field: str) -> None:
        ref = self._objects.ref(target)
        if field in self._fields[ref]:  # a property's deleter removes the real field
            self._writes.append(Deletion(ref, field, self._fields[ref].pop(field), None, False))

    def catch_up(self, roots: Iterable[object]) -> None:
        """Note as writes whatever has changed unheard, in all that these lead to."""
        found = {id(root): root for root in roots}
        queue = list(found.values())
        for target in queue:
            self.before_write(target)
            known = self._fields[self._objects.ref(target)]
            for field, value in fields_of(target).items():
                if field not in known or known[field] != self._objects.value(value):
                    self.after_write(target, field, value)
                if id(value) in self._objects.refs and id(value) not in found:
                    queue.append(found.setdefault(id(value), value))

    def take(self) -> tuple[Write, ...]:
        writes = tuple(self._writes)
        self._writes.clear()
        return writes
