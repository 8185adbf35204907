"""Finds the place of a write that a call should have made."""

from collections.abc import Callable
from typing import TypeAlias

from wardemo.check.calls.items import decoded
from wardemo.check.calls.links import follow, reachable
from wardemo.check.calls.roles import takes_its_neighbours
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import (
    Blame,
    choice_in,
    lines_for_the_empty_case,
    sets,
)
from wardemo.check.causes.near_misses import branch_for_the_tail, line_that_sets, near_miss
from wardemo.check.causes.places import at_line
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.languages.terms import Term
from wardemo.specs.invariants import Flaw
from wardemo.trace import Ref, Step, Value, Write

_Writes: TypeAlias = list[tuple[Step, Write]]


def missing_write(trial: Trial, replay: Replay, flaw: Flaw, owner: Value) -> Blame:
    """It belongs by the last write that is like it or, with none, by the test that went past it."""
    chain, linked = trial.chain, _of_links(trial, replay)
    if flaw.owner is None or flaw.field is None or chain is None:
        return _with_no_owner(trial, replay, flaw.field, linked)
    is_idle = all(write.new is None and write.target in replay.new for _, write in linked)
    if is_idle and (
        blame := _turned_down(trial, replay) or _never_reached(trial, replay, flaw.field)
    ):
        return blame
    if not linked and replay.steps[-1].text == "pass":
        return Blame(replay.steps[-1].place, "This case is not written yet.", "is wrong")
    binding, pointer = chain.binding, chain.pointer(flaw.owner, flaw.field)
    alike = _most_alike(trial, replay, flaw.field, owner, linked)
    step = alike[-1][0] if alike else _past_any_guard(replay, _last_choice(trial, replay))
    if flaw.field == binding.item and isinstance(owner, Ref) and owner in replay.new:
        step = replay.making(owner)
    # A sort's helper sees only a part, and a list knows nothing of its heir's own fields.
    is_sorting = flaw.field == binding.tail and len(chain.nodes) == len(trial.items)
    lines = step.call.function.meanings.values()
    is_sorting = is_sorting and not any(sets(trial, line, flaw.field) for line in lines)
    is_ours = flaw.field in (*binding.links, *binding.ends, binding.item, binding.size)
    if is_sorting or not is_ours or _is_told_only_its_neighbours(trial, step, flaw.field):
        step = replay.next_in(replay.steps[0].call, step)
    if flaw.field == binding.prev and (guard := _guard_of_the_link_back(trial, replay, step)):
        return Blame(guard.place, f"This condition is false, so its branch does not set {pointer}.")
    blame = at_line(trial, replay, step)
    if flaw.field == binding.tail and (skipped := branch_for_the_tail(trial, replay, chain)):
        hint = f"The case at line {skipped.line} sets it, but does not run here."
        blame = blame._replace(hint=hint)
    if blame.remark or blame.place != step.place:
        return blame
    is_whole = len(chain.items) == len(trial.expected) and not trial.holds_right_items
    if is_whole and replay.hands_over(step) and replay.guards(step):
        return Blame(step.place, "This call makes its change at the wrong place.")
    name = step.call.function.name if step.call.caller else trial.reading.name
    remark = f"A write is missing: here {name} never sets {pointer}."
    if step.call.caller and step.meaning.kind == "loop" and not alike:
        remark = f"After this loop, {trial.reading.name} never sets {pointer}."
    if leaving := _way_out(replay, step):
        remark = f"This condition leads to line {leaving.line}, and {name} never sets {pointer}."
    if flaw.field == binding.head and _is_handed_the_head(trial, step, binding.head):
        remark = f"{name} is handed the head, and gives its caller no new one to store."
    if flaw.owner == chain.holder and not (blame.hint and trial.expected):
        blame = blame._replace(hint=line_that_sets(trial, replay, flaw.field) or blame.hint)
    blame = blame._replace(hint=blame.hint or near_miss(trial, replay, flaw.field, owner))
    return blame._replace(remark=remark, how="lacks")


def _way_out(replay: Replay, test: Step) -> Step | None:
    """The `return` by which the branch of this test leaves."""
    own = [step for step in replay.steps if step.call is test.call and step.meaning.kind != "end"]
    leaves = own[-1].meaning.kind == "return" and own[-1].line in test.meaning.body
    return own[-1] if leaves and test.meaning.kind == "test" else None


def _is_handed_the_head(trial: Trial, step: Step, head: str) -> bool:
    """And has no field for it to set."""
    reading, lent = trial.reading, dict(trial.subject.make.fields)
    gives_one = reading.into or isinstance(trial.outcome.value, Ref)
    return head in lent and "head" in reading.roles and not (gives_one or step.call.caller)


def _is_told_only_its_neighbours(trial: Trial, step: Step, field: str) -> bool:
    """Such a helper cannot know which end of a ring its new node is to be."""
    binding = trial.chain and trial.chain.binding
    helpers = (m for m in trial.subject.items.methods if m.name == step.call.function.name)
    is_of_a_ring = binding and binding.circular and field in binding.ends
    return bool(is_of_a_ring) and any(map(takes_its_neighbours, helpers))


