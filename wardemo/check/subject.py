"""The class under test, and what has been learnt of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wardemo.check.items import Items
from wardemo.check.links import Shape
from wardemo.check.readings import Action, Reading
from wardemo.check.target import Argument, At, Request, Run, Target
from wardemo.specs import effects
from wardemo.trace import Value


@dataclass
class Subject:
    """`make` gives an instance that holds `start`. Models follow the chain, from its head.

    `lead` is the number of links from the head to the first item. If `strict`, no habit is
    allowed for. With a cursor, `add` and `remove` work wherever that stands.
    """

    target: Target
    make: Request
    items: Items = field(default_factory=Items)
    start: Sequence[Value] = ()
    shape: Shape | None = None
    lead: int = 0
    readings: Sequence[Reading] = ()
    strict: bool = False
    has_cursor: bool = False

    def models(self, actions: Sequence[Action]) -> list[list[Value]]:
        """What it should hold before each of these calls, and after the last."""
        models = [list(self.start)]
        for action in actions:
            models.append(models[-1][:])
            apply(action, models[-1])
        return models

    def run(self, actions: Sequence[Action], skip: int) -> Run:
        return Run([self.make, *map(self.request, actions, self.models(actions))], skip)

    def request(self, action: Action, model: Sequence[Value]) -> Request:
        reading = action.reading
        arguments: list[Argument] = []
        for (role, value), parameter in zip(
            action.passed(model), reading.method.parameters, strict=False
        ):
            if role == "typed":
                break
            if role == "self":
                arguments.append(At())
            elif role == "new node":
                arguments.append(self.items.in_new_node(value))
            elif role in ("item", "member"):
                arguments.append(self.items.item(value, parameter.type))
            else:
                assert isinstance(value, int)
                arguments.append(value if role == "index" else self.node_at(value))
        drain = reading.effect in (effects.ITEMS, effects.ITEMS_BACKWARDS)
        typed = str(action.values[-1]) if "typed" in reading.roles else ""
        return Request(reading.method, tuple(arguments), drain=drain, typed=typed)

    def node_at(self, index: int) -> At:
        assert self.shape is not None
        binding = self.shape.binding
        return At(0, (*binding.path, binding.head, *[binding.next] * (self.lead + index)))


def apply(action: Action, model: list[Value]) -> object:
    """Do it to the model, and give the right answer."""
    effect = action.reading.effect
    if (effect.needs_items and not model) or -1 in action.values[:1]:
        return None
    return effect.model(model, *action.values)
