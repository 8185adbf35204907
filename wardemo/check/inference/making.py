"""Guesses how an instance is made."""

import re
from collections.abc import Iterator

from wardemo.check.calls.excuses import LIMIT_NAME
from wardemo.check.calls.items import FIRST_ITEM, LINK_NAME, NUMBER_TYPES, Items, is_node_class
from wardemo.check.calls.keyboard import may_read
from wardemo.check.calls.link_names import HEAD
from wardemo.check.calls.preconditions import is_a_starter
from wardemo.check.calls.roles import is_item_name, passed_holder
from wardemo.check.calls.subject import Subject
from wardemo.check.target import Argument, Class, Outcome, Parameter, Request, Target
from wardemo.specs.names import bare, spelling

CAPACITY = 1_000
_END = re.compile(f"{LINK_NAME.pattern}|last|rear|back|start|root|node", re.I)
_ROOM = re.compile(f"{LIMIT_NAME.pattern}|size", re.I)
_COUNT = re.compile("size|len|count|^[nk]$")
_SETS_UP = re.compile(
    "init(iali[sz]e)?|creat(e|ion)((circular|circle|double|single|[cdsl])*|first|head)"
)


def subjects(target: Target, kind: Class, items: Items) -> Iterator[Subject]:
    """The plainest first; then one that is set up by a call, and one that starts with a node."""
    make = constructor_call(kind, items)
    if holder := passed_holder(kind, items):
        own = next((each.name for each in kind.fields if items.named(each.type) == holder), "list")
        make = make._replace(fields=(*make.fields, (own, constructor_call(holder, items))))
    first = make.method.parameters[:1]
    can_fill_up = any("full" in spelling(method.name) for method in kind.methods)
    if can_fill_up and not make.arguments and first and _ROOM.search(first[0].name):
        yield Subject(target, make._replace(arguments=(CAPACITY,)), items)  # its default may be 0
    yield Subject(target, make, items)
    if may_read(make.method, items):
        # That will do for a capacity, or for the first item.
        yield Subject(target, make._replace(typed=f"{FIRST_ITEM}\n"), items)
    for method in kind.methods:
        is_open = len(method.parameters) < 2 and not method.is_private
        if is_open and (_SETS_UP.fullmatch(bare(spelling(method.name))) or is_a_starter(method)):
            item = tuple(items.item(FIRST_ITEM, p.type) for p in method.parameters)
            yield Subject(target, make, items, [Request(method, item, typed=f"{FIRST_ITEM}\n")])
    if [] in make.arguments:
        one = tuple([items.item(FIRST_ITEM)] if each == [] else each for each in make.arguments)
        yield Subject(target, make._replace(arguments=one), items)
    if None in make.arguments and items.node:
        yield Subject(target, constructor_call(kind, items, items.in_new_node(FIRST_ITEM)), items)
    if not make.arguments and first and _END.fullmatch(first[0].name) and items.fit_in_a_node:
        counts = [1 for each in make.method.parameters[1:2] if _COUNT.search(each.name)]
        node = items.in_new_node(FIRST_ITEM)
        yield Subject(target, make._replace(arguments=(node, *counts)), items)
    for other in kind.constructors:
        if other != make.method and [each.type for each in other.parameters] == ["Comparator"]:
            yield Subject(
                target, constructor_call(kind._replace(constructors=(other,)), items), items
            )
    # Where a class is its own node, the plainest constructor may be the one for nodes.
    if any(field.type == kind.name.split(".")[-1] for field in kind.fields):
        for other in kind.constructors:
            sized = constructor_call(kind._replace(constructors=(other,)), items)
            if other != make.method and sized.arguments == (CAPACITY,):
                yield Subject(target, sized, items)


def constructor_call(kind: Class, items: Items, first: Argument = None) -> Request:
    """It may want a capacity, a name, a collection, a first item, or ends, which get `first`."""
    make = min(kind.constructors, key=lambda each: (each.is_private, len(each.parameters)))
    needed = [parameter for parameter in make.parameters if parameter.required]

    def is_end(parameter: Parameter) -> bool:
        if own := items.named(parameter.type):
            return is_node_class(own)
        only_starts = len(needed) == len(make.uses) == 1 and HEAD.search(make.uses[0])
        return not parameter.type and bool(_END.fullmatch(parameter.name) or only_starts)

    def argument(parameter: Parameter) -> Argument:
        name, type_name = parameter[:2]
        is_number = type_name in ("", *NUMBER_TYPES)
        if is_end(parameter):
            return first
        inner = items.named(name.rstrip("12").title()) if not type_name else None
        if inner and inner != kind and inner.name in ("Stack", "Queue"):
            return constructor_call(inner, items)
        if type_name == "Comparator":
            own = items.item(0, type_name)
            return own._replace(label=None) if isinstance(own, Request) else own
        if is_number and LIMIT_NAME.search(name):
            return CAPACITY
        if is_number and _COUNT.search(name):
            return int(first is not None) if any(map(is_end, needed)) else CAPACITY
        several = r"\[\]|List|Collection" if type_name else "s$|[lL]ist|[aA]rr|iter"
        if parameter.use == "collection" or re.search(several, type_name or name):
            return []
        return False if type_name == "boolean" else items.item(FIRST_ITEM, type_name)

    return Request(make, tuple(map(argument, needed)), fields=_opened_by_main(kind))


def _opened_by_main(kind: Class) -> tuple[tuple[str, Argument], ...]:
    """A Scanner is given one on the keyboard."""
    written = {name for method in kind.methods if method.name == "main" for name in method.writes}
    return tuple((f.name, None) for f in kind.fields if f.type == "Scanner" and f.name in written)


def corrected(subject: Subject, filled: Outcome) -> Request:
    """An argument that turns up in a node is the first item, and one that adds raise is a size."""
    make, blanks = subject.make, list(subject.shape.blanks if subject.shape else ())
    if blanks and not make.arguments and any(map(is_item_name, make.method.parameters[:1])):
        return make._replace(arguments=(FIRST_ITEM,))
    holders = sum(FIRST_ITEM in fields.values() for fields in filled.heap.fields.values())
    if make.arguments == (FIRST_ITEM, FIRST_ITEM) and holders == 2:
        return make._replace(arguments=(0, 0))  # they are for its sentinels
    values = [value for fields in filled.heap.fields.values() for value in fields.values()]
    is_raised = CAPACITY not in values and CAPACITY + 3 in values
    arguments = (
        FIRST_ITEM if each in blanks else 0 if each == CAPACITY and is_raised else each
        for each in make.arguments
    )
    return make._replace(arguments=tuple(arguments))
