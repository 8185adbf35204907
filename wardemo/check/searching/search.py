"""Looks for the shortest sequences of calls that go wrong."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from wardemo.check.calls import answers
from wardemo.check.calls.excuses import goes_on_from_a_cursor
from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.leftovers import open_ring
from wardemo.check.calls.links import reachable
from wardemo.check.calls.readings import UNKNOWN, Action, actions_for
from wardemo.check.calls.subject import Subject, apply
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.report import severity
from wardemo.check.searching.shrinking import from_one, shrunk
from wardemo.check.target import Method
from wardemo.specs import effects
from wardemo.specs.effects import ADDS
from wardemo.trace import Ref

MOST_ITEMS = 5
_DEEPEST = 8
_STATES_A_SIZE = 4
_LONG_RUNS, _LONG_RUN = 6, 60
# Java's == on boxed numbers holds only this far, and gets a note of its own.
_LAST_ITEM = 127
_GIVE_ALL = {effects.ITEMS, effects.GET, effects.SHOW}


class Failure(NamedTuple):
    """`cause` is the same trial, or the earlier one that left an end pointer behind."""

    trial: Trial
    cause: Trial


class Search:
    """`tested` has the methods that were judged with two items or more, or that failed."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._found: dict[object, Failure] = {}
        self._states: defaultdict[int, set[object]] = defaultdict(set)
        # One may be told only by a worse failure that it leads to.
        self._failed_adds: list[Trial] = []
        self.tested: set[Method] = set()
        self.leftover: Trial | None = None
        self._breadth_first()
        if not self._found and (long := self._at_random()):
            self._note(shrunk(long), None)
        # What follows a look that did harm is not a fault of its own.
        harmful = {
            f.cause.reading for f in self._found.values() if not f.cause.reading.effect.changes
        }
        found = [
            f
            for f in self._found.values()
            if not any(a.reading in harmful - {f.trial.reading} for a in f.trial.actions)
            if not any(_may_come_of(f, other) for other in self._found.values() if other != f)
            # A random number in what it prints may happen to be an item.
            if f.trial.kind != "answer" or trials(subject, [f.trial.actions])[0].kind
        ]
        self.failures = _renumbered(subject, found)

    @property
    def stopped_by(self) -> list[Trial]:
        """The adds that went wrong, if for them no chain of three items was reached."""
        adds = (failure.trial for failure in self.failures if failure.trial.reading.effect in ADDS)
        return [] if self._states[3] else list(adds) or self._failed_adds[:1]

    @property
    def gives_items_back(self) -> bool:
        """Some method was seen to give every item, and nothing failed that had held two."""
        tested = [reading for reading in self._subject.readings if reading.method in self.tested]
        done = {reading.effect for reading in tested}
        gives = any(reading.returns for reading in tested if reading.effect in effects.REMOVALS)
        gives = gives or bool(done & _GIVE_ALL) or {effects.FIRST, effects.REMOVE_FIRST} <= done
        return (
            gives
            and bool(self._states[3])
            and all(_is_at_an_edge(failure.trial) for failure in self.failures)
        )

    def add(self, failed: Sequence[Trial]) -> None:
        """Failures that were found by other means."""
        for each in failed:
            self.failures += _renumbered(each.subject, [Failure(each, each)])

    def _note(self, trial: Trial, before: Trial | None) -> None:
        """Keep each method's worst result, and its first wrong answer and crashes beside that."""
        cause = next((e for e in _with_each_leftover(before) if _misled(e, trial)), trial)
        if cause is not trial and any(_fails_anyway(f, trial, cause) for f in self._found.values()):
            return
        miscounts = trial.kind == "size" and trial.is_futile
        apart = (trial.kind in ("crash", "empty", "answer") or miscounts) and cause is trial
        case = trial.kind == "crash" and (not trial.items, bool(trial.items) and trial.is_futile)
        key = (cause.reading.method, (trial.kind, case) if apart else None)
        old, new = self._found.get(key), Failure(trial, cause)
        is_cleared = (
            old and old.cause is not old.trial and cause is trial and _fails_anyway(new, *old)
        )
        is_worse = old is None or severity(trial.kind) < severity(old.trial.kind)
        if is_worse or is_cleared or (old and _is_more_typical(new, old)):
            self._found[key] = new

    def _breadth_first(self) -> None:
        level: Sequence[Trial | None] = [None]
        while level:
            steps = [(start, calls) for start in level for calls in self._one_call_more(start)]
            tried = trials(self._subject, (calls for _, calls in steps))
            level = []
            for (start, _), trial in zip(steps, tried, strict=True):
                if _only_seemed_to_ask(trial):
                    continue
                if trial.kind or (max(map(len, trial.models[-2:])) > 1 and not trial.excused):
                    self.tested.add(trial.reading.method)
                if trial.kind:
                    self._note(trial, start)
                    self._failed_adds += [trial] * (trial.reading.effect in ADDS)
                # A pointer that was already left behind would be blamed on the wrong call.
                is_stale = start and start.leftover and trial.leftover
                if not is_stale and _leaves_it_whole(trial) and self._is_worth_going_on_from(trial):
                    self.leftover = self.leftover or (trial if trial.leftover else None)
                    level = [*level, trial]

    def _one_call_more(self, start: Trial | None) -> Iterator[list[Action]]:
        done, model = (start.actions, start.expected) if start else ((), self._subject.start)
        endless = {f.trial.reading for f in self._found.values() if f.trial.kind == "endless"}
        is_new = all(action.reading.takes_all for action in done)
        for reading in self._subject.readings:
            # Each endless call is slow, and one is enough.
            if reading not in endless and (is_new or not reading.takes_all):
                yield from ([*done, each] for each in actions_for(reading, model, _new_item(done)))

    def _is_worth_going_on_from(self, trial: Trial) -> bool:
        """It has a shape not met before, and the model still says what it holds."""
        effect, size = trial.reading.effect, len(trial.expected)
        if trial.excused or effect is UNKNOWN or size > MOST_ITEMS or len(trial.actions) > _DEEPEST:
            return False
        if effect is effects.READ and goes_on_from_a_cursor(trial):
            return False
        # A look at an emptied structure is not what left its pointer behind.
        if trial.leftover and not effect.changes:
            return False
        states, state = self._states[size], _state(trial)
        if state in states or len(states) == _STATES_A_SIZE:
            return False
        states.add(state)
        return True

    def _at_random(self) -> Trial | None:
        """For faults that need more items than the full search uses."""
        subject = self._subject
        sequences = [each for seed in range(_LONG_RUNS) if (each := list(self._random_calls(seed)))]
        answered = subject.target.run([subject.run(each, 1) for each in sequences])
        for sequence, outcomes in zip(sequences, answered, strict=True):
            for count, outcome in enumerate(outcomes, 1):
                trial = Trial(subject, sequence[:count], outcome)
                if trial.kind:
                    return trial
                if trial.excused:
                    break
        return None

    def _random_calls(self, seed: int) -> Iterator[Action]:
        chance, model, new = random.Random(seed), list(self._subject.start), FIRST_ITEM + 1
        sure = [
            reading
            for reading in self._subject.readings
            if reading.effect not in (UNKNOWN, effects.READ, effects.SHOW)
            if (reading.promised or reading.effect.changes) and not reading.takes_all
        ]
        for count in range(_LONG_RUN if sure else 0):
            late, early = count > _LONG_RUN - 5, count < 4 * seed
            able = [
                r
                for r in sure
                if (late or r.effect is not effects.CLEAR) and (not early or r.effect in ADDS)
            ]
            actions = actions_for(chance.choice(able or sure), model, new)
            if actions := [a for a in actions if -1 not in a.values and new <= _LAST_ITEM]:
                action = chance.choice(actions)
                apply(action, model)
                new += new in action.values
                yield action


