"""Which field, if any, is held to the number of items."""

import re
from collections.abc import Sequence

from wardemo.check.calls.links import follow
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial
from wardemo.check.target import Class, Method, Outcome
from wardemo.specs.effects import ADDS, IS_EMPTY, REMOVALS, SIZE, Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, spelling
from wardemo.trace import Ref

SIZE_NAME = re.compile("(?!mod).*(size|length|len|count|counter)|n|height|num.*|sz|cnt|qtde?|tam")


def bind_counter(subject: Subject, kind: Class, made: Outcome) -> None:
    """One that the size method reads or, with no such method, that adds or removals keep.

    One in which the size method does its sums is no counter.
    """
    shape = subject.shape
    holder = shape and follow(made.heap, made.subject, shape.binding.path)
    if shape is None or not isinstance(holder, Ref):
        return
    inner = subject.items.named(made.classes[holder])
    methods = (*kind.methods, *(inner.methods if inner else ()))

    def doing(*wanted: Effect) -> list[Method]:
        """With the methods that they call."""
        meant = {reading.method for reading in subject.readings if reading.effect in wanted}
        meant |= {method for method in methods if set(promised(method.name, LIST)) & set(wanted)}
        called = {name for method in meant for name in method.uses}
        return [method for method in methods if method in meant or method.name in called]

    def used_by(*wanted: Effect) -> set[str]:
        return {name for method in doing(*wanted) for name in method.uses}

    others = (m for m in subject.items.methods if m not in doing(*ADDS))
    read = {name for method in others for name in method.reads}
    # What only an adder reads may be a serial number, unless its name says otherwise.
    read |= {name for m in doing(*ADDS) for name in m.reads if re.search("(?i)size|len", name)}
    kept = used_by(*ADDS) | {name for method in doing(*REMOVALS) for name in method.writes & read}
    used = used_by(SIZE) or (kept & (used_by(*REMOVALS) | read)) | used_by(IS_EMPTY)
    if shape.binding.next in used:  # the size method walks, but others may go by a counter
        tests = {name for method in methods for name in method.reads}
        used |= {name for method in doing(*ADDS) for name in method.writes & tests}
    used -= {name for method in doing(SIZE) for name in method.writes}
    if shape.binding.path:  # one that wraps a list may have no use for that list's size
        used = {n for n in used if any(subject.items.is_read_by(m, n) for m in kind.methods)}
    numbers = {name for name, value in made.heap.fields[holder].items() if type(value) is int}
    if len(numbers & used_by(SIZE)) > 1 and shape.binding.next not in used:
        return  # it may be their sum
    fill = subject.filling((1, 2, 3))
    [[*_, filled]] = subject.target.run([subject.run(fill, len(fill))])
    for name, value in made.heap.fields[holder].items():
        named = bool(SIZE_NAME.fullmatch(spelling(subject.target.language.written(name))))
        then = follow(filled.heap, filled.subject, (*shape.binding.path, name))
        counts = name in used_by(SIZE, IS_EMPTY) and then == len(subject.start) + len(fill)
        starts_right = type(value) is int and value == len(subject.start)
        named = named and then not in subject.models(fill)[-1]  # it may keep what was typed
        if (named or counts) and name in used and starts_right:
            subject.shape = shape._replace(binding=shape.binding._replace(size=name))
            return


def only_counts(method: Method) -> bool:
    named = all(SIZE_NAME.fullmatch(spelling(name)) for name in method.uses)
    return named and len(method.uses) == 1 and method.uses[0] in method.writes


def unbind_if_unused(subject: Subject, failed: Sequence[Trial]) -> bool:
    """A counter that nothing reads may be forgotten. One that is always kept must be right."""
    wrong = [trial for trial in failed if trial.kind == "size"]
    if not wrong or subject.shape is None:
        return False
    binding = subject.shape.binding
    path = (*binding.path, binding.size or "")
    changed = (follow(t.outcome.heap, t.outcome.subject, path) != len(t.items) for t in wrong)
    if subject.items.is_read(binding.size) or all(changed):
        return False
    subject.shape = subject.shape._replace(binding=binding._replace(size=None))
    return True
