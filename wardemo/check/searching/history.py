"""Puts a failure down to an earlier call, where an experiment shows that to be its cause."""

from collections.abc import Iterator, Sequence
from typing import cast

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.leftovers import unset_tail
from wardemo.check.calls.link_names import CURSOR
from wardemo.check.calls.readings import Action, Reading
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.calls.wording import StudentChain
from wardemo.check.searching.search import Failure
from wardemo.check.target import Recorded
from wardemo.languages.terms import read_term
from wardemo.specs.effects import ADD_LAST, ADDS, FIND, REMOVALS
from wardemo.specs.invariants import Flaw
from wardemo.trace import Ref, Value


def traced_back(failures: Sequence[Failure]) -> list[Failure]:
    """Less those that go on from a call now known to be a cause, or come by way of a faulty one."""
    traced = list(map(_traced_back, failures))
    causes = [new.cause for new, old in zip(traced, failures, strict=True) if new != old]

    def follows(trial: Trial, cause: Trial) -> bool:
        start = trial.actions[: len(cause.actions)]
        earlier = [each.reading for each in trial.actions[:-1]]
        is_after = cause.reading.effect in REMOVALS and cause.reading in earlier
        return is_after or [each.reading for each in start] == [e.reading for e in cause.actions]

    kept = [f for f in traced if f.cause in causes or not any(follows(f.trial, c) for c in causes)]
    faulty = {f.cause.reading for f in kept if f.cause not in causes}

    def is_unsure(failure: Failure) -> bool:
        others = {each.reading for each in failure.trial.actions[:-1]} - {failure.cause.reading}
        return failure.cause in causes and bool(others & faulty)

    return [each for each in kept if not (is_unsure(each) or _is_set_later(each))]


def _is_set_later(failure: Failure) -> bool:
    """A list that gets its tail with its second item may keep an old one until then."""
    trial, left = failure.trial, failure.cause.leftover
    if trial.items or not (left and trial.flaw and trial.flaw.field == left.field):
        return False
    [new] = trials(trial.subject, [[trial.action]])
    flaw = new.leftover or (unset_tail(new, new.chain) if new.chain else None)
    return new.holds_right_items and flaw is not None and flaw.field == left.field


def _traced_back(failure: Failure) -> Failure:
    """A call that works on the same items, freshly added, fails for what an earlier one left."""
    trial, subject = failure.trial, failure.trial.subject
    earlier = trial.actions[:-1]
    left = failure.cause.leftover
    is_read = not left or subject.items.is_read_by(trial.reading.method, left.field)
    is_explained = failure.cause is not trial and (is_read or trial.outcome.ending != "null")
    if not earlier or is_explained or not trial.chain:
        return failure
    able = (r for r in subject.readings if r.effect in ADDS[:3] and r.spared != 0)
    adders = (r for r in able if not (r.is_a_last_resort or r.assumes))
    fills = {adder: _adding(subject, adder, trial.items) for adder in adders}
    again = trials(subject, ([*fill, trial.action] for fill in fills.values()))
    tried = zip(fills, trials(subject, (e or earlier for e in fills.values())), again, strict=True)
    working = [adder for adder, filled, each in tried if _works(each, trial) and not filled.kind]
    if not working:
        return failure
    method, cause = trial.reading.method, trial
    for before in trials(subject, (earlier[:count] for count in range(len(earlier), 0, -1))):
        unusual = _left_behind(before, working[0], trial.reading)
        flaws = [flaw for flaw in unusual if subject.items.is_read_by(method, flaw.field)]
        # A search that walks with a field must not count on what another walk left in it.
        flaws = [
            f for f in flaws if trial.reading.effect is not FIND or f.field not in method.writes
        ]
        if not flaws:
            break
        cause, before.leftover = before, flaws[0]
    return Failure(trial, cause)


def unless_unread(failure: Failure, recorded: Recorded) -> Failure:
    """A failure is not put down to an end that no line read before it was set anew."""
    trial, left = failure.trial, failure.cause.leftover
    is_an_end = left and trial.chain and left.owner == trial.chain.holder
    is_still_wrong = left and trial.flaw and trial.flaw.field == left.field
    has_lost_its_sentinels = (
        trial.chain and trial.chain.binding.has_sentinel and not trial.chain.walk
    )
    if not (left and is_an_end and recorded.last_call) or is_still_wrong or has_lost_its_sentinels:
        return failure
    field = trial.subject.target.language.written(left.field or "")
    names = {field, *trial.subject.items.getters(left.field)}  # a getter has no steps of its own
    for step in recorded.last_call:
        mentions = sum(
            t.word in names for t in read_term(step.text, recorded.trace.language).walk()
        )
        sets = step.meaning.target.rpartition(".")[2] == field and bool(step.meaning.value)
        if mentions:
            return failure if mentions > sets else Failure(trial, trial)
    return (
        Failure(trial, trial)
        if trial.outcome.ending == "null" or trial.kind == "cycle"
        else failure
    )


