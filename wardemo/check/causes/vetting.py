"""Whether a change makes a method right, and no call worse."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import product

from wardemo.check.calls import answers
from wardemo.check.calls.items import FIRST_ITEM, decoded
from wardemo.check.calls.readings import UNKNOWN, Action, Reading, actions_for
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.causes.edits import Change
from wardemo.check.searching.ordering import IN_ORDER
from wardemo.check.target import Edit
from wardemo.languages import Place
from wardemo.specs.effects import ADDS, FIND, REMOVE, SHOW
from wardemo.specs.exercises import exercise_named, is_an_exercise

# Out of order for the sake of sorts, and one long enough that no walk is right by chance.
_FILLS = ((1,), (1, 2), (2, 1), (1, 2, 3), (3, 1, 2), (2, 3, 1), (1, 2, 3, 4), range(1, 8))
_NEW_ITEM = FIRST_ITEM + 9
_MOST_TRIED_IN_FULL = 20
_LESSER = ("link", "size")


def best_of(failed: Trial, curing: Sequence[Change]) -> list[Change]:
    """Of those that spoil no call and make this method right, the ones that leave least wrong."""
    before = trials(failed.subject, _cases(failed, {each.place.function.name for each in curing}))
    # Many a change cures one small case by chance, and a few larger ones soon show that.
    larger = [t for t in before if t.reading == failed.reading and len(t.items) == 4]
    scores = {
        c: sum(helps(t, failed) for t in edited([(t, c.edit) for t in larger])) for c in curing
    }
    kinds = {"", *(trial.kind for trial in before if trial.reading == failed.reading)}
    stale = {trial.leftover.field for trial in before if trial.leftover}
    left = {}
    for change in [c for c in curing if scores[c] == max(scores.values())][:_MOST_TRIED_IN_FULL]:
        after = edited([(trial, change.edit) for trial in before])
        pairs = zip(before, after, strict=True)
        own = [new for old, new in pairs if _is_its_concern(old, new, failed)]
        # A fault that is left must have shown without the change.
        is_new = any(new.holds_right_items and new.kind not in kinds for new in own)
        # The line that is left out may have been meant to set that.
        is_new = is_new or (change.kind == "drops a line" and any(t.kind in _LESSER for t in own))
        # So may one that now sets another end.
        ends = {t.leftover.field for t in own if t.leftover} - stale
        is_new = is_new or bool(ends and failed.leftover)
        if _is_right(own, failed) and not (is_new or any(map(_is_worse, before, after))):
            its = [trial for trial in after if trial.reading == failed.reading]
            left[change] = sum(not works(t) for t in its), sum(bool(t.leftover) for t in its)
    best = [change for change in left if left[change] == min(left.values())]
    # To shut a branch off is to steer round its fault. No case needs one that only refuses.
    if failed.outcome.ending == "refused":
        return [change for change in best if change.kind != "shuts a branch"]
    shut = {change.place for change in best if change.kind == "shuts a branch"}
    # While other failures are left, to disarm the crash in that branch is no better.
    crash = failed.outcome.line if any(left[change][0] for change in best) else 0
    shut |= {Place(each, crash) for each, line in shut if crash in each.meaning(line).body}
    return [change for change in best if change.place not in shut]


def works(trial: Trial) -> bool:
    is_as_expected = trial.chain is not None and trial.chain.items == trial.expected
    is_tidy = not trial.leftover or (is_as_expected and not trial.expected)
    is_shared = trial.copy and trial.chain and set(trial.copy.nodes) & set(trial.chain.nodes)
    is_garbled = trial.reading.effect is SHOW and _is_garbled(trial)
    # To print every item is to print the right one too.
    asks = is_an_exercise(trial.reading.effect) and not trial.reading.effect.changes
    hedges = asks and len(set(answers.told(trial))) > 1
    boasts = trial.reading.effect is REMOVE and trial.is_futile and trial.outcome.value is True
    is_odd = is_shared or is_garbled or hedges or boasts
    return is_tidy and not (trial.kind or trial.excused or is_odd)


def _is_garbled(trial: Trial) -> bool:
    """The search lets a printer show its items in any order, and with addresses."""
    is_in_order = list(dict.fromkeys(answers.told(trial))) in (trial.items, trial.items[::-1])
    return bool(answers.ADDRESS.search(trial.outcome.printed)) or not is_in_order


def helps(trial: Trial, failed: Trial) -> bool:
    """A wrong size or back link may be a second fault, hidden behind wrong items."""
    is_behind = trial.kind in _LESSER and not (failed.holds_right_items or failed.is_futile)
    # To say nothing at all may pass for a search's way of saying yes.
    is_mute = trial.outcome.value is None and not (trial.outcome.printed or trial.is_futile)
    falls_silent = is_mute and trial.reading.effect is FIND and trial.reading == failed.reading
    return (works(trial) or is_behind) and not falls_silent


def edited(asked: Sequence[tuple[Trial, Edit]]) -> list[Trial]:
    runs = [trial.run._replace(edit=edit) for trial, edit in asked]
    pairs = zip(asked, asked[0][0].subject.target.run(runs) if asked else [], strict=True)
    return [Trial(trial.subject, trial.actions, got[-1]) for (trial, _), got in pairs]


def matters(trial: Trial, file: str, line: int, mended: str) -> bool:
    """A slip may be beside the point: with its line mended, the call fails just as before."""
    [again] = edited([(trial, Edit(file, ((line, mended),)))])
    return again.message != trial.message or not trial.message


def _is_its_concern(old: Trial, new: Trial, failed: Trial) -> bool:
    """A crash at another line, or a failure at another end, may be a fault of its own."""
    is_apart = 0 < old.outcome.line == new.outcome.line != failed.outcome.line
    is_apart = is_apart or old.end not in (None, failed.end)
    # What it leaves behind shows only in the add that follows it.
    if failed.leftover and new.reading.effect in ADDS and new.reading != failed.reading:
        return any(each.reading == failed.reading for each in new.actions[-2:-1])
    return new.reading == failed.reading and not (is_apart and old.kind and new.kind)


def _is_worse(old: Trial, new: Trial) -> bool:
    """In any one respect, however much better it is in another."""
    kept = old.holds_right_items <= new.holds_right_items and works(old) <= works(new)
    # Wrong items hide whether an end was left behind.
    is_tidy = bool(old.leftover) or not new.leftover or old.kind in ("lost", "items")
    opens = old.holds_right_items and _is_closed(old) and not _is_closed(new)
    # A method that gave an item must not give its node, for all that either would pass.
    gives_nodes = works(old) and type(old.outcome.value) is int and answers.is_one_object(new)
    return not (kept and is_tidy) or gives_nodes or bool(new.kind and not old.kind) or opens


def _is_closed(trial: Trial) -> bool:
    """A chain with a sentinel passes either way, though its author meant one."""
    chain = trial.chain
    if not (chain and chain.nodes and chain.binding.has_sentinel):
        return False
    return chain.heap.get(chain.walk[-1], chain.binding.next) == chain.walk[0]


def _is_right(own: Sequence[Trial], failed: Trial) -> bool:
    """With few items, or for one that is not there, it may still have another fault."""

    def must_work(trial: Trial) -> bool:
        if trial.is_futile != failed.is_futile and (trial.is_futile or len(trial.items) < 2):
            return False
        is_alike = (trial.kind, trial.outcome.line) == (failed.kind, failed.outcome.line)
        return len(trial.items) > 1 or (is_alike and len(trial.items) == len(failed.items))

    is_shown = any(len(t.items) > 2 and not t.is_futile and helps(t, failed) for t in own)
    is_left = any(t.kind and not helps(t, failed) and must_work(t) for t in own)
    return is_shown and not (is_left or _says_nothing(own))


def _says_nothing(own: Sequence[Trial]) -> bool:
    """Each of a search's answers may pass, and still be the same for found and not found."""

    def manner(trial: Trial) -> str:
        is_sought = decoded(trial.outcome.value, trial.action.values) in trial.action.values
        return "here it is" if answers.is_one_object(trial) or is_sought else answers.manner(trial)

    return any(
        hit.items == miss.items and manner(hit) == manner(miss)
        for hit, miss in product(own, own)
        if miss.reading.effect is FIND and miss.is_futile and not hit.is_futile
    )


