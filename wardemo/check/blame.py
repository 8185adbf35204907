"""Finds the line to blame, in a recording of the call that went wrong."""

from collections import Counter
from collections.abc import Collection, Sequence

from wardemo.check.items import decoded
from wardemo.check.links import follow
from wardemo.check.target import Recorded
from wardemo.check.trial import Trial
from wardemo.languages import Place
from wardemo.specs.invariants import Flaw
from wardemo.trace import Heap, Ref, Step, Trace, Value, Write


def guilty(
    trial: Trial, recorded: Recorded, sound: Collection[str] = ()
) -> tuple[Place | None, str]:
    """The line, and a sentence if what is wrong is a write that no line makes.

    The trial's call is the last one in the recording. `sound` names methods with no fault.
    """
    every = recorded.last_call
    steps = [step for step in every if step.kind != "done"]
    if not steps and trial.outcome.ending in ("crashed", "null"):
        return None, ""
    if not steps:
        # A generator runs without steps, but it has its loop.
        places = [Place(s.call.function, n) for s in every[:1] for n in s.call.function.lines]
        return next((p for p in places if p.function.meaning(p.line).kind == "loop"), None), ""
    outcome, flaw = trial.outcome, trial.flaw or trial.leftover
    if outcome.ending == "endless" and not outcome.error.startswith(("Recursion", "StackOverflow")):
        loops = Counter(step.place for step in steps if step.meaning.kind == "loop")
        if loops:
            return loops.most_common(1)[0][0], ""
    if outcome.line and not flaw:
        here = (
            s for s in steps[::-1] if (s.call.function.file, s.line) == (outcome.file, outcome.line)
        )
        return next((step.place for step in here), None), ""
    if trial.kind == "answer" or not flaw:
        return _answering(steps).place, ""

    return _bad_write(trial, flaw, recorded, steps, sound)


def _bad_write(
    trial: Trial, flaw: Flaw, recorded: Recorded, steps: Sequence[Step], sound: Collection[str]
) -> tuple[Place, str]:
    trace, subject, starts = recorded
    heap = Heap(trace)
    heap.apply(trace.writes)
    owner = _twin(trial, flaw.owner, heap, subject)
    writes = _writes(steps, sound)
    wrote = [place for place, write in writes if (write.target, write.field) == (owner, flaw.field)]
    # Failing that, the write that let go of a node, or an item, that was still wanted.
    if not wrote and trial.chain and trial.kind == "lost" and owner not in _new(trace, starts[-1]):
        lost = set(trial.expected) - set(trial.chain.items)
        field = trial.chain.binding.item
        wrote = [
            place
            for place, write in writes
            if (isinstance(write.old, Ref) and decoded(heap.get(write.old, field), lost) in lost)
            or (write.field == field and decoded(write.old, lost) in lost)
        ][:1]
    if wrote:
        return wrote[-1], ""
    # An assignment that was meant for a field of the structure may have gone to a variable.
    fields = heap.fields[subject] if isinstance(subject, Ref) else {}
    if flaw.field is not None:
        fields = {k: v for k, v in fields.items() if k == flaw.field and owner == subject}
    for step in steps:
        name, receiver = step.meaning.target, trace.language.receiver
        if step.meaning.kind != "assignment" or name not in fields or name not in step.variables:
            continue
        if step.variables[name] != fields[name]:  # else it is only a copy of the field
            return step.place, f"This sets a variable called {name}, and not {receiver}.{name}."
    if flaw.owner is None or flaw.field is None or trial.chain is None:
        return (writes[-1][0] if writes else _last(steps, "assignment").place), ""
    pointer = trial.chain.pointer(flaw.owner, flaw.field)
    linked = [place for place, write in writes if isinstance(write.new, Ref | None)]
    place = (linked or [place for place, _ in writes] or [_last(steps, "test").place])[-1]
    return place, f"A write is missing: here {trial.reading.name} never sets {pointer}."


def _new(trace: Trace, since: int) -> set[Ref]:
    return {ref for ref, step in trace.made.items() if step >= since}


def _answering(steps: Sequence[Step]) -> Step:
    """The line that gave the answer, inside any of the author's methods that only passed it on."""
    step = _last(steps, "return")
    inner = [s for s in steps if s.kind == "return" and s.call.caller is step.call]
    if (
        inner
        and inner[-1].value == step.value
        and inner[-1].call.function.name in step.meaning.uses
    ):
        return _answering([s for s in steps if inner[-1].call in s.call.stack()])
    return step


def _last(steps: Sequence[Step], kind: str) -> Step:
    """The outermost call's last line of this kind, or failing that its last line that does work."""
    own = [step for step in steps if step.call is steps[0].call and step.meaning.kind != "end"]
    working = [step for step in own if step.meaning.kind != "return"]
    return ([step for step in own if step.meaning.kind == kind] or working or steps)[-1]


def _writes(steps: Sequence[Step], sound: Collection[str]) -> list[tuple[Place, Write]]:
    """Each write of someone's choosing. A setter's, or a sound method's, is its caller's choice."""
    found = []
    for index, step in enumerate(steps):
        chooser = step.call
        for call in step.call.stack():
            name = call.function.name
            is_setter = len(call.function.meanings) <= 2 and "set" in name.lower()
            if call.caller and (is_setter or name in sound):
                chooser = call.caller
        place = next((s.place for s in steps[index:] if s.call is chooser), step.place)
        # A new node's links start as null.
        found += [(place, w) for w in step.writes if not (w.first and w.new is None)]
    return found


def _twin(trial: Trial, owner: Ref | None, heap: Heap, subject: Value) -> Value:
    """The object in a recording that stands where `owner` does in the trial's snapshot."""
    chain = trial.chain
    if chain is None:
        return None
    binding = chain.binding
    hops = chain.walk.index(owner) + binding.head_is_last if owner in chain.walk else None
    inside = () if hops is None else (binding.head, *[binding.next] * hops)
    return follow(heap, subject, (*binding.path, *inside))
