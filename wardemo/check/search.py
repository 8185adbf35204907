"""Looks for the shortest sequence of calls that goes wrong, and for the line to blame."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from types import FrameType
from typing import Any

from wardemo.check.links import fields, reachable
from wardemo.check.operations import ADDS, MEANINGS, Action, Reading
from wardemo.check.report import Fault
from wardemo.check.subject import Subject, Trial

MOST_ITEMS = 5
_DEEPEST = 8
_MOST_STATES = 120
_LONG_RUNS, _LONG_RUN = 6, 70
_ABSENT = 99


def actions_for(reading: Reading, trial: Trial) -> list[Action]:
    """Every call of this method that makes sense now. Each new item is a new number."""
    size, new = len(trial.model), trial.added + 1
    choices: Sequence[tuple[int, ...]] = [()]
    if reading.meaning == "insert":
        choices = [(index, new) for index in range(size + 1)]
    elif reading.meaning in ADDS:
        choices = [(new,)]
    elif MEANINGS[reading.meaning].takes == ("index",):
        choices = [(index,) for index in range(size)]
    elif MEANINGS[reading.meaning].takes:
        choices = [(item,) for item in (*trial.model, _ABSENT)]
    return [Action(reading, values) for values in choices]


def failing_sequences(subject: Subject) -> Iterator[list[Action]]:
    """At most one for each method, shortest first."""
    blamed: set[str] = set()
    for sequence in _breadth_first(subject):
        if sequence[-1].reading.name not in blamed:
            blamed.add(sequence[-1].reading.name)
            yield sequence
    if not blamed and (long := _at_random(subject)):
        yield _shrunk(subject, long)


def _breadth_first(subject: Subject) -> Iterator[list[Action]]:
    queue: deque[list[Action]] = deque([[]])
    seen = {_state(Trial(subject))}
    while queue:
        sequence = queue.popleft()
        start = Trial(subject)
        start.run(sequence)
        for action in [a for reading in subject.readings for a in actions_for(reading, start)]:
            trial = Trial(subject)
            for earlier in sequence:
                trial.call(earlier)
            if trial.step(action):
                yield [*sequence, action]
            elif len(trial.model) <= MOST_ITEMS and len(sequence) < _DEEPEST:
                state = _state(trial)
                if state not in seen and len(seen) < _MOST_STATES:
                    seen.add(state)
                    queue.append([*sequence, action])


def _state(trial: Trial) -> tuple[object, ...]:
    """The instance's whole shape, less its items: two runs with one shape go on alike."""
    objects = reachable([trial.instance])
    numbers = {id(each): number for number, each in enumerate(objects)}
    item = trial.subject.links and trial.subject.links.item

    def spelt(value: Any) -> object:
        return value if type(value) in (int, bool) else (numbers.get(id(value)),)

    shape = (spelt(v) for each in objects for name, v in fields(each).items() if name != item)
    return (len(trial.model), *shape)


def _at_random(subject: Subject) -> list[Action] | None:
    """For faults that need more items than the full search uses."""
    for seed in range(_LONG_RUNS):
        chance, trial, sequence = random.Random(seed), Trial(subject), []
        for count in range(_LONG_RUN):
            readings = [
                r for r in subject.readings if r.meaning != "clear" or count > _LONG_RUN - 5
            ]
            if count < 4 * seed:
                readings = [reading for reading in readings if reading.meaning in ADDS]
            if actions := actions_for(chance.choice(readings), trial):
                sequence.append(chance.choice(actions))
                if trial.step(sequence[-1]):
                    return sequence
    return None


def _shrunk(subject: Subject, sequence: list[Action]) -> list[Action]:
    def still_fails(shorter: list[Action]) -> bool:
        trial = Trial(subject)
        for action in shorter:
            indexed = MEANINGS[action.reading.meaning].takes[:1] == ("index",)
            if indexed and action.values[0] >= len(trial.model) + (action.reading.meaning in ADDS):
                return False
            if trial.step(action):
                return action is shorter[-1]
        return False

    while True:
        cuts = (sequence[:n] + sequence[n + k :] for k in (1, 2) for n in range(len(sequence) - k))
        shorter = next(filter(still_fails, cuts), None)
        if shorter is None:
            return sequence
        sequence = shorter


def explain(subject: Subject, sequence: list[Action]) -> Fault | None:
    """Run the last call again, noting which line changes which field."""
    trial = Trial(subject)
    trial.run(sequence[:-1])
    known: dict[int, tuple[object, dict[str, Any]]] = {}
    changes: list[tuple[int, object, str]] = []

    def watch(frame: FrameType | None, line: int) -> None:
        held = list(frame.f_locals.values()) if frame else []
        for each in reachable([trial.instance, *held]):
            now = fields(each)
            before = known.get(id(each), (each, now))[1]
            changes.extend(
                (line, each, name) for name in before if before[name] is not now.get(name)
            )
            known[id(each)] = (each, now)

    watch(None, 0)
    dry = Trial(subject)
    dry.run(sequence)
    subject.guard.on_line = None if dry.outcome.kind == "endless" else watch
    flaw = trial.call(sequence[-1])
    subject.guard.on_line = None
    if flaw:
        return Fault(_sentence(flaw.message), trial.line, list(map(str, sequence)))
    flaw = trial.inspect()
    if flaw is None:
        return None  # it fails only now and then
    # The line that wrote the bad field; where none did, the last that changed a link.
    wrote = [line for line, each, name in changes if each is flaw.target and name == flaw.field]
    linked = [line for line, each, name in changes if type(fields(each).get(name)) is not int]
    line = (wrote or (linked if flaw.field != subject.size_field else []) or [trial.line])[-1]
    return Fault(f"After {sequence[-1]}, {flaw.message}.", line, list(map(str, sequence)))


def _sentence(message: str) -> str:
    return message.rstrip(".") + "."
