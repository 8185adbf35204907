"""Looks for the shortest sequence of calls that goes wrong, and for the line to blame."""

import random
from collections.abc import Iterator, Sequence

from wardemo.check.links import follow, reachable
from wardemo.check.operations import ADDS, Action, Reading
from wardemo.check.report import Fault
from wardemo.check.subject import Subject, Trial
from wardemo.specs import effects
from wardemo.trace import Heap, Ref

MOST_ITEMS = 5
_DEEPEST = 8
_MOST_STATES = 120
_LONG_RUNS, _LONG_RUN = 6, 70
_ABSENT = 99


def actions_for(reading: Reading, trial: Trial, offset: int = 0) -> list[Action]:
    """Every call of this method that makes sense now. Each new item is a new number."""
    size, new = len(trial.model), trial.added + 1 + offset
    choices: Sequence[tuple[int, ...]] = [()]
    if reading.effect is effects.INSERT:
        choices = [(index, new) for index in range(size + 1)]
    elif reading.effect in ADDS:
        choices = [(new,)]
    elif reading.effect.takes == ("index",):
        choices = [(index,) for index in range(size)]
    elif reading.effect.takes:
        choices = [(item,) for item in (*trial.model, _ABSENT)]
    return [Action(reading, values) for values in choices]


def failures(subject: Subject) -> Iterator[Trial]:
    """At most one for each method, shortest first."""
    blamed: set[str] = set()
    for trial in _breadth_first(subject):
        if trial.actions[-1].reading.name not in blamed:
            blamed.add(trial.actions[-1].reading.name)
            yield trial
    if not blamed and (long := _at_random(subject)):
        yield _shrunk(long)


def _breadth_first(subject: Subject) -> Iterator[Trial]:
    level = [Trial(subject, [])]
    [[level[0].outcome]] = subject.target.run([subject.run([], 0)])
    seen = {_state(level[0])}
    while level:
        starts, level = level, []
        for trial in subject.trials(
            [*start.actions, action]
            for start in starts
            for reading in subject.readings
            for action in actions_for(reading, start)
        ):
            if trial.flaw:
                yield trial
            elif len(trial.model) <= MOST_ITEMS and len(trial.actions) <= _DEEPEST:
                state = _state(trial)
                if state not in seen and len(seen) < _MOST_STATES:
                    seen.add(state)
                    level.append(trial)


def _state(trial: Trial) -> tuple[object, ...]:
    """The instance's whole shape, less its items: two runs with one shape go on alike."""
    heap, item = trial.outcome.heap, trial.subject.binding and trial.subject.binding.item
    paths = reachable(heap, follow(trial.outcome, ()))
    values = (v for ref in paths for name, v in heap.fields[ref].items() if name != item)
    return (len(trial.model), *(paths[v] if isinstance(v, Ref) else v for v in values))


def _at_random(subject: Subject) -> Trial | None:
    """For faults that need more items than the full search uses."""
    sequences: list[list[Action]] = [[] for _ in range(_LONG_RUNS)]
    for seed, sequence in enumerate(sequences):
        chance, plan = random.Random(seed), Trial(subject, [])
        for count in range(_LONG_RUN):
            late = count > _LONG_RUN - 5
            readings = [r for r in subject.readings if r.effect is not effects.CLEAR or late]
            if count < 4 * seed:
                readings = [reading for reading in readings if reading.effect in ADDS]
            if actions := actions_for(chance.choice(readings), plan):
                sequence.append(chance.choice(actions))
                plan.apply(sequence[-1])
    return next((trial for trial in subject.trials(sequences, whole=True) if trial.flaw), None)


def _shrunk(trial: Trial) -> Trial:
    def makes_sense(actions: Sequence[Action]) -> bool:
        plan = Trial(trial.subject, [])
        for action in actions:
            effect = action.reading.effect
            if "index" in effect.takes and action.values[0] >= len(plan.model) + (effect in ADDS):
                return False
            plan.apply(action)
        return True

    while True:
        long = trial.actions
        cuts = (long[:n] + long[n + k :] for k in (1, 2) for n in range(len(long) - k))
        tried = trial.subject.trials(filter(makes_sense, cuts), whole=True)
        shorter = next((t for t in tried if t.flaw and t.actions[-1] is long[-1]), None)
        if shorter is None:
            return trial
        trial = shorter


def explain(trial: Trial) -> Fault:
    """Record the last call, to see which line changes which field."""
    subject, actions, outcome, flaw = trial.subject, trial.actions, trial.outcome, trial.flaw
    assert flaw is not None
    [(trace, instance, _)] = subject.target.record([subject.run(actions, len(actions))], 2_000)
    steps, calls = [step for step in trace.steps if step.kind != "done"], list(map(str, actions))
    line = outcome.line or (steps[-1].line if steps else actions[-1].reading.method.line)
    if trace.steps and not steps:  # a generator runs without steps
        meanings = trace.steps[0].call.function.meanings
        line = next((n for n in meanings if meanings[n].kind == "loop"), line)
    if outcome.ending == "endless" and outcome.error != "RecursionError":
        line = next((s.line for s in steps[::-1] if s.meaning.kind == "loop"), line)
    if trial.answer:
        return Fault(flaw.message.rstrip(".") + ".", line, calls)
    heap = Heap(trace)
    heap.apply(trace.writes)
    path = reachable(outcome.heap, follow(outcome, ()))[flaw.owner or trial.holder]
    owner = follow(outcome._replace(heap=heap, subject=instance), path)
    changes = [(s.line, w) for s in steps for w in s.writes if w.old != w.new]
    changes = [(n, w) for n, w in changes if not w.first or w.target in trace.initial]
    # The line that wrote the bad field; where none did, the last that changed a link.
    wrote = [n for n, write in changes if (write.target, write.field) == (owner, flaw.field)]
    linked = [n for n, write in changes if type(write.new) is not int]
    line = (wrote or (linked if flaw.field != subject.size_field else []) or [line])[-1]
    return Fault(f"After {actions[-1]}, {flaw.message}.", line, calls)
