"""The front, the back and the only item: a case for one that is missing, or is wrongly chosen."""

from collections.abc import Collection
from itertools import zip_longest

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import actions_for
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.causes.clues import (
    Blame,
    asks_if_empty,
    lines_for_the_empty_case,
    sets,
    stops_at,
)
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.languages.terms import Term
from wardemo.specs.effects import REMOVE_AT, REMOVE_FIRST, REMOVE_LAST, SET
from wardemo.trace import Step, Value

_LONG = 6
_WORKS_INSIDE = "In the middle of a longer list it gets the items right"
_FRONT, _INSIDE, _BACK = (0,), (2, 3), (_LONG - 1, _LONG)


def works_inside(trial: Trial) -> bool:
    """Then its walk is right."""
    return _works_at(trial, _INSIDE)


def _works_at(trial: Trial, places: Collection[int | None]) -> bool:
    tried = _on_a_long_chain(trial, places)
    return bool(tried) and all(each.holds_right_items and not each.excused for each in tried)


def _on_a_long_chain(trial: Trial, places: Collection[int | None]) -> list[Trial]:
    """A short one has its ends too close together to tell which is at fault."""
    subject = trial.subject
    if not (subject.adder and trial.reading.is_placed and trial.reading.effect.changes):
        return []
    fill = subject.filling(range(1, _LONG + 1))
    actions = actions_for(trial.reading, subject.models(fill)[-1], FIRST_ITEM + _LONG + 1)
    cases = ([*fill, action] for action in actions)
    return trials(subject, (c for c in cases if _first_changed(*subject.models(c)[-2:]) in places))


def _first_changed(items: list[Value], expected: list[Value]) -> int | None:
    pairs = zip_longest(items, expected)
    return next((place for place, (old, new) in enumerate(pairs) if old != new), None)


def wrong_case(trial: Trial, replay: Replay, step: Step) -> Blame | None:
    """The test of a case that it does have."""
    if test := _case_for_one_item(trial, replay):
        hint = "This condition is false with one item, so the case for that is passed over."
    elif _crashes_only_at_the_back(trial) and (test := _case_for_the_back(trial, replay)):
        hint = "This condition is false at the back, so the case for that is passed over."
    elif test := _case_for_the_front(trial, replay):
        hint = "This condition is false at the front, so the case for that is passed over."
    elif test := _emptying_too_soon(trial, replay, step):
        hint = f"This condition leads to line {step.line}, which is for the last item."
    else:
        return None
    if trial.outcome.line in (test.line, *test.meaning.body):
        return None  # it was neither true nor false, or was true at a later turn
    return Blame(test.place, stops_at(trial, test.place), hint=hint)


def missing_case(trial: Trial) -> str:
    """A sentence, if it is that for one item or for the back."""
    if _is_a_ring_that_keeps_its_only_node(trial):
        return "A ring of one node needs a working case of its own."
    if _crashes_only_with_one_item(trial):
        return "With two different items it does not crash: one item needs a case of its own."
    if _crashes_only_at_the_back(trial):
        return f"{_WORKS_INSIDE}: the back needs a working case of its own."
    if _crashes_on_a_lone_front(trial):
        return (
            "It can take the first item of a longer list: one item needs a working case of its own."
        )
    return ""


def with_any_missing_front(trial: Trial, replay: Replay, blame: Blame) -> Blame:
    """Whatever then goes wrong there is one fault."""
    binding = trial.chain and trial.chain.binding
    if not binding or trial.end != "front" or trial.holds_right_items or blame.how == "is wrong":
        return blame
    if trial.outcome.ending == "crashed" and not trial.outcome.error.startswith("UnboundLocal"):
        return blame  # its case may be what crashes
    if binding.has_sentinel or binding.head_is_last or trial.reading.effect is SET:
        return blame
    has_one = _can_move_the_head(trial, replay, binding.head) or _case_for_the_front(trial, replay)
    if not blame.place or has_one or _works_at(trial, _FRONT):
        return blame
    if trial.reading.into and not gives_back_its_head(replay):
        return blame
    is_right_inside = works_inside(trial)
    crashes = trial.items and trial.outcome.ending == "null" and "index" in trial.reading.roles
    if not (is_right_inside or crashes):
        return blame
    why = "" if blame.how == "lacks" else f", to set {replay.trace.language.written(binding.head)}"
    why = ", to return the new head" if trial.reading.into else why
    start = f"{_WORKS_INSIDE}: the" if is_right_inside else "The"
    hint = f"{start} front needs a case of its own{why}."
    return Blame(blame.place, blame.remark * (not why), "lacks", hint, field=binding.head)


def gives_back_its_head(replay: Replay) -> bool:
    """Every `return` of it gives the node that it was given."""
    own = replay.steps[0].call
    lines = (replay.read(Place(own.function, line).text) for line in own.function.meanings)
    given = {side.own for line in lines for term in line.walk() for side in term.sides("return")}
    return len(given) == 1 and given <= set(own.arguments)


