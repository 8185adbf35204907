"""Finds the loop, or the base case, that keeps a call from ending."""

import re
from collections import Counter

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.loops import never_moved
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.languages.terms import NULL
from wardemo.trace import Heap, Ref, Step, Value

_SPARE_TURNS = 3


def never_ending(trial: Trial, replay: Replay) -> Blame | None:
    if trial.outcome.error.startswith(("Recursion", "StackOverflow")):
        test = _base_case_passed_by(replay)
        return test and Blame(test.place, hint="This condition never stops them.")
    if site := _call_of_itself(trial, replay):
        return Blame(site, hint="From here the calls go deeper and deeper.")
    turns = Counter((s.call, s.place) for s in replay.steps if s.meaning.kind == "loop")
    # One inside the endless loop makes more turns, but starts later.
    long = [loop for (_, loop), count in turns.items() if count > len(trial.items) + _SPARE_TURNS]
    loop = long[0] if long else next((place for (_, place), _ in turns.most_common(1)), None)
    if loop is None:
        return None
    own = _in_the_loop(trial, replay, loop)
    # A walk that does move on is kept going by some link.
    ways = [
        _before_a_sound_loop,
        *[_closing_a_cycle, _unlinking_its_goal, _growing] * (not own.remark),
    ]
    return next(filter(None, (way(trial, replay, loop) for way in ways if long)), own)


def _call_of_itself(trial: Trial, replay: Replay) -> Place | None:
    """One whose calls do much may run out of steps before it runs out of stack."""
    depths = Counter(call.function for call in replay.steps[-1].call.stack())
    [(function, depth)] = depths.most_common(1)
    lines = [line for line, each in function.meanings.items() if function.name in each.uses]
    return Place(function, lines[0]) if lines and depth > len(trial.items) + _SPARE_TURNS else None


def _in_the_loop(trial: Trial, replay: Replay, loop: Place) -> Blame:
    """Its test may ask of one node, which no line of it moves."""
    meaning = loop.function.meaning(loop.line)
    step = next(s for s in replay.steps if s.place == loop)
    test = replay.read(meaning.condition)
    names = [name for name in sorted(test.names) if isinstance(step.variables.get(name), Ref)]
    # It is the last turns that come round for ever.
    turns = [n for n, each in enumerate(replay.steps) if each.place == loop][-_SPARE_TURNS:]
    ran = {s.line for s in replay.steps[turns[0] :] if s.call is replay.steps[turns[0]].call}
    setting = {
        line
        for line in (loop.line, *meaning.body)
        if set(names) & set(re.findall(r"[\w.]+", loop.function.meaning(line).target))
    }
    if len(names) != 1 or setting & ran or loop.text.startswith("for"):
        return Blame(loop, never_moved(trial, replay, loop))
    movers = [n for n in setting if replay.read(loop.function.meaning(n).value) != NULL]
    if movers:
        return Blame(loop, f"It never gets to line {max(movers)}, which moves {names[0]} on.")
    if setting:
        return Blame(loop, f"No line in this loop moves {names[0]} on.")
    for place in (Place(loop.function, line) for line in meaning.body):
        line = loop.function.meaning(place.line)
        if line.target.rpartition(".")[0] == line.value == names[0]:
            return Blame(place, f"This is the wrong way round, so {names[0]} never moves on.")
    return Blame(loop, f"No line in this loop changes {names[0]}.")


def _before_a_sound_loop(trial: Trial, replay: Replay, loop: Place) -> Blame | None:
    """A sound method goes round for ever only on a chain that its caller has closed."""
    turn = next(step for step in replay.steps if step.place == loop)
    link, end = trial.chain and trial.chain.binding.next, replay.index(turn)
    wrote = [s for s, write in replay.writes if write.field == link and replay.index(s) < end]
    if not (wrote and replay.is_of_a_sound_callee(turn)):
        return None
    return Blame(wrote[-1].place, hint=f"After this, the loop at line {loop.line} never ends.")


def _closing_a_cycle(trial: Trial, replay: Replay, loop: Place) -> Blame | None:
    """The write that made one which is still there, and on which the loop has a variable."""
    binding = trial.chain and trial.chain.binding
    if not binding or binding.circular or (trial.subject.shape and trial.subject.shape.may_close):
        return None

    def is_on_one(heap: Heap, node: Value) -> bool:
        walk = heap.chain(node, binding.next)
        return bool(walk) and heap.get(walk[-1], binding.next) == node

    turn = [step for step in replay.steps if step.place == loop][-1]
    tested = [turn.variables.get(name) for name in replay.test(turn).names]
    walks = any(is_on_one(replay.heap, node) for node in tested)
    heap = Heap(replay.trace)
    for step in replay.trace.steps if walks else ():
        heap.apply(step.writes)
        nodes = (write.target for write in step.writes if write.field == binding.next)
        if any(is_on_one(heap, node) and is_on_one(replay.heap, node) for node in nodes):
            hint = f"This closes a cycle, round which the loop at line {loop.line} then goes."
            is_its_own = any(step is each for each in replay.steps)
            return Blame(replay.chooser(step).place, hint=hint) if is_its_own else None
    return None


def _unlinking_its_goal(trial: Trial, replay: Replay, loop: Place) -> Blame | None:
    """It goes round a ring until it meets an end, which it has taken out."""
    binding = trial.chain and trial.chain.binding
    test = replay.read(loop.function.meaning(loop.line).condition)
    if not (binding and binding.circular and isinstance(replay.subject, Ref)):
        return None
    for end in sorted({side.own for side in test.sides("!=")} & set(binding.ends)):
        goal = replay.heap.get(replay.subject, end)
        for step, write in replay.writes:
            is_cut = write.field == binding.next and write.old == goal
            if is_cut and goal not in replay.heap.chain(write.target, binding.next):
                hint = f"This unlinks the node at {end}, for which line {loop.line} then waits."
                return Blame(step.place, hint=hint)
    return None


def _growing(trial: Trial, replay: Replay, loop: Place) -> Blame | None:
    grown = [step for step, write in replay.writes if {write.new, write.target} <= replay.new]
    if len(replay.new) > len(trial.items) + _SPARE_TURNS and grown and replay.guards(grown[-1]):
        return Blame(
            grown[-1].place, f"The loop at line {loop.line} walks on to each node that this adds."
        )
    return None


def _base_case_passed_by(replay: Replay) -> Step | None:
    """The first test of a number that does change from each call to the next."""
    calls = [step.call for step in replay.steps if step.kind == "call"]
    own = [call.arguments for call in calls if call.function is calls[-1].function][-2:]
    moving = {n for n, v in own[0].items() if type(v) is int and v != own[-1].get(n)} if own else ()
    tests = (s for s in replay.steps if s.meaning.kind == "test")
    tests = (s for s in tests if s.call.function is calls[-1].function)
    return next((s for s in tests if replay.test(s).names & {*moving}), None)
