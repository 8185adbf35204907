"""The last resorts, for a class that has no working method to add one item."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wardemo.check.keyboard import lines_read, may_read
from wardemo.check.links import Shape, follow
from wardemo.check.readings import Reading, readings, takes
from wardemo.check.roles import Role, possible
from wardemo.check.subject import Subject
from wardemo.check.target import Class, Outcome
from wardemo.specs.effects import ADD_LAST, ADDS, INSERT, INSERT_AFTER, INSERT_BEFORE, Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised
from wardemo.specs.spec import Binding
from wardemo.trace import Ref

HEAD_FIELD = re.compile("_*(head|top|first|front|start)(_?node)?[0-9]?", re.IGNORECASE)
_PASSED: tuple[tuple[Role, ...], ...] = (("all",), ("all", "count"), ("count", "all"))
_TYPED: tuple[tuple[Role, ...], ...] = (("count", "all"), ("all", "stop"))


def all_at_once(subject: Subject, kind: Class) -> Iterator[Reading]:
    """A method may take all the items, with their number; or read them until it has enough."""
    for method in kind.methods:
        if method.is_private or re.search("(?i)main|menu", method.name):
            continue
        parameters = takes(method)
        if not parameters and may_read(method, subject.items):
            yield from (Reading(method, ADD_LAST, roles, typed=2) for roles in _TYPED)
        for roles in _PASSED:
            if len(roles) == len(parameters):
                items = parameters[roles.index("all")]
                if not items.type or "collection" in possible(method, items, subject.items, ()):
                    yield Reading(method, ADD_LAST, roles)


def returning_the_head(subject: Subject, kind: Class, made: Outcome) -> Iterator[Reading]:
    """A method may leave it to its caller to store the new head."""
    heads = [n for n, value in made.own_fields.items() if value is None and HEAD_FIELD.fullmatch(n)]
    if not heads:
        return
    ways = []
    for method in kind.methods:
        if not method.is_private:
            found = readings(method, subject.items, typed=lines_read(subject, method))
            ways += [r for r in found if r.effect in ADDS[:3] and "head" in r.roles and r.likely]
    ways += all_at_once(subject, kind)
    yield from (replace(r, into=heads[0]) for r in ways if r.method.returns not in ("void", "None"))


def beside_a_node(subject: Subject, kind: Class) -> Iterator[Reading]:
    """With sentinels, there is always a node to add after or before."""
    sides: dict[Effect, Role] = {INSERT_AFTER: "left", INSERT_BEFORE: "right"}
    for method in kind.methods:
        for reading in readings(method, subject.items) if not method.is_private else ():
            is_named = reading.effect in sides and reading.effect in promised(method.name, LIST)
            if is_named and "node" in reading.roles:
                roles = (sides[reading.effect] if r == "node" else r for r in reading.roles)
                yield Reading(method, INSERT, tuple(roles), promised=True)


def between_sentinels(made: Outcome) -> Shape | None:
    """Enough of its shape to name the two nodes that the first item goes between."""
    fields = made.heap.fields
    for head, first in made.own_fields.items():
        for link in fields[first] if isinstance(first, Ref) else ():
            if "next" in link and isinstance(follow(made.heap, first, [link]), Ref):
                return Shape(Binding("", link, head))
    return None
