"""Checks one method whose binding and meaning are declared, with no habit allowed for."""

from collections.abc import Sequence

from wardemo.check.calls.links import Shape
from wardemo.check.calls.readings import Reading, actions_for
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.target import Method, Request, Target
from wardemo.specs.effects import Effect
from wardemo.specs.spec import Binding


def cases(
    target: Target,
    binding: Binding,
    make: Method,
    method: Method,
    effect: Effect,
    items: Sequence[str],
    new: str = "X",
) -> list[Trial]:
    """Every call on a structure that `make` builds from these items, front first."""
    request = Request(make, (list(items),))
    subject = Subject(target, request, start=list(items), shape=Shape(binding), strict=True)
    reading = Reading(method, effect, effect.takes, promised=True)
    return trials(subject, ([action] for action in actions_for(reading, items, new)))
