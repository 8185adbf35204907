"""Finds the line behind an error, which is often not the one that raised it."""

import re

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import (
    Blame,
    asks_if_empty,
    choice_in,
    is_for_the_empty_case,
    null_in,
    stops_at,
)
from wardemo.check.causes.places import at_line
from wardemo.check.causes.replay import Replay, Walk
from wardemo.languages.terms import NOTHING, RECEIVER
from wardemo.specs.effects import GET
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised
from wardemo.trace import Call, Ref, Step

_OF_A_NULL = re.compile("NullPointer|AttributeError: 'NoneType'")


def crash(trial: Trial, replay: Replay) -> Blame:
    outcome, steps = trial.outcome, replay.steps
    here = [s for s in steps if (s.call.function.file, s.line) == (outcome.file, outcome.line)]
    # A constructor or a node's getter has no steps, and its caller chose the null that it follows.
    if not here and outcome.ending == "null" and _is_in_a_part(trial):
        here = [step for step in steps if step.kind == "raise"][:1]
    if not here:
        return Blame(None)
    step = replay.chooser(here[-1])
    blame = _stopped_at(trial, replay, step)
    if step.call is here[-1].call or blame.remark or blame.hint or trial.advice:
        return blame
    return blame._replace(
        hint=f"It stops in {here[-1].call.function.name}, at line {outcome.line}."
    )


def caught_crash(trial: Trial, replay: Replay) -> Blame | None:
    """It follows a null, and goes on from a `catch` with its work undone."""
    errors = (s for s in replay.steps if s.kind == "raise" and _OF_A_NULL.match(str(s.value)))
    step = (
        next(errors, None) if trial.outcome.ending == "returned" and not trial.is_futile else None
    )
    if step is None or replay.is_of_a_sound_callee(step):
        return None
    null = replay.trace.language.null
    return Blame(
        step.place, f"This follows a link that is {null}, and the method catches the error."
    )


def _is_in_a_part(trial: Trial) -> bool:
    items, outcome = trial.subject.items, trial.outcome
    parts = [make for kind in items.classes for make in kind.constructors]
    parts += items.node.methods if items.node else ()
    return any(m.file == outcome.file and outcome.line in items.lines_of(m) for m in parts)


def _stopped_at(trial: Trial, replay: Replay, step: Step) -> Blame:
    """A deliberate error is the choice of the test before it, and a step too far the loop's."""
    tests = replay.before(step, "test", "loop")
    is_meant = step.meaning.kind == "raise" and trial.outcome.ending == "refused"
    if site := _asks_out_of_range(trial, replay, step, is_meant=is_meant):
        hint = f"This asks for an index out of range, so line {step.line} fails."
        return Blame(site.place, hint=hint)
    if is_meant and tests and step.part is None:
        loop = replay.loop_before(step) if tests[-1].meaning.kind == "test" else None
        after = f", after the loop at line {loop.line}" if loop else ""
        hint = f"This {choice_in(tests[-1])} leads to the error at line {step.line}{after}."
        return Blame(tests[-1].place, hint=hint)
    loops = [s for s in replay.before(step, "loop") if step.line in s.meaning.body]
    target = step.meaning.target
    moves_on = step.meaning.value.startswith(f"{target}.") and replay.read(target).own
    has_a_test = loops and loops[-1].meaning.condition.lower() != "true"
    if has_a_test and moves_on and trial.items and trial.outcome.ending == "null":
        return Blame(loops[-1].place, hint=f"This loop lets line {step.line} walk off the end.")
    if trial.outcome.ending == "null" and (walk := _walk_to_null(replay, step)):
        null = trial.subject.target.language.null
        return Blame(
            walk.place, hint=f"This loop leaves {walk.variable} {null} for line {step.line}."
        )
    if end := _gave_nothing(trial, replay, step):
        null, name = trial.subject.target.language.null, step.call.function.name
        blame = at_line(trial, replay, end)
        return blame._replace(remark=f"This returns {null}, which {name} then follows.")
    if _meets_a_sentinel(trial, replay, step):
        return Blame(step.place, hint="It has come to a sentinel, which holds no item.")
    if unset := _never_set(trial, replay, step):
        return Blame(step.place, hint=unset)
    for test in replay.guards(step) if trial.outcome.ending == "null" else ():
        name = (null_in(replay.test(test)) or NOTHING).own
        is_set = any(s.meaning.target for s in replay.before(step) if s.line in test.meaning.body)
        if name in replay.read(step.text).followed and not is_set:
            null = replay.trace.language.null
            return Blame(step.place, hint=f"Line {test.line} has just found {name} to be {null}.")
    if trial.kind == "empty" and any(
        asks_if_empty(trial, e) for e in replay.test(step).sides("and")
    ):
        return Blame(step.place, hint="It checks for the empty case, but goes on to follow a link.")
    guarded = _past_its_guard(trial, replay, step) if trial.kind == "empty" else None
    return guarded or at_line(trial, replay, step)


