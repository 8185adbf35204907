"""How a call came to the line at which its fault shows: by a walk, a test or a wrong index."""

from functools import partial
from itertools import takewhile

from wardemo.check.calls.items import decoded
from wardemo.check.calls.readings import actions_for
from wardemo.check.calls.subject import apply
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, item_in
from wardemo.check.causes.ends import (
    missing_case,
    works_inside,
    wrong_case,
)
from wardemo.check.causes.naming import Naming
from wardemo.check.causes.replay import Replay, Walk
from wardemo.check.inference.indexes import AT_AN_INDEX
from wardemo.specs.effects import ADD_LAST, GET, REMOVE, REMOVE_AT, REMOVE_LAST, REVERSE, SET
from wardemo.trace import Call, Step, Value


def at_line(trial: Trial, replay: Replay, step: Step) -> Blame:
    """This line, unless an earlier one sent the call there."""
    if earlier := _size_changed_early(trial, replay, step) or wrong_case(trial, replay, step):
        return earlier
    elsewhere, own = _other_index(trial), replay.steps[0].call
    is_uncalled_for = elsewhere is not None or (trial.is_futile and trial.items and trial.flaw)
    if is_uncalled_for and _numbers(step.call) < _numbers(own):
        step = replay.next_in(own, step)  # a helper that was not told where
    walk = replay.walk_to(step) if _may_be_misplaced(trial) else None
    if elsewhere and not walk and (test := replay.test_before(step)):
        walk = replay.walk_to(test)
    if elsewhere is not None and (blame := _led_elsewhere(trial, replay, step, walk, elsewhere)):
        return blame
    if walk and ((elsewhere and trial.action.values[0]) or _is_astray(trial, replay, step, walk)):
        body = walk.place.function.meaning(walk.place.line).body
        if stop := next((s for s in replay.guards(step) if s.line in body), None):
            hint = f"This condition stops the walk at the wrong node for line {step.line}."
            return Blame(stop.place, hint=hint, walk=walk.place)
        at = _reached(trial, replay, step, walk)
        where = (
            f"at {at}, which is the wrong node" if at.startswith("node") else "at the wrong node"
        )
        hint = f"This walk leaves {walk.variable} {where} for line {step.line}."
        return Blame(walk.place, hint=hint)
    if walk and not (walk.has_moved or _has_run(replay, walk)) and _has_far_to_go(trial):
        hint = f"This loop never runs, so {walk.variable} has not moved for line {step.line}."
        return Blame(walk.place, hint=hint)
    hint = missing_case(trial)
    is_of_links = not hint and trial.flaw and trial.kind != "size"
    if is_of_links and (test := _test_behind(trial, replay, step)):
        is_inside = step.line in test.meaning.body
        takes_another = trial.reading.effect is REMOVE and replay.hands_over(step)
        takes_another = takes_another and trial.kind == "lost" and not replay.before(step, "loop")
        if is_inside and (trial.is_futile or takes_another or _is_added_elsewhere(trial)):
            return Blame(test.place, hint=f"This condition wrongly leads to line {step.line}.")
    return Blame(step.place, hint=hint, walk=walk.place if walk else None)


def _led_elsewhere(
    trial: Trial, replay: Replay, step: Step, walk: Walk | None, index: Value
) -> Blame | None:
    """It made the right change at this other index, and not for its walk."""
    is_passed_on = replay.hands_over(step) and _numbers(replay.inside(step)[0].call)
    if is_passed_on and trial.reading.effect is REMOVE_AT:
        return Blame(step.place, "This passes on the wrong index.")
    guards = replay.guards(step)
    if index and trial.end != "front" and guards and works_inside(trial):
        return _for_another_place(replay, guards[-1], step)
    return _choice_of_place(replay, step) if trial.action.values[0] and not walk else None


def _reached(trial: Trial, replay: Replay, step: Step, walk: Walk) -> str:
    """Where the walk left its variable, if that has a name and no line has moved it since."""
    earlier, own = replay.before(step), walk.place.function.meaning(walk.place.line).body
    since = takewhile(lambda each: each.line not in (walk.place.line, *own), reversed(earlier))
    if not earlier or any(walk.variable in each.assigned for each in since):
        return ""
    node = earlier[-1].variables.get(walk.variable, "")
    return replay.trace.language.null if node is None else Naming(trial, replay).node(node)


def _has_run(replay: Replay, walk: Walk) -> bool:
    function, line = walk.place
    return any(
        s.call.function is function and s.line in function.meaning(line).body for s in replay.steps
    )


def _has_far_to_go(trial: Trial) -> bool:
    """No walk can be right for it without a step."""
    effect = trial.reading.effect
    is_late = trial.items[:2] == trial.expected[:2] and len(trial.items) > 2
    is_far = effect is REVERSE or (is_late and effect in (REMOVE, REMOVE_LAST, ADD_LAST))
    return is_far and trial.flaw is not None


def _numbers(call: Call) -> int:
    return sum(type(value) is int for value in call.arguments.values())


def _test_behind(trial: Trial, replay: Replay, step: Step) -> Step | None:
    """Where nothing was to be changed, the test that led to a write chose wrongly."""
    led = [each for each in replay.before(step, "test")[-1:] if step.line in each.meaning.body]
    return led[0] if led and trial.is_futile and trial.items else replay.test_before(step)


