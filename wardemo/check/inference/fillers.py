"""The last resorts, for a class that has no working method to add one item."""

import re
from collections.abc import Iterator
from itertools import product

from wardemo.check.calls.keyboard import may_read
from wardemo.check.calls.links import Shape, follow
from wardemo.check.calls.readings import Reading, readings, takes
from wardemo.check.calls.roles import Role, possible
from wardemo.check.calls.subject import Subject
from wardemo.check.target import Class, Outcome
from wardemo.specs.effects import ADD_FIRST, ADD_LAST, INSERT, INSERT_AFTER, INSERT_BEFORE, Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import bare, promised, spelling
from wardemo.specs.spec import Binding
from wardemo.trace import Ref

_PASSED: tuple[tuple[Role, ...], ...] = (("all",), ("all", "count"), ("count", "all"))
_TYPED: tuple[tuple[Role, ...], ...] = (("count", "all"), ("all", "stop"))
# After each item, it asks whether there is another.
_ASKING: tuple[tuple[Effect, Role], ...] = (
    (ADD_FIRST, "item"),
    (ADD_LAST, "item"),
    (ADD_LAST, "all"),
)
_REPLIES = (("1", "0"), ("y", "n"), ("yes", "no"), ("1", "2"), ("Y", "N"), ("true", "false"))


def all_at_once(subject: Subject, kind: Class) -> Iterator[Reading]:
    """A method may take all the items, with their number; or read them until it has enough."""
    for method in kind.methods:
        if method.is_private or re.search("(?i)main|menu", method.name):
            continue
        parameters = takes(method)
        if not parameters and may_read(method, subject.items):
            yield from (Reading(method, ADD_LAST, roles, typed=2) for roles in _TYPED)
            for (effect, role), replies in product(_ASKING, _REPLIES):
                yield Reading(method, effect, (role, "stop"), typed=2, replies=replies)
        if [p.type for p in parameters] in ([""], ["int"]) and may_read(method, subject.items):
            yield Reading(method, ADD_LAST, ("count", "all"), typed=1)
        for roles in _PASSED:
            if len(roles) == len(parameters):
                items = parameters[roles.index("all")]
                if not items.type or "collection" in possible(method, items, subject.items, ()):
                    yield Reading(method, ADD_LAST, roles)


def beside_a_node(subject: Subject, kind: Class) -> Iterator[Reading]:
    """With sentinels, there is always a node to add after or before. Without, null may do."""
    sides: dict[Effect, Role] = {INSERT_AFTER: "left", INSERT_BEFORE: "right"}
    for method in kind.methods:
        is_plain = bare(spelling(method.name)) == "insert"
        for reading in readings(method, subject.items) if not method.is_private else ():
            is_named = is_plain or reading.effect in promised(method.name, LIST)
            is_beside = "node" in reading.roles and "head" not in reading.roles
            if reading.effect in sides and is_named and is_beside:
                roles = (sides[reading.effect] if r == "node" else r for r in reading.roles)
                yield Reading(method, INSERT, tuple(roles), promised=True)


def between_sentinels(made: Outcome) -> Shape | None:
    """Enough of its shape to name the two nodes that the first item goes between."""
    fields = made.heap.fields
    for head, first in made.own_fields.items():
        for link in fields[first] if isinstance(first, Ref) else ():
            if re.search("next|nxt", link) and isinstance(follow(made.heap, first, [link]), Ref):
                return Shape(Binding("", link, head))
    return None
