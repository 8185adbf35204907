"""Finds the write that made a field wrong."""

from wardemo.check.calls.items import decoded
from wardemo.check.calls.readings import UNKNOWN
from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import StudentChain
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.counts import wrong_count
from wardemo.check.causes.goals import is_right
from wardemo.check.causes.omissions import missing_write, twin
from wardemo.check.causes.places import at_line
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.strays import stray_write, to_a_new_field
from wardemo.specs.effects import OPPOSITE, REMOVALS, REMOVE, REMOVE_AT, REVERSE
from wardemo.specs.exercises import exercise_named, is_an_exercise
from wardemo.specs.invariants import Flaw
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import may_take, only_moves, promised, removes
from wardemo.trace import Ref, Step, Value, Write


def bad_write(trial: Trial, replay: Replay, flaw: Flaw) -> Blame:
    if site := _moves_them_for_a_look(trial, replay):
        remark = "This call changes the chain, and nothing puts it back."
        return Blame(site.place, remark, "is wrong")
    if site := _takes_the_other_end(trial, replay):
        adder = trial.actions[-2].reading.method
        remark = f"This call takes from the other end: it or {adder.name}, at line {adder.line}, "
        remark += "has the wrong one."
        return Blame(site.place, remark)
    chain, owner, writes = trial.chain, twin(trial, replay, flaw.owner), replay.writes
    may_move_it = not _only_asks(trial) and trial.kind in ("lost", "link")
    first = _true_head(trial, replay, chain) if chain and may_move_it else None
    if chain and first and len(chain.items) < len(trial.expected):
        if (step := replay.answering()).value == first and not trial.reading.into:
            head = replay.trace.language.written(chain.binding.head)
            return Blame(step.place, f"This returns the new first node, but {head} is not set.")
        flaw, owner = Flaw("", chain.holder, chain.binding.head), twin(trial, replay, chain.holder)
        if site := replay.dropping(first):
            return Blame(site.place, "This call returns the new head, which is not stored.")
    own = [(step, w) for step, w in writes if (w.target, w.field) == (owner, flaw.field)]
    # To store a wrong link again adds nothing to the fault.
    wrote = [step for step, write in own if write.old != write.new or not write.new]
    wrote = wrote or [step for step, _ in own]
    if wrote and _was_right_then(trial, replay, wrote[-1], flaw):
        wrote = []
    if misspelt := to_a_new_field(trial, replay, flaw, owner, wrote[-1:]):
        return misspelt
    is_turned = first and (only_moves(trial.reading.name) or not may_take(trial.reading.name))
    if chain and trial.kind == "lost" and trial.reading.effect is UNKNOWN and not is_turned:
        # Any order may be meant, so the first link that differs need not be wrong.
        wrote = (
            _letting_go(replay, set(trial.items) - set(chain.items), chain.binding.item) or wrote
        )
    if not wrote and (loop := _loop_that_stops_short(trial, replay, flaw)):
        return Blame(loop.place, f"This loop ends before it has set every node's {flaw.field}.")
    if not wrote and (stray := stray_write(trial, replay, flaw, owner)):
        return stray
    if wrote and trial.kind == "cycle":
        wrote = _wrong_links(trial, replay, wrote[-1]) or wrote
    # Failing that, the write that let go of a node, or an item, that was still wanted.
    is_lost = trial.kind == "lost" and flaw.message and not _lacks_a_front_case(trial, flaw)
    if not wrote and chain and is_lost and owner not in replay.new:
        wrote = _letting_go(replay, set(trial.expected) - set(chain.items), chain.binding.item)[:1]
    if trial.kind == "size" and (blame := wrong_count(trial, replay, wrote)):
        return blame
    walks = wrote and _only_asks(trial) and replay.before(wrote[-1], "loop")
    if walks and chain and flaw.field == chain.binding.head:
        return Blame(wrote[-1].place, "This changes the chain as it walks.")
    if walks and exercise_named(trial.reading.name):
        return Blame(wrote[-1].place, "This changes the chain, and nothing puts it back.")
    if wrote and (earlier := _link_that_it_follows(trial, replay, wrote[-1])):
        return Blame(earlier.place, hint=f"Line {wrote[-1].line} then follows this link.")
    if wrote:
        return at_line(trial, replay, wrote[-1])
    if loop := _loop_of_a_sort(trial, replay):
        return Blame(loop.place)
    return missing_write(trial, replay, flaw, owner)


def _takes_the_other_end(trial: Trial, replay: Replay) -> Step | None:
    """The line that has a wrapped list do so, by a method that is named for that end."""
    other = OPPOSITE.get(trial.reading.effect)
    if not (other in REMOVALS and trial.actions[1:] and trial.chain and trial.chain.binding.path):
        return None
    calls = (s for s in replay.steps if s.kind == "call" and s.call.caller is replay.steps[0].call)
    named = (s for s in calls if promised(s.call.function.name, LIST) == [other])
    return next((replay.next_in(step.call.caller, step) for step in named), None)


def _only_asks(trial: Trial) -> bool:
    return not trial.reading.effect.changes or "palindrom" in trial.reading.name.lower()


