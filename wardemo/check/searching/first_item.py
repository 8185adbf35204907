"""A constructor that may be given its first items. The search makes every instance without."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.preconditions import assumed
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import trials
from wardemo.check.report import Fault, fault_at
from wardemo.check.searching.history import differences
from wardemo.check.searching.search import Failure, Search
from wardemo.check.target import Class, Method, Run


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


def crashes_with_no_items(subject: Subject, kind: Class) -> Iterator[Fault]:
    """Each that takes a collection, and is right unless that is empty."""
    items = [subject.items.item(FIRST_ITEM + n, *subject.item_types[:1]) for n in range(3)]
    for make in kind.constructors if not (subject.make.arguments or subject.setup) else ():
        given = [p for p in make.parameters if p.required] or make.parameters[:1]
        is_one = len(given) == 1 and (given[0].use == "collection" or "[" in given[0].type)
        if is_one and not (make.is_private or assumed(make, ())):
            calls = (subject.make._replace(method=make, arguments=(e,)) for e in (items, []))
            [full], [empty] = subject.target.run([Run([call]) for call in calls])
            if full.ending == "returned" and empty.ending in ("crashed", "null") and empty.line:
                call = f"{kind.name}([])"
                message = f"{call} crashes with {empty.error}. Check for the empty case first."
                yield fault_at(empty.file, empty.line, "empty", make.name, message, [call])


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
