"""Works out what a method does by trying it. A name is evidence, and a clear name a promise."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wardemo.check import answers
from wardemo.check.items import FIRST_ITEM
from wardemo.check.readings import (
    UNKNOWN,
    Action,
    Reading,
    actions_for,
    guessed,
    is_index_name,
    readings,
)
from wardemo.check.subject import Subject, apply
from wardemo.check.target import Method, Outcome
from wardemo.check.trial import Trial, trials
from wardemo.specs import effects
from wardemo.specs.effects import Effect
from wardemo.specs.names import spelling
from wardemo.trace import Ref

# Out of order, so that sorting is not taken for reversing, nor the smallest for the first.
_MIXED, _RISING = (3, 1, 4, 2), (1, 2, 3, 4)
# These break the links on purpose, or take no part in holding items.
_NOT_CALLED = re.compile(
    "set.*|main|run|.*(loop|cycle|circular|menu).*|init.*|in?cre.*|decre.*", re.I
)


class _Fit(NamedTuple):
    """`share` of the telling cases went as the reading says."""

    reading: Reading
    share: float
    perfect: bool
    trials: Sequence[Trial]


def filling(subject: Subject, adder: Reading, numbers: Sequence[int]) -> list[Action]:
    actions: list[Action] = []
    for number in numbers:
        choices = actions_for(adder, subject.models(actions)[-1], FIRST_ITEM + number)
        actions.append(choices[0])
    return actions


def holds_right_items(trial: Trial) -> bool:
    return trial.kind in ("", "link", "size")


class Calibration:
    """`adder` fills the structure. `helpers` are the names that its own methods mention."""

    def __init__(self, subject: Subject, adder: Reading, helpers: set[str]) -> None:
        self._subject, self._helpers = subject, helpers
        passed = zip(adder.method.parameters, adder.roles, strict=False)
        self._types = [parameter.type for parameter, role in passed if role == "item"]
        self._fills: list[list[Action]] = []
        for numbers in (_MIXED, _RISING):  # a sorted list takes only the second
            fill = filling(subject, adder, numbers)
            made = trials(subject, [fill[:size] for size in range(1, 5)])
            fills = [list(t.actions) for t in made if not t.kind and not t.excused]
            self._fills = max(self._fills, fills, key=len)
            if len(fills) == 4:
                break

    def readings_of(self, method: Method, promised: Sequence[Effect]) -> list[Reading]:
        """One for each number of arguments that it can take; none if it cannot be called."""
        subject = self._subject
        options = [
            replace(reading, promised=reading.effect in promised, vague=len(promised) != 1)
            for reading in readings(method, subject.items, self._types)
            # With no chain to look at, only a name can tell what a call did.
            if not (effects.READ in promised and reading.effect.changes and len(promised) == 1)
            if subject.shape or (reading.effect in promised and "node" not in reading.roles)
        ]
        if any("typed" in reading.roles for reading in options) and not self._waits(method):
            options = [reading for reading in options if "typed" not in reading.roles]
        by_count: defaultdict[int, list[_Fit]] = defaultdict(list)
        for fit in self._fits(options):
            by_count[len(fit.reading.roles)].append(fit)
        required = sum(parameter.required for parameter in method.parameters)
        found: list[Reading] = []
        for count, fits in sorted(by_count.items()):
            best = self._choose(fits)
            if best and (count == required or best.perfect or (best.share and not found)):
                found.append(_with_habits(best))
        if found:
            return found
        reads = effects.READ in promised or method.kind == "property"
        if not reads and (method.name in self._helpers or _NOT_CALLED.fullmatch(method.name)):
            return []
        guess = guessed(method, effects.READ if reads else UNKNOWN, subject.items, self._types)
        if guess is None or (not reads and not subject.shape):
            return []
        # One that is given a node and returns one leaves it to its caller to mend the head.
        if "node" in guess.roles and (not subject.shape or self._returns_node(guess)):
            return []
        return [guess]

    def _waits(self, method: Method) -> bool:
        """Whether it reads the keyboard: `nextInt` may as well come from a Random."""
        calls = ([*fill, Action(Reading(method, UNKNOWN))] for fill in [[], *self._fills[-1:]])
        return any(trial.outcome.ending == "input" for trial in trials(self._subject, calls))

    def _returns_node(self, reading: Reading) -> bool:
        return any(
            isinstance(t.outcome.value, Ref) for f in self._fits([reading]) for t in f.trials
        )

    def _fits(self, options: Sequence[Reading]) -> list[_Fit]:
        subject = self._subject
        cases = [
            [
                [*fill, action]
                for fill in self._fills
                for action in actions_for(reading, subject.models(fill)[-1], FIRST_ITEM + 5)
                # Of the longest, one or two cases tell enough.
                if len(fill) < 4 or action.values[:1] not in ((0,), (1,), (3,))
            ]
            for reading in options
        ]
        # Many readings make the very same call, which is run once.
        runs = {self._key(case): case for each in cases for case in each}
        answered = subject.target.run([subject.run(case, len(case)) for case in runs.values()])
        outcomes: dict[object, Outcome] = {
            key: got[-1] for key, got in zip(runs, answered, strict=True)
        }
        return [
            _fit(reading, [Trial(subject, case, outcomes[self._key(case)]) for case in each])
            for reading, each in zip(options, cases, strict=True)
        ]

    def _key(self, case: Sequence[Action]) -> object:
        passed = case[-1].passed(self._subject.models(case[:-1])[-1])
        drained = case[-1].reading.effect in (effects.ITEMS, effects.ITEMS_BACKWARDS)
        return len(case), drained, *((role.replace("member", "item"), v) for role, v in passed)

    def _choose(self, fits: Sequence[_Fit]) -> _Fit | None:
        named = [fit for fit in fits if fit.reading.promised]
        best = max(
            named,
            key=lambda fit: (fit.perfect, fit.share, _only_answers_wrongly(fit), _hands_back(fit)),
            default=None,
        )
        other = next((fit for fit in fits if fit.perfect), None)
        if best is None or best.perfect:
            return best or other or next(filter(_fits_or_crashes, fits), None)
        reading = best.reading
        if other:
            return best if _breaks_promise(reading, other.reading) else other
        return best if best.share or self._is_held_to_its_name(best) else None

    def _is_held_to_its_name(self, fit: _Fit) -> bool:
        """With no sign of fitting, a method is either quite broken or means something else."""
        reading, effect = fit.reading, fit.reading.effect
        outcomes = [trial.outcome for trial in fit.trials]
        if outcomes and all(trial.excused for trial in fit.trials):
            return False
        if effect is effects.SHOW:
            # Showing all but one is a slip; showing fewer is some other job.
            short = [len(t.items) - len(answers.told(t)) for t in fit.trials if len(t.items) > 2]
            return short == [1, 1]
        if effect is effects.REVERSE:
            return not any(outcome.printed or outcome.value for outcome in outcomes)
        if effect in (effects.FIRST, effects.LAST) and not re.search(
            "(?i)peek|top|get", reading.name
        ):
            # `start()` may move a cursor.
            return not outcomes or any(answers.told(t) or t.outcome.error for t in fit.trials)
        if "index" in reading.roles:
            # `remove(id)` may look inside the items, and `insert(a, b)` put b after a.
            named = re.search("at$|index|pos|nth", spelling(reading.name))
            return bool(named) or any(map(is_index_name, reading.method.parameters))
        return not (self._subject.items.card and effect in (effects.REMOVE, effects.FIND))


def _fit(reading: Reading, tried: Sequence[Trial]) -> _Fit:
    if reading.effect is effects.FIND:
        reading = replace(reading, absent=_way_to_say_no(tried))
        tried = [
            Trial(t.subject, [*t.actions[:-1], Action(reading, t.action.values)], t.outcome)
            for t in tried
        ]
    several = [
        trial for trial in tried if len({*trial.items, *trial.expected}) > 1 and not trial.is_futile
    ]
    telling = [t for t in several if t.items != t.expected or not reading.effect.changes]
    right = [holds_right_items(t) and not t.excused for t in telling]
    perfect = any(right) and all(
        holds_right_items(t)
        and (t.outcome.ending == "returned" or reading.effect is effects.INSERT)
        for t in telling
    )
    if not reading.promised and not reading.effect.changes:
        # By chance alone, an answer could be right on a few cases.
        perfect = perfect and all(
            holds_right_items(t) for t in tried if t.outcome.ending == "returned"
        )
        perfect = perfect and reading.effect is not effects.IS_EMPTY
    return _Fit(reading, sum(right) / max(len(right), 1), perfect, tried)


def _fits_or_crashes(fit: _Fit) -> bool:
    """A change that is mostly right, and otherwise follows a null, shows what was meant."""
    tried = [trial for trial in fit.trials if trial.kind and not trial.is_futile]
    crashes = all(trial.outcome.ending == "null" or holds_right_items(trial) for trial in tried)
    return (
        fit.reading.effect.changes
        and fit.share >= 0.5
        and crashes
        and "index" not in fit.reading.roles
    )


def _way_to_say_no(searches: Sequence[Trial]) -> str | None:
    missed = next((trial for trial in reversed(searches) if trial.is_futile), None)
    if missed is None:
        return None
    said = answers.manner(missed.outcome)
    # Some give the number of nodes that they passed. That will do unless a hit gives it too.
    hits = [t for t in searches if t.items == missed.items and not t.is_futile]
    clashes = any(answers.manner(hit.outcome) == said for hit in hits)
    return said if clashes or not answers.is_positive(missed.outcome.value) else None


def _with_habits(fit: _Fit) -> Reading:
    if fit.reading.effect is effects.SHOW:
        once = all(len(answers.told(t)) == len(t.items) for t in fit.trials if len(t.items) > 1)
        return replace(fit.reading, once=once and len(fit.trials) > 1)
    removes = fit.reading.effect in effects.REMOVALS
    return replace(fit.reading, returns=removes and _hands_back(fit) > 0)


def _only_answers_wrongly(fit: _Fit) -> int:
    return sum(trial.kind == "answer" for trial in fit.trials if fit.reading.effect.changes)


def _hands_back(fit: _Fit) -> int:
    """How often it returned the item that the reading says, other than in a message."""
    return sum(
        apply(trial.action, trial.items[:]) in answers.mentioned(trial, value)
        for trial in fit.trials
        for value in [trial.outcome.value]
        if not isinstance(value, str) or value.isdigit()
    )


def _breaks_promise(named: Reading, seen: Reading) -> bool:
    """Whether doing something else with the same arguments is a fault, and not a habit."""
    name = spelling(named.name)
    if seen.effect is effects.CLEAR:
        return not re.fullmatch("(delete|remove|empty)(list|stack|queue|all)?", name)
    if not seen.effect.changes and named.effect in (effects.REVERSE, effects.ITEMS, effects.SHOW):
        return False
    return named.roles == seen.roles and not (name.startswith("get") and seen.effect.changes)
