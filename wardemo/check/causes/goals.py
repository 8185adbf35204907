"""What each field should hold once the call is over, and the writes that miss that."""

from collections.abc import Collection

from wardemo.check.calls.links import follow
from wardemo.check.calls.readings import UNKNOWN
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import item_in
from wardemo.check.causes.replay import Replay
from wardemo.trace import Step, Value, Write


def is_right(trial: Trial, replay: Replay, owner: Value, field: str, value: Value) -> bool:
    """Whether the head, or a node's link forwards, should lead to this in the recording."""
    assert trial.chain
    binding, expected = trial.chain.binding, trial.expected
    own, other = (item_in(trial, replay, node) for node in (owner, value))
    after = [*expected, expected[0] if binding.circular and expected else None]
    if field == binding.next and own in expected:
        return other == after[expected.index(own) + 1]
    is_the_front = field == binding.next or (field == binding.head and not trial.subject.lead)
    return is_the_front and own not in trial.known and other == after[0]


def wrong_writes(trial: Trial, replay: Replay) -> list[tuple[Step, Write]]:
    """In order, each that no later one puts right. With no sure model of the result, none."""
    chain = trial.chain
    is_sure = trial.reading.effect is not UNKNOWN and -1 not in trial.action.values
    if not (chain and is_sure and trial.flaw and trial.outcome.ending == "returned"):
        return []
    binding, writes = chain.binding, replay.writes
    moves_items = any(w.field == binding.item and w.target not in replay.new for _, w in writes)
    if moves_items or trial.has_repeats or binding.has_sentinel or binding.head_is_last:
        return []
    last = {(write.target, write.field): write for _, write in writes}
    return [
        (step, write)
        for step, write in writes
        if last[write.target, write.field] is write
        if _goals(trial, replay, write) and not is_a_goal(trial, replay, write)
    ]


def is_a_goal(trial: Trial, replay: Replay, write: Write) -> bool:
    return item_in(trial, replay, write.new) in _goals(trial, replay, write)


def _goals(trial: Trial, replay: Replay, write: Write) -> Collection[Value]:
    """Each item that this field may lead to, by any habit; for the size, its value."""
    assert trial.chain
    binding, items = trial.chain.binding, trial.expected
    if write.target == follow(replay.heap, replay.subject, binding.path):
        ends: dict[str | None, Collection[Value]] = {
            binding.head: items[:1] or [None],
            binding.tail: items[-1:] if items[1:] else (),
            binding.size: [len(items)],
        }
        return ends.get(write.field, ())
    own = item_in(trial, replay, write.target)
    if own not in items or write.field not in binding.links:
        return ()
    order = items if write.field == binding.next else items[::-1]
    may_close = binding.circular or (trial.subject.shape and trial.subject.shape.may_close)
    return order[order.index(own) + 1 :][:1] or [None, *order[: bool(may_close)]]