def _leaves_it_whole(trial: Trial) -> bool:
    """An add that only answers wrongly need not stop the search."""
    only_answers = trial.kind == "answer" and trial.reading.effect in ADDS
    return not trial.kind or bool(only_answers and trial.chain and not trial.chain.flaw())


def _is_more_typical(new: Failure, old: Failure) -> bool:
    """What also goes wrong away from the head would be taken there for a missing case."""

    def is_special(trial: Trial) -> bool:
        return trial.end == "front" or not trial.expected

    is_alike = new.trial.kind == old.trial.kind and new.trial.reading == old.trial.reading
    is_of_items = new.trial.kind in ("lost", "items") and new.trial.items != new.trial.expected
    held = set(new.trial.chain.items) if new.trial.chain else set()
    is_of_items = is_of_items and held <= new.trial.known
    are_own = new.cause is new.trial and old.cause is old.trial
    return is_alike and is_of_items and are_own and is_special(old.trial) > is_special(new.trial)


def _is_at_an_edge(trial: Trial) -> bool:
    is_new = len(trial.actions) == 1 and not trial.items
    return is_new or (trial.kind == "crash" and len(trial.known) == 1)


def _with_each_leftover(before: Trial | None) -> Iterator[Trial]:
    """A ring of one node may be open, and lack its tail too."""
    yield from filter(None, [before])
    opened = before and before.leftover and before.chain and open_ring(before.subject, before.chain)
    if before and opened and opened != before.leftover:
        other = copy(before)
        other.leftover = opened
        yield other


