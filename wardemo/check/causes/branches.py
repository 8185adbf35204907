"""A branch for a special case that runs on into the code for the others."""

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, is_undefined
from wardemo.check.causes.replay import Replay
from wardemo.languages.terms import NULL
from wardemo.trace import Step

_RUNS_ON = "{} then runs too: a return or an else is missing."


def finished_early(trial: Trial, replay: Replay) -> Step | None:
    """The end of a branch that does the whole job."""
    error = trial.outcome.error
    was_deleted = trial.chain and f"'{trial.chain.binding.head}'" in error
    is_idle = trial.items == trial.expected or (is_undefined(trial.outcome) and not was_deleted)
    # What follows may well be meant for every branch, and give the answer. A walk is not.
    may_be_for_all = trial.kind == "answer" or error.startswith("UnboundLocal")
    if is_idle or trial.holds_right_items or trial.reading.is_for_repeats or not trial.chain:
        return None
    for step, heap in replay.branch_ends((trial.chain.binding.head, trial.chain.binding.next)):
        chain = trial.subject.chain(heap, replay.subject, trial.known)
        goes_on = not may_be_for_all or _loop_after(replay, step)
        # The lines after an adder's branch may be meant to set the tail.
        is_whole = chain and (len(trial.expected) < len(trial.items) or not chain.check_tail())
        is_whole = is_whole and chain and (chain.binding.circular or not chain.check_end())
        if chain and chain.items == trial.expected and goes_on and is_whole:
            return step
    return None


def with_any_branch_that_runs_on(trial: Trial, replay: Replay, blame: Blame) -> Blame:
    """In place of a later line, at which that only shows."""
    found = _whole_job(trial, replay) or _cleared(trial, replay) or _for_one_index(trial, replay)
    if not (found and blame.place) or (trial.kind == "endless" and blame.remark):
        return blame
    step, remark = found
    is_here = blame.place.function is step.call.function
    is_later = is_here and blame.place.line > step.line
    is_its_loop = step.line in blame.place.function.meaning(blame.place.line).body
    if is_here and not is_later and not (is_its_loop and blame.place.line == trial.outcome.line):
        return blame
    return Blame(
        step.place, remark.format(f"line {blame.place.line}" if is_later else "what follows")
    )


def _whole_job(trial: Trial, replay: Replay) -> tuple[Step, str] | None:
    step = finished_early(trial, replay)
    if step is None or trial.chain is None:
        return None
    loop, head = _loop_after(replay, step), replay.trace.language.written(trial.chain.binding.head)
    waits = loop and any(side.own == head for side in replay.test(loop).sides("!="))
    if waits and not trial.items and trial.outcome.ending == "null":
        return step, f"This leaves the ring open, so {{}} never gets back to {head}."
    done = "This call does the whole job"
    done = done if replay.hands_over(step) else "After this line the items are right"
    return step, f"{done}, and {_RUNS_ON}"


def _cleared(trial: Trial, replay: Replay) -> tuple[Step, str] | None:
    """The null that a line follows is one that a branch above it has stored."""
    own = replay.steps[0].call
    crash = [s for s in replay.steps if s.call is own and s.line == trial.outcome.line][-1:]
    if trial.outcome.ending != "null" or not crash:
        return None
    wanted = replay.read(crash[0].text).owners | replay.test(crash[0]).owners
    for step in reversed(replay.before(crash[0], "assignment")):
        name, value = replay.read(step.meaning.target).own, replay.read(step.meaning.value)
        if name in wanted and value == NULL:
            tests = replay.guards(step)
            is_left = tests and crash[0].line not in tests[-1].meaning.body
            remark = f"This branch sets {name} to {step.meaning.value}, and {_RUNS_ON}"
            return (_branch(replay, tests[-1])[-1], remark) if is_left else None
        if name in wanted:
            wanted = (wanted - {name} | {value.own}) - {""}
    return None


def _for_one_index(trial: Trial, replay: Replay) -> tuple[Step, str] | None:
    """The case for one index makes its change, and then walks as for any other place."""
    if trial.chain is None or trial.holds_right_items or "index" not in trial.reading.roles:
        return None
    binding, own = trial.chain.binding, replay.steps[0].call
    for test in (s for s in replay.steps if s.call is own and s.meaning.kind == "test"):
        name, number, *_ = [*(side.word for side in replay.test(test).sides("==")), "", ""]
        branch = _branch(replay, test) if name in own.arguments else []
        written = {w.field for step, w in replay.writes if step in branch and number in ("0", "1")}
        if written & {binding.head, binding.next} and _loop_after(replay, branch[-1]):
            head = replay.trace.language.written(binding.head)
            unset = f" never sets {head}" if binding.head not in written else " ends here"
            return branch[-1], f"The case for the front{unset}, and {_RUNS_ON}"
        if branch and replay.hands_over(branch[-1]) and _loop_after(replay, branch[-1]):
            return branch[-1], f"This case ends here, and {_RUNS_ON}"
    return None


def _branch(replay: Replay, test: Step) -> list[Step]:
    later = replay.steps[replay.index(test) :]
    return [step for step in later if step.call is test.call and step.line in test.meaning.body]


def _loop_after(replay: Replay, step: Step) -> Step | None:
    later = (s for s in replay.steps[replay.index(step) :] if s.call is step.call)
    return next((s for s in later if s.meaning.kind == "loop" and s.line > step.line), None)
