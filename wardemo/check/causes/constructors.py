"""A constructor that crashes. No trial can show that, since each starts from an instance."""

from collections.abc import Iterator

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.preconditions import assumed
from wardemo.check.calls.subject import Subject
from wardemo.check.causes.evidence import MOST_STEPS_RECORDED, Evidence
from wardemo.check.report import Fault, fault_at
from wardemo.check.target import Class, Outcome, Request, Run, Target


def never_made(subject: Subject, kind: Class, made: Outcome) -> Evidence:
    call, make = f"{kind.name}()", subject.make.method
    what = "never finishes" if made.ending == "endless" else f"fails with {made.error.rstrip('.')}"
    place = (made.file, made.line) if made.line else (make.file, make.line)
    fault = fault_at(*place, "crash", make.name, f"{call} {what}.", [call])
    return _recorded(subject.target, subject.make, fault)


def crashes_with_no_items(subject: Subject, kind: Class) -> Iterator[Evidence]:
    """Each that takes a collection, and is right unless that is empty."""
    items = [subject.items.item(FIRST_ITEM + n, *subject.item_types[:1]) for n in range(3)]
    for make in kind.constructors if not (subject.make.arguments or subject.setup) else ():
        given = [p for p in make.parameters if p.required] or make.parameters[:1]
        is_one = len(given) == 1 and (given[0].use == "collection" or "[" in given[0].type)
        if is_one and not (make.is_private or assumed(make, subject.items)):
            calls = [subject.make._replace(method=make, arguments=(e,)) for e in (items, [])]
            [full], [empty] = subject.target.run([Run([call]) for call in calls])
            if full.ending == "returned" and empty.ending in ("crashed", "null") and empty.line:
                call = f"{kind.name}([])"
                message = f"{call} crashes with {empty.error}. Check for the empty case first."
                fault = fault_at(empty.file, empty.line, "empty", make.name, message, [call])
                yield _recorded(subject.target, calls[-1], fault)


def _recorded(target: Target, call: Request, fault: Fault) -> Evidence:
    [recorded] = target.record([Run([call])], MOST_STEPS_RECORDED)
    # It returned no instance, but its first line had one to work on.
    receiver = target.language.receiver
    own = next((step.call.arguments.get(receiver) for step in recorded.trace.steps), None)
    return Evidence(fault, recorded._replace(subject=own))
