"""The ways to hand a shuffle some cards, and to read their order back from a snapshot."""

import random
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wardemo.check.calls.items import FIRST_ITEM, NUMBER_TYPES, Items, decoded, ways_to_pass
from wardemo.check.calls.links import reachable
from wardemo.check.calls.subject import Subject
from wardemo.check.inference.making import constructor_call
from wardemo.check.target import (
    CELLS,
    Argument,
    At,
    Chance,
    Class,
    Method,
    Outcome,
    Parameter,
    Request,
    Run,
)
from wardemo.specs import effects
from wardemo.trace import Ref, Value

FULL_DECK = 52
# Walking a chain to every index is slow, so someone's own list gets fewer cards if it will do.
SHORT_DECK = 16
_PATIENCE = 50
_COLLECTION = re.compile(r".*\[\]|(Array|Linked)?List|Collection|Vector|Stack|")
_GENERATOR = re.compile("rng|rnd|rand|generator|random_?(gen.*|source|state)?", re.IGNORECASE)
_PLACE = re.compile("index|pos|count|total|size", re.IGNORECASE)
_COUNT_NAME = re.compile("n|.*(size|len|length)|num_?cards", re.IGNORECASE)


class Deal(NamedTuple):
    """`setup` makes a deck, and `call` shuffles it. With no setup the deck is `cards`."""

    setup: Sequence[Request]
    call: Request
    cards: Sequence[Value] = ()

    def run(self, chance: random.Random, *, fresh: bool = False) -> Run:
        """The snapshot from before the call is needed only where the deck made its own cards."""
        requests = [_seeded(request, chance) for request in (*self.setup, self.call)]
        return Run(requests, len(self.setup) - (not self.cards), fresh, _PATIENCE)


def _is_generator(parameter: Parameter) -> bool:
    return bool(_GENERATOR.fullmatch(parameter.type or parameter.name))


def _is_random(parameter: Parameter) -> bool:
    return _is_generator(parameter) or "seed" in parameter.name.lower()


def _seeded(request: Request, chance: random.Random) -> Request:
    def seeded(parameter: Parameter, argument: Argument) -> Argument:
        if not _is_random(parameter):
            return argument
        seed = chance.getrandbits(31)
        return Chance(seed) if _is_generator(parameter) else seed

    arguments = map(seeded, request.method.parameters, request.arguments)
    return request._replace(arguments=tuple(arguments))


def deals(
    method: Method, owner: Class, classes: Sequence[Class], lists: Sequence[Subject]
) -> Iterator[Deal]:
    """The likeliest first. The deck is an argument of the call or constructor, or the owner."""
    wanted = [p for p in method.parameters if p.required and not _is_random(p)] or list(
        method.parameters[:1]
    )
    wanted = [p for p in wanted if p.required or not re.search("seed|r[an]|times|^n", p.name)]
    plain = Items(classes)
    makes = [m for m in owner.constructors if m.parameters and not m.is_private]
    for setup, deck, cards, kind in _decks(wanted[0].type if wanted else "", classes, lists):
        size = len(cards) or FULL_DECK
        if wanted and not _is_random(wanted[0]) and _accepts(wanted[0], kind):
            call = Request(method, _arguments(method, deck, size))
            if method.kind == "static":
                yield Deal(setup, call, cards)
            elif owner.constructors:
                make = constructor_call(owner, plain)
                yield Deal([*setup, make], call._replace(on=At(len(setup))), cards)
        if method.kind == "static" or any(
            p.required and _accepts(p, kind) and p.type for p in wanted
        ):
            continue
        call = Request(method, _arguments(method, size, size))
        if kind == owner.name:
            yield Deal(setup, call, cards)
        for taker in (m for m in makes if _accepts(m.parameters[0], kind)):
            made = Request(taker, _arguments(taker, deck, size))
            yield Deal([*setup, made], call._replace(on=At(len(setup))), cards)


def _accepts(parameter: Parameter, kind: str) -> bool:
    if not parameter.type:
        return not _COUNT_NAME.fullmatch(parameter.name) and not _is_random(parameter)
    return (
        parameter.type.split(".")[-1] == kind.split(".")[-1]
        if kind
        else bool(_COLLECTION.fullmatch(parameter.type))
    )


def _arguments(method: Method, first: Argument, size: int) -> tuple[Argument, ...]:
    """After the deck may come its size, or a number of times. Anything else gets a null."""
    needed = [
        p
        for place, p in enumerate(method.parameters)
        if p.required or (place == 0 and not isinstance(first, int))
    ]
    deck = next((p for p in needed if not _is_random(p)), None)
    return tuple(
        first if p is deck else size if p.type in ("", *NUMBER_TYPES) else None for p in needed
    )


def _decks(
    type_name: str, classes: Sequence[Class], lists: Sequence[Subject]
) -> Iterator[tuple[list[Request], Argument, Sequence[Value], str]]:
    """What makes a deck, the deck as an argument, its cards if we chose them, and its class."""
    for kind in classes:
        if (
            kind.constructors
            and not kind.is_abstract
            and re.search("(?i)deck|pack|shoe|shuffl|game", kind.name)
        ):
            yield [constructor_call(kind, Items(classes))], At(), (), kind.name
    for size in (SHORT_DECK, FULL_DECK):
        for subject in lists:
            adder = next((r for r in subject.readings if r.effect in effects.ADDS[:3]), None)
            if adder is not None:
                actions = subject.filling(range(1, size + 1), adder)
                requests = list(subject.run(actions, 0).requests)
                yield requests, At(), subject.models(actions)[-1], subject.make.method.owner
    numbers = range(FIRST_ITEM + 1, FIRST_ITEM + 1 + FULL_DECK)
    for items in ways_to_pass(classes):
        yield (
            [],
            [
                items.item(n, type_name.removesuffix("[]") if "[" in type_name else "")
                for n in numbers
            ],
            numbers,
            "",
        )


def order_in(outcome: Outcome, start: Value, known: Sequence[Value]) -> list[Value]:
    """The cards of the longest collection or chain that `start` leads to.

    A card that we did not choose is known by what it holds, since a shuffle may copy it.
    """
    heap, classes = outcome.heap, outcome.classes

    def card(value: Value, depth: int = 2) -> Value:
        if known or not isinstance(value, Ref):
            return decoded(value, known, heap)
        fields = heap.fields[value]
        inside = [
            part
            for part in fields.values()
            if depth and isinstance(part, Ref) and classes.get(part) != classes.get(value)
            if CELLS not in heap.fields[part]
        ]
        # A node is known by its card alone, and not by its place.
        plain = (v for n, v in fields.items() if not isinstance(v, Ref) and not _PLACE.search(n))
        parts = [*inside, *plain]
        return " ".join(str(card(part, depth - 1)) for part in parts if part is not None)

    found: list[list[Value]] = [[]]
    walked: set[tuple[Ref, str]] = set()
    for ref in reachable(heap, start):
        fields = heap.fields[ref]
        if CELLS in fields:
            found.append([card(cell) for name, cell in fields.items() if name.isdigit()])
        for link, value in list(fields.items()):
            same = isinstance(value, Ref) and classes.get(value) == classes.get(ref)
            if same and CELLS not in fields and (ref, link) not in walked:
                nodes = heap.chain(ref, link)
                walked |= {(node, link) for node in nodes}
                cards = [card(node) for node in nodes]
                backwards = bool(re.search("(?i)prev|back|prior", link))
                found.append(
                    [] if backwards else [c for c in cards if (c in known if known else c)]
                )
    return max(found, key=lambda cards: (sum(c in known for c in cards), len(cards)))