def _of_links(trial: Trial, replay: Replay) -> _Writes:
    """A helper may move a cursor, which is beside the point."""
    linked = [(step, write) for step, write in replay.writes if isinstance(write.new, Ref | None)]
    if trial.chain is None:
        return linked
    binding = trial.chain.binding
    fields = (*binding.links, *binding.ends, binding.item)
    return [(s, w) for s, w in linked if w.field in fields or w.target != replay.subject]


def _with_no_owner(trial: Trial, replay: Replay, field: str | None, linked: _Writes) -> Blame:
    """The field is one of a copy, or there is no chain in which to name one."""
    if trial.copy and field:
        written = ((s, w) for s, w in replay.writes if w.target != replay.subject)
        own = [step for step, write in written if write.field == field and write.new]
        if own:
            return Blame(own[-1].place, f"This is the last write to the copy's {field}.")
        remark = f"A write is missing: {trial.reading.name} never sets the copy's {field}."
        return Blame((linked[-1][0] if linked else replay.last()).place, remark, "lacks")
    if trial.outcome.value is False:
        return Blame(replay.last("test").place, "After this condition, it turns the item down.")
    if not linked and replay.skips_work(test := replay.last("test")):
        return Blame(test.place, "This condition is false, and no link is changed after it.")
    stored = {decoded(write.new, trial.known) for _, write in replay.writes}
    nodes = [w.new for _, w in linked if isinstance(w.new, Ref) and w.new in replay.new]
    if (
        nodes
        and trial.kind == "lost"
        and stored.isdisjoint(trial.known)
        and trial.subject.item_types in (["int"], [""])
    ):
        return Blame(replay.making(nodes[0]).place, "This node is never given the item.")
    if linked and not trial.items and all(write.target in replay.new for _, write in replay.writes):
        return Blame(linked[-1][0].place, "A write is missing: no field is set to the new node.")
    linked = [each for each in linked if each[1].old in replay.new] or linked
    return Blame((linked[-1][0] if linked else replay.last("assignment")).place)


def _most_alike(trial: Trial, replay: Replay, field: str, owner: Value, linked: _Writes) -> _Writes:
    """Each preference is heeded if some write meets it."""
    assert trial.chain
    binding, kept = trial.chain.binding, reachable(replay.heap, replay.subject)
    if field == binding.item and (own := [e for e in replay.writes if e[1].field == field]):
        return own

    def prefer(is_meant: Callable[[Step, Write], object]) -> _Writes:
        return [each for each in linked if is_meant(*each)] or linked

    # Wiping a node that has been taken out decides nothing.
    linked = prefer(
        lambda s, w: (
            w.new or not (w.field == binding.item or (w.target not in kept and s.call.caller))
        )
    )
    # A helper that is told nothing cannot link in a new node.
    linked = prefer(lambda s, _: not (replay.new and s.call.caller and len(s.call.arguments) < 2))
    if field == binding.head and trial.items and trial.expected:
        linked = prefer(lambda _, w: w.field != binding.tail)
    if owner == twin(trial, replay, trial.chain.holder):
        linked = prefer(lambda _, w: w.old != w.new)
    else:  # one that was meant for this field may have gone to its neighbour
        linked = prefer(lambda _, w: w.target == owner and w.old == w.new and not w.first)
    if field == binding.size:
        linked = prefer(lambda step, w: w.field != binding.tail or not replay.guards(step))
    if field == binding.prev:  # it belongs with the write that cut a node out
        return prefer(lambda _, w: w.new == owner and replay.new.isdisjoint((w.target, owner)))
    return prefer(
        lambda _, w: w.field != binding.prev or field not in (binding.next, *binding.ends)
    )


def _turned_down(trial: Trial, replay: Replay) -> Blame | None:
    """It leaves the change to another of its operations, which makes none."""
    changers = {r.name for r in trial.subject.readings if r.effect.changes and r.promised}
    for step in replay.steps:
        name = step.call.function.name
        if step.kind == "call" and step.call.caller and name in changers - {trial.reading.name}:
            site = replay.next_in(step.call.caller, step)
            return Blame(site.place, f"This call of {name} changes no link.")
    return None


