"""Whether a class is a stack, a queue or a list, and what that makes its names promise."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wardemo.check.keyboard import READS
from wardemo.check.links import Shape
from wardemo.check.readings import UNKNOWN, Reading
from wardemo.check.roles import is_index_name
from wardemo.check.survey import BACK, RING, TAIL
from wardemo.check.target import Class, Method, Target
from wardemo.specs import effects
from wardemo.specs.effects import OPPOSITE, Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, spelling, words
from wardemo.specs.queue import QUEUE
from wardemo.specs.spec import Spec
from wardemo.specs.stack import STACK

# Each has an operation that adds first, and then one that removes.
ONE_WAY = (STACK, QUEUE)
SPECS = {spec.name: spec for spec in (*ONE_WAY, LIST)}
_SOMETHING_ELSE = re.compile(
    "tree|bst|heap|graph|hash|trie$|cache|polynom|skip|matrix|test|exception|error|iterator"
)
_TAKES = (effects.REMOVE_FIRST, effects.REMOVE_LAST)
_VERBS = {
    "^ins|insert|^add|^push|^append": effects.INSERT,
    "^del|remove|delete|^pop": effects.REMOVE_AT,
    "update|replace|modify|change": effects.SET,
}
_NOT_JUST_THERE = re.compile("mid|between|aft|bef|next|prev|end|last|back|tail|rev|till|upto|all")


def _own_name(kind: Class) -> str:
    return spelling(kind.name.split(".")[-1])


def _is_called_a_list(name: str) -> bool:
    return bool(re.search("list|link", spelling(name.split(".")[-1])))


def _has(kind: Class, spec: Spec, place: int) -> bool:
    """A method named as the spec's operation at this place."""
    return any(spec.operations[place].effect in promised(m.name, spec) for m in kind.methods)


def may_be_one(kind: Class) -> bool:
    names = _own_name(kind) + spelling(
        "".join(b for b in kind.bases if re.search("Test|Exception", b))
    )
    is_node = re.search("nod[eo]$", _own_name(kind)) and not any(_has(kind, s, 1) for s in ONE_WAY)
    is_node = is_node and not any("head" in m.writes for m in kind.methods if m.owner == kind.name)
    # One that holds nodes, and none of its own class, is named for its topic.
    held = {field.type for field in kind.fields if field.type.endswith("Node")}
    is_node = is_node and (not held or kind.name.split(".")[-1] in held)
    is_node = is_node or _own_name(kind) == "sentinel"
    name = kind.name.split(".")[-1]
    is_helper = is_node or (name.startswith("_") and (name != kind.name or "Link" not in name))
    return (
        bool(kind.constructors)
        and not (kind.is_abstract or is_helper)
        and not _SOMETHING_ELSE.search(names)
    )


def claims_to_be_linked(kind: Class) -> bool:
    """Unlike a deck or a hand, which may keep its cards as it likes."""
    named = re.search("stack|queue|list|deque|link", _own_name(kind))
    named = None if re.search("(hand|deck|game|player)$", _own_name(kind)) else named
    return bool(named) or any(_has(kind, spec, 0) and _has(kind, spec, 1) for spec in ONE_WAY)


def claims_to_be_one(kind: Class) -> bool:
    named = re.search("(deck|pile|hand|bag|chain|ring)$", _own_name(kind))
    return bool(named) or claims_to_be_linked(kind) or any(_has(kind, s, 0) for s in ONE_WAY)


def title(target: Target, kind: Class) -> str:
    """Its name, with that of its file if that speaks of a ring and holds no other structure."""
    stem = Path(kind.file).stem
    others = (c for c in target.classes if c.file == kind.file and c != kind and may_be_one(c))
    is_alone = not any(map(claims_to_be_linked, others))
    return kind.name + " circular" * (is_alone and bool(RING.search(stem)))


def is_base(kind: Class, target: Target) -> bool:
    name = kind.name.split(".")[-1]
    return any(
        name == base.split(".")[-1]
        for other in target.classes
        for base in other.bases
        if other != kind
    )


def is_switched_off(method: Method, kind: Class, classes: Sequence[Class]) -> bool:
    """A stub may hide a list's method that makes no sense here, as addFirst in a sorted one."""
    inherited = (m for c in classes if c.name in kind.bases for m in c.methods if not m.is_stub)
    is_narrower = method.is_stub and re.search("sorted|stack|queue", _own_name(kind))
    meant = promised(method.name, LIST)
    is_placed = len(meant) == 1 and meant[0].changes
    return bool(is_narrower) and is_placed and any(each.name == method.name for each in inherited)


def is_unwritten(kind: Class) -> bool:
    """For the most part."""
    return 2 * sum(method.is_stub for method in kind.methods) > len(kind.methods)


def is_left_abstract(kind: Class, target: Target) -> bool:
    """It is written as a structure, and no other class completes it."""
    is_written = claims_to_be_linked(kind) and bool(kind.constructors) and not is_unwritten(kind)
    return kind.is_abstract and is_written and not is_base(kind, target)


def is_only_inherited(reading: Reading, kind: Class, adders: Sequence[Reading]) -> bool:
    """A stack or queue that extends a list does not answer for all that a list can do."""
    owner = reading.method.owner
    from_a_list = owner != kind.name and _is_called_a_list(owner)
    has_its_own = any(adder.method.owner == kind.name for adder in adders)
    return from_a_list and has_its_own and not any(promised(reading.name, s) for s in ONE_WAY)


