"""Right or wrong, as the checker finds it, and in a sentence."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wardemo.check.calls.cases import cases
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.blame import guilty
from wardemo.errors import quoted
from wardemo.lab import tree
from wardemo.lab.limits import MOST_STEPS
from wardemo.lab.target import LabTarget
from wardemo.languages import PYTHON

ITEMS, NEW_ITEM = "ABCDE", "X"


class Verdict(NamedTuple):
    """`failure` is the smallest case that fails, and `line` the one to blame, or 0."""

    words: str
    failure: Trial | None = None
    line: int = 0


def judge(target: LabTarget) -> Verdict:
    kind, passed = target.task.spec.name, 0
    for size in range(len(ITEMS) + 1):
        for trial in tried(target, size):
            if trial.kind:
                return _wrong(target, trial)
            passed += 1
    return Verdict(f"Right. It passes all {passed} cases, on {kind}s of up to {len(ITEMS)} nodes.")


def tried(target: LabTarget, size: int) -> list[Trial]:
    """One call on a structure of this size, or one for each node if the method takes a node."""
    binding, effect = target.task.spec.binding, target.task.effect
    return cases(target, binding, target.make, target.method, effect, ITEMS[:size], NEW_ITEM)


def described(kind: str, items: Sequence[object]) -> str:
    return f"the {kind} {' '.join(map(str, items))}" if items else f"an empty {kind}"


def fault(trial: Trial) -> str:
    """The checker's sentence, unless it was one of the lab's own limits that ended the call."""
    if trial.outcome.ending == "endless":
        return f"{trial.call} is stopped, because {trial.outcome.error}."
    return f"{trial.message} {trial.advice}".strip()


def _wrong(target: LabTarget, trial: Trial) -> Verdict:
    (recorded,) = target.record([trial.run], MOST_STEPS)
    place, missing, *_ = guilty(trial, recorded)
    line = 0 if missing else max(0, place.line if place else trial.outcome.line)
    hint = (
        _forgotten_self(target)
        or (missing and (_skipped_write(target, trial) or missing))
        or f"See line {line}." * bool(line)
    )
    where = described(target.task.spec.name, trial.items)
    return Verdict(f"Wrong on {where}. {fault(trial)} {hint}".strip(), trial, line)


def _forgotten_self(target: LabTarget) -> str:
    """Python takes `top = node` without a word, and makes a variable."""
    places = list(_places(target.program.body)) if target.language is PYTHON else []
    fields = {place.name for _, place in places if isinstance(place, tree.Field)}
    for line, place in places:
        if place.name in target.task.own_fields and place.name not in fields:
            name, field = quoted(place.name), quoted(f"self.{place.name}")
            return f"On line {line}, {name} is a variable; the field is {field}."
    return ""


def _skipped_write(target: LabTarget, trial: Trial) -> str:
    """The write that the checker misses may be there, on a path that this case does not take."""
    field = trial.flaw.field if trial.flaw else None
    for line, place in _places(target.program.body):
        if place == tree.Field(None, str(field)):
            return f"Line {line} would set {field}, but this case does not get there."
    return ""


def _places(body: tree.Block) -> Iterator[tuple[int, tree.Place]]:
    """What each statement assigns to, with its line."""
    for statement in tree.statements(body):
        match statement:
            case tree.Assign(line, _, targets):
                yield from ((line, place) for places in targets for place in places)
            case tree.Evaluate(line, _, tree.Change(place)):
                yield line, place
