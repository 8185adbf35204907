"""What is said beside the line at which a fault shows: how the call came to be there."""

from typing import Literal, NamedTuple

from wardemo.check.calls.items import decoded
from wardemo.check.calls.readings import actions_for
from wardemo.check.calls.subject import apply
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.causes.edges import works_inside
from wardemo.check.causes.replay import Replay, Walk
from wardemo.check.inference.indexes import AT_AN_INDEX
from wardemo.languages import PYTHON, Line, Place
from wardemo.languages.terms import Term
from wardemo.specs.effects import GET, REMOVE_AT, REMOVE_FIRST, REMOVE_LAST, SET
from wardemo.trace import Call, Ref, Step, Value


class Blame(NamedTuple):
    """The line `seems` to be at fault, `is wrong` on its face, or only `lacks` a write beside it.

    `hint` is a further line. `walk` is the loop, or the call, that placed a variable of that line.
    `field` is what it lacks a write to, if the call's own flaw does not show that.
    """

    place: Place | None
    remark: str = ""
    how: Literal["seems", "is wrong", "lacks"] = "seems"
    hint: str = ""
    walk: Place | None = None
    field: str | None = None


def at_line(trial: Trial, replay: Replay, step: Step) -> Blame:
    if early := _size_changed_early(trial, replay, step):
        return early
    if test := _case_for_one_item(trial, replay):
        remark = "This test is false with one item, so the case for that is passed over."
        return Blame(test.place, stops_at(trial, test.place), hint=remark)
    elsewhere = _other_index(trial)
    is_uncalled_for = elsewhere is not None or (trial.is_futile and trial.items and trial.flaw)
    if is_uncalled_for and _numbers(step.call) < _numbers(replay.steps[0].call):
        step = replay.next_in(replay.steps[0].call, step)  # a helper that was not told where
    is_passed_on = replay.hands_over(step) and _numbers(replay.inside(step)[0].call)
    if elsewhere is not None and is_passed_on and trial.reading.effect is REMOVE_AT:
        return Blame(step.place, "This passes on the wrong index.")
    guards = replay.guards(step)
    if guards and _empties_it_too_soon(trial, step, replay.test(guards[-1])):
        hint = f"This test leads to line {step.line}, which is for the last item."
        return Blame(guards[-1].place, hint=hint)
    if elsewhere and trial.end != "front" and guards and works_inside(trial):
        return _for_another_place(guards[-1], step)
    walk = replay.walk_to(step) if _may_be_misplaced(trial) else None
    if elsewhere and not walk and (test := replay.test_before(step)):
        walk = replay.walk_to(test)
    is_astray = walk and _is_astray(trial, replay, step, walk)
    if walk and ((elsewhere and trial.action.values[0]) or is_astray):
        hint = f"This walk leaves {walk.variable} at the wrong node for line {step.line}."
        return Blame(walk.place, hint=hint)
    is_misplaced = elsewhere is not None and trial.action.values[0] and not walk
    if is_misplaced and (choice := _choice_of_place(replay, step)):
        return choice
    hints = []
    is_null = (
        trial.outcome.ending == "null" and walk and step.variables.get(walk.variable, "") is None
    )
    named = replay.read(step.text).followed
    nulls = {name for name in named if step.variables.get(name, "") is None}
    is_elsewhere = walk and trial.outcome.ending == "null" and walk.variable not in (nulls or named)
    if walk and (walk.has_moved or is_null) and not is_elsewhere:
        did = "placed" if walk.has_moved else "did not move"
        hints.append(f"The {walk.kind} at line {walk.place.line} {did} {walk.variable}.")
    if _is_a_ring_that_keeps_its_only_node(trial):
        hints.append("A ring of one node needs a case of its own.")
    elif _crashes_only_with_one_item(trial):
        hints.append("It works with two, three and four items: one item needs a case of its own.")
    elif trial.end == "back" and trial.outcome.ending == "null" and works_inside(trial):
        if test := _case_for_the_back(trial, replay):
            hint = "This test is false at the back, so the case for that is passed over."
            return Blame(test.place, stops_at(trial, test.place), hint=hint)
        hints.append("It works further in: the back needs a case of its own.")
    elif trial.flaw and trial.kind != "size" and (test := _test_behind(trial, replay, step)):
        is_inside = step.line in test.meaning.body
        if is_inside and (trial.is_futile or _is_added_elsewhere(trial)):
            return Blame(test.place, hint=f"This test wrongly leads to line {step.line}.")
        did = "led here" if is_inside else "is false here"
        hints.append(f"The test at line {test.line} {did}.")
    return Blame(step.place, hint=" ".join(hints), walk=walk.place if walk else None)


