"""The ways in which a method could be meant, as far as its parameters allow."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from typing import Any, NamedTuple

from wardemo.check.calls.items import ABSENT, Items
from wardemo.check.calls.link_names import TAIL
from wardemo.check.calls.preconditions import Assumption
from wardemo.check.calls.roles import (
    NEW,
    PLACES,
    Role,
    is_beyond_guessing,
    is_index_name,
    possible,
    takes_its_neighbours,
)
from wardemo.check.target import ITERATORS_REMOVE, Method, Parameter
from wardemo.specs import effects
from wardemo.specs.effects import ADDS, Effect
from wardemo.specs.names import adds, bare, spelling, words
from wardemo.trace import Value

# It may do anything that leaves the links whole.
UNKNOWN = Effect("unknown", (), lambda *_: None)
# Where several fit equally well, the first is meant.
_EFFECTS = (
    *(effects.INSERT, effects.ADD_LAST, effects.ADD_FIRST, effects.INSERT_AFTER),
    *(effects.INSERT_BEFORE, effects.REMOVE_FIRST, effects.REMOVE_LAST, effects.REMOVE),
    *(effects.REMOVE_AT, effects.REMOVE_NODE, effects.SET, effects.SWAP, effects.REVERSE),
    *(effects.CLEAR, effects.FIRST, effects.LAST, effects.GET, effects.FIND, effects.SIZE),
    *(effects.IS_EMPTY, effects.ITEMS, effects.ITEMS_BACKWARDS, effects.SHOW),
)
_ANY_TYPED: dict[Role, bool] = {"item": True, "member": True, "index": True}
_MOST_PARTS = 10


@dataclass(frozen=True)
class Reading:
    """One way to take a method: its effect, each argument's role, and where indexes start.

    A `promised` effect is one that its name stands for; a `vague` name stands for several.
    It is `likely` unless it goes against the name of a parameter. If it ever `returns` the item
    that it removes, it always must; so with showing each item `once`, and with an insert that
    `appends`. `absent` is what a
    search says of an item that is not there, and `numbering` how it says where one is. `field` is
    what a plain setter sets. A `spared` index is not given, since its author means something else
    by it. Where 1 is the end and the other places count from 1, `zero_is_front`.
    The last few roles may be `typed` at the keyboard. One that `assumes` something is not
    called without it. One that returns the new head has it stored in the field `into`.
    A collection or a second structure holds the `further` items, which are above any others.
    One that asks whether there are more has its `replies` for yes and no. A node's constructor
    stands for a chain that the check joins by these `links`.
    """

    method: Method
    effect: Effect
    roles: tuple[Role, ...] = ()
    base: int = 0
    promised: bool = False
    vague: bool = False
    likely: bool = True
    returns: bool = False
    once: bool = False
    appends: bool = False
    absent: str | None = None
    numbering: int = 0
    field: str = ""
    spared: int | None = None
    zero_is_front: bool = False
    typed: int = 0
    assumes: Assumption = ""
    into: str = ""
    replies: tuple[str, ...] = ()
    further: tuple[int, ...] = (21, 22)
    links: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.method.name

    @property
    def parameters(self) -> list[tuple[Role, Parameter]]:
        """The roles that are not typed, each with its parameter."""
        roles = self.roles[: len(self.roles) - self.typed]
        return list(zip(roles, self.method.parameters, strict=False))

    @property
    def head_name(self) -> str:
        """What it calls the head, if it is handed that: a ring may be held by its last node."""
        names = (each.name for role, each in self.parameters if role == "head")
        return next((name for name in names if TAIL.search(name)), "head")

    @property
    def takes_all(self) -> bool:
        """Such a call stands for all the adds so far, so it can only come first."""
        return "all" in self.roles

    @property
    def is_given_more(self) -> bool:
        """Its `further` items come in a collection or a second structure."""
        return bool(self.further and {"collection", "structure"} & set(self.roles))

    @property
    def is_a_last_resort(self) -> bool:
        """Only for want of a plain adder is a method read so."""
        is_beside_one = ("left" in self.roles) != ("right" in self.roles)
        return self.takes_all or bool(self.replies) or is_beside_one

    @property
    def is_placed(self) -> bool:
        """Its arguments say where it is to work."""
        return self.effect is effects.REMOVE or not set(PLACES).isdisjoint(self.roles)

    @property
    def is_for_repeats(self) -> bool:
        """As `delete_all(key)` is."""
        return bool(self.roles) and "all" in words(self.name)

    def stored(self, call: str) -> str:
        return f"{self.into} = {call}" if self.into else call

    @property
    def is_guess(self) -> bool:
        """Nothing says that these are arguments that it can take."""
        return self.effect in (UNKNOWN, effects.READ) and bool(
            set(self.roles) - {"self", "head", "same", "nothing"}
        )


class Action(NamedTuple):
    """A call to make. `values` are as the model takes them: places from 0, then any item.

    The place -1 is that of a member that is not there.
    """

    reading: Reading
    values: tuple[Value, ...] = ()

    def passed(self, model: Sequence[Value]) -> list[tuple[Role, Any]]:
        """For each argument, an index or an item; for a node, its place."""
        places, found = iter(self.values), list[tuple[Role, Any]]()
        for role in self.reading.roles:
            value: Any = next(places) if role in PLACES else (None, *self.values)[-1]
            if isinstance(value, int) and role == "index":
                value += self.reading.base if value or not self.reading.zero_is_front else 0
            elif isinstance(value, int) and role == "member":
                value = model[value] if value >= 0 else ABSENT
            elif role in ("left", "right") and isinstance(gap := self.values[0], int):
                value = gap - (role == "left")
            elif role == "all":
                yes = self.reading.replies[:1]
                value = [*(each for item in model for each in (item, *yes)), value]
            elif role in ("count", "stop"):
                value = len(model) + 1 if role == "count" else (-1, *self.reading.replies)[-1]
            found.append((role, value))
        return found

    def words(self, model: Sequence[Value]) -> str:
        if self.reading.links:
            return self.reading.stored(" → ".join(map(str, [*model, *self.values])))
        shown = {"node": "node {}", "new node": "a new node {}", "nothing": "_", "self": "the list"}
        two = "two" if self.reading.further else "no"
        shown |= {"collection": f"{two} new items", "structure": f"another with {two} items"}
        shown |= {"left": f"the node before index {(*self.values, 0)[0]}", "right": "the next node"}
        if "left" not in self.reading.roles:
            shown["right"] = f"the node at index {(*self.values, 0)[0]}"
        shown |= {
            "same": f"its own {self.reading.field}",
            "head": self.reading.into or self.reading.head_name,
        }
        arguments = [
            shown.get(role, "{}").format(model[v] if role == "node" and type(v) is int else v)
            for role, v in self.passed(model)
        ]
        for place, (_, parameter) in enumerate(self.reading.parameters):
            arguments[place] = "true" if parameter.type == "boolean" else arguments[place]
        if typed := self.reading.typed:
            lines = arguments[-typed:]
            is_one = typed > 2 and len(set(lines)) == 1
            keys = f"{lines[0]} each time" if is_one else " then ".join(lines)
            arguments[-typed:] = [f"typing {keys}"]
        method = self.reading.method
        if method.name == ITERATORS_REMOVE:
            return f"{method.name}() at index {arguments[0]}"
        arguments = method.with_its_choice(arguments, repr)
        call = method.name + ("" if method.kind == "property" else f"({', '.join(arguments)})")
        return self.reading.stored("new " * (method.kind == "constructor") + call)


def actions_for(reading: Reading, model: Sequence[Value], new: Value) -> list[Action]:
    """Every call of this method that makes sense now. `new` is an item not yet used."""
    effect, size = reading.effect, len(model)
    if reading.assumes and not size:
        return []
    choices: list[Sequence[Value]] = []
    may_be_absent = reading.assumes != "what it seeks"
    for role in reading.roles:
        if role in ("index", "left") or (role == "right" and "left" not in reading.roles):
            indexes = range(size + (effect is effects.INSERT))
            choices.append([index for index in indexes if index != reading.spared])
        elif role in PLACES:
            seeks = effect in (*ADDS, effects.SET) or (reading.is_guess and not size)
            may_miss = role == "member" and seeks and may_be_absent
            choices.append([*range(size), *[-1] * may_miss])
    if effect in (effects.REMOVE, effects.FIND):
        choices.append([*model, *[ABSENT] * may_be_absent])
    elif set(NEW) & set(reading.roles):
        choices.append([new])
    # Two indexes of no known meaning may be a range.
    is_a_range = effect is UNKNOWN and reading.roles.count("index") == 2
    ways = (v for v in product(*choices) if not is_a_range or v[:1] <= v[1:2])
    return [Action(reading, values) for values in ways]


def takes(method: Method) -> list[Parameter]:
    """Its parameters, less a last one for the Scanner that it reads from."""
    has_one = any(parameter.type == "Scanner" for parameter in method.parameters[-1:])
    return list(method.parameters[: -1 if has_one else None])


def readings(
    method: Method, items: Items, types: Sequence[str] = (), typed: int = 0
) -> Iterator[Reading]:
    """The likeliest first. `types` are those that the class's items have, once known."""
    parameters = [p for p in takes(method) if p.required] if typed else method.parameters
    able = [possible(method, parameter, items, types) for parameter in parameters]
    able += [_ANY_TYPED] * typed
    required = sum(parameter.required for parameter in parameters) + typed
    own = tuple(role for first in able[:1] for role in first if role in ("self", "head"))
    ends: list[tuple[tuple[Role, ...], tuple[Role, ...]]] = [(own, ())] * bool(own)
    if len(able) > 1 and "head" in able[-1]:
        ends.append(((), ("head",)))
    if parameters and all(parameter.use == "nothing" for parameter in parameters) and not typed:
        nothing: tuple[Role, ...] = ("nothing",)
        for effect in (effects.REMOVE_FIRST, effects.REMOVE_LAST, effects.CLEAR):
            yield Reading(method, effect, nothing * required)
    if not typed and takes_its_neighbours(method) and "node" in able[1]:
        is_turned = re.match("suc|next|after|right", spelling(parameters[1].name))
        sides: tuple[Role, ...] = ("right", "left") if is_turned else ("left", "right")
        yield Reading(method, effects.INSERT, ("item", *sides))
    for effect in _EFFECTS:
        # Each way's rank is how far down its parameters' lists its roles are.
        ways: list[tuple[int, tuple[Role, ...], bool]] = []
        signatures = _signatures(effect, method, len(able))
        for signature, (before, after) in product(signatures, [*ends, ((), ())]):
            roles = (*before, *signature, *after)
            pairs = list(zip(roles, able, strict=False))
            if required <= len(roles) <= len(able) and all(role in may for role, may in pairs):
                rank = sum(list(may).index(role) for role, may in pairs)
                ways.append((rank, roles, all(may[role] for role, may in pairs)))
        for _, roles, likely in sorted(ways, key=lambda way: way[0]):
            for base in (0, 1) if "index" in roles else (0,):
                yield Reading(method, effect, roles, base, likely=likely, typed=typed)


