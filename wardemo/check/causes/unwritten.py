"""Stubs of known operations, and the failures that are only theirs."""

import re
from collections.abc import Iterator, Sequence

from wardemo.check.calls.items import Items
from wardemo.check.calls.wording import breaks_too, listed
from wardemo.check.report import Fault, fault_at
from wardemo.check.searching.search import Failure
from wardemo.check.target import Class, Method

_METHOD = re.compile(r"\s+def (\w+)\(self\b")


def relies_on(failure: Failure, stub: Method) -> bool:
    trial = failure.cause
    iterates = stub.name in ("__iter__", "iterator") and "iterator" in trial.outcome.error.lower()
    # A field may have its name.
    callers = trial.subject.items.with_callees(trial.reading.method)
    is_called = any(stub.name in each.uses for each in callers)
    is_called &= stub.name not in trial.outcome.own_fields or any(
        (term.kind, term.word) == ("call", stub.name)
        for each in callers
        if each.name != stub.name
        for term in trial.subject.terms_of(each)
    )
    methods = trial.subject.items.methods
    # It may be an overload that it calls.
    is_called &= all(m.is_stub for m in methods if (m.owner, m.name) == (stub.owner, stub.name))
    return stub.name != trial.reading.name and (iterates or is_called)


def buried(kind: Class, items: Items) -> Iterator[Fault]:
    """Python methods that are indented into the constructor."""
    for make in kind.constructors:
        found = ((n, _METHOD.match(text)) for n, text in items.lines_of(make).items())
        names = {n: each[1] for n, each in found if each and n > make.line}
        for line in [*names][:1]:
            message = f"{kind.name} has no {listed([*names.values()])}: each def that is indented"
            message += " inside __init__ is only a function of that call."
            yield fault_at(make.file, line, "missing", names[line], message)


def not_written(stub: Method, failures: Sequence[Failure]) -> Fault:
    broken = (each.cause.reading.name for each in failures if relies_on(each, stub))
    message = f"{stub.name} is not written yet.{breaks_too(list(dict.fromkeys(broken)))}"
    return fault_at(stub.file, stub.line, "unwritten", stub.name, message)