def _misled(before: Trial, trial: Trial) -> bool:
    """Whether it went wrong for an end pointer that the call before it left as it was."""
    if before.leftover is None or not before.expected:
        return before.leftover is not None
    if before.chain and before.leftover.owner != before.chain.holder:
        # It counted on a closed ring.
        passes_it_on = trial.reading.effect in ADDS[2:] and trial.kind == "link"
        is_emptied = not trial.expected and bool(trial.flaw)
        return trial.outcome.ending == "null" or passes_it_on or is_emptied
    blamed = trial.flaw.field if trial.flaw else None
    is_read = trial.subject.items.is_read_by(trial.reading.method, before.leftover.field)
    return trial.kind != "size" and (is_read or before.leftover.field == blamed)


def _fails_anyway(known: Failure, trial: Trial, before: Trial) -> bool:
    """Its own method does as badly on a new structure, or never sets that pointer either."""
    own, left = known.cause, before.leftover
    forgets = own.leftover and left and own.leftover.field == left.field
    lacks_a_case = own.kind == "empty" and trial.reading.effect is UNKNOWN and not trial.items
    return own.reading == trial.reading and bool(own.kind == trial.kind or forgets or lacks_a_case)


def _may_come_of(failure: Failure, other: Failure) -> bool:
    """Its method does as badly with no end left behind, or it follows a removal that is faulty."""
    trial, own = failure.trial, other.trial
    if other.cause is not own or own.outcome.ending != "returned":
        return False
    if failure.cause is not trial:
        return own.reading == trial.reading and own.kind == trial.kind in ("lost", "items")
    earlier, before_that = ({a.reading for a in each.actions[:-1]} for each in (trial, own))
    is_a_removal = own.reading.effect in (*effects.REMOVALS, effects.REMOVE)
    return (
        is_a_removal and own.reading in earlier and not {own.reading, trial.reading} & before_that
    )


def _only_seemed_to_ask(trial: Trial) -> bool:
    """A method whose name promises nothing was misread, if it answers wrongly or relinks."""
    reading = trial.reading
    asks = not reading.effect.changes and reading.effect is not effects.SHOW
    asks = asks and not answers.gives_no_text(trial)
    relinks = trial.chain is not None and trial.chain.binding.next in reading.method.writes
    relinks = relinks and trial.kind in ("lost", "items") and isinstance(trial.outcome.value, Ref)
    return (trial.kind == "answer" or relinks) and asks and not reading.promised


def _new_item(actions: Sequence[Action]) -> int:
    return max([FIRST_ITEM, *(v for a in actions for v in a.values if isinstance(v, int))]) + 1


def _state(trial: Trial) -> tuple[object, ...]:
    """The instance's whole shape, less its items: two runs with one shape go on alike."""
    heap = trial.outcome.heap
    paths = reachable(heap, trial.outcome.subject)
    values = (value for ref in paths for value in heap.fields[ref].values())
    kept = ("" if isinstance(v, str) or v in trial.known else v for v in values)
    return tuple(paths[v] if isinstance(v, Ref) else v for v in kept)


def _renumbered(subject: Subject, failures: list[Failure]) -> list[Failure]:
    """Items from 1 are easier to read, where the same goes wrong with them."""
    again = iter(trials(subject, (from_one(each.actions) for pair in failures for each in pair)))
    found = []
    for failure in failures:
        trial, cause = next(again), next(again)
        old = failure.trial
        # A number of the author's own in the chain could be taken for one of these.
        strangers = set(old.chain.items if old.chain else ()) - old.known
        same = trial.kind == old.kind and strangers.isdisjoint(trial.known)
        found.append(Failure(trial, trial if cause.kind else cause) if same else failure)
    return found