def _meets_a_sentinel(trial: Trial, replay: Replay, step: Step) -> bool:
    """This line uses the item of a node that has none."""
    if not (trial.chain and trial.chain.binding.has_sentinel and trial.is_on_a_value):
        return False
    held = (
        step.variables.get(name) for name in replay.test(step).names | replay.read(step.text).names
    )
    nodes = (replay.heap.fields.get(each, {}) for each in held if isinstance(each, Ref))
    binding = trial.chain.binding
    return any(binding.next in node and node.get(binding.item) is None for node in nodes)


def _never_set(trial: Trial, replay: Replay, step: Step) -> str:
    """Why a Python variable has no value yet."""
    named = re.match(r"UnboundLocalError.*?'(\w+)'", trial.outcome.error)
    if not named:
        return ""
    name, meanings = named[1], step.call.function.meanings
    lines = [n for n in meanings if meanings[n].target == name and n < step.line]
    lines = [n for n in lines if name not in replay.read(meanings[n].value).names]
    if not lines and name in map(replay.trace.language.written, trial.outcome.own_fields):
        return f"This is a variable called {name}, and not self.{name}."
    if not lines:
        return f"No line before it gives {name} a first value."
    choices = [each for each in replay.before(step, "test", "loop") if each.line < max(lines)]
    if not choices:
        return ""
    if choices[-1].meaning.kind == "loop" and max(lines) in choices[-1].meaning.body:
        return f"The loop at line {choices[-1].line} ends before line {max(lines)} has set {name}."
    choice = f"{choice_in(choices[-1])} at line {choices[-1].line}"
    return f"The {choice} takes it past line {max(lines)}, which sets {name}."


def _asks_out_of_range(trial: Trial, replay: Replay, step: Step, *, is_meant: bool) -> Step | None:
    """The line that handed a helper an index which it need not take."""

    def is_out(call: Call) -> bool:
        given, name = call.arguments.values(), call.function.name
        gets = not trial.reading.roles and GET in promised(name, LIST)
        return ((is_meant or gets) and -1 in given) or (gets and len(trial.items) in given)

    calls = [call for call in step.call.stack() if call.caller and is_out(call)]
    outermost = min(calls, key=lambda call: len(list(call.stack())), default=None)
    return replay.next_in(outermost.caller, step) if outermost else None


def _walk_to_null(replay: Replay, step: Step) -> Walk | None:
    """One that cannot stop short: its test ignores its variable, or waits for it to be null."""
    walk = replay.walk_to(step)
    if not (walk and walk.has_moved and step.variables.get(walk.variable, "") is None):
        return None
    meaning, name = walk.place.function.meaning, walk.variable
    loop = meaning(walk.place.line)
    if loop.kind != "loop" or loop.target or loop.condition.lower() == "true":
        return None
    test = replay.read(loop.condition)
    if step.line in loop.body:
        return None if name in test.names else walk
    waits = (test.beside_null("!=") or test).own == name
    may_leave = any(meaning(line).kind in ("break", "return", "test") for line in loop.body)
    return walk if waits and not may_leave else None


