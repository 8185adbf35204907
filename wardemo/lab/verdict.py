"""Right or wrong, as the checker finds it, and in a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from wardemo.check.blame import guilty
from wardemo.check.cases import cases
from wardemo.check.trial import Trial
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
    return trial.message


def _wrong(target: LabTarget, trial: Trial) -> Verdict:
    place, missing = guilty(trial, *target.record([trial.run], MOST_STEPS))
    line = 0 if missing else max(0, place.line if place else trial.outcome.line)
    hint = _forgotten_self(target) or missing or f"See line {line}." * bool(line)
    where = described(target.task.spec.name, trial.items)
    return Verdict(f"Wrong on {where}. {fault(trial)} {hint}".strip(), trial, line)


def _forgotten_self(target: LabTarget) -> str:
    """Python takes `top = node` without a word, and makes a variable."""
    places: list[tuple[int, tree.Place]] = []
    for statement in tree.statements(target.program.body) if target.language is PYTHON else ():
        match statement:
            case tree.Assign(line, _, targets):
                places += [(line, place) for each in targets for place in each]
            case tree.Evaluate(line, _, tree.Change(place)):
                places.append((line, place))
    fields = {place.name for _, place in places if isinstance(place, tree.Field)}
    for line, place in places:
        if place.name in target.task.own_fields and place.name not in fields:
            name, field = quoted(place.name), quoted(f"self.{place.name}")
            return f"On line {line}, {name} is a variable; the field is {field}."
    return ""
