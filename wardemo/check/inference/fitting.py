"""How well a method's calls on a few small structures fit each way of reading it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from wardemo.check.calls import answers
from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import Action, Reading, actions_for
from wardemo.check.calls.subject import Subject, apply
from wardemo.check.calls.trial import Trial
from wardemo.specs import effects
from wardemo.specs.names import spelling

# The calls that fill it with one item, with two, and so on.
Fills: TypeAlias = Sequence[Sequence[Action]]


class Fit(NamedTuple):
    """`share` of the telling cases went as the reading says."""

    reading: Reading
    share: float
    perfect: bool
    trials: Sequence[Trial]

    @property
    def hands_back(self) -> int:
        """How often it returned the item that the reading says, other than in a message."""
        return sum(
            apply(trial.action, trial.items[:]) in answers.mentioned(trial, value)
            for trial in self.trials
            for value in [trial.outcome.value]
            if not isinstance(value, str) or value.isdigit()
        )

    @property
    def turned_down(self) -> int:
        """How often it refused, or gave nothing for an index."""
        outcomes = [trial.outcome for trial in self.trials if not trial.excused]
        silent = [o for o in outcomes if o.ending == "returned" and o.value is None]
        refused = [outcome for outcome in outcomes if outcome.ending == "refused"]
        return len(refused) + len(silent) * (self.reading.effect is effects.GET)

    @property
    def changes_nothing(self) -> bool:
        return self.reading.effect.changes and bool(self.trials) and all(map(_is_idle, self.trials))

    @property
    def gives_an_end_node(self) -> bool:
        """By a walk along the chain."""
        method = self.reading.method
        return self.reading.effect is effects.LAST and all(
            t.chain and t.outcome.value in t.chain.nodes and t.chain.binding.next in method.uses
            for t in self.trials
        )

    @property
    def only_looks_from_a_node(self) -> bool:
        return "head" in self.reading.roles and not self.reading.effect.changes

    @property
    def shows_all_but_one(self) -> bool:
        """That is a slip; showing fewer is some other job."""
        short = [len(t.items) - len(set(answers.told(t))) for t in self.trials if len(t.items) > 2]
        return len(short) > 1 and set(short) == {1}

    @property
    def shows_one_for_each(self) -> bool:
        """It goes round once for each item, and never moves on."""
        several = [trial for trial in self.trials if len(trial.items) > 1]
        return bool(several) and all(answers.told(t) == t.items[:1] * len(t.items) for t in several)

    def with_habits(self) -> Reading:
        reading, several = self.reading, [t for t in self.trials if len(t.items) > 1]
        if reading.effect is effects.SHOW:
            once = all(len(answers.told(t)) == len(t.items) or _stutters(t) for t in several)
            # A node's other parts may look like items.
            once = once and len(self.trials) > 1 and not self.trials[0].subject.items.are_in_parts
            return replace(reading, once=once)
        if reading.effect is effects.INSERT:
            at_the_end = (t for t in several if t.action.values[0] == len(t.items))
            return replace(reading, appends=any(not (t.kind or t.excused) for t in at_the_end))
        if reading.effect is effects.REMOVE:
            return replace(reading, returns=any(t.outcome.value is True for t in self.trials))
        return replace(reading, returns=reading.effect in effects.REMOVALS and self.hands_back > 0)


def _stutters(trial: Trial) -> bool:
    """It starts with one item twice, set out alike, and so not as a heading."""
    is_one_over = len(answers.told(trial)) == len(trial.items) + 1
    return is_one_over and bool(re.match(r"(\d+[^\w\n]+)\1", trial.outcome.printed))


def _is_idle(trial: Trial) -> bool:
    is_as_it_was = trial.chain is not None and trial.chain.items == trial.items
    return is_as_it_was and trial.outcome.ending == "returned" and not trial.excused


def fits(subject: Subject, fills: Fills, options: Sequence[Reading]) -> list[Fit]:
    """Each reading is tried after each of the `fills`."""

    def key(case: Sequence[Action]) -> object:
        passed = case[-1].passed(subject.models(case[:-1])[-1])
        drained = case[-1].reading.effect in (effects.ITEMS, effects.ITEMS_BACKWARDS)
        arguments = ((role.replace("member", "item"), value) for role, value in passed)
        return len(case), drained, case[-1].reading.into, *arguments

    cases = [
        [
            [*fill, action]
            for fill in fills
            for action in actions_for(reading, subject.models(fill)[-1], FIRST_ITEM + 5)
            # Of the longest, one or two cases tell enough.
            if len(fill) < 4 or action.values[:1] not in ((0,), (1,), (3,))
        ]
        for reading in options
    ]
    # Many readings make the very same call, which is run once.
    runs = {key(case): case for each in cases for case in each}
    answered = subject.target.run([subject.run(case, len(case)) for case in runs.values()])
    outcomes = {each: got[-1] for each, got in zip(runs, answered, strict=True)}
    return [
        _fit(reading, [Trial(subject, case, outcomes[key(case)]) for case in each])
        for reading, each in zip(options, cases, strict=True)
    ]


def _fit(reading: Reading, tried: Sequence[Trial]) -> Fit:
    if reading.effect is effects.FIND:
        reading = replace(reading, absent=_way_to_say_no(tried), numbering=_numbering(tried))
        tried = [
            Trial(t.subject, [*t.actions[:-1], Action(reading, t.action.values)], t.outcome)
            for t in tried
        ]
    several = [
        trial for trial in tried if len({*trial.items, *trial.expected}) > 1 and not trial.is_futile
    ]
    telling = [t for t in several if t.items != t.expected or not reading.effect.changes]
    right = [t.holds_right_items and not t.excused for t in telling]
    if reading.effect is effects.CLEAR and not reading.promised:
        right = [each and _is_cleared(t) for t, each in zip(telling, right, strict=True)]
    perfect = any(right) and all(
        t.holds_right_items and (t.outcome.ending == "returned" or reading.effect is effects.INSERT)
        for t in telling
    )
    if not reading.promised and not reading.effect.changes:
        # By chance alone, an answer could be right on a few cases.
        perfect = perfect and all(
            t.holds_right_items for t in tried if t.outcome.ending == "returned"
        )
        perfect = perfect and reading.effect is not effects.IS_EMPTY
    return Fit(reading, sum(right) / max(len(right), 1), perfect, tried)


def _is_cleared(trial: Trial) -> bool:
    """One unset end does not show that, and one that gives or prints items has another job."""
    is_empty = not (trial.chain and trial.chain.items)
    return is_empty and not answers.told(trial)


def _numbering(searches: Sequence[Trial]) -> int:
    """The one that fits all its answers or, failing that, the better of the two from the front."""
    hits = [(t.outcome.value, answers.places(t)) for t in searches if not t.is_futile]
    votes = Counter(way for said, each in hits for way, place in enumerate(each) if place == said)
    # A stack's search counts from its top, but an index never does.
    is_a_number = any(type(trial.outcome.value) is int for trial in searches)
    ways = list(range(2 if is_a_number and "index" in spelling(searches[0].reading.name) else 4))
    # Where 0 says "not there", the front is 1.
    has_no_zero = {t.outcome.value for t in searches if t.is_futile} == {0}
    if has_no_zero and {said for said, each in hits if not each[0]} == {1}:
        ways = [way for way in ways if way]
    if len({said for said, _ in hits}) == 1 and len(ways) == 2:
        return 0  # one answer for every place says nothing of where they start
    is_over = all(type(said) is int and said > each[1] for said, each in hits)
    return max(ways, key=lambda way: (votes[way] == len(hits), way < 2, votes[way], way * is_over))


def _way_to_say_no(searches: Sequence[Trial]) -> str | None:
    missed = next((trial for trial in reversed(searches) if trial.is_futile), None)
    if missed is None:
        return None
    said = answers.manner(missed)
    # Some give the number of nodes that they passed. That will do unless a hit gives it too.
    hits = [t for t in searches if t.items == missed.items and not t.is_futile]
    clashes = any(answers.manner(hit) == said for hit in hits)
    return said if clashes or not answers.is_positive(missed.outcome.value) else None
