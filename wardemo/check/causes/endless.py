"""Finds the loop, or the base case, that keeps a call from ending."""

import re
from collections import Counter

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.trace import Step

_SPARE_TURNS = 3


def never_ending(trial: Trial, replay: Replay) -> Blame | None:
    if trial.outcome.error.startswith(("Recursion", "StackOverflow")):
        test = _base_case_passed_by(replay)
        return test and Blame(test.place, hint="This test never stops them.")
    turns = Counter((s.call, s.place) for s in replay.steps if s.meaning.kind == "loop")
    # One inside the endless loop makes more turns, but starts later.
    long = [loop for (_, loop), count in turns.items() if count > len(trial.items) + _SPARE_TURNS]
    if long and (write := _before_a_sound_loop(trial, replay, long[0])):
        return Blame(write.place, hint=f"After this, the loop at line {long[0].line} never ends.")
    return Blame(long[0] if long else turns.most_common(1)[0][0][1]) if turns else None


def _before_a_sound_loop(trial: Trial, replay: Replay, loop: Place) -> Step | None:
    """A sound method goes round for ever only on a chain that its caller has closed."""
    turn = next(step for step in replay.steps if step.place == loop)
    link, end = trial.chain and trial.chain.binding.next, replay.index(turn)
    wrote = [s for s, write in replay.writes if write.field == link and replay.index(s) < end]
    return wrote[-1] if wrote and replay.is_of_a_sound_callee(turn) else None


def _base_case_passed_by(replay: Replay) -> Step | None:
    """The first test of a number that does change from each call to the next."""
    calls = [step.call for step in replay.steps if step.kind == "call"]
    own = [call.arguments for call in calls if call.function is calls[-1].function][-2:]
    moving = {n for n, v in own[0].items() if type(v) is int and v != own[-1].get(n)} if own else ()
    tests = (s for s in replay.steps if s.meaning.kind == "test")
    tests = (s for s in tests if s.call.function is calls[-1].function)
    return next((s for s in tests if {*re.findall(r"\w+", s.meaning.condition)} & {*moving}), None)