def _empties_it_too_soon(trial: Trial, step: Step, guard: Term) -> bool:
    """It clears the head, behind a test that does more than ask whether there is an item."""
    head, null = trial.chain and trial.chain.binding.head, trial.subject.target.language.null
    clears = step.meaning.value == null and any(write.field == head for write in step.writes)
    is_for_an_end = trial.reading.effect in (REMOVE_FIRST, REMOVE_LAST) and bool(trial.expected)
    is_plain = (guard.beside_null("!=") or guard).own
    return clears and is_for_an_end and not (is_plain or asks_if_empty(trial, guard))


def _numbers(call: Call) -> int:
    return sum(type(value) is int for value in call.arguments.values())


def _test_behind(trial: Trial, replay: Replay, step: Step) -> Step | None:
    """Where nothing was to be changed, the test that led to a write chose wrongly."""
    led = [each for each in replay.before(step, "test")[-1:] if step.line in each.meaning.body]
    return led[0] if led and trial.is_futile and trial.items else replay.test_before(step)


def stops_at(trial: Trial, blamed: Place) -> str:
    """A sentence, if it crashes at another line of that file."""
    file, line = trial.outcome.file, trial.outcome.line
    is_elsewhere = file == blamed.function.file and line != blamed.line
    return f"It stops at line {line}." * (is_elsewhere and trial.kind in ("crash", "empty"))


def asks_if_empty(trial: Trial, test: Term) -> bool:
    def says_so(term: Term) -> bool:
        sides = [side.word.lower() for side in term.sides("==")]
        is_zero = sides[1:] == ["0"] and sides[0].endswith(("size", "length"))
        return is_zero or "empty" in term.word.lower()

    head = trial.subject.target.language.written(trial.chain.binding.head if trial.chain else "")
    missing = test.beside_null("==") or next(iter(test.sides("not")), None)
    return (missing is not None and missing.own == head) or any(map(says_so, test.walk()))


def sets(trial: Trial, line: Line, field: str) -> bool:
    """In any object, by itself or through a setter."""
    setters = {method.name for method in trial.subject.items.methods if method.writes == {field}}
    language, (owner, _, name) = trial.subject.target.language, line.target.rpartition(".")
    is_assigned = name == language.written(field) and bool(owner or language is not PYTHON)
    return is_assigned or (line.kind == "call" and not setters.isdisjoint(line.uses))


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


def _is_a_ring_that_keeps_its_only_node(trial: Trial) -> bool:
    chain = trial.chain
    is_idle = chain is not None and chain.binding.circular and chain.items == trial.items
    return is_idle and trial.kind == "items" and not trial.expected and len(trial.items) == 1


def _crashes_only_with_one_item(trial: Trial) -> bool:
    subject = trial.subject
    takes_it = not trial.reading.roles or not trial.expected
    is_plain = subject.adder and not subject.start and takes_it
    if not (is_plain and len(trial.items) == 1 and trial.outcome.ending == "null"):
        return False
    fills = (subject.filling(range(1, size + 1)) for size in range(1, 5))
    firsts = (
        (fill, actions_for(trial.reading, subject.models(fill)[-1], None)[0]) for fill in fills
    )
    one, *more = trials(subject, ([*fill, first] for fill, first in firsts))
    return one.outcome.ending == "null" and not any(each.kind or each.excused for each in more)


def _choice_of_place(replay: Replay, step: Step) -> Blame | None:
    """With no loop, it is a recursion or a test of the index that decides where a line works."""
    turns = [call for call in step.call.stack() if call.function is step.call.function]
    numbers = {name for name, value in step.call.arguments.items() if type(value) is int}
    test = next((s for s in reversed(replay.guards(step)) if numbers & replay.test(s).names), None)
    if test is None:
        return None
    if start := next((call.caller for call in turns if call.caller not in turns), None):
        hint = f"From this call, the test at line {test.line} stops at the wrong node."
        return Blame(replay.next_in(start, step).place, hint=hint)
    return _for_another_place(test, step)


def _for_another_place(test: Step, step: Step) -> Blame:
    hint = f"This test leads to line {step.line}, which is for another place."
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
    chain, flaw = trial.chain, trial.flaw

    def item(node: Value) -> Value:
        held = chain and isinstance(node, Ref) and replay.heap.get(node, chain.binding.item)
        return decoded(held or None, trial.known)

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
        return True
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
