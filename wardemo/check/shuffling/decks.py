"""The ways to hand a shuffle some cards, by its deck, list, array or chain."""

import random
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wardemo.check.calls.items import (
    FIRST_ITEM,
    NUMBER_TYPES,
    Items,
    is_node_class,
    ways_to_pass,
)
from wardemo.check.calls.link_names import BACK
from wardemo.check.calls.subject import Subject
from wardemo.check.inference.guesses import only_makes_one
from wardemo.check.inference.making import constructor_call
from wardemo.check.target import (
    Argument,
    At,
    Chance,
    Class,
    Edit,
    Method,
    Parameter,
    Request,
    Run,
)
from wardemo.specs import effects
from wardemo.specs.names import spelling
from wardemo.trace import Value

FULL_DECK = 52
# Walking a chain to every index is slow, so someone's own list gets fewer cards if it will do.
SHORT_DECK = 16
_PATIENCE = 50
_COLLECTION = re.compile(r".*\[\]|(Array|Linked)?List|Collection|Vector|Stack|")
_GENERATOR = re.compile("rng|rnd|rand|generator|random_?(gen.*|source|state)?", re.IGNORECASE)
_DECK_NAME = re.compile("deck|pack|shoe|shuffl|game", re.IGNORECASE)
_FILLS = re.compile(
    "(add|build|create|fill|init|initiali[sz]e|make|populate|generate|new|reset|load|setup)"
    "(a|the|new|full|standard)*(deck|pack|cards)?"
)
_COUNT_NAME = re.compile("n|.*(size|len|length)|num_?cards", re.IGNORECASE)
_HOW_MANY = re.compile("^(n_|num)|decks|packs", re.IGNORECASE)


class Deal(NamedTuple):
    """`setup` makes a deck, and `call` shuffles it. With none the deck is `cards`, or its own.

    `odd` is the same deal with a card fewer, if we chose the cards.
    """

    setup: Sequence[Request]
    call: Request
    cards: Sequence[Value] = ()
    edit: Edit | None = None
    odd: "Deal | None" = None

    @property
    def is_its_own(self) -> bool:
        return not (self.setup or self.cards)

    @property
    def words(self) -> str:
        """The call, with any numbers that were guessed for it."""
        pairs = zip(self.call.method.parameters, self.call.arguments, strict=False)
        given = (
            p.name if _is_random(p) else str(v) if type(v) is int else "deck" if v else p.name
            for p, v in pairs
        )
        return f"{self.call.method.name}({', '.join(given)})"

    def run(self, chance: random.Random, *, fresh: bool = False, times: int = 1) -> Run:
        """The snapshot from before the call is needed only where the deck made its own cards."""
        requests = [_seeded(request, chance) for request in (*self.setup, *[self.call] * times)]
        return Run(
            requests, max(len(self.setup) - (not self.cards), 0), fresh, _PATIENCE, self.edit
        )


def _is_generator(parameter: Parameter) -> bool:
    return bool(_GENERATOR.fullmatch(parameter.type or parameter.name))


def _is_random(parameter: Parameter) -> bool:
    return _is_generator(parameter) or "seed" in parameter.name.lower()