def guessed(method: Method, effect: Effect, items: Items, types: Sequence[str]) -> Reading | None:
    """A way to call a method of no known meaning, if there is one."""
    roles: list[Role] = []
    needed = [parameter for parameter in method.parameters if parameter.required]
    unsought = [p for p in needed if not (p.use in ("item", "index") and len(needed) > 1)]
    said_to_be_new = [each for each in needed if "new" in words(each.name)]
    counts = re.search("[kn]th|rotat|from(last|end)", bare(spelling(method.name)))
    for parameter in needed:
        able = [
            role for role, likely in possible(method, parameter, items, types).items() if likely
        ]
        if not able or is_beyond_guessing(parameter):
            return None
        is_new = adds(method.name) and "item" not in roles and parameter is (unsought or needed)[-1]
        is_new = parameter in said_to_be_new if said_to_be_new else is_new
        role = "member" if able[0] == "item" and not is_new else able[0]
        if role == "member" and "index" in able and parameter.name in ("k", "n") and counts:
            role = "index"
        if role == "node" and is_new and "new node" not in able:
            return None
        roles.append("new node" if role == "node" and is_new else role)
    places = sum(role in PLACES for role in roles)
    # Two nodes may be the heads of two lists, or have to be neighbours.
    can_be_given = places <= 2 and sum(r in ("node", "head", "self") for r in roles) < 2
    can_be_given = can_be_given and roles.count("structure") <= (method.kind == "method")
    # From 1, an index is in range however it is counted.
    return Reading(method, effect, tuple(roles), spared=0) if can_be_given else None