def _gave_nothing(trial: Trial, replay: Replay, step: Step) -> Step | None:
    """The `return` of a method that this line asks for a node, with no argument to go wrong by."""
    ends = replay.returns_to(step)
    if not (ends and trial.items and trial.outcome.ending == "null") or ends[-1].value is not None:
        return None
    end, meanings = ends[-1], ends[-1].call.function.meanings.values()
    owners = (t.parts[0] for t in replay.read(step.text).walk() if t.kind in ("field", "call"))
    is_followed = any(o.word == end.call.function.name and len(o.parts) == 1 for o in owners)
    walks = end.call.function.name == "next" or any(each.kind == "loop" for each in meanings)
    return end if is_followed and walks else None


def _past_its_guard(trial: Trial, replay: Replay, step: Step) -> Blame | None:
    """It does have a test for the empty case, which is wrong or does not stop it."""
    for test in reversed(replay.before(step, "test")):
        if _was_to_catch_it(trial, replay, test):
            hint = f"This condition is false though it is empty, so line {step.line} runs."
            return Blame(test.place, hint=hint)
        if asks_if_empty(trial, replay.test(test)):
            if silent := _gives_no_answer(replay, test):
                name = silent.call.function.name
                remark = (
                    f"{name} returns nothing, so the condition at line {test.line} lets it through."
                )
                return Blame(silent.place, remark, "is wrong")
            if unset := _end_left_unset(trial, replay, test, step):
                return unset
            did = "is true, but its branch runs on to this line: a return is missing"
            if step.line in test.meaning.body:
                did = "leads to this line"
            elif replay.is_passed_over(test):
                did = "lets an empty one through to this line"
            return Blame(step.place, hint=f"The condition at line {test.line} {did}.")
        if replay.test(test) == RECEIVER and step.line in test.meaning.body:
            hint = f"This condition is true though it is empty, so line {step.line} runs."
            return Blame(test.place, hint=hint)
    return None


def _gives_no_answer(replay: Replay, test: Step) -> Step | None:
    """The last line of a method that this test asks, and that only prints."""
    inside = [step for step in replay.inside(test) if step.call.caller is test.call]
    is_silent = inside and inside[-1].kind == "return" and inside[-1].value is None
    return inside[-1] if is_silent and inside[-1].meaning.kind != "return" else None


def _end_left_unset(trial: Trial, replay: Replay, test: Step, step: Step) -> Blame | None:
    """An adder's branch for the empty case forgets an end that the code after it follows."""
    branch = [each for each in replay.before(step) if each.line in test.meaning.body]
    branch = [step] if step.line in test.meaning.body else branch
    if not (
        trial.chain
        and trial.expected
        and branch
        and is_for_the_empty_case(trial, replay.test(test))
    ):
        return None
    for end in replay.read(step.text).owners & set(trial.chain.binding.ends):
        if trial.chain.heap.get(trial.chain.holder, end) is None and not step.variables.get(end):
            remark = f"A write is missing: the case for an empty one never sets {end}."
            return Blame(branch[-1].place, f"{stops_at(trial, branch[-1].place)} {remark}", "lacks")
    return None


def _was_to_catch_it(trial: Trial, replay: Replay, test: Step) -> bool:
    """It compares the head with some constant, and its branch did not run."""
    binding, condition = trial.chain and trial.chain.binding, replay.test(test)
    if not binding or binding.has_sentinel or not replay.is_passed_over(test):
        return False
    earlier = replay.steps[: replay.index(test)]
    if any(write.field == binding.head and write.new for each in earlier for write in each.writes):
        return False  # it is no longer empty
    names, operators = condition.names, condition.words("operator")
    walks = any(t.kind in ("field", "call") and not t.own for t in condition.walk())
    is_plain = "==" in operators and {"!=", "not"}.isdisjoint(operators) and not walks
    head = replay.trace.language.written(binding.head)
    return is_plain and head in names and names.isdisjoint(test.variables)