def _is_a_number_of_times(parameter: Parameter) -> bool:
    return bool(re.search("(?i)rounds|times|passes", parameter.name))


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
    """The likeliest first. A number beside the deck may also be its middle, where it is cut."""
    pairs = zip(*(_deals(method, owner, classes, lists, fewer) for fewer in (0, 1)), strict=True)
    whole = [deal._replace(odd=odd if odd.cards else None) for deal, odd in pairs]
    yield from whole
    for deal in whole:
        halved = tuple(each // 2 if type(each) is int else each for each in deal.call.arguments)
        if halved != deal.call.arguments:
            yield deal._replace(call=deal.call._replace(arguments=halved), odd=None)
    needed = [each for each in method.parameters if each.required]
    makes_its_own = all(_HOW_MANY.search(each.name) for each in needed)
    if method.kind == "static" and "shuffl" in method.name.lower() and makes_its_own:
        yield Deal([], Request(method, (1,) * len(needed)))


def _deals(
    method: Method, owner: Class, classes: Sequence[Class], lists: Sequence[Subject], fewer: int
) -> Iterator[Deal]:
    """The deck is an argument of the call or constructor, or the owner."""
    wanted = [p for p in method.parameters if p.required and not _is_random(p)] or list(
        method.parameters[:1]
    )
    wanted = [p for p in wanted if p.required or not re.search("seed|r[an]|times|^n", p.name)]
    wanted.sort(key=_is_a_number_of_times)
    plain = Items(classes)
    makes = [m for m in owner.constructors if m.parameters and not m.is_private]
    type_name = wanted[0].type if wanted else ""
    for setup, deck, cards, kind in _decks(type_name, owner, classes, lists, fewer):
        size = len(cards) or FULL_DECK
        if wanted and not _is_random(wanted[0]) and _accepts(wanted[0], kind):
            call = Request(method, _arguments(method, deck, size))
            if method.kind == "static":
                yield Deal(setup, call, cards)
            elif owner.constructors:
                make = constructor_call(owner, plain)
                yield Deal([*setup, make], call._replace(on=At(len(setup))), cards)
        if method.kind == "static" and (wanted or not owner.constructors):
            continue
        if any(p.required and _accepts(p, kind) and p.type for p in wanted):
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
    deck = min((p for p in needed if not _is_random(p)), key=_is_a_number_of_times, default=None)
    return tuple(
        first if p is deck else size if p.type in ("", *NUMBER_TYPES) else None for p in needed
    )


def _decks(
    type_name: str, owner: Class, classes: Sequence[Class], lists: Sequence[Subject], fewer: int
) -> Iterator[tuple[list[Request], Argument, Sequence[Value], str]]:
    """What makes a deck, the deck as an argument, its cards if we chose them, and its class."""
    for kind in classes:
        can_be_made = kind.constructors and not kind.is_abstract
        if can_be_made and (kind == owner or _DECK_NAME.search(kind.name)):
            yield from ((setup, At(), (), kind.name) for setup in _ways_to_make(kind, classes))
    for size in (SHORT_DECK, FULL_DECK):
        for subject in lists:
            adder = next((r for r in subject.readings if r.effect in effects.ADDS[:3]), None)
            if adder is not None:
                actions = subject.filling(range(1, size + 1 - fewer), adder)
                requests = list(subject.run(actions, 0).requests)
                yield requests, At(), subject.models(actions)[-1], subject.make.method.owner
    numbers = range(FIRST_ITEM + 1, FIRST_ITEM + 1 + FULL_DECK - fewer)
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
    for items in (Items(classes, node=node) for node in filter(is_node_class, classes)):
        onwards = [link for link in items.links if not BACK.search(link)]
        if items.node and items.fit_in_a_node and len(onwards) == 1:
            back = [link for link in items.links if link not in onwards][:1]
            cards = numbers[: SHORT_DECK - fewer]
            yield [], items.in_a_chain(cards, *onwards, *back), cards, items.node.name


def _ways_to_make(deck: Class, classes: Sequence[Class]) -> Iterator[list[Request]]:
    """It may be told how many cards or packs, or given ranks and suits; or be filled by a call."""
    plain = constructor_call(deck, Items(classes))

    def argument(parameter: Parameter, guess: Argument, number: int) -> Argument:
        if type(guess) is int or (not parameter.type and _HOW_MANY.search(parameter.name)):
            return number
        if guess != []:
            return guess
        count = 4 if "suit" in parameter.name.lower() else 13
        return [str(n) if "String" in parameter.type else n for n in range(2, count + 2)]

    makes = [plain]
    for number in (FULL_DECK, 1, SHORT_DECK):
        pairs = zip(plain.method.parameters, plain.arguments, strict=False)
        make = plain._replace(arguments=tuple(argument(*pair, number) for pair in pairs))
        makes += [make] * (make not in makes)
    # A constructor that was given a return type is a method with its class's name.
    fillers = [
        Request(method, typed="\n")
        for method in deck.methods
        if method.kind != "property" and not any(each.required for each in method.parameters)
        if method.name == deck.name or _FILLS.fullmatch(spelling(method.name))
    ]
    yield from ([make] for make in (*makes[1:], plain))
    yield from ([makes[:2][-1], fill] for fill in fillers)
    yield from ([Request(m)] for m in deck.methods if m.kind == "static" and only_makes_one(m))
