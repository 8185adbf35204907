"""Two instances with one chain between them. The search misses that: it only ever makes one."""

from collections.abc import Iterator

from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import trials
from wardemo.check.target import Run

_ADVICE = {"java": "A static field", "python": "A class's own variable, or a default argument,"}


def note_on_sharing(subject: Subject) -> Iterator[str]:
    """It is no fault, since many programs only ever need one."""
    adder = subject.adder
    if not (adder and subject.shape) or adder.method.kind == "static" or adder.into:
        return
    [filled] = trials(subject, [subject.filling((1, 2))])
    if filled.kind or filled.excused or subject.start:
        return
    calls = filled.run.requests
    [[*_, second]] = subject.target.run([Run([*calls, subject.make], len(calls))])
    if second.ending != "returned":
        return
    old, new = (subject.chain(second.heap, e, filled.known) for e in (second.subject, second.value))
    name = subject.make.method.owner
    if new and new.items == filled.expected:
        seen = f"a second {name} starts out with the first one's items"
    elif old and not old.items:
        seen = f"making a second {name} empties the first"
    else:
        return
    why = f"{_ADVICE[subject.target.language.name]} is shared by every instance."
    yield f"Only one can be used at a time: {seen}. {why}"
