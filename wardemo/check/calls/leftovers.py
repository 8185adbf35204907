"""Pointers that are wrong, mostly with one item or none, and do no harm unless they are read."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from wardemo.check.calls.link_names import HEAD, TAIL
from wardemo.check.calls.links import Shape, follow
from wardemo.check.calls.wording import StudentChain
from wardemo.check.target import Method, Outcome, source_of
from wardemo.languages.terms import NOTHING, Term, read_term
from wardemo.specs.invariants import Flaw
from wardemo.specs.spec import Binding
from wardemo.trace import Ref, Value

if TYPE_CHECKING:
    from wardemo.check.calls.subject import Subject
    from wardemo.check.calls.trial import Trial


def on_emptying(trial: Trial, chain: StudentChain, wrong: Flaw | None) -> Flaw | None:
    """An end is gone; or one end, or the size, says that it is empty, and the rest is as it was."""
    binding, holder = chain.binding, chain.holder
    for end in binding.ends:
        if end not in chain.heap.fields[holder] and trial.items:
            return Flaw(f"{chain.pointer(holder, end)} no longer exists", holder, end)
    if not wrong and trial.reading.effect.changes and (opened := chain.check_ring()):
        return opened
    if binding.has_sentinel:
        is_lost = trial.reading.effect.changes and not chain.walk
        tail = binding.tail and chain.heap.get(holder, binding.tail)
        is_stale = tail and tail not in chain.walk and not wrong
        if is_stale and not (is_lost or trial.subject.strict):
            return chain.check_tail() or _cut_off_trailer(trial, chain, tail)
        return _no_sentinel(chain) if is_lost else None
    if trial.subject.strict:
        return None
    if wrong:
        counts_none = binding.size and chain.heap.get(holder, binding.size) == 0
        has_no_tail = binding.tail and chain.heap.get(holder, binding.tail) is None
        return wrong if counts_none or has_no_tail else None
    return chain.check_tail()


def after_an_unknown_call(trial: Trial, chain: StudentChain) -> Flaw | None:
    """It found the structure empty or may have emptied it, and the size says that it is."""
    size = chain.binding.size
    counts_none = size is not None and chain.heap.get(chain.holder, size) == 0
    is_stale = len(trial.items) < 2 and set(chain.items) <= trial.known
    return chain.check_items([]) if counts_none and is_stale else None


def unset_tail(trial: Trial, chain: StudentChain) -> Flaw | None:
    """Some lists get their tail with their second item."""
    tail = chain.binding.tail
    is_unset = tail is not None and chain.heap.get(chain.holder, tail) is None
    may_be = len(chain.walk) == 1 and not trial.subject.strict
    return chain.check_tail() if is_unset and may_be else None


def with_a_forgotten_tail(
    shape: Shape | None, users: Sequence[Method], filled: Sequence[Outcome]
) -> Shape | None:
    """No snapshot shows a tail that these mention, and that no adder sets beside the head."""
    if shape is None or shape.binding.tail or shape.binding.path or shape.binding.head_is_last:
        return shape
    head, used = shape.binding.head, {name for user in users for name in user.reads | user.writes}
    names = sorted(n for n in used if TAIL.search(n) or (head, n) == ("left", "right"))
    started = [each.own_fields for each in filled if each.own_fields.get(head)] or [{}]
    unset = (name for name in names if all(each.get(name, "") is None for each in started))
    return shape._replace(binding=shape.binding._replace(tail=next(unset, None)))


def with_a_forgotten_head(
    shape: Shape | None, users: Sequence[Method], filled: Sequence[Outcome]
) -> Shape | None:
    """An adder that never sets it leaves only the tail to be seen, which leads to one node."""
    if shape is None or shape.binding.tail or shape.binding.circular:
        return shape
    binding = shape.binding
    holders = [(o.heap, follow(o.heap, o.subject, binding.path)) for o in filled]
    lasts = ((heap, follow(heap, holder, [binding.head])) for heap, holder in holders)
    if HEAD.search(binding.head) or any(len(h.chain(n, binding.next)) > 1 for h, n in lasts):
        return shape
    names = sorted({name for user in users for name in user.reads if HEAD.search(name)})
    fields = [heap.fields[holder] for heap, holder in holders if isinstance(holder, Ref)]
    head = next((n for n in names if all(each.get(n, "") is None for each in fields)), None)
    return shape._replace(binding=binding._replace(head=head, tail=binding.head)) if head else shape


def unbind_an_unread_tail(subject: Subject, failed: Sequence[Trial]) -> bool:
    """One that the methods only ever set, or walk with, may be wrong with any number of items."""
    shape = subject.shape
    if shape is None or shape.binding.tail is None:
        return False
    methods = subject.items.methods
    readers = (m for m in methods if shape.binding.tail in m.reads)
    if not all(
        _walks_with(m, shape.binding) or _has_just_set(subject, m, shape.binding.tail)
        for m in readers
    ):
        return False
    for trial in failed:
        if trial.flaw and trial.flaw.field == shape.binding.tail:
            subject.shape = shape._replace(binding=shape.binding._replace(tail=None))
            subject.unread = f"After {', '.join(trial.calls)}, {trial.flaw.message}."
            return True
    return False


def _has_just_set(subject: Subject, method: Method, tail: str) -> bool:
    """It reads the tail only in the line after one that sets it, or to see whether to set it."""
    language, lines = subject.target.language, subject.items.lines_of(method).values()
    terms = [read_term(line.strip(), language) for line in lines if line.strip()]

    def sets(term: Term) -> bool:
        sides = term.sides("=")
        return bool(sides) and sides[0].own == tail and tail not in sides[-1].names

    def asks_if_null(term: Term) -> bool:
        return any((each.beside_null("==") or NOTHING).own == tail for each in term.walk())

    reads = [
        after if asks_if_null(term) and term.names == {tail} else before
        for before, term, after in zip(
            [NOTHING, *terms], terms, [*terms[1:], NOTHING], strict=False
        )
        if tail in term.names and not sets(term)
    ]
    return bool(reads) and all(map(sets, reads))


def _walks_with(method: Method, binding: Binding) -> bool:
    """It puts the tail at the head, and moves it along in a loop."""
    own, text = r"(this\.|self\.)?", source_of(method.file)
    walk = rf"{binding.tail} ?= ?{own}{binding.head}\b;?\s*while ?\(? ?{own}{binding.tail}\."
    return binding.tail in method.writes and bool(re.search(walk, text))


def lost_sentinel(trial: Trial, chain: StudentChain) -> Flaw | None:
    """The one in front of the items, which some lists can do without."""
    had_one = chain.binding.has_sentinel and trial.subject.lead > chain.binding.head_is_last
    if not had_one or any(map(chain.is_sentinel, chain.walk[:1])):
        return None
    return _no_sentinel(chain)


def open_ring(subject: Subject, chain: StudentChain) -> Flaw | None:
    """Some rings close only with their second node."""
    shape, link = subject.shape, chain.binding.next
    is_a_ring = shape is not None and (shape.open_alone or shape.may_close)
    if not is_a_ring or len(chain.walk) != 1 or chain.heap.get(chain.walk[0], link) is not None:
        return None
    [node] = chain.walk
    return Flaw(f"{chain.pointer(node, link)} is {chain.NULL}, so the ring is open", node, link)


def _no_sentinel(chain: StudentChain) -> Flaw:
    holder, head = chain.holder, chain.binding.head
    return Flaw(f"{chain.pointer(holder, head)} has lost its sentinel", holder, head)


def _cut_off_trailer(trial: Trial, chain: StudentChain, tail: Value) -> Flaw | None:
    """In a new one, the sentinel in front leads to it."""
    if not isinstance(tail, Ref) or trial.subject.inborn or not trial.reading.effect.changes:
        return None
    last, link = chain.walk[-1], chain.binding.next
    return Flaw(f"{chain.pointer(last, link)} no longer leads to {chain.name(tail)}", last, link)
