"""Finds the line to blame, in a recording of the call that went wrong."""

from collections.abc import Collection

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.branches import with_any_branch_that_runs_on
from wardemo.check.causes.clues import Blame, sets
from wardemo.check.causes.crashes import caught_crash, crash
from wardemo.check.causes.endless import never_ending
from wardemo.check.causes.ends import gives_back_its_head, with_any_missing_front, works_inside
from wardemo.check.causes.loops import never_moved, stuck_loop
from wardemo.check.causes.mix_ups import mix_up
from wardemo.check.causes.places import at_line
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.seeking import missed_item, passes_on_a_stranger, twins, twins_among
from wardemo.check.causes.variables import with_its_variables
from wardemo.check.causes.writes import bad_write
from wardemo.check.causes.wrong_answers import wrong_answer
from wardemo.check.target import Method, Recorded
from wardemo.languages import Place
from wardemo.specs.effects import ADDS


def guilty(trial: Trial, recorded: Recorded, sound: Collection[Method] = ()) -> Blame:
    """The trial's call is the last one in the recording. The `sound` methods have no fault."""
    replay = Replay(recorded, sound)
    if replay.steps:
        ways = (mix_up, missed_item, twins, passes_on_a_stranger)
        if plain := next(filter(None, (way(trial, replay) for way in ways)), None):
            return plain
        blame = with_any_branch_that_runs_on(trial, replay, _among_its_steps(trial, replay))
        return with_its_variables(trial, replay, with_any_missing_front(trial, replay, blame))
    if trial.outcome.ending in ("crashed", "null"):
        return Blame(None)
    # A generator runs without steps, but it has its loop.
    functions = [step.call.function for step in recorded.last_call[:1]]
    places = [Place(each, n) for each in functions for n in each.lines]
    if alike := twins_among(trial, replay, places):
        return alike
    field = trial.flaw and trial.kind != "answer" and trial.flaw.field
    writes = [p for p in places if field and sets(trial, p.function.meaning(p.line), field)]
    if writes:
        return Blame(writes[-1], "This changes the chain as it walks.")
    if loop := next((p for p in places if p.function.meaning(p.line).kind == "loop"), None):
        return Blame(loop, never_moved(trial, replay, loop))
    once = next((p for p in places if p.text.startswith("yield ") and "from" not in p.text), None)
    return Blame(once, "A loop is missing: this runs only once." * bool(once))


def _among_its_steps(trial: Trial, replay: Replay) -> Blame:
    outcome, flaw, steps = trial.outcome, trial.flaw or trial.leftover, replay.steps
    if outcome.ending == "endless" and (blame := never_ending(trial, replay)):
        return blame
    if earlier := stuck_loop(trial, replay) or caught_crash(trial, replay):
        return earlier
    if trial.is_at_its_limit and (tests := [s for s in steps if s.meaning.kind == "test"]):
        return Blame(min(tests, key=lambda test: len(list(test.call.stack()))).place)
    if outcome.line and not flaw:
        return crash(trial, replay)
    is_misplaced = trial.kind == "items" and trial.reading.effect in ADDS
    if trial.reading.into and trial.items and trial.end == "front":
        is_misplaced |= gives_back_its_head(replay) and works_inside(trial)
    if flaw and flaw.field == trial.reading.into and is_misplaced and replay.writes:
        return at_line(trial, replay, replay.writes[-1][0])  # the head that it returns is true
    if trial.kind == "answer" or not flaw or flaw.field == trial.reading.into:
        return wrong_answer(trial, replay)
    return bad_write(trial, replay, flaw)