def helpers(methods: Sequence[Method]) -> set[str]:
    """The names that its methods use, other than a menu or a demonstration, which use them all."""
    menu = re.compile("main|run|.*(menu|test|demo|driver).*", re.IGNORECASE)
    names = {method.name for method in methods}
    users = (
        method
        for method in methods
        if not menu.fullmatch(method.name)
        if len(names & set(method.uses)) < 4 or not any(map(READS.fullmatch, method.uses))
    )
    return {name for method in users for name in method.uses if name != method.name}


def neighbours(target: Target, kind: Class) -> list[Class]:
    """Where two files have a class of one name, the nearer comes first."""
    return sorted(
        target.classes,
        key=lambda other: (other.file != kind.file, not other.name.startswith(kind.name)),
    )


def by_name(kind: Class, *, works: bool) -> Spec | None:
    """What it calls itself, or its ancestors do. None leaves it to behaviour, if it `works`."""
    for name in (_own_name(kind), *map(spelling, kind.bases)):
        if re.search("priority|deque(?!ue)|dequeue$|doubleended", name):
            return LIST
        # In StackUsingQueue, the first word says what it is.
        if found := re.search("stack|queue", name):
            return SPECS[found[0]]
    stack, queue = (_has(kind, spec, 0) for spec in ONE_WAY)
    priority = any("prior" in p.name.lower() for m in kind.methods for p in m.parameters)
    if queue and not stack and not priority and _has(kind, QUEUE, 1):
        return QUEUE
    is_list = _is_called_a_list(kind.name)
    return STACK if stack and not is_list and not (works and _has(kind, STACK, 1)) else None


def by_behaviour(kind: Class, readings: Sequence[Reading]) -> Spec | None:
    """One way in and one way out, by names that leave the ends open."""
    if _is_called_a_list(kind.name) and not any(_has(kind, spec, 0) for spec in ONE_WAY):
        return None
    changing = [
        r for r in readings if r.effect.changes and r.effect not in (effects.CLEAR, UNKNOWN)
    ]
    adds = {r.effect for r in changing if r.effect in OPPOSITE} - set(_TAKES)
    takes = {r.effect for r in changing} - adds
    if len(adds) != 1 or len(takes) != 1 or not takes <= set(_TAKES):
        return None
    if any(len(promised(reading.name, LIST)) == 1 and reading.promised for reading in changing):
        return None
    return STACK if (effects.ADD_FIRST in adds) == (effects.REMOVE_FIRST in takes) else QUEUE


def held_to_its_kind(spec: Spec, readings: Sequence[Reading]) -> list[Reading]:
    """Whatever its one way in and its one way out are called, a stack's are at the same end."""
    adds, takes = ([r for r in readings if r.effect in ends] for ends in (effects.ADDS, _TAKES))
    if spec is LIST or len(adds) != 1 or len(takes) != 1 or adds[0].effect not in OPPOSITE:
        return list(readings)
    at_front = (adds[0].effect is effects.ADD_FIRST) == (spec is STACK)
    right = effects.REMOVE_FIRST if at_front else effects.REMOVE_LAST
    return [replace(r, effect=right) if r is takes[0] and not r.promised else r for r in readings]


def is_mirrored(spec: Spec, adder: Reading, shape: Shape | None, kept: int) -> bool:
    """Whether its chain runs from what it calls the back."""
    if shape is None or kept < 2 or adder.effect not in OPPOSITE:
        return False
    if spec in ONE_WAY:
        return adder.effect is not spec.operations[0].effect
    binding = shape.binding
    backwards = TAIL.search(binding.head) or BACK.search(binding.next)
    unnamed = binding.prev and not BACK.search(binding.prev)
    return bool(backwards or unnamed) and promised(adder.name, LIST) == [OPPOSITE[adder.effect]]


def _at_an_index(method: Method) -> list[Effect]:
    """Any name with a plain verb in it will do, if a parameter is named as an index."""
    name, indexes = spelling(method.name), sum(map(is_index_name, method.parameters))
    if indexes != 1 or _NOT_JUST_THERE.search(name):
        return []
    others = len(method.parameters) - 1
    return [e for verb, e in _VERBS.items() if re.search(verb, name) and len(e.takes) == others + 1]


def promises(method: Method, kind: Class, spec: Spec, mirrored: bool) -> list[Effect]:
    """What its name allows it to do, in the order of its chain."""

    def turned(found: Sequence[Effect]) -> list[Effect]:
        return [OPPOSITE.get(effect, effect) if mirrored else effect for effect in found]

    general = promised(method.name, LIST) or _at_an_index(method)
    if (
        spelling(method.name) in set(words(kind.name)) & {"remove", "delete"}
        and not method.parameters
    ):
        return []  # as in RemoveDuplicates, the class's name says what
    if spec is LIST:
        peeks = effects.FIRST in promised(method.name, STACK)
        return turned(general) or [effects.FIRST, effects.LAST] * peeks
    if own := promised(method.name, spec):
        return turned(own) + [effects.READ] * (effects.READ in general)
    if set(_TAKES) <= set(general) and not _has(kind, spec, 1):
        general = [effect for effect in general if effect is not effects.REMOVE_LAST]
        return turned(general)
    # In a stack, "first" and "last" may each mean either end.
    either = spec is STACK or mirrored
    found = general + [OPPOSITE[effect] for effect in general if either and effect in OPPOSITE]
    if spec is QUEUE and {effects.FIRST, effects.LAST} <= set(general):
        return turned([effects.FIRST])
    return found + [effects.ITEMS_BACKWARDS] * (effects.ITEMS in found)
