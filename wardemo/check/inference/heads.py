"""Code that is handed the head, and may leave it to its caller to store the new one."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.keyboard import lines_read
from wardemo.check.calls.links import Shape
from wardemo.check.calls.readings import Reading, readings
from wardemo.check.calls.roles import passed_head
from wardemo.check.calls.subject import Subject
from wardemo.check.inference.fillers import all_at_once
from wardemo.check.target import Class, Method, Outcome, Request
from wardemo.specs.effects import ADDS
from wardemo.specs.spec import Binding
from wardemo.trace import Ref

HEAD_FIELD = re.compile(
    r"(_[A-Z]\w*_)?_*(head(er)?|top[oe]?|first|front|start|ini(cio)?|cabe[zc]a|primei?ro)(_?node)?[0-9]?",
    re.IGNORECASE,
)


def has_a_head_field(made: Outcome) -> bool:
    pointers = (name for name, value in made.own_fields.items() if isinstance(value, Ref | None))
    return any(map(HEAD_FIELD.fullmatch, pointers))


def stored_by_its_caller(subject: Subject, options: Iterable[Reading]) -> Iterator[Reading]:
    """Each that takes the head and changes the chain, read as returning the new head."""
    shape = subject.shape
    if shape and not shape.binding.path:
        for reading in options:
            changes = "head" in reading.roles and reading.effect.changes
            if changes and _may_return_a_node(subject, reading.method):
                yield replace(reading, into=shape.binding.head)


def hands_back_its_head(subject: Subject, reading: Reading) -> bool:
    """As the adder does, so its caller must store the result."""
    if not (subject.adder and subject.adder.into and reading.effect.changes):
        return False
    given = {each.name for role, each in reading.parameters if role == "head"}
    results = (side for term in subject.terms_of(reading.method) for side in term.sides("return"))
    return any(result.own in given for result in results)


def with_a_head(old: Subject, kind: Class, made: Outcome) -> Subject | None:
    """A class with no field for the head is lent one."""
    own = [n for n, value in made.own_fields.items() if value is None and HEAD_FIELD.fullmatch(n)]
    head, lent = next(iter(own), passed_head(kind)), passed_head(kind)
    if not head:
        return None
    # Where the methods are a node's, the one that they are called on is no part of the list.
    arguments = tuple(
        0 if each in (FIRST_ITEM, str(FIRST_ITEM)) else each for each in old.make.arguments
    )
    fields = (*old.make.fields, (head, None))
    make = old.make._replace(arguments=arguments, fields=fields) if lent else old.make
    return Subject(old.target, make, old.items, shape=Shape(Binding("", "", head)))


def ways_by_its_head(old: Subject, kind: Class, made: Outcome) -> Iterator[tuple[Subject, Reading]]:
    """An adder that returns nothing cannot start a chain, so it is given a first node."""
    empty = with_a_head(old, kind, made)
    if empty is None or empty.shape is None:
        return
    head, make = empty.shape.binding.head, empty.make
    adders = [
        reading
        for method in kind.methods
        if not method.is_private
        for reading in readings(method, old.items, typed=lines_read(old, method))
        if reading.effect in ADDS[:3] and "head" in reading.roles and reading.likely
    ]
    for reading in (*adders, *all_at_once(old, kind)):
        if _may_return_a_node(old, reading.method):
            yield replace(empty), replace(reading, into=head)
    for reading in adders if old.items.fit_in_a_node else ():
        started = lending(make, head, old.items.in_new_node(FIRST_ITEM))
        into = head if reading.method.returns and _may_return_a_node(old, reading.method) else ""
        yield replace(empty, make=started, start=[FIRST_ITEM]), replace(reading, into=into)


def lending(make: Request, head: str, node: Request) -> Request:
    """The same call of a constructor, with this node put at its head."""
    return make._replace(fields=tuple({**dict(make.fields), head: node}.items()))


def _may_return_a_node(subject: Subject, method: Method) -> bool:
    if method.returns:
        return subject.items.is_node_type(method.returns)
    return any(term.sides("return") for term in subject.terms_of(method))
