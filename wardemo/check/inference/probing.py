"""Makes an instance, adds a few items by every method that might take them, and sees what holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from wardemo.check.calls.items import (
    FIRST_ITEM,
    Items,
    decoded,
    is_node_class,
    node_types,
    ways_to_pass,
)
from wardemo.check.calls.keyboard import lines_read
from wardemo.check.calls.leftovers import with_a_forgotten_head, with_a_forgotten_tail
from wardemo.check.calls.link_names import HEAD
from wardemo.check.calls.links import Shape, reachable
from wardemo.check.calls.preconditions import is_a_starter
from wardemo.check.calls.readings import Reading, readings
from wardemo.check.calls.roles import is_index_name, passed_head, takes_its_neighbours
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import trials
from wardemo.check.inference import kinds
from wardemo.check.inference.blanks import believed_chain, built_in_items
from wardemo.check.inference.direction import from_the_other_end
from wardemo.check.inference.fillers import all_at_once, beside_a_node, between_sentinels
from wardemo.check.inference.heads import has_a_head_field, lending, ways_by_its_head
from wardemo.check.inference.linking import way_to_link
from wardemo.check.inference.making import corrected, subjects
from wardemo.check.inference.survey import Snapshot, find_shape
from wardemo.check.target import CELLS, Class, Method, Outcome, Target
from wardemo.specs import effects
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, spelling, words
from wardemo.specs.queue import QUEUE
from wardemo.specs.spec import Binding
from wardemo.specs.stack import STACK
from wardemo.trace import Value

_ADDS = (effects.ADD_LAST, effects.ADD_FIRST, effects.INSERT)
NUMBERS = (1, 2, 3)
_MARKERS = frozenset(FIRST_ITEM + number for number in NUMBERS)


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
    if re.fullmatch("(add|insert)between", spelling(method.name)) and takes_its_neighbours(method):
        return True
    return any(e in _ADDS for spec in (LIST, STACK, QUEUE) for e in promised(method.name, spec))


def seem_to_add(kind: Class) -> list[Method]:
    """By their names or, with none of those, since they put their one argument in a linked node."""
    public = [method for method in kind.methods if not method.is_private]
    written = [m for m in public if _makes_a_node(m) and any(map(HEAD.search, m.writes))]
    return list(filter(adds_by_name, kind.methods)) or written


def _makes_a_node(method: Method) -> bool:
    makes_one = any(re.fullmatch(r"_?([A-Z]\w*)?Nod[eo]", name) for name in method.uses)
    return makes_one and [parameter.use for parameter in method.parameters] == ["item"]


def probes(target: Target, kind: Class, classes: Sequence[Class]) -> Iterator[Probe]:
    """One for each way of passing items, and of making an instance."""
    nodes = [each for each in classes if is_node_class(each)]
    is_its_own = passed_head(kind) or kinds.is_a_node_that_adds(kind)
    nodes = [each for each in nodes if each != kind or is_its_own]
    # A sentinel may have a class of its own, which extends the node's.
    names = {each.name.split(".")[-1] for each in nodes}
    nodes = [
        n for n in nodes if names.isdisjoint(n.bases) or any(m.parameters for m in n.constructors)
    ]
    wanted = {p.type.split(".")[-1] for m in kind.methods for p in m.parameters}
    wanted |= {name for m in (*kind.methods, *kind.constructors) for name in m.uses}
    # Its items may be nodes of something else, so the type of its own fields comes first.
    held = {field.type.split(".")[-1] for field in kind.fields}

    def nearness(node: Class) -> tuple[bool, ...]:
        types = node_types(node)
        return bool(types & held), bool(types & wanted), node.file == kind.file

    node = max(nodes, key=nearness, default=None)
    # A class that it makes for itself is a node, whatever it is called.
    own = {name for each in (kind, *nodes) for make in each.constructors for name in make.writes}
    made = {name for method in kind.methods for name in method.uses} - own
    records = [c for c in classes if _is_record(c) and c.name.split(".")[-1] not in made]
    records = [each for each in records if each not in nodes]
    # Where its methods look inside its items, a number will not do.
    looked_into = [r for r in records if any((m.writes - own) & wanted for m in r.constructors)]
    first = [Items(classes, card=record) for record in looked_into[:1]]
    for items in first + ways_to_pass(classes, records):
        for subject in subjects(target, kind, items._replace(node=node)):
            probe = _probe(subject, kind)
            if probe.filled and (make := corrected(subject, probe.filled[:3][-1])) != subject.make:
                again = _probe(Subject(target, make, subject.items, subject.setup), kind)
                is_held = bool(again.subject.start) or FIRST_ITEM not in make.arguments
                probe = again if is_held and again.kept >= probe.kept else probe
            yield probe


def last_resort(failed: Probe, kind: Class) -> Probe | None:
    """By the first way that gets the items right or, failing that, that is named as an adder."""
    old, sentinels = failed.subject, between_sentinels(failed.made)
    fillers = [*all_at_once(old, kind), *beside_a_node(old, kind)]
    ways = [
        (Subject(old.target, old.make, old.items, shape=sentinels, lead=bool(sentinels)), reading)
        for reading in (() if old.start else fillers)
    ]
    faulty: list[Probe] = []
    for subject, reading in (*ways, *ways_by_its_head(old, kind, failed.made)):
        probe = _filled_by(subject, reading, kind)
        if not subject.shape:
            continue
        [filled] = trials(subject, [subject.filling(NUMBERS, reading)])
        if filled.chain and filled.holds_right_items and not filled.excused:
            return probe._replace(kept=len(NUMBERS))
        is_named = reading.effect in promised(reading.name, LIST)
        if is_named and probe.kept and {"head", "item"} <= set(reading.roles):
            faulty.append(probe)
    return max(faulty, key=lambda probe: probe.kept, default=None)


def linked_for_it(failed: Probe, kind: Class) -> Probe | None:
    way = way_to_link(failed.subject, kind, failed.made)
    probe = way and _filled_by(*way, kind)
    return probe if probe and probe.subject.shape and probe.kept == len(NUMBERS) else None


def behind_a_header(probe: Probe, kind: Class) -> Probe | None:
    """Methods that never return a new head may take the node that they were lent for a sentinel."""
    old, adder = probe.subject, next(iter(probe.adders), None)
    if not (old.start and old.shape and adder and "head" in adder.roles) or adder.into:
        return None
    head = old.shape.binding.head
    make = lending(old.make, head, old.items.in_new_node(0))
    subject = Subject(old.target, make, old.items, shape=Shape(Binding("", "", head)))
    found = _filled_by(subject, adder, kind)
    return found._replace(kept=len(NUMBERS)) if subject.shape and subject.lead else None


def _filled_by(subject: Subject, adder: Reading, kind: Class) -> Probe:
    [[made]] = subject.target.run([subject.run([], 0)])
    return _fill(subject, kind, made, [adder])._replace(adders=[adder])


def _is_record(kind: Class) -> bool:
    is_error = any("Exception" in base for base in kind.bases)
    has_parts = any(make.parameters for make in kind.constructors)
    is_named_as_one = kinds.own_name(kind).endswith(("list", "stack", "queue"))
    is_a_structure = is_named_as_one or any(map(adds_by_name, kind.methods))
    return has_parts and not is_error and not is_a_structure


def _probe(subject: Subject, kind: Class) -> Probe:
    [[*_, made]] = subject.target.run([subject.run([], 0)])
    if made.ending != "returned":
        return Probe(subject, made)
    # If it was given nothing, the number is its own, such as an array's length.
    was_given = subject.make.arguments or subject.make.typed or subject.setup
    if was_given and _held(made, {FIRST_ITEM}) and not _is_a_setting(made):
        subject.start = [FIRST_ITEM]
    adders = seem_to_add(kind)
    options = [
        replace(reading, promised=method in adders)
        for method in kind.methods
        if not method.is_private and (method.kind == "method" or _says_it_adds(method))
        if not (subject.setup and is_a_starter(method))
        for reading in readings(method, subject.items, typed=lines_read(subject, method))
        if reading.effect in _ADDS and "head" not in reading.roles
    ]
    if sentinels := between_sentinels(made):
        subject.shape, subject.lead = sentinels, 1
    return _fill(subject, kind, made, [r for r in options if sentinels or "left" not in r.roles])


def _says_it_adds(method: Method) -> bool:
    return adds_by_name(method) or words(method.name)[:1] in (["add"], ["insert"])


def _is_a_setting(made: Outcome) -> bool:
    """What it was given lies beside its head, and in no node."""
    others = set(reachable(made.heap, made.subject)) - {made.subject}
    values = (value for ref in others for value in made.heap.fields[ref].values())
    is_in_a_node = any(decoded(value, {FIRST_ITEM}) == FIRST_ITEM for value in values)
    return has_a_head_field(made) and not is_in_a_node


def _fill(subject: Subject, kind: Class, made: Outcome, options: Sequence[Reading]) -> Probe:
    distinct = [each for each in options if each.effect is not effects.ADD_FIRST] or options
    fills = [subject.filling(NUMBERS, reading) for reading in distinct]
    runs = [subject.run(fill[:size], size) for fill in fills for size in NUMBERS]
    outcomes = (got[-1] for got in subject.target.run(runs))
    results = {reading: list(islice(outcomes, len(NUMBERS))) for reading in distinct}
    subject.lead = 0
    kept = {reading: len(_held(results[reading][-1], _MARKERS)) for reading in distinct}
    most = max(kept.values(), default=0)
    # An item that is passed bare is not to be confused with one that is wrapped in a node.
    wraps = most > 1 and all("new node" in r.roles for r in distinct if kept[r] == most)

    def rank(reading: Reading) -> tuple[int, bool, bool, bool]:
        is_odd = ("new node" in reading.roles) != wraps
        return -kept[reading], bool(_box(results[reading][-1])), not reading.likely, is_odd

    plainest: dict[Method, Reading] = {}
    for reading in sorted(distinct, key=rank):
        if kept[reading] > 1 or (reading.promised and reading.likely):
            plainest.setdefault(reading.method, reading)
    own = [r for r in plainest.values() if r.method.owner == kind.name and kept[r] > 1]
    others = [reading for reading in plainest.values() if reading not in own]
    heeded = own if _has_a_chain_of_its_own(subject, made, own, others) else [*plainest.values()]
    heeded = [r for r in heeded if not _links_to_an_item(subject, results[r][0])] or heeded
    filled = [outcome for reading in heeded for outcome in results[reading]]
    snapshots = [Snapshot(o.heap, o.classes, o.subject) for o in (made, *filled)]
    used = {name for method in kind.methods for name in method.uses}
    used -= {method.name for method in kind.methods if method.parameters}
    items, title = {FIRST_ITEM, *_MARKERS}, kinds.title(subject.target, kind)
    subject.shape = find_shape(snapshots, items, title, used)
    subject.shape = from_the_other_end(subject, kind, filled, _MARKERS)
    if kinds.may_be_a_ring(kind):
        ring = find_shape(snapshots, items, f"{title} circular", used)
        # A lone node may point at itself by a slip.
        closes = ring and any(_closes(replace(subject, shape=ring), each) for each in filled)
        subject.shape = ring if closes else subject.shape
    if own_first := built_in_items(subject, filled, items):
        subject.start = own_first
        subject.shape = find_shape(snapshots, {*items, *own_first}, title, used)
    subject.shape = with_a_forgotten_head(subject.shape, kind.methods, filled)
    back = subject.shape and subject.shape.binding.prev
    walkers = [m for m in kind.methods if back and back in m.reads and not m.writes]
    getters = [m for m in kind.methods if _gets_the_last(m) and not m.writes]
    if not any(reading.into for reading in heeded):  # or else its caller may store the tail too
        walkers += getters
    subject.shape = with_a_forgotten_tail(subject.shape, [*plainest, *walkers], filled)
    longest = believed_chain(subject, filled, items)
    if longest and longest.nodes:
        subject.lead = longest.walk.index(longest.nodes[0]) + longest.binding.head_is_last
        subject.start = [each for each in subject.start if each in longest.items]
        if subject.shape and len(longest.nodes) > 1 and longest.walk == longest.nodes:
            binding = subject.shape.binding._replace(has_sentinel=False)  # only a placeholder
            subject.shape = subject.shape._replace(binding=binding)
    # With no nodes at all, one item in an array is enough to tell.
    least = len(_MARKERS) if subject.shape or subject.items.node else 1
    boxes = [box for outcome in filled if (box := _box(outcome, least))]
    # One node at a head is a chain, if a faulty one: the box may be only for display.
    fewest = 1 if has_a_head_field(made) and subject.items.node else 2
    box = boxes[0] if boxes and not (longest and len(longest.nodes) >= fewest) else ""
    options = [r for r in options if r.method in plainest and r.likely == plainest[r.method].likely]
    options = [reading for reading in options if subject.shape or "head" not in reading.roles]
    return Probe(subject, made, _ranked(subject, options), most, box, filled)


def _closes(subject: Subject, outcome: Outcome) -> bool:
    chain = subject.chain(outcome.heap, outcome.subject, {FIRST_ITEM, *_MARKERS})
    return bool(chain and chain.binding.circular and chain.walk[1:] and not chain.check_end())


def _gets_the_last(method: Method) -> bool:
    name = re.sub("(?i)_?(data|value)$", "", method.name)
    return promised(name, LIST) == [effects.LAST]


def _has_a_chain_of_its_own(
    subject: Subject, made: Outcome, own: Sequence[Reading], inherited: Sequence[Reading]
) -> bool:
    """An heir may leave the one that it inherits unused."""
    heads = set(filter(HEAD.search, made.own_fields))
    theirs = {name for reading in inherited for name in reading.method.writes} & heads
    mine = {name for reading in own for name in subject.items.all_uses(reading.method)} & heads
    is_one_way = any(promised(reading.name, spec) for reading in own for spec in (STACK, QUEUE))
    return is_one_way or bool(mine and theirs and mine.isdisjoint(theirs))


def _links_to_an_item(subject: Subject, outcome: Outcome) -> bool:
    """Such an adder would hide the chain that the others make."""
    nodes = outcome.heap.fields.values()
    return any(node.get(link) in _MARKERS for node in nodes for link in subject.items.links)


def _ranked(subject: Subject, options: Sequence[Reading]) -> list[Reading]:
    fills = [subject.filling(NUMBERS, reading) for reading in options]
    tried = iter(trials(subject, (fill[:size] for fill in fills for size in NUMBERS)))
    scores = {}
    for reading in options:
        made = [trial for trial in islice(tried, len(NUMBERS)) if not trial.excused]
        right = sum(t.has_its_effect for t in made), sum(not trial.kind for trial in made)
        names = [spec for spec in (STACK, QUEUE) if promised(reading.name, spec)]
        meant = reading.effect in promised(reading.name, LIST)
        plain = reading.effect is not effects.INSERT or any(
            map(is_index_name, reading.method.parameters)
        )
        tidy = not any(trial.leftover for trial in made)
        by_name = bool(names), reading.promised, -len(reading.roles), meant
        starts = sum(trial.starts_right for trial in made if trial.items)
        scores[reading] = (right, plain, tidy, by_name, starts)
    return sorted(options, key=lambda reading: scores[reading], reverse=True)


def _held(outcome: Outcome, items: set[int] | frozenset[int]) -> set[Value]:
    fields = outcome.heap.fields
    values = (v for ref in reachable(outcome.heap, outcome.subject) for v in fields[ref].values())
    return {decoded(value, items) for value in values} & set(items)


def _box(outcome: Outcome, least: int = len(_MARKERS)) -> str:
    for ref in reachable(outcome.heap, outcome.subject):
        cells = outcome.heap.fields[ref]
        held = {decoded(cell, _MARKERS, outcome.heap) for cell in cells.values()} & _MARKERS
        if CELLS in cells and len(held) >= least:
            return outcome.classes[ref]
    return ""
