"""Stubs of known operations, and the failures that are only theirs."""

from collections.abc import Sequence

from wardemo.check.calls.wording import breaks_too
from wardemo.check.report import Fault, fault_at
from wardemo.check.searching.search import Failure
from wardemo.check.target import Method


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


def not_written(stub: Method, failures: Sequence[Failure]) -> Fault:
    broken = (each.cause.reading.name for each in failures if relies_on(each, stub))
    message = f"{stub.name} is not written yet.{breaks_too(list(dict.fromkeys(broken)))}"
    return fault_at(stub.file, stub.line, "unwritten", stub.name, message)
