"""Finds the line to blame, in a recording of the call that went wrong."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from wardemo.check.items import ABSENT, decoded
from wardemo.check.links import follow
from wardemo.check.replay import Replay
from wardemo.check.target import Recorded
from wardemo.check.trial import Trial
from wardemo.check.wording import StudentChain
from wardemo.languages import Place
from wardemo.specs.effects import ITEMS_BACKWARDS
from wardemo.specs.invariants import Flaw
from wardemo.trace import Ref, Step, Value

# It hands on a variable or a constant, or the item of a variable's node.
_BARE_RETURN = re.compile(
    r"\breturn\s*\(?-?\w+(\.(get_?)?(data|val|value|item|element|info|key)(\(\))?)?\)?\s*(;|#|$)",
    re.IGNORECASE,
)


class Blame(NamedTuple):
    """If a write `is_missing`, the line is only where it belongs. `hint` is a further line."""

    place: Place | None
    remark: str = ""
    is_missing: bool = False
    hint: str = ""


def guilty(trial: Trial, recorded: Recorded, sound: Collection[str] = ()) -> Blame:
    """The trial's call is the last one in the recording. `sound` names methods with no fault."""
    replay = Replay(recorded, sound)
    blame = _guilty(trial, recorded, replay)
    if blame.place and (done := _done_early(trial, replay)) and done.line < blame.place.line:
        advice = f"if {trial.reading.name} is done there, a return or an else is missing"
        return blame._replace(hint=f"The items were right after line {done.line}: {advice}.")
    return blame


def _done_early(trial: Trial, replay: Replay) -> Step | None:
    if trial.items == trial.expected or trial.holds_right_items or trial.kind == "answer":
        return None
    for step, heap in replay.branch_ends():
        chain = trial.subject.chain(heap, replay.subject, trial.known)
        if chain and chain.items == trial.expected and not chain.check_end():
            return step
    return None


def _guilty(trial: Trial, recorded: Recorded, replay: Replay) -> Blame:
    outcome, flaw, steps = trial.outcome, trial.flaw or trial.leftover, replay.steps
    if not steps and outcome.ending in ("crashed", "null"):
        return Blame(None)
    if not steps:
        # A generator runs without steps, but it has its loop.
        functions = [step.call.function for step in recorded.last_call[:1]]
        places = [Place(each, n) for each in functions for n in each.lines]
        return Blame(next((p for p in places if p.function.meaning(p.line).kind == "loop"), None))
    if outcome.ending == "endless" and not outcome.error.startswith(("Recursion", "StackOverflow")):
        loops = Counter(step.place for step in steps if step.meaning.kind == "loop")
        if loops:
            return Blame(loops.most_common(1)[0][0])
    if outcome.line and not flaw:
        here = [s for s in steps if (s.call.function.file, s.line) == (outcome.file, outcome.line)]
        return _at(trial, replay, replay.chooser(here[-1])) if here else Blame(None)
    if trial.kind == "answer" or not flaw or flaw.field == trial.reading.into:
        return _wrong_answer(trial, replay)
    return _bad_write(trial, replay, flaw)


def _at(trial: Trial, replay: Replay, step: Step) -> Blame:
    """A sound method that this line calls goes wrong if the size has been changed for it."""
    size, steps = trial.chain and trial.chain.binding.size, replay.steps[: replay.index(step)]
    inside = [s for s in steps if s.call is not step.call and replay.chooser(s) is step]
    if size and any(size in (*s.meaning.uses, s.meaning.target) for s in inside):
        own = (s for s in steps[: replay.index(inside[0])] if s.call is step.call)
        if early := next((s for s in own if any(w.field == size for w in s.writes)), None):
            callee = inside[0].call.function.name
            return Blame(early.place, f"This changes {size} before {callee} counts on it.")
    walk = replay.walk_to(step) if trial.items and trial.kind not in ("link", "size") else None
    return Blame(
        step.place, hint=f"The loop at line {walk[0].line} placed {walk[1]}." if walk else ""
    )


def _wrong_answer(trial: Trial, replay: Replay) -> Blame:
    """A `return` that only hands on what a loop came to is not at fault."""
    step = _iterating(trial, replay) or replay.chooser(replay.answering())
    loop = replay.loop_before(step)
    if loop and _BARE_RETURN.search(step.text):
        return Blame(loop, hint=f"Line {step.line} returns once this loop has ended.")
    return _at(trial, replay, step)


