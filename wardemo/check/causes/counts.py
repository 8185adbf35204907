"""Finds the line behind a wrong size, where that is not simply the last to change it."""

from collections.abc import Sequence

from wardemo.check.calls.answers import mentioned
from wardemo.check.calls.readings import UNKNOWN
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, sets
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.specs.effects import INSERT, REMOVE_AT
from wardemo.specs.names import removes
from wardemo.trace import Step


def wrong_count(trial: Trial, replay: Replay, counting: Sequence[Step]) -> Blame | None:
    """`counting` has the lines that changed the size."""
    chain, reading = trial.chain, trial.reading
    if chain is None or not (size := chain.binding.size):
        return None
    linking = [step for step, write in replay.writes if write.field == chain.binding.next]
    # A removal of no known meaning unlinks and counts, so it is the chain that is wrong.
    is_one_under = chain.heap.get(chain.holder, size) == len(trial.items) - 1
    takes = removes(reading.name) or mentioned(trial, trial.outcome.value)
    is_idle = reading.effect is UNKNOWN and takes and chain.items == trial.items
    if linking and is_one_under and is_idle:
        remark = "It counts one item fewer, but this write takes no node out."
        return Blame(linking[-1].place, remark)
    # Sound methods have counted their own nodes, but not those that it linked itself.
    apart = [step for step in linking if step not in counting]
    if apart and counting and all(step.meaning.kind == "call" for step in counting):
        return Blame(apart[-1].place, f"A write is missing: {size} is not changed here.")
    function = replay.steps[0].call.function
    loops = [
        each.meaning
        for each in replay.steps
        if each.place.function is function and each.meaning.kind == "loop"
    ]
    for line in (line for loop in loops for line in loop.body if linking and not counting):
        if sets(trial, function.meaning(line), size) and reading.effect in (INSERT, REMOVE_AT):
            return Blame(Place(function, line), f"This changes {size} only for each node passed.")
    if len({step.line for step in counting}) > 1:
        own = [step for step in counting if step.meaning.kind == "assignment"] or counting
        own = [step for step in own if step.call.function is function] or own
        other = next(step for step in counting if step.line != own[-1].line)
        how = "The call at line" if other.meaning.kind in ("call", "return") else "Line"
        return Blame(own[-1].place, hint=f"{how} {other.line} changes {size} too.")
    return None