def _works(again: Trial, failed: Trial) -> bool:
    is_better = not again.kind or (again.holds_right_items and not failed.holds_right_items)
    is_better = is_better or (again.kind == "empty" and failed.outcome.ending == "returned")
    return again.items == failed.items and is_better and not again.excused


def _adding(subject: Subject, adder: Reading, items: Sequence[Value]) -> list[Action]:
    numbers = [cast(int, item) - FIRST_ITEM for item in items if item not in subject.start]
    return subject.filling(numbers[:: 1 if adder.effect is ADD_LAST else -1], adder)


def _left_behind(trial: Trial, adder: Reading, failing: Reading) -> Iterator[Flaw]:
    """Where it is not as it would be, had this adder just added its items."""
    subject, chain = trial.subject, trial.chain
    fill = _adding(subject, adder, trial.expected)
    [[*_, outcome]] = subject.target.run([subject.run(fill, len(fill))])
    usual = subject.chain(outcome.heap, outcome.subject, trial.known)
    if chain is None or usual is None or usual.items != chain.items:
        return
    otherwise = f"when {adder.name} adds the same items" if fill else "in a new one"
    if chain.nodes and len(chain.walk) > len(usual.walk) and chain.walk[0] in chain.nodes:
        last, link = chain.walk[len(usual.walk) - 1], chain.binding.next
        yield Flaw(f"a node with no item is in the chain; {otherwise}, there is none", last, link)
    if usual.walk and not (usual.nodes or chain.walk) and failing.effect in ADDS:
        head = chain.pointer(chain.holder, chain.binding.head)
        message = f"{head} is {chain.NULL}; {otherwise}, it points at a blank node"
        yield Flaw(message, chain.holder, chain.binding.head)
    for flaw in differences(chain, usual, otherwise):
        if not _may_differ(trial, usual, flaw.field or "", failing):
            yield flaw
    # One that wraps a list may keep a count of its own.
    wrapper = trial.outcome.subject
    for field, count in trial.outcome.own_fields.items() if chain.binding.path else ():
        if (
            type(count) is int
            and isinstance(wrapper, Ref)
            and count != outcome.own_fields.get(field)
        ):
            right = f"{otherwise}, it is {outcome.own_fields.get(field)}"
            yield Flaw(f"{field} is {count}; {right}", wrapper, field)


def differences(chain: StudentChain, usual: StudentChain, otherwise: str) -> Iterator[Flaw]:
    """Between the fields of two structures with the same items."""
    for field in {**chain.heap.fields[chain.holder], **usual.heap.fields[usual.holder]}:
        now, right = _state(chain, field), _state(usual, field)
        if now != right:
            pointer = chain.pointer(chain.holder, field)
            yield Flaw(f"{pointer} {now}; {otherwise}, it {right}", chain.holder, field)


def _may_differ(trial: Trial, usual: StudentChain, field: str, failing: Reading) -> bool:
    """A cursor may be at any node, and an adder may set what another leaves alone.

    To an adder that never looks past it, a cursor is the tail.
    """
    chain, items = trial.chain, trial.subject.items
    assert chain is not None
    is_a_cursor = field == trial.subject.cursor or CURSOR.search(field)
    is_a_tail = failing.effect is ADD_LAST and not items.is_read_by(
        failing.method, chain.binding.next
    )
    if is_a_cursor and not is_a_tail and chain.heap.get(chain.holder, field) in chain.walk:
        return True
    is_unset = trial.reading.effect in ADDS and not usual.heap.get(usual.holder, field)
    return is_unset or field in (chain.binding.head, chain.binding.size)


def _state(chain: StudentChain, field: str) -> str:
    value = chain.heap.get(chain.holder, field)
    if not isinstance(value, Ref):
        return f"is {chain.literal(value) if isinstance(value, bool | None) else value}"
    if value in chain.walk:
        return f"points at {chain.name(value)}"
    is_node = chain.binding.next in chain.heap.fields[value]
    return "points at a node that has been removed" if is_node else "holds an object"