def _choice_of_place(replay: Replay, step: Step) -> Blame | None:
    """With no loop, it is a recursion or a test of the index that decides where a line works."""
    turns = [call for call in step.call.stack() if call.function is step.call.function]
    numbers = {name for name, value in step.call.arguments.items() if type(value) is int}
    test = next((s for s in reversed(replay.guards(step)) if numbers & replay.test(s).names), None)
    if test is None:
        return None
    if start := next((call.caller for call in turns if call.caller not in turns), None):
        hint = f"From this call, the condition at line {test.line} stops at the wrong node."
        return Blame(replay.next_in(start, step).place, hint=hint)
    return _for_another_place(replay, test, step)


def _for_another_place(replay: Replay, test: Step, step: Step) -> Blame:
    """The test may be right, and the index no longer the one that was given."""
    for name in sorted(replay.test(test).names & set(test.call.arguments)):
        moved = [each for each in replay.before(test, "assignment") if name in each.assigned]
        if (
            moved
            and test.variables[name] != test.call.arguments[name]
            and not replay.before(test, "loop")
        ):
            return Blame(moved[-1].place, f"This changes {name} to {test.variables[name]}.")
    hint = f"This condition is true for the wrong index, and so leads to line {step.line}."
    return Blame(test.place, hint=hint)


def _may_be_misplaced(trial: Trial) -> bool:
    is_of_an_item = trial.flaw and trial.chain and trial.flaw.field == trial.chain.binding.item
    is_new = is_of_an_item and len(trial.expected) > len(trial.items)
    return bool(trial.items) and trial.kind not in ("link", "size") and not is_new


def _size_changed_early(trial: Trial, replay: Replay, step: Step) -> Blame | None:
    """A sound method that this line calls goes wrong if the size has been changed for it."""
    size, steps = trial.chain and trial.chain.binding.size, replay.steps[: replay.index(step)]
    inside = [s for s in steps if s.call is not step.call and replay.chooser(s) is step]
    if size and any(size in (*s.meaning.uses, s.meaning.target) for s in inside):
        own = (s for s in steps[: replay.index(inside[0])] if s.call is step.call)
        if early := next(
            (s for s in own if any(w.field == size and not w.first for w in s.writes)), None
        ):
            callee = inside[0].call.function.name
            return Blame(
                early.place, f"This changes {size} before {callee} counts on it.", "is wrong"
            )
    return None


def _other_index(trial: Trial) -> Value:
    """The one at which it did just what it should have done at its own."""
    chain = trial.chain
    if chain and "index" in trial.reading.roles and trial.flaw and not chain.check_end():
        for other in actions_for(trial.reading, trial.items, trial.action.values[-1]):
            apply(other, model := trial.items[:])
            if model == chain.items != trial.expected:
                return other.values[0]
    return None


def _is_astray(trial: Trial, replay: Replay, step: Step, walk: Walk) -> bool:
    """It ends past the index, or this line writes what is wanted, but in another node."""
    chain, flaw, item = trial.chain, trial.flaw, partial(item_in, trial, replay)
    reached = item(step.variables.get(walk.variable))
    if trial.outcome.ending == "null" and trial.reading.effect in AT_AN_INDEX:
        index = trial.action.values[0]
        if "index" not in trial.reading.roles or not isinstance(index, int):
            return False
        is_off = walk.has_moved and step.variables.get(walk.variable, "") is None
        is_past = reached in trial.items[index + 1 :] or (is_off and index < len(trial.items))
        # The front may only lack a case of its own.
        return is_past and (index > 0 or trial.reading.effect in (GET, SET))
    if _is_added_elsewhere(trial):
        # A search that gives the very node that was named has done its part.
        named = [value for role, value in trial.action.passed(trial.items) if role == "member"]
        is_a_search = walk.place.function.meaning(walk.place.line).kind != "loop"
        return not (is_a_search and [reached] == named)
    own = [write for chooser, write in replay.writes if chooser is step]
    if trial.reading.effect is SET and "index" in trial.reading.roles:
        return any(decoded(w.new, trial.known) == trial.action.values[-1] for w in own)
    if not (chain and flaw and flaw.owner in chain.nodes and flaw.field == chain.binding.next):
        return False
    place = chain.nodes.index(flaw.owner)
    owner, wanted = chain.items[place], [*trial.expected, None][min(place + 1, len(trial.expected))]
    writes = (write for write in own if write.field == flaw.field)
    return reached != owner and any(
        item(w.new) == wanted and item(w.target) in set(trial.items) - {owner} for w in writes
    )


def _is_added_elsewhere(trial: Trial) -> bool:
    """An item that belongs behind another is linked in whole, but at another place."""
    chain = trial.chain
    # A ring that is held by its last node may only have failed to move that on.
    held = chain.items if chain and not (chain.check_end() or chain.binding.head_is_last) else []
    new = [item for item in trial.expected if item not in trial.items]
    is_whole = len(held) == len(trial.expected) and [i for i in held if i not in new] == trial.items
    return is_whole and held != trial.expected and new in ([each] for each in trial.expected[1:])