def _can_move_the_head(trial: Trial, replay: Replay, head: str) -> bool:
    """Outside its case for an empty one, some line sets that or calls a method that does."""
    items, own = trial.subject.items, replay.steps[0].call.function
    able = {m.name for m in items.methods if any(head in e.writes for e in items.with_callees(m))}
    lines = own.meanings.keys() - lines_for_the_empty_case(trial, replay, own)
    terms = [term for line in lines for term in replay.read(Place(own, line).text).walk()]
    targets = [side for term in terms for side in term.sides("=")[:-1]]
    targets += [part for each in targets if each.kind == "other" for part in each.parts]  # tuples
    sets_it = any(each.word == replay.trace.language.written(head) for each in targets)
    return sets_it or any(term.kind == "call" and term.word in able for term in terms)


def _emptying_too_soon(trial: Trial, replay: Replay, step: Step) -> Step | None:
    """It clears the head, behind a test that does more than ask whether there is an item."""
    head, null = trial.chain and trial.chain.binding.head, trial.subject.target.language.null
    clears = step.meaning.value == null and any(write.field == head for write in step.writes)
    is_for_an_end = trial.reading.effect in (REMOVE_FIRST, REMOVE_LAST) and trial.expected
    for guard in replay.guards(step)[-1:] if clears and is_for_an_end else ():
        test = replay.test(guard)
        if not ((test.beside_null("!=") or test).own or asks_if_empty(trial, test)):
            return guard
    return None


def _crashes_only_at_the_back(trial: Trial) -> bool:
    if trial.end == "back" and trial.outcome.ending == "null":
        return _works_at(trial, range(1, _LONG - 1)) and not _works_at(trial, _BACK)
    if not (_crashes_on_a_lone_front(trial) and works_inside(trial)):
        return False
    # An only item is the last too, if it takes the way that the last takes.
    at_back = _on_a_long_chain(trial, _BACK)
    return any(each.kind and each.outcome.line == trial.outcome.line for each in at_back)


def _crashes_on_a_lone_front(trial: Trial) -> bool:
    """It was to take the only item, and can take the first of several."""
    is_the_only = trial.end == "front" and not trial.expected
    return is_the_only and trial.outcome.ending == "null" and _works_at(trial, _FRONT)


def _case_for_one_item(trial: Trial, replay: Replay) -> Step | None:
    """It was to take the only item, and did not run the branch that clears the head."""
    chain, null = trial.chain, trial.subject.target.language.null
    if not chain or len(trial.items) != 1 or trial.expected or trial.holds_right_items:
        return None
    for test in (step for step in replay.steps if step.meaning.kind == "test"):
        body = list(map(test.call.function.meaning, test.meaning.body))
        clears = any(sets(trial, each, chain.binding.head) and each.value == null for each in body)
        is_for_it = clears and not any(each.kind == "test" for each in body)
        if (
            is_for_it
            and replay.is_passed_over(test)
            and not asks_if_empty(trial, replay.test(test))
        ):
            return test
    return None


def _case_for_the_back(trial: Trial, replay: Replay) -> Step | None:
    """A test of the index against the size, whose branch has work to do."""
    size = trial.chain and trial.chain.binding.size
    for step in (each for each in replay.steps if not each.call.caller and replay.skips_work(each)):
        test = replay.test(step)
        if test.sides("==") and size in test.names and test.names & set(step.call.arguments):
            return step
    return None


def _case_for_the_front(trial: Trial, replay: Replay) -> Step | None:
    """A test that was to hand the first index on to the method that takes the first item."""
    if trial.reading.effect is not REMOVE_AT or trial.end != "front" or trial.holds_right_items:
        return None
    takers = {r.name for r in trial.subject.readings if r.effect is REMOVE_FIRST and r.promised}
    tests = (s for s in replay.steps if not s.call.caller and s.meaning.kind == "test")
    if any(step.call.function.name in takers and step.call.caller for step in replay.steps):
        return None
    for test in tests:
        lines = (Place(test.call.function, n).text for n in (test.line, *test.meaning.body))
        is_for_it = any(takers.intersection(replay.read(text).words("call")) for text in lines)
        is_for_one = Term("constant", "1") in replay.test(test).parts
        is_of_a_link = trial.chain and trial.chain.binding.next in replay.test(test).words("field")
        if is_for_it and not (
            is_for_one or is_of_a_link or asks_if_empty(trial, replay.test(test))
        ):
            return test
    return None


def _is_a_ring_that_keeps_its_only_node(trial: Trial) -> bool:
    chain = trial.chain
    is_idle = chain is not None and chain.binding.circular and chain.items == trial.items
    is_wrong = trial.kind == "items" or trial.leftover is not None
    return is_idle and is_wrong and not trial.expected and len(trial.items) == 1


def _crashes_only_with_one_item(trial: Trial) -> bool:
    subject = trial.subject
    takes_it = not trial.reading.roles or not trial.expected
    is_plain = subject.adder and not subject.start and takes_it
    if not (is_plain and len(trial.items) == 1 and trial.outcome.ending == "null"):
        return False
    fills = (subject.filling(range(1, size + 1)) for size in range(1, 5))
    cases = (
        [*fill, action]
        for fill in fills
        for action in actions_for(trial.reading, subject.models(fill)[-1], None)
    )
    one, *more = (each for each in trials(subject, cases) if not each.is_futile)
    ends_well = all(each.holds_right_items and not each.excused for each in more)
    return one.outcome.ending == "null" and ends_well
