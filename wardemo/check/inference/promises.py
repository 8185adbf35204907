"""What a method's name holds it to, in the kind of structure that it belongs to."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wardemo.check.calls.items import NUMBER_TYPES, Items
from wardemo.check.calls.link_names import BACK, TAIL
from wardemo.check.calls.links import Shape
from wardemo.check.calls.readings import Reading
from wardemo.check.calls.roles import is_index_name
from wardemo.check.inference.kinds import ONE_WAY, TAKES, has_operation, is_called_a_list, own_name
from wardemo.check.target import Class, Method
from wardemo.specs import effects
from wardemo.specs.effects import OPPOSITE, Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import bare, promised, spelling, words
from wardemo.specs.queue import QUEUE
from wardemo.specs.spec import Spec
from wardemo.specs.stack import STACK

_VERBS = {
    "^ins|insert|^add|^push|^append": effects.INSERT,
    "^del|remove|delete|^pop": effects.REMOVE_AT,
    "^set|update|replace|modify|change": effects.SET,
    "^get(index)?(data|val|content)": effects.GET,
}
# What these become where the "position" is an item to look for.
_BY_ITEM = {
    effects.INSERT: [effects.INSERT_AFTER, effects.INSERT_BEFORE],
    effects.REMOVE_AT: [effects.REMOVE],
}
_ENDS = {effects.FIRST, effects.LAST}
_NOT_JUST_THERE = re.compile(
    "mid|between|aft|bef|next|prev|(?<!app)end|last|back|tail|rev|till|upto|all|lazy"
)


def promised_by(method: Method, kind: Class, spec: Spec, mirrored: bool) -> list[Effect]:
    """What its name allows it to do, in the order of its chain."""

    def turned(found: Sequence[Effect]) -> list[Effect]:
        return [OPPOSITE.get(effect, effect) if mirrored else effect for effect in found]

    if method.kind == "constructor":
        return [effects.ITEMS]
    general = promised(method.name, LIST) or _at_an_index(method)
    if method.name == "empty" and method.returns == "void" and "print" not in str(method.uses):
        return [effects.CLEAR]
    # With no link read, it cannot take out one item.
    only_sets = method.writes and not (method.reads or method.parameters)
    if only_sets and bare(spelling(method.name)) == "delete":
        return [effects.CLEAR]
    if effects.SIZE in general and method.returns in ("double", "float"):
        return [effects.READ]  # a length in metres
    if effects.ITEMS in general and (len(method.returns) == 1 or method.returns in NUMBER_TYPES):
        return []  # getIterator may give the item at a cursor
    if effects.ITEMS in general and re.fullmatch("to.+(stack|queue)", spelling(method.name)):
        return []  # toArrayStack gives no array
    if any(is_index_name(each) and each.use == "item" for each in method.parameters):
        general = [each for effect in general for each in _BY_ITEM.get(effect, [effect])]
    takes_no_more = all(each.name == "head" for each in method.parameters)
    if takes_no_more and spelling(method.name) in set(words(kind.name)) & {"remove", "delete"}:
        return []  # as in RemoveDuplicates, the class's name says what
    if re.fullmatch("(remove|delete)(node|element|item)s", spelling(method.name)):
        general = [effect for effect in general if effect is effects.REMOVE]  # it takes several
    if spec is LIST:
        peeks = effects.FIRST in promised(method.name, STACK)
        general += [effects.ITEMS_BACKWARDS] * (mirrored and effects.ITEMS in general)
        return turned(general) or [effects.FIRST, effects.LAST] * peeks
    if mirrored and {"first", "last"} & set(words(method.name)) and general and {*general} <= _ENDS:
        return [*general, *map(OPPOSITE.__getitem__, general)]  # of the queue, or of its chain
    if own := promised(method.name, spec):
        return turned(own) + [effects.READ] * (effects.READ in general)
    if set(TAKES) <= set(general) and not has_operation(kind, spec, 1):
        general = [effect for effect in general if effect is not effects.REMOVE_LAST]
        return turned(general)
    # In a stack, "first" and "last" may each mean either end.
    either = spec is STACK or mirrored
    found = general + [OPPOSITE[effect] for effect in general if either and effect in OPPOSITE]
    if spec is QUEUE and {effects.FIRST, effects.LAST} <= set(general):
        return turned([effects.FIRST])
    return found + [effects.ITEMS_BACKWARDS] * (effects.ITEMS in found)


def copy_constructors(kind: Class) -> list[Method]:
    """In a class that is its own node, such a one may take the rest of the chain."""
    own = kind.name.split(".")[-1]
    found = [make for make in kind.constructors if [p.type for p in make.parameters] == [own]]
    return [] if any(field.type == own for field in kind.fields) else found


def _at_an_index(method: Method) -> list[Effect]:
    """Any name with a plain verb in it will do, if a parameter is named as an index."""
    name, indexes = spelling(method.name), sum(map(is_index_name, method.parameters))
    if indexes != 1 or _NOT_JUST_THERE.search(name):
        return []
    others = len(method.parameters) - 1
    return [e for verb, e in _VERBS.items() if re.search(verb, name) and len(e.takes) == others + 1]


def is_its_way_in(adder: Reading, spec: Spec) -> bool:
    """As `enqueue` is, in a queue that can also `push` at the other end."""
    return spec in ONE_WAY and spelling(adder.name) == spec.operations[0].name


def is_mirrored(spec: Spec, adder: Reading, shape: Shape | None, kept: int) -> bool:
    """Whether its chain runs from what it calls the back."""
    if shape is None or kept < 2 or adder.effect not in OPPOSITE:
        return False
    if spec in ONE_WAY:
        return adder.effect is not spec.operations[0].effect
    binding = shape.binding
    backwards = (TAIL.search(binding.head) and not binding.head_is_last) or BACK.search(
        binding.next
    )
    unnamed = binding.prev and not BACK.search(binding.prev)
    return bool(backwards or unnamed) and promised(adder.name, LIST) == [OPPOSITE[adder.effect]]


def held_to_its_kind(spec: Spec, readings: Sequence[Reading]) -> list[Reading]:
    """Whatever its one way in and its one way out are called, a stack's are at the same end."""
    adds, takes = ([r for r in readings if r.effect in ends] for ends in (effects.ADDS, TAKES))
    if spec is LIST or len(adds) != 1 or len(takes) != 1 or adds[0].effect not in OPPOSITE:
        return list(readings)
    at_front = (adds[0].effect is effects.ADD_FIRST) == (spec is STACK)
    right = effects.REMOVE_FIRST if at_front else effects.REMOVE_LAST
    return [replace(r, effect=right) if r is takes[0] and not r.promised else r for r in readings]