def _cases(failed: Trial, functions: Collection[str]) -> Iterator[list[Action]]:
    """Every call that could run an edited function, from structures of several sizes."""
    subject, own = failed.subject, failed.reading
    exercise = exercise_named(own.name)
    filled = trials(subject, map(subject.filling, exercise.cases if exercise else _FILLS))
    is_the_adder = subject.adder is not None and subject.adder.method == own.method
    starts = [[], failed.actions[:-1], *(t.actions for t in filled if is_the_adder or works(t))]
    if max(len(subject.models(each)[-1]) for each in starts) < 3:
        starts += _grown(subject, failed.actions[:-1])
    others = (
        reading
        for reading in subject.readings
        if reading != own
        if not {reading.name, *subject.items.all_uses(reading.method)}.isdisjoint(functions)
    )
    for reading, start in product([own, *others], starts):
        model = subject.models(start)[-1]
        yield from ([*start, action] for action in actions_for(reading, model, _NEW_ITEM))
    if own.effect.changes and subject.adder and not subject.adder.is_a_last_resort:
        every = actions_for(own, subject.models(starts[-1])[-1], _NEW_ITEM - 1)
        last = every[-1:]
        for done in (failed.actions, *([*starts[-1], each] for each in (*every[:1], *last))):
            yield from _going_on(failed, done, subject.adder)
        for once in filter(works, trials(subject, ([*starts[-1], each] for each in last))):
            yield from ([*once.actions, a] for a in actions_for(own, once.expected, _NEW_ITEM))
    if own.effect in IN_ORDER.values():  # each of those items was its greatest
        yield from (subject.filling((1, 3, 5, 7, 9, new), own) for new in (2, 4, 6, 8))
    if own.roles == ("index",):  # one past the end is not judged, but must not begin to crash
        beyond = replace(own, effect=UNKNOWN)
        yield from ([*s, Action(beyond, (len(subject.models(s)[-1]),))] for s in starts[-1:])


def _grown(subject: Subject, start: Sequence[Action]) -> Iterator[Sequence[Action]]:
    """One adder may get only the first item right, and another only the rest."""
    adders = [r for r in subject.readings if r.effect in ADDS and not r.is_a_last_resort]
    for new in range(_NEW_ITEM - 5, _NEW_ITEM - 1):
        adds = (a for r in adders for a in actions_for(r, subject.models(start)[-1], new)[:1])
        for trial in [*filter(works, trials(subject, ([*start, each] for each in adds)))][:1]:
            yield (start := trial.actions)


def _going_on(failed: Trial, done: Sequence[Action], adder: Reading) -> Iterator[list[Action]]:
    """A change may leave the links looking right, and unfit for the next calls."""
    for add in actions_for(adder, failed.subject.models(done)[-1], _NEW_ITEM)[:1]:
        yield (start := [*done, add])
        model = failed.subject.models(start)[-1]
        for reading in failed.subject.readings:
            if reading.promised and not reading.roles and reading != failed.reading:
                yield from ([*start, each] for each in actions_for(reading, model, _NEW_ITEM))
