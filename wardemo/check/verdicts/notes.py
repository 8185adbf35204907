"""What a report says beside its faults: how the class was taken, and how far it was tested."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import UNKNOWN, Reading, actions_for, guessed
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.inference.guesses import is_for_a_ring
from wardemo.check.searching.equality import note_on_equality
from wardemo.check.searching.search import Search
from wardemo.check.searching.sharing import note_on_sharing
from wardemo.check.target import Method
from wardemo.specs.effects import READ


def notes_on(subject: Subject, search: Search, faulty: Collection[Method]) -> Iterator[str]:
    yield from (f"It was set up with {call.method.name} first." for call in subject.setup)
    own = subject.items.named(subject.make.method.owner)
    scanners = {field.name for field in (own.fields if own else ()) if field.type == "Scanner"}
    for field in (name for name, _ in subject.make.fields if name not in scanners):
        yield f"The check stored {field} between calls, as a caller would."
    if subject.adder and subject.adder.links:
        yield "No method was seen to add an item, so the check linked the nodes itself."
    if subject.adder is None:
        yield "No way was found to give it items, so it was only tried empty."
        return
    reached = [reading for reading in subject.readings if reading.method in search.tested]
    done = {method.name for method in (*search.tested, *faulty)}
    unjudged = dict.fromkeys(r.name for r in subject.readings if r.name not in done)
    if search.stopped_by and unjudged:
        yield "Some methods cannot be tried until these faults are mended."
    elif unjudged:
        yield f"wardemo may not have called these as they are meant: {', '.join(unjudged)}."
    if subject.shape is None and search.tested and not faulty:
        yield "No single chain of nodes was found, so only its answers were checked."
    yield from (f"{reading.name} counts positions from 1." for reading in reached if reading.base)
    if spared := [reading.name for reading in reached if _needs_an_item(subject, reading)]:
        why = "A comment or a caller sees to it that these have an item"
        yield f"{why}, so they were not tried empty: {', '.join(spared)}."
    unsure = (r for r in reached if r.effect in (UNKNOWN, READ) and r.method not in faulty)
    if loose := [_told_apart(each.method, search.tested) for each in unsure]:
        checked = "Checked only for crashes" + " and broken links" * bool(subject.shape)
        yield f"{checked}: {', '.join(dict.fromkeys(loose))}."
    if faulty and (record := _record_of(subject)):
        yield f"Each item is a made-up {record}, and goes by a number here."
    yield from note_on_equality(subject, [r for r in reached if r.method not in faulty])
    yield from note_on_sharing(subject)
    if subject.unread:
        yield f"{subject.unread} No method counts on that field."
    if search.leftover and not faulty:
        yield _harmless(search.leftover)


def _told_apart(method: Method, others: Collection[Method]) -> str:
    """An overload goes with its parameters."""
    is_one = any(each.name == method.name and each.line != method.line for each in others)
    return method.name + f"({', '.join(each.name for each in method.parameters)})" * is_one


def _record_of(subject: Subject) -> str:
    items = subject.items
    names = [
        *filter(items.is_theirs, subject.item_types),
        *([items.card.name] if items.card else []),
    ]
    return next(iter(names), "")


def _needs_an_item(subject: Subject, reading: Reading) -> bool:
    """It was spared the empty case, and may well fail it."""
    if not reading.assumes:
        return False
    calls = actions_for(replace(reading, assumes=""), [], FIRST_ITEM)
    return bool(subject.start) or any(t.kind for t in trials(subject, ([each] for each in calls)))


def why_not_tested(
    subject: Subject, left: Sequence[Method], tested: Sequence[Method]
) -> Iterator[str]:
    """For those that were never called on their own."""
    items, readable = subject.items, {reading.name for reading in subject.readings}
    left = [method for method in left if not (method.is_stub or method.name in readable)]
    used = {name for method in tested for name in items.all_uses(method)}

    def reason(method: Method) -> str:
        if is_for_a_ring(method, subject.shape):
            return "Meant for a ring, which this is not"
        if method.name in used and not items.has_a_twin_in_the_node(method):
            return "Run by other methods, but not tested on their own"
        if method.owner != subject.make.method.owner:
            return "Inherited, and not tried here"
        if not guessed(method, UNKNOWN, items, subject.item_types):
            return "wardemo has no way to make the arguments of"
        return "Not called, since wardemo does not know what to expect of them"

    for why, group in groupby(sorted(left, key=reason), reason):
        yield f"{why}: {', '.join(dict.fromkeys(method.name for method in group))}."


def _harmless(trial: Trial) -> str:
    assert trial.chain and trial.leftover and trial.leftover.field
    chain, field, name = trial.chain, trial.leftover.field, trial.reading.name
    if trial.leftover.owner != chain.holder or (field == chain.binding.head and trial.expected):
        return f"After {name}, {trial.leftover.message}. No call needs it."
    when = f"With one item, after {name}," if trial.expected else f"When {name} empties it,"
    state = "left over" if chain.heap.get(chain.holder, field) else "unset"
    return f"{when} {chain.pointer(chain.holder, field)} is {state}. No call goes wrong for that."
