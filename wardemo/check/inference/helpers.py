"""Methods that serve other methods, which may do the checking and the counting for them."""

import re
from collections.abc import Sequence

from wardemo.check.calls.answers import gives_no_text
from wardemo.check.calls.excuses import counts_the_sentinel
from wardemo.check.calls.keyboard import READS
from wardemo.check.calls.readings import UNKNOWN
from wardemo.check.calls.trial import Trial
from wardemo.check.target import Method
from wardemo.specs import effects
from wardemo.trace import Ref


def helpers_among(methods: Sequence[Method]) -> set[str]:
    """The names that its methods use, other than a menu or a demonstration, which use them all."""
    menu = re.compile("main|run|.*(menu|test|demo|driver).*", re.IGNORECASE)
    names = {method.name for method in methods}
    users = (
        method
        for method in methods
        if not menu.fullmatch(method.name)
        if len(names & set(method.uses)) < 4 or not any(map(READS.fullmatch, method.uses))
        if method.parameters or len(names & set(method.uses)) < max(6, len(names) / 2)
    )
    # It is an item's `equals` that they call.
    return {name for method in users for name in method.uses if name != method.name} - {"equals"}


def is_left_to_callers(failed: Trial, methods: Sequence[Method], helpers: set[str]) -> bool:
    """Whether this is a helper, and what it failed to do is no job of its own."""
    reading, field = failed.reading, failed.flaw and failed.flaw.field
    is_the_nodes = failed.subject.items.has_a_twin_in_the_node(reading.method)
    is_called = reading.name in helpers and not is_the_nodes
    is_called |= "node" in reading.roles and reading.name in reading.method.uses
    may_be_left = failed.kind == "size" or ("head" in reading.roles and reading.effect.changes)
    if not (is_called or (may_be_left and _is_overloaded(reading.method, methods))):
        return False
    if reading.effect is effects.CLEAR and reading.promised:
        return False
    if failed.kind == "size" and field not in reading.method.uses:
        return all(field in m.writes for m in methods if reading.name in m.uses)
    if failed.kind in ("lost", "items") and _never_meets_an_end(failed):
        return True
    if reading.effect in effects.ADDS and (_only_finds_the_place(failed) or _only_starts(failed)):
        return True
    if reading.effect is effects.READ:
        return reading.is_guess
    is_a_step = "node" in reading.roles or (
        _is_overloaded(reading.method, methods) and not reading.into
    )
    if is_a_step and {"node", "head"} & set(reading.roles) and reading.name in reading.method.uses:
        return True  # it is one step of a recursion along the chain
    if counts_the_sentinel(failed):
        return True
    if reading.effect is effects.FIND and failed.is_futile and failed.kind == "answer":
        return isinstance(failed.outcome.value, Ref)  # the node at which it stopped
    return reading.effect is not UNKNOWN and not (reading.promised or gives_no_text(failed))


def leaves_the_tail_to_us(failed: Trial) -> bool:
    """It works on any chain, so whoever hands it the head must mend the tail."""
    tail = failed.chain and failed.chain.binding.tail
    is_of_the_tail = failed.kind == "link" and failed.flaw and failed.flaw.field == tail
    is_static = failed.reading.method.kind == "static" and "head" in failed.reading.roles
    if not ((failed.reading.into or is_static) and is_of_the_tail):
        return False
    return tail not in failed.subject.items.all_uses(failed.reading.method)


def counts_on_main(failed: Trial) -> bool:
    """Its answer goes by a number that only `main` keeps up."""
    methods = failed.subject.items.methods
    by_main = {name for method in methods if method.name == "main" for name in method.writes}
    by_main -= {name for method in methods if method.name != "main" for name in method.writes}
    numbers = {name for name, value in failed.outcome.own_fields.items() if type(value) is int}
    return failed.kind == "answer" and bool(by_main & numbers & failed.reading.method.reads)


def _only_finds_the_place(failed: Trial) -> bool:
    """It returns a node, and has no line that could link one in."""
    items, method = failed.subject.items, failed.reading.method
    written = {name for each in items.with_callees(method) for name in each.writes}
    pointers = (*failed.chain.binding.links, *failed.chain.binding.ends) if failed.chain else ()
    return bool(pointers) and items.is_node_type(method.returns) and written.isdisjoint(pointers)


def _only_starts(failed: Trial) -> bool:
    """It makes a chain of one, for an adder with the same job that calls it when there is none."""
    own, chain = failed.reading, failed.chain
    twins = (r.method for r in failed.subject.readings if r.effect is own.effect and r != own)
    is_alone = chain is not None and chain.items == [failed.action.values[-1]]
    return is_alone and any(own.name in each.uses and each.writes for each in twins)


def _never_meets_an_end(failed: Trial) -> bool:
    """Given only an item, it cannot be meant for this chain: it counts, or builds another."""
    subject, reading = failed.subject, failed.reading
    ends = failed.chain.binding.ends if failed.chain else ()
    is_handed = {"self", "head", "left", "right"} & set(reading.roles)
    return not (is_handed or set(ends) & set(subject.items.all_uses(reading.method)))


def _is_overloaded(own: Method, methods: Sequence[Method]) -> bool:
    """By a method that calls it."""
    return any(own.name in m.uses for m in methods if m.name == own.name and m != own)
