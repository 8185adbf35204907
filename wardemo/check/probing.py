"""Makes an instance, adds a few items by every method that might take them, and sees what holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from wardemo.check.excuses import LIMIT_NAME
from wardemo.check.items import (
    FIRST_ITEM,
    LINK_NAME,
    NUMBER_TYPES,
    Items,
    decoded,
    is_node_class,
    ways_to_pass,
)
from wardemo.check.links import Snapshot, find_shape, follow, reachable
from wardemo.check.readings import Reading, readings
from wardemo.check.roles import is_index_name, is_item_name
from wardemo.check.subject import Subject
from wardemo.check.target import CELLS, Argument, Class, Method, Outcome, Parameter, Request, Target
from wardemo.check.trial import trials
from wardemo.check.wording import StudentChain
from wardemo.specs import effects
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import bare, promised, spelling
from wardemo.specs.queue import QUEUE
from wardemo.specs.stack import STACK
from wardemo.trace import Ref, Value

CAPACITY = 1_000
_ADDS = (effects.ADD_LAST, effects.ADD_FIRST, effects.INSERT)
_END = re.compile(f"{LINK_NAME.pattern}|last|rear|back|start|root|node", re.I)
_NUMBERS = (1, 2, 3)
_MARKERS = frozenset(FIRST_ITEM + number for number in _NUMBERS)


class Probe(NamedTuple):
    """`adders` come best first, and `kept` counts the items that the best one held on to.

    `box` is the kind of collection that holds them side by side, if no chain does.
    """

    subject: Subject
    made: Outcome
    adders: Sequence[Reading] = ()
    kept: int = 0
    box: str = ""
    filled: Sequence[Outcome] = ()


def adds_by_name(method: Method) -> bool:
    return any(e in _ADDS for spec in (LIST, STACK, QUEUE) for e in promised(method.name, spec))


def constructor_call(kind: Class, items: Items, first: Argument = None) -> Request:
    """It may want a capacity, a name, a collection, a first item, or ends, which get `first`."""
    make = min(kind.constructors, key=lambda each: (each.is_private, len(each.parameters)))
    needed = [parameter for parameter in make.parameters if parameter.required]

    def is_end(parameter: Parameter) -> bool:
        own = items.named(parameter.type)
        return (
            is_node_class(own)
            if own
            else not parameter.type and bool(_END.fullmatch(parameter.name))
        )

    def arguments() -> Iterator[Argument]:
        for parameter in needed:
            name, type_name = parameter[:2]
            is_number = type_name in ("", *NUMBER_TYPES)
            if is_end(parameter):
                yield first
            elif is_number and LIMIT_NAME.search(name):
                yield CAPACITY
            elif is_number and re.search("size|len|count|^[nk]$", name):
                yield int(first is not None) if any(map(is_end, needed)) else CAPACITY
            elif re.search(
                r"\[\]|List|Collection" if type_name else "s$|list|arr|iter", type_name or name
            ):
                yield []
            else:
                yield False if type_name == "boolean" else items.item(FIRST_ITEM, type_name)

    return Request(make, tuple(arguments()))


def probes(target: Target, kind: Class, classes: Sequence[Class]) -> Iterator[Probe]:
    """One for each way of passing items."""
    nodes = [each for each in classes if is_node_class(each) and each != kind]
    wanted = {p.type.split(".")[-1] for m in kind.methods for p in m.parameters}
    wanted |= {name for m in (*kind.methods, *kind.constructors) for name in m.uses}
    # Its items may be nodes of something else, so the type of its own fields comes first.
    held = {field.type.split(".")[-1] for field in kind.fields}

    def nearness(node: Class) -> tuple[bool, ...]:
        name = node.name.split(".")[-1]
        return name in held, name in wanted, node.file == kind.file

    node = max(nodes, key=nearness, default=None)
    records = [each for each in classes if each not in nodes and _is_record(each)]
    for items in ways_to_pass(classes, records):
        items = items._replace(node=node)
        make = constructor_call(kind, items)
        yield _with_first_item(_probe(Subject(target, make, items), kind), kind)
        for method in filter(_sets_up, kind.methods):
            first = tuple(items.item(FIRST_ITEM, p.type) for p in method.parameters)
            yield _probe(Subject(target, make, items, [Request(method, first)]), kind)
        if None in make.arguments and node:
            make = constructor_call(kind, items, items.in_new_node(FIRST_ITEM))
            yield _probe(Subject(target, make, items), kind)


def _with_first_item(probe: Probe, kind: Class) -> Probe:
    """What was taken for a capacity or a head may turn up in a node: it is the first item."""
    subject = probe.subject
    make, blanks = subject.make, list(subject.shape.blanks if subject.shape else ())
    arguments = tuple(FIRST_ITEM if each in blanks else each for each in make.arguments)
    if blanks and not arguments and any(map(is_item_name, make.method.parameters[:1])):
        arguments = (FIRST_ITEM,)  # it was optional
    if arguments == make.arguments:
        return probe
    again = _probe(Subject(subject.target, make._replace(arguments=arguments), subject.items), kind)
    return again if again.subject.start and again.kept >= probe.kept else probe


def _sets_up(method: Method) -> bool:
    named = re.fullmatch(
        "init(iali[sz]e)?|creat(e|ion)([cds]*|first|head)", bare(spelling(method.name))
    )
    return bool(named) and len(method.parameters) < 2 and not method.is_private


def _is_record(kind: Class) -> bool:
    is_error = any("Exception" in base for base in kind.bases)
    has_parts = any(make.parameters for make in kind.constructors)
    return has_parts and not is_error and not any(map(adds_by_name, kind.methods))


def _probe(subject: Subject, kind: Class) -> Probe:
    [[*_, made]] = subject.target.run([subject.run([], 0)])
    if made.ending != "returned":
        return Probe(subject, made)
    if _held(made, {FIRST_ITEM}):
        subject.start = [FIRST_ITEM]
    options = [
        replace(reading, promised=adds_by_name(method))
        for method in kind.methods
        if not method.is_private and (method.kind == "method" or adds_by_name(method))
        for reading in readings(method, subject.items)
        if reading.effect in _ADDS
    ]
    distinct = [reading for reading in options if reading.effect is not effects.ADD_FIRST]
    runs = [subject.run(subject.filling(_NUMBERS, reading), 1) for reading in distinct]
    results = dict(zip(distinct, subject.target.run(runs), strict=True))
    kept = {reading: len(_held(outcomes[-1], _MARKERS)) for reading, outcomes in results.items()}
    most = max(kept.values(), default=0)
    # An item that is passed bare is not to be confused with one that is wrapped in a node.
    plainest: dict[Method, Reading] = {}
    for reading in sorted(distinct, key=lambda r: (-kept[r], not r.likely, "new node" in r.roles)):
        if kept[reading] > 1 or (reading.promised and reading.likely):
            plainest.setdefault(reading.method, reading)
    filled = [outcome for reading in plainest.values() for outcome in results[reading]]
    snapshots = [Snapshot(o.heap, o.classes, o.subject) for o in (made, *filled)]
    used = {name for method in kind.methods for name in method.uses}
    subject.shape = find_shape(snapshots, {FIRST_ITEM, *_MARKERS}, kind.name, used)
    chains = list(filter(None, (_chain(subject, outcome) for outcome in filled)))
    longest = max(chains, key=lambda chain: len(chain.nodes), default=None)
    if longest and longest.nodes:
        subject.lead = longest.walk.index(longest.nodes[0]) + longest.binding.head_is_last
        subject.start = [each for each in subject.start if each in longest.items]
    boxes = [box for outcome in filled if (box := _box(outcome))]
    box = boxes[0] if boxes and not (longest and len(longest.nodes) > 1) else ""
    options = [r for r in options if r.method in plainest and r.likely == plainest[r.method].likely]
    return Probe(subject, made, _ranked(subject, options), most, box, filled)


def _ranked(subject: Subject, options: Sequence[Reading]) -> list[Reading]:
    fills = [subject.filling(_NUMBERS, reading) for reading in options]
    tried = iter(trials(subject, (fill[:size] for fill in fills for size in _NUMBERS)))
    scores = {}
    for reading in options:
        made = [trial for trial in islice(tried, len(_NUMBERS)) if not trial.excused]
        right = sum(t.holds_right_items for t in made), sum(not trial.kind for trial in made)
        names = [spec for spec in (STACK, QUEUE) if promised(reading.name, spec)]
        meant = reading.effect in promised(reading.name, LIST)
        plain = reading.effect is not effects.INSERT or any(
            map(is_index_name, reading.method.parameters)
        )
        scores[reading] = (right, plain, bool(names), reading.promised, -len(reading.roles), meant)
    return sorted(options, key=lambda reading: scores[reading], reverse=True)


def _chain(subject: Subject, outcome: Outcome) -> StudentChain | None:
    shape, known = subject.shape, {FIRST_ITEM, *_MARKERS}
    holder = shape and follow(outcome.heap, outcome.subject, shape.binding.path)
    if shape is None or not isinstance(holder, Ref):
        return None
    return StudentChain(outcome.heap, holder, shape, known, subject.target.language)


def _held(outcome: Outcome, items: set[int] | frozenset[int]) -> set[Value]:
    fields = outcome.heap.fields
    values = (v for ref in reachable(outcome.heap, outcome.subject) for v in fields[ref].values())
    return {decoded(value, items) for value in values} & set(items)


def _box(outcome: Outcome) -> str:
    for ref in reachable(outcome.heap, outcome.subject):
        cells = outcome.heap.fields[ref]
        if (
            CELLS in cells
            and {decoded(c, _MARKERS, outcome.heap) for c in cells.values()} >= _MARKERS
        ):
            return outcome.classes[ref]
    return ""