def _never_reached(trial: Trial, replay: Replay, field: str) -> Blame | None:
    """The write is there, so it is a test or a loop that is at fault."""
    step, name = _last_choice(trial, replay), trial.subject.target.language.written(field)
    function, ran = step.call.function, {each.line for each in replay.steps}
    ran |= lines_for_the_empty_case(trial, replay, function)
    writes = (line for line, each in function.meanings.items() if sets(trial, each, field))
    loops = replay.before(step, "loop")
    first = (*loops[-1:], step)[0].line
    line = next((each for each in writes if each not in ran and each > first), None)
    if line is None or step.meaning.kind not in ("test", "loop"):
        return None
    tests = [*replay.before(step, "test"), step]
    step = next((each for each in reversed(tests) if _goes_by_index(replay, each, line)), step)
    test = replay.test(step)
    words = test.names - test.followed
    # A test of what a loop has found, as by a flag, only passes that on.
    found = {function.meaning(n).target for loop in loops[-1:] for n in loop.meaning.body}
    is_after = step.meaning.kind == "test" and replay.loop_before(step)
    given = words & set(step.call.arguments)
    ran_off = test.beside_null("!=") and test.followed & found
    if is_after and (words & found or ran_off):
        texts = (Place(function, n).text for n in (loops[-1].line, *loops[-1].meaning.body))
        if given and not any(given & replay.read(text).names for text in texts):
            return Blame(loops[-1].place, f"This loop never looks at {min(given)}.")
        step = step if given else loops[-1]
    start = f"After this {choice_in(step)} it never gets"
    if step.meaning.kind == "loop" and line in step.meaning.body:
        start = "This loop ends before it gets"
    shut = (s for s in tests if s.meaning.kind == "test" and replay.is_passed_over(s))
    guards = [each.line for each in shut if line in each.meaning.body and each.line != step.line]
    hint = f"The condition at line {guards[-1]} keeps it from there." if guards else ""
    return Blame(step.place, f"{start} to line {line}, which sets {name}.", hint=hint)


def _goes_by_index(replay: Replay, test: Step, line: int) -> bool:
    """It guards this line, and compares a number that the call was given."""
    given = {name for name, value in test.call.arguments.items() if type(value) is int}
    is_after = test.meaning.kind == "test" and replay.loop_before(test) is not None
    return is_after and line in test.meaning.body and bool(given & replay.test(test).names)


def _last_choice(trial: Trial, replay: Replay) -> Step:
    """A test after a walk that only says "not found" has chosen nothing."""
    step = replay.last("test", "loop")
    body = (replay.read(Place(step.call.function, line).text) for line in step.meaning.body)
    said = [_speaks(each) for each in body if each != Term("operator", "return")]
    only_speaks = step.meaning.kind == "test" and said and all(said)
    binding, test = trial.chain and trial.chain.binding, replay.test(step)
    asked = {term.word for term in test.walk() if term.kind == "field" and not term.own}
    is_of_the_walk = binding and asked <= {binding.item, *binding.links}
    walked = replay.before(step, "loop") if replay.loop_before(step) else []
    # A helper may have made the walk.
    asks = [each for each in replay.before(step)[-1:] if each.meaning.target in test.names]
    inner = (s for each in asks for s in replay.inside(each) if s.meaning.kind == "loop")
    loops = walked or [each for each in inner if replay.chooser(each) is each]
    return loops[-1] if loops and only_speaks and is_of_the_walk else step


def _past_any_guard(replay: Replay, step: Step) -> Step:
    """A test that would only have turned the call down has chosen nothing, nor has a heading."""
    if step.kind == "call":  # it only passes the call on
        inner = [s for s in replay.steps if s.call.caller is step.call and replay.chooser(s) is s]
        step = next((s for s in reversed(inner) if s.meaning.kind in ("test", "loop")), step)
    is_idle = step.meaning.kind == "test" and replay.is_passed_over(step)
    if not is_idle or replay.skips_work(step):
        return step
    later = [s for s in replay.steps[replay.index(step) + 1 :] if s.call is step.call]
    working = [s for s in later if s.meaning.kind == "assignment"]
    return (working or [s for s in later if s.meaning.kind != "end"] or [step])[-1]


def _speaks(line: Term) -> bool:
    """It prints, or returns a message."""
    parts = (part for result in line.sides("return") for part in result.walk())
    return line.printed is not None or Term("constant") in parts


def _guard_of_the_link_back(trial: Trial, replay: Replay, step: Step) -> Step | None:
    """The test straight after this line, which was to lead to that write."""
    later = (each for each in replay.steps[replay.index(step) + 1 :] if each.call is step.call)
    test = next(later, None)
    if not (trial.chain and test and test.meaning.kind == "test" and replay.is_passed_over(test)):
        return None
    body = [*map(test.call.function.meaning, test.meaning.body)]
    is_for_it = len(body) == 1 and sets(trial, body[0], trial.chain.binding.prev or "")
    return test if is_for_it and not replay.test(test).beside_null("!=") else None


def twin(trial: Trial, replay: Replay, owner: Ref | None) -> Value:
    """The object in a recording that stands where `owner` does in the trial's snapshot."""
    chain = trial.chain
    if chain is None:
        return None
    if owner == trial.outcome.subject:
        return replay.subject
    binding = chain.binding
    hops = chain.walk.index(owner) + binding.head_is_last if owner in chain.walk else None
    hops = 0 if owner == chain.heap.get(chain.holder, binding.head) and owner else hops
    inside = () if hops is None else (binding.head, *[binding.next] * hops)
    return follow(replay.heap, replay.subject, (*binding.path, *inside))