def is_only_inherited(reading: Reading, kind: Class, adders: Sequence[Reading]) -> bool:
    """A stack or queue that extends a list does not answer for all that a list can do."""
    owner = reading.method.owner
    from_a_list = owner != kind.name and is_called_a_list(owner)
    if "list" in own_name(kind) and not re.search("stack|queue", own_name(kind)):
        return False
    has_its_own = any(adder.method.owner == kind.name for adder in adders)
    return from_a_list and has_its_own and not any(promised(reading.name, s) for s in ONE_WAY)


def is_a_nodes(method: Method, kind: Class, items: Items) -> bool:
    """A list that extends its node class has no use for a node's getters."""
    is_inherited = method.owner != kind.name and items.is_node_type(method.owner)
    return is_inherited and len(method.uses) == 1 and not method.parameters


def is_switched_off(method: Method, kind: Class, classes: Sequence[Class]) -> bool:
    """A stub may hide a list's method that makes no sense here, as addFirst in a sorted one."""
    built_on = {*kind.bases, *(field.type for field in kind.fields)}
    inherited = (m for c in classes if c.name in built_on for m in c.methods if not m.is_stub)
    is_narrower = method.is_stub and re.search("sorted|pri?ority|stack|que", own_name(kind))
    meant = promised(method.name, LIST)
    is_placed = len(meant) == 1 and meant[0].changes
    is_foreign = "sorted" not in own_name(kind) and not any(
        promised(method.name, s) for s in ONE_WAY
    )
    return (
        bool(is_narrower)
        and (is_placed or is_foreign)
        and any(each.name == method.name for each in inherited)
    )
