"""A constructor that may be given its first items. The search makes every instance without."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import trials
from wardemo.check.searching.history import differences
from wardemo.check.searching.search import Failure, Search
from wardemo.check.target import Class, Method


def try_with_a_first_item(subject: Subject, kind: Class, search: Search) -> None:
    """Adds a call that fails for a field which that constructor leaves unlike an adder."""
    is_plain = not (subject.start or subject.setup or subject.make.arguments or subject.lead)
    if is_plain and subject.adder and not search.failures:
        for make in filter(partial(_takes_an_item, subject), kind.constructors):
            item = subject.items.item(FIRST_ITEM, make.parameters[0].type)
            call = subject.make._replace(method=make, arguments=(item,))
            started = replace(subject, make=call, start=[FIRST_ITEM])
            if failure := next(_failures(subject, started), None):
                search.failures.append(failure)


def _takes_an_item(subject: Subject, make: Method) -> bool:
    is_alone = not any(each.required for each in make.parameters[1:])
    fits = any(each.type in ("", *subject.item_types) for each in make.parameters[:1])
    return fits and is_alone and not make.is_private


def _failures(plain: Subject, started: Subject) -> Iterator[Failure]:
    [[made]] = started.target.run([started.run([], 0)])
    [added] = trials(plain, [plain.filling([0])])
    chain = started.chain(made.heap, made.subject, started.start)
    # The number may have been a capacity.
    if not (made.ending == "returned" and chain and added.chain and chain.items == started.start):
        return
    flaws = list(differences(chain, added.chain, f"when {added.reading.name} adds that item"))
    failures = Search(started).failures if flaws else []
    for failure in sorted(failures, key=lambda each: each.trial.holds_right_items):
        trial = failure.trial
        for flaw in flaws:
            if started.items.is_read_by(trial.reading.method, flaw.field):
                started.inborn = flaw
                yield Failure(trial, trial)