def _signatures(effect: Effect, method: Method, parts: int) -> Iterator[tuple[Role, ...]]:
    if method.kind == "property" and effect.changes:
        return
    if effect is effects.SWAP:
        yield from ((role, role) for role in PLACES)
        return
    name = spelling(method.name)
    ways: dict[str, list[Role]] = {
        "index": ["index", "member"] if effect is effects.SET else ["index"],
        "node": ["member", "node"] if effect in ADDS else ["node"],
        "item": ["item", "new node"] if effect in ADDS else ["item"],
    }
    if effect is effects.INSERT_AFTER and "after" in name:
        ways["node"].append("index")
    for roles in product(*(ways[each] for each in effect.takes)):
        yield from dict.fromkeys(permutations(roles))
    # An item may come in parts, as a rank and a suit do.
    if not 1 < parts <= _MOST_PARTS or re.search("aft|bef", name) or takes_its_neighbours(method):
        return
    indexes = list(map(is_index_name, method.parameters)) + [False] * parts
    in_parts: tuple[Role, ...] = tuple("index" if each else "item" for each in indexes[:parts])
    is_placed = effect is effects.INSERT and parts > 2 and sum(indexes) == 1
    if is_placed:
        yield in_parts
    # One letter says little.
    if effect.takes == ("item",) and not any(
        is_index_name(p) and p.name[1:] for p in method.parameters
    ):
        yield tuple("item" for _ in in_parts)
