"""Links that people have saved. Add to these; never change one."""

import zlib

import pytest

from tests.support import lesson_of, reader
from wardemo.languages import JAVA, PYTHON
from wardemo.lessons import View

LINKS = [
    (
        "war",
        "seed=1&cards=5",
        "57.3",
        "swap",
        "Deck, from head: A♠ 2♠ 3♠ 4♠ 5♠ 6♠ K♣ 8♠ 9♠ 10♠ J♠ Q♠ 10♣ A♥ 2♥ 3♥ 4♥",
    ),
    (
        "war",
        "seed=281474976710655&cards=26&name1=Ann",
        "300",
        "push",
        "Ann, from top: 9♦ 9♥ K♣ 10♥ 10♦ A♠ 4♠ 7♣ 6♣ Q♥ Q♦ K♦ J♥ 10♣ 2♠ 8♥ Q♠",
    ),
    (
        "war",
        "seed=2&cards=5&rules=high-card",
        "260",
        "pop",
        "You, hand, from top: A♣ Q♣ J♥ 9♣. You, won, from top: 4♥ K♥.",
    ),
    (
        "war",
        "cards=2&deck=KS+2H+3C+QD",
        "21",
        "pop",
        "Player 1, from top: K♠. Player 2, from top: Q♦ 2♥.",
    ),
    (
        "stack",
        'items=4C+3D&script=push+"a,+b",deal,pop',
        "2.1",
        "push",
        "First stack, from top: 3♦ 4♣. Second stack, from top: empty.",
    ),
    (
        "list",
        "items=A+B+C+D&script=insert+2+X,swap_nodes+0+3,reverse",
        "2",
        "reverse",
        "List, from head: C B X A D.",
    ),
    (
        "shuffle",
        "method=random-sort&seed=3",
        "4",
        "swap",
        "Random sort (faulty), from head: 1 4 3 2 6 5 7 8 9 10.",
    ),
    (
        "shuffle",
        "method=naive&items=a+b+c&rolls=2+0+1",
        "2",
        "swap",
        "Naive (faulty), from head: b c a.",
    ),
    ("bugs", "bug=5", "1", "add_last", "List, from head: empty. Backwards from tail: A."),
]


@pytest.mark.parametrize(("name", "query", "step", "call", "state"), LINKS)
def test_a_link_opens_at_the_same_operation_on_the_same_cards(name, query, step, call, state):
    film = reader(name, query)
    operation = lesson_of(name, query).storyboard().trace.operations[int(step.split(".")[0])]
    assert operation.name == call
    assert film.column("words")[film.film.start_frame(step.split(".")[0])].startswith(state)
    assert film.film.address(film.film.start_frame(step)).split(".")[0] == step.split(".")[0]


@pytest.mark.parametrize(
    ("query", "deck"),
    [
        ("seed=1", "9C 9D 2D 4S 3H 8S 7H 2C 10C 7D 10S 10H"),
        ("seed=281474976710655", "5H 7D KS 4C AC 4H KH 7S 3S 5S 8S 9S"),
        ("seed=7&deck=KS+2H+3C+QD+AS+10D", "QD 10D AS 3C KS 2H"),
    ],
)
def test_a_link_gives_the_same_deck(query, deck):
    cards = lesson_of("war", query).new_game().deck
    assert " ".join(card.code for card in cards[:12]) == deck


@pytest.mark.parametrize(
    ("name", "query", "count", "checksum"),
    [
        ("war", "seed=1&cards=5", 242, 3184364535),
        ("war", "seed=105&cards=26&rules=high-card", 1165, 4216618266),
        ("war", "cards=2&rules=high-card&deck=KS+KH+3C+QD", 75, 1052762993),
        ("shuffle", "method=random-sort&seed=3", 7, 2462494750),
        ("stack", "items=A+B&script=enqueue+C,+dequeue,+deal,+clear", 10, 1686259010),
    ],
)
@pytest.mark.parametrize("language", [PYTHON, JAVA], ids=lambda language: language.name)
def test_every_operation_keeps_its_number(name, query, count, checksum, language):
    """The checksums are of format 1: each operation's name, plain arguments and result."""
    python = lesson_of(name, query).storyboard().trace.operations
    shown = lesson_of(name, query).storyboard(View(language)).trace.operations
    calls = [
        (ours.name, [v for v in each.call.arguments.values() if type(v) in (str, int)], each.result)
        for ours, each in zip(python, shown, strict=True)
    ]
    assert (len(calls), zlib.crc32(repr(calls).encode())) == (count, checksum)
