"""Lines that come close to making a missing write."""

from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import StudentChain
from wardemo.check.causes.clues import (
    asks_if_empty,
    item_in,
    sets,
)
from wardemo.check.causes.goals import wrong_writes
from wardemo.check.causes.naming import Naming
from wardemo.check.causes.replay import Replay
from wardemo.trace import Ref, Step, Value


def near_miss(trial: Trial, replay: Replay, field: str, owner: Value) -> str:
    """A sentence on a write that may have been meant as the missing one."""
    naming, wrong = Naming(trial, replay), [write for _, write in wrong_writes(trial, replay)]
    held = trial.chain.items if trial.chain else []
    for step, write in replay.writes:
        is_a_start = write.first and write.target in replay.new
        pointer, is_alike = naming.field(write.target, write.field), write.field == field
        if is_alike and owner == replay.subject != write.target and not is_a_start:
            return f"Line {step.line} sets it in another object."
        if not pointer or trial.kind == "size":
            continue
        is_unread = write.first and not trial.subject.items.is_read(write.field)
        if is_unread and write.target == owner and isinstance(write.new, Ref):
            return f"Line {step.line} sets {pointer}, which no method reads."
        if write in wrong:
            return f"Line {step.line} gives {pointer} a wrong value."
        is_a_link = is_alike and isinstance(write.new, Ref) and write.target not in replay.new
        if is_a_link and write.old == write.new:
            walk = replay.walk_to(step)
            after = f", after the walk at line {walk.place.line}," if walk else ""
            return f"Line {step.line}{after} only gives {pointer} the value that it had."
        is_out = item_in(trial, replay, write.target) in set(trial.items) - set(held)
        if is_a_link and is_out and trial.kind == "link":
            return f"Line {step.line} sets {pointer}, though that node is taken out."
    return ""


def line_that_sets(trial: Trial, replay: Replay, field: str) -> str:
    """A sentence, if the method has such a line that this call does not come to."""
    end, ran = replay.steps[-1], {step.line for step in replay.steps}
    items, lines = trial.subject.items, end.call.function.meanings
    able = {m.name for m in items.methods if field in m.writes}
    calls = [line for line in lines if able & {*lines[line].uses}]
    writes = [line for line in lines if line in calls or sets(trial, lines[line], field)]
    null = replay.trace.language.null
    for test in (step for step in replay.steps if step.call is end.call and not trial.expected):
        for line in (n for n in test.meaning.body if n in writes and lines[n].value == null):
            if test.meaning.kind == "test" and line not in ran and replay.is_passed_over(test):
                return f"Line {line} would, but the condition at line {test.line} is false."
    if ran.isdisjoint(writes) and trial.kind == "size" and len(writes) == 1:
        return f"It does so in another case, at line {writes[0]}."
    is_early = end.meaning.kind == "return" and replay.guards(end) and not trial.holds_right_items
    later = [line for line in calls if line > end.line] if is_early else []
    return f"It returns at line {end.line}, before the call at line {later[0]}." if later else ""


def branch_for_the_tail(trial: Trial, replay: Replay, chain: StudentChain) -> Step | None:
    """A test that was meant to catch the last place."""
    binding = chain.binding
    able = {m.name for m in trial.subject.items.methods if binding.tail in m.writes}
    for step in reversed(replay.before(replay.steps[-1], "test")):
        test, body = replay.test(step), [*map(step.call.function.meaning, step.meaning.body)]
        named = {term.word for term in test.walk()} | {e.target.rpartition(".")[2] for e in body}
        is_first = test.beside_null("==") or asks_if_empty(trial, test)
        is_for_the_front = binding.head in named or (is_first and binding.next not in named)
        # A case for one fixed number is not meant for the last place.
        is_fixed = any(
            side.word in ("0", "1") or len(side.sides("-")) == 1
            for side in test.sides("==", "<", "<=")
        )
        sets_it = any(sets(trial, e, binding.tail or "") or able & {*e.uses} for e in body)
        if sets_it and not (is_for_the_front or is_fixed) and replay.is_passed_over(step):
            return step
    return None
