"""A write that was meant for a field, and went to a variable, another field or the other node."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from wardemo.check.calls.links import reachable
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.goals import is_a_goal, is_right, wrong_writes
from wardemo.check.causes.naming import Naming
from wardemo.check.causes.replay import Replay
from wardemo.specs.effects import ADDS
from wardemo.specs.invariants import Flaw
from wardemo.trace import Ref, Step, Value


def stray_write(trial: Trial, replay: Replay, flaw: Flaw, owner: Value) -> Blame | None:
    """`owner` stands for the flaw's own in the recording. No line has written that field."""
    found = (
        *_to_a_namesake(replay, flaw, owner),
        *_to_a_copy(trial, replay, flaw, owner),
        *_to_the_other_node(trial, replay, flaw, owner),
        *_to_a_neighbour(trial, replay, flaw, owner),
        *_to_a_spare_node(trial, replay),
    )
    return next((Blame(step.place, remark, "lacks") for step, remark in found), None)


def to_a_new_field(
    trial: Trial, replay: Replay, flaw: Flaw, owner: Value, wrote: Sequence[Step]
) -> Blame | None:
    """Python makes one of a misspelt name, or another word for it, after any line that `wrote`."""
    written, methods = trial.subject.target.language.written, trial.subject.items.methods
    meant, later = (
        written(flaw.field or ""),
        replay.steps[max(map(replay.index, wrote), default=0) :],
    )
    pointers = (*trial.chain.binding.links, *trial.chain.binding.ends) if trial.chain else ()
    for step, write in ((each, write) for each in later for write in each.writes):
        name = written(write.field)
        if write.first and write.target == owner and step.meaning.target.endswith(f".{name}"):
            is_unread = not any(write.field in m.reads - m.writes for m in methods)
            is_alike = isinstance(write.new, Ref | None) or flaw.field not in pointers
            is_alone = is_unread and is_alike and not wrote and owner not in replay.new
            if name != meant and (is_alone or get_close_matches(name, [meant], 1, 0.6)):
                remark = f"This makes a new field called {name}, and does not set {meant}."
                return Blame(step.place, remark, "lacks")
        elif write.first and write.target == replay.subject and name.endswith(meant) and flaw.owner:
            remark = f"This makes a new field called {name}, and sets no node's {meant}."
            return Blame(step.place, remark, "lacks")
    return None


def _to_a_namesake(replay: Replay, flaw: Flaw, owner: Value) -> Iterator[tuple[Step, str]]:
    subject, receiver = replay.subject, replay.trace.language.receiver
    fields = replay.heap.fields[subject] if isinstance(subject, Ref) else {}
    if flaw.field is not None:
        fields = {k: v for k, v in fields.items() if k == flaw.field and owner == subject}
    for step in replay.steps:
        name = step.meaning.target
        is_namesake = (
            step.meaning.kind == "assignment" and name in fields and name in step.variables
        )
        is_a_copy = step.meaning.value == f"{receiver}.{name}"
        # A counter that steers a loop is a variable in its own right.
        meanings = step.call.function.meanings.items()
        later = (each for line, each in meanings if max(each.body, default=line) >= step.line)
        tests = (replay.read(each.condition) for each in later)
        steers = any(name in test.words("variable") for test in tests)
        is_its_own = type(fields.get(name)) is int and steers
        if is_namesake and not (is_a_copy or is_its_own) and step.variables[name] != fields[name]:
            field = f"{receiver}.{name}"
            if name in step.call.arguments and type(fields[name]) is not int:
                field = f"its caller's {name}"
            yield step, f"This sets a variable called {name}, and not {field}."


def _to_a_copy(
    trial: Trial, replay: Replay, flaw: Flaw, owner: Value
) -> Iterator[tuple[Step, str]]:
    """A variable that held the same pointer is given, for good, what the field should have."""
    if not (trial.chain and flaw.owner and flaw.field and isinstance(owner, Ref)):
        return
    for step in replay.steps:
        name, earlier = step.meaning.target, replay.before(step)
        if name not in step.assigned or not earlier or name not in earlier[-1].variables:
            continue
        old, new = earlier[-1].variables[name], step.variables[name]
        later = replay.steps[replay.index(step) + 1 :]
        loops = (each for each in step.call.function.meanings.values() if each.kind == "loop")
        walks = step.meaning.value != replay.trace.language.null and any(
            step.line in loop.body for loop in loops
        )
        if walks or any(each.call is step.call and name in each.assigned for each in later):
            continue
        if new is None and replay.writes:
            continue  # it only lets go of a node that it has dealt with
        is_its_copy = old == replay.heap.get(owner, flaw.field) != new
        if is_its_copy and is_right(trial, replay, owner, flaw.field, new):
            pointer = trial.chain.pointer(flaw.owner, flaw.field)
            yield step, f"This sets only the variable {name}, and not {pointer}."


def _to_the_other_node(
    trial: Trial, replay: Replay, flaw: Flaw, owner: Value
) -> Iterator[tuple[Step, str]]:
    """A new node is made to lead to the one that should lead to it."""
    chain = trial.chain
    if not (chain and flaw.owner in chain.nodes and flaw.field == chain.binding.next):
        return
    # In a ring of two, each leads to the other.
    for step, write in () if chain.binding.circular else replay.writes:
        is_back = write.target in replay.new and (write.field, write.new) == (flaw.field, owner)
        if is_back and is_right(trial, replay, owner, flaw.field, write.target):
            pointer = chain.pointer(flaw.owner, flaw.field)
            yield step, f"This link runs the wrong way: {pointer} should lead to the new node."


def _to_a_neighbour(
    trial: Trial, replay: Replay, flaw: Flaw, owner: Value
) -> Iterator[tuple[Step, str]]:
    """Another node is given the link back that this one should have."""
    if trial.chain and flaw.owner and flaw.field and isinstance(owner, Ref):
        idle = [(step, write) for step, write in replay.writes if write.old == write.new]
        for step, write in (*wrong_writes(trial, replay), *idle) if trial.kind == "link" else ():
            is_alike = write.field == flaw.field and write.target not in replay.new
            other = Naming(trial, replay).node(write.target)
            if is_alike and other and is_a_goal(trial, replay, write._replace(target=owner)):
                pointer = trial.chain.pointer(flaw.owner, flaw.field)
                yield step, f"This writes to {other}, and should set {pointer}."


def _to_a_spare_node(trial: Trial, replay: Replay) -> Iterator[tuple[Step, str]]:
    """One new node is linked behind another, which never had to do with the chain."""
    if not (trial.chain and trial.reading.effect in ADDS and len(replay.new) == 2):
        return
    links = [w for _, w in replay.writes if w.field == trial.chain.binding.next]
    for spare in replay.new - set(reachable(replay.heap, replay.subject)):
        held = {write.new for write in links if write.target == spare}
        if held and held <= replay.new - {spare}:
            yield replay.making(spare), "This starts from a new node, which is not in the chain."
