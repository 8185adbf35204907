"""Which field, if any, is held to the number of items."""

import re

from wardemo.check.links import follow
from wardemo.check.subject import Subject
from wardemo.check.target import Class, Outcome
from wardemo.specs.effects import ADDS, REMOVALS, SIZE, Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, spelling
from wardemo.trace import Ref

_SIZE_NAME = re.compile("(?!mod).*(size|length|len|count|counter)|n|height|num.*")


def bind_counter(subject: Subject, kind: Class, made: Outcome) -> None:
    """One that the size method reads or, with no such method, that adds and removals both keep."""
    shape = subject.shape
    holder = shape and follow(made.heap, made.subject, shape.binding.path)
    if shape is None or not isinstance(holder, Ref):
        return
    inner = subject.items.named(made.classes[holder])
    methods = (*kind.methods, *(inner.methods if inner else ()))

    def used_by(*wanted: Effect) -> set[str]:
        meant = {reading.method for reading in subject.readings if reading.effect in wanted}
        meant |= {method for method in methods if set(promised(method.name, LIST)) & set(wanted)}
        names = {name for method in meant for name in (method.name, *method.uses)}
        return names | {name for method in methods if method.name in names for name in method.uses}

    used = used_by(SIZE) or used_by(*ADDS) & used_by(*REMOVALS)
    for name, value in made.heap.fields[holder].items():
        named = _SIZE_NAME.fullmatch(spelling(subject.target.language.written(name)))
        if named and name in used and type(value) is int and value == len(subject.start):
            subject.shape = shape._replace(binding=shape.binding._replace(size=name))
            return