def _iterating(trial: Trial, replay: Replay) -> Step | None:
    """Where the iterator that it returned gives its first wrong item or, failing that, ends."""
    ends = [s for s in replay.steps if s.kind == "return" and not s.call.caller][1:]
    given = [s for s in ends if type(s.value) is not bool]
    right = [*trial.items[:: -1 if trial.reading.effect is ITEMS_BACKWARDS else 1], ABSENT]
    wrong = (s for s, item in zip(given, right, strict=False) if decoded(s.value, right) != item)
    return next(wrong, ends[-1]) if ends else None


def _bad_write(trial: Trial, replay: Replay, flaw: Flaw) -> Blame:
    chain, owner, writes = trial.chain, _twin(trial, replay, flaw.owner), replay.writes
    if chain and trial.kind == "lost" and (first := _true_head(trial, replay, chain)):
        flaw, owner = Flaw("", chain.holder, chain.binding.head), _twin(trial, replay, chain.holder)
        if site := replay.dropping(first):
            return Blame(site.place, "This call returns the new head, which is not stored.")
    wrote = [step for step, write in writes if (write.target, write.field) == (owner, flaw.field)]
    # Failing that, the write that let go of a node, or an item, that was still wanted.
    if not wrote and chain and trial.kind == "lost" and flaw.message and owner not in replay.new:
        lost, field = set(trial.expected) - set(chain.items), chain.binding.item
        wrote = [
            step
            for step, write in writes
            if (
                isinstance(write.old, Ref)
                and decoded(replay.heap.get(write.old, field), lost) in lost
            )
            or (write.field == field and decoded(write.old, lost) in lost)
        ][:1]
    if wrote:
        return _at(trial, replay, wrote[-1])
    return _slip(replay, flaw, owner) or _missing_write(trial, replay, flaw)


def _true_head(trial: Trial, replay: Replay, chain: StudentChain) -> Ref | None:
    """A node that leads to every item, after a call that rearranges them and leaves the head."""
    heap, binding, wanted = replay.heap, chain.binding, set(trial.expected)
    is_left = not any(write.field == binding.head for _, write in replay.writes)
    if binding.has_sentinel or binding.circular or not is_left or wanted != set(trial.items):
        return None
    for node in list(heap.fields):
        held = [decoded(heap.get(n, binding.item), wanted) for n in heap.chain(node, binding.next)]
        if len(held) == len(wanted) and set(held) == wanted:
            return node
    return None


def _slip(replay: Replay, flaw: Flaw, owner: Value) -> Blame | None:
    """An assignment that was meant for a field of the structure may have gone to a variable."""
    subject, receiver = replay.subject, replay.trace.language.receiver
    fields = replay.heap.fields[subject] if isinstance(subject, Ref) else {}
    if flaw.field is not None:
        fields = {k: v for k, v in fields.items() if k == flaw.field and owner == subject}
    for step in replay.steps:
        name = step.meaning.target
        is_namesake = (
            step.meaning.kind == "assignment" and name in fields and name in step.variables
        )
        if is_namesake and step.variables[name] != fields[name]:  # else it is only a copy
            remark = f"This sets a variable called {name}, and not {receiver}.{name}."
            return Blame(step.place, remark, is_missing=True)
    return None


def _missing_write(trial: Trial, replay: Replay, flaw: Flaw) -> Blame:
    """It belongs by the last write that is like it or, with none, by the test that went past it."""
    chain, writes = trial.chain, replay.writes
    linked = [(step, write) for step, write in writes if isinstance(write.new, Ref | None)]
    if flaw.owner is None or flaw.field is None or chain is None:
        linked = [each for each in linked if each[1].old in replay.new] or linked
        return Blame((linked[-1][0] if linked else replay.last("assignment")).place)
    if flaw.field == chain.binding.item:
        linked = [each for each in writes if each[1].field == flaw.field] or linked
    elif flaw.field in (chain.binding.next, *chain.binding.ends):
        linked = [each for each in linked if each[1].field != chain.binding.prev] or linked
    step = linked[-1][0] if linked else replay.last("test", "loop")
    pointer = chain.pointer(flaw.owner, flaw.field)
    remark = f"A write is missing: here {trial.reading.name} never sets {pointer}."
    blame = _at(trial, replay, step)
    return blame if blame.remark else blame._replace(remark=remark, is_missing=True)


def _twin(trial: Trial, replay: Replay, owner: Ref | None) -> Value:
    """The object in a recording that stands where `owner` does in the trial's snapshot."""
    chain = trial.chain
    if chain is None:
        return None
    binding = chain.binding
    hops = chain.walk.index(owner) + binding.head_is_last if owner in chain.walk else None
    inside = () if hops is None else (binding.head, *[binding.next] * hops)
    return follow(replay.heap, replay.subject, (*binding.path, *inside))