def _link_that_it_follows(trial: Trial, replay: Replay, step: Step) -> Step | None:
    """A removal's line copies a link that the line before it has set wrongly."""
    if not trial.chain or trial.reading.effect not in REMOVALS or trial.holds_right_items:
        return None
    link, before = trial.chain.binding.next, replay.before(step)[-1:]
    if not before or replay.read(step.meaning.value).word != link:
        return None
    copied = {write.new for write in step.writes}
    links = (w for w in before[0].writes if w.field == link and w.new in copied - {w.old})
    is_wrong = any(not is_right(trial, replay, w.target, link, w.new) for w in links)
    return before[0] if is_wrong else None


def _moves_them_for_a_look(trial: Trial, replay: Replay) -> Step | None:
    """The line at which a method that only asks calls one such as `reverse`, if it does so once."""
    # An iterator's methods are called from outside too.
    calls = [s for s in replay.steps if s.kind == "call" and len([*s.call.stack()]) == 2]
    own_lists = {replay.subject, trial.chain and twin(trial, replay, trial.chain.holder)}
    calls = [step for step in calls if own_lists & set(step.call.arguments.values()) - {None}]
    movers = [s for s in calls if only_moves(s.call.function.name) or removes(s.call.function.name)]
    writers = {step.call for step in replay.steps if step.writes}
    is_its_doing = _only_asks(trial) and len(movers) == 1 and movers[0].call in writers
    is_its_doing = is_its_doing and not trial.holds_right_items
    return replay.next_in(movers[0].call.caller, movers[0]) if is_its_doing else None


def _lacks_a_front_case(trial: Trial, flaw: Flaw) -> bool:
    """Asked for the first item, by its place or its value, it left that at the head."""
    is_first = trial.reading.effect in (REMOVE_AT, REMOVE) and trial.expected == trial.items[1:]
    chain = trial.chain if is_first else None
    return bool(chain and flaw.owner == chain.holder and chain.items[:1] == trial.items[:1])


def _was_right_then(trial: Trial, replay: Replay, step: Step, flaw: Flaw) -> bool:
    """A sound method set the tail, for a chain that its caller has since replaced."""
    if not (trial.chain and flaw.field == trial.chain.binding.tail):
        return False
    is_its_callees = any(map(replay.is_of_a_sound_callee, replay.inside(step)))
    later = replay.steps[replay.index(step) + 1 :]
    heads = (w for s in later if s.call is step.call for w in s.writes)
    return is_its_callees and any(write.field == trial.chain.binding.head for write in heads)


def _wrong_links(trial: Trial, replay: Replay, closing: Step) -> list[Step]:
    """The link that closes a cycle may be just as it should be, and another one wrong."""
    link = trial.chain.binding.next if trial.chain else ""
    changes = [(step, write) for step, write in replay.writes if write.old != write.new]
    last = {write.target: (step, write) for step, write in changes if write.field == link}
    wrong = [s for s, w in last.values() if not is_right(trial, replay, w.target, link, w.new)]
    return [] if trial.reading.effect is UNKNOWN or closing in wrong else wrong


def _letting_go(replay: Replay, lost: set[Value], field: str) -> list[Step]:
    """A node may be wiped once it is unlinked, so its item is taken from before that."""
    wiped = {w.target: w.old for _, w in replay.writes if w.field == field and w.new is None}

    def loses(write: Write) -> bool:
        if isinstance(write.old, Ref) and write.old != write.new:
            return decoded(wiped.get(write.old, replay.heap.get(write.old, field)), lost) in lost
        return write.field == field and decoded(write.old, lost) in lost

    return [step for step, write in replay.writes if loses(write)]


def _true_head(trial: Trial, replay: Replay, chain: StudentChain) -> Ref | None:
    """A node that leads to every item, after a call that rearranges them and leaves the head."""
    heap, binding, wanted = replay.heap, chain.binding, set(trial.expected)
    is_left = not any(write.field == binding.head for _, write in replay.writes)
    is_plain = not (binding.has_sentinel or binding.circular or trial.has_repeats)
    if not (is_plain and is_left) or wanted != set(trial.items):
        return None
    for node in list(heap.fields):
        held = [decoded(heap.get(n, binding.item), wanted) for n in heap.chain(node, binding.next)]
        if len(held) == len(wanted) and set(held) == wanted:
            return node
    return None


def _loop_of_a_sort(trial: Trial, replay: Replay) -> Step | None:
    """The innermost, of a sort that moves items: no link is meant to change."""
    item = trial.chain and trial.chain.binding.item
    moves_items = is_an_exercise(trial.reading.effect) and item in trial.reading.method.writes
    loops = [step for step in replay.steps if step.meaning.kind == "loop" and moves_items]
    return max(loops, key=lambda step: step.line, default=None)


def _loop_that_stops_short(trial: Trial, replay: Replay, flaw: Flaw) -> Step | None:
    """A reverse has turned this link in other nodes."""
    chain = trial.chain
    if trial.reading.effect is not REVERSE or not chain or flaw.field not in chain.binding.links:
        return None
    turns = (step for step, write in replay.writes if write.field == flaw.field)
    loops = (o for s in turns for o in replay.before(s, "loop") if s.line in o.meaning.body)
    return next(loops, None)
