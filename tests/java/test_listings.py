"""The Java on screen is what the JDK really does, line for line."""

from contextlib import suppress
from pathlib import Path

import pytest

from tests.java.jdk import needs_jdk
from wardemo.check.target import At, Request, Run
from wardemo.explain.costs import claim, purpose
from wardemo.game import WarGame, parse_deck
from wardemo.game.rules import RULES
from wardemo.game.shuffle import METHODS
from wardemo.languages import JAVA, Place
from wardemo.languages.java.pairing import LISTINGS, twin_of
from wardemo.lessons import catalogue
from wardemo.lessons.bugs import BUGS
from wardemo.lessons.stack import TwoStacks
from wardemo.structures import ArrayStack, DoublyLinkedList, LinkedListStack, LinkedQueue
from wardemo.targets.java import open_java
from wardemo.trace import Ref, record
from wardemo.trace.instrument import STEPPED
from wardemo.trace.recorder import _function
from wardemo.trace.translation import translate

STACK = "pop,peek,is_empty,push A,push B,push C,peek,is_empty,pop,clear"
LIST = (
    "remove_first,remove_last,get 0,add_first B,add_first A,add_last E,insert 2 D,insert 2 C,"
    "insert 5 F,insert 9 X,get -1,get 1,get 4,find C,find X,swap 0 5,swap_nodes 1 1,"
    "swap_nodes 1 0,swap_nodes 0 5,reverse,remove_last,get 2,remove_at 1,remove_first"
)
SCRIPTS = [
    (LinkedListStack, STACK),
    (ArrayStack, STACK),
    (LinkedQueue, "dequeue,peek,enqueue A,enqueue B,peek,dequeue,dequeue"),
    (DoublyLinkedList, LIST),
    (TwoStacks, "deal,dequeue,enqueue A,enqueue B,deal,dequeue,dequeue"),
]
# Enough to reach every line of a faulty copy of the method.
REACHING = {
    "push": "push A,push B",
    "pop": "push A,pop,pop",
    "enqueue": "enqueue A,enqueue B",
    "dequeue": "enqueue A,enqueue B,dequeue,dequeue,dequeue",
    "_link": "add_last A,add_first B,add_last C",
    "_unlink": "add_last A,add_last B,add_last C,add_last D,remove_at 1,remove_first,remove_last",
    "remove_at": "add_last A,remove_at 0",
    "swap_nodes": "add_last A,add_last B,swap_nodes 0 0,swap_nodes 0 1",
}
GAMES = [
    ("assignment", "KS KH 3C QD"),
    ("high-card", "KS 2H 3C 3D"),
    ("classic", "2S 2H"),
    ("classic", "AS 2H 3S 3H"),
    ("classic", "5S 5H 2S 2H 3S 3H 4S 4H 6S AH"),
]
# Each of these faults is a test that can never hold.
UNREACHABLE = {"throw new EmptyStackException();", "join(second, first);"}


def traced_functions():
    """Without `check`, which is on no page, and the abstract methods of Rules."""
    catalogue()
    ours = [code for code, _ in STEPPED.values() if Path(code.co_filename).is_relative_to(PACKAGE)]
    shown = [c for c in ours if c.co_name != "check" and not c.co_qualname.startswith("Rules.")]
    return {code.co_qualname + f" ({Path(code.co_filename).stem})": code for code in shown}


PACKAGE = LISTINGS.parents[2]
FUNCTIONS = {name: _function(id(code), code) for name, code in traced_functions().items()}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_traced_method_has_a_twin_with_the_same_statements(name):
    python = FUNCTIONS[name]
    java, lines, _ = twin_of(python)
    for number, line in python.meanings.items():
        paired = java.meaning(lines[number])
        assert paired.kind == line.kind
        assert {lines[n] for n in line.body if n in lines} == {*paired.body} & {*lines.values()}
    unpaired = [line for number, line in java.meanings.items() if number not in lines.values()]
    assert all(line.kind == "end" or line.value == "null" for line in unpaired)
    assert purpose(java) == purpose(python).replace("None", "null")
    assert claim(java).split()[1:] == claim(python).split()[1:]


class Twice:
    """Runs scenes in Python now, and keeps the same runs for the JDK."""

    def __init__(self, target):
        self.classes = {each.name: each for each in target.classes}
        self.traces, self.runs = [], []

    def request(self, owner, name, *arguments, **rest):
        members = (*self.classes[owner].constructors, *self.classes[owner].methods)
        return Request(next(m for m in members if m.name == JAVA.spell(name)), arguments, **rest)

    def new(self, owner, *arguments, **rest):
        return self.request(owner, owner, *arguments, **rest)

    def add(self, action, requests, skip):
        with record() as recording:
            action()
        self.traces.append(translate(recording.trace, JAVA))
        self.runs.append(Run(requests, skip))

    def script(self, kind, script):
        structure, name = kind(()), kind.__name__
        commands = [
            [word if word.isidentifier() else int(word) for word in command.split()]
            for command in script.split(",")
        ]

        def run():
            for verb, *arguments in commands:
                with suppress(IndexError, AttributeError):
                    getattr(structure, verb)(*arguments)

        self.add(run, [self.new(name), *(self.request(name, *each) for each in commands)], 1)

    def shuffle(self, method):
        items, rolls = DoublyLinkedList("ABC"), []

        def roll(sides):
            rolls.extend([(len(rolls) // 2 + 1) % sides, sides])
            return rolls[-2]

        fill = [self.request("DoublyLinkedList", "add_last", item) for item in "ABC"]
        dice = self.request("Scenes", "dice", rolls)
        call = self.request("Shuffler", method.__name__, At(), dice)
        self.add(lambda: method(items, roll), [self.new("DoublyLinkedList"), *fill, call], 4)

    def game(self, rules, deck):
        cards = parse_deck(deck).cards
        made = [
            self.new("Card", c.rank.value, "CDHS".index(c.code[-1]), label=c.label) for c in cards
        ]
        call = self.request("Scenes", "game", self.new(type(RULES[rules]).__name__), made)
        self.add(lambda: WarGame(deck=cards, rules=rules).play(), [call], 0)


def story(trace, other):
    """Each paired line that ran, with its writes and its variables. Objects go by number.

    What happens in Java with no twin, such as a getter or a last brace, joins the next line.
    """
    paired = {
        (twin_of(f).function.file, n) for f in FUNCTIONS.values() for n in twin_of(f).lines.values()
    }
    watched = set(other.classes.values()) & set(trace.classes.values())
    numbers, lines, writes = {}, [], []

    def plain(value):
        return numbers.setdefault(value, f"#{len(numbers)}") if isinstance(value, Ref) else value

    for step in trace.steps:
        for write in step.writes:
            starting = write.first and write.field != "item" and not write.field.isdigit()
            if trace.classes[write.target] in watched and not starting:
                writes.append((plain(write.target), write.field, plain(write.new)))
        if step.kind != "done" and (step.call.function.file, step.line) in paired:
            lines.append((step, writes))
            writes = []
    return lines, writes, numbers


@needs_jdk
def test_paired_lines_make_the_same_writes_on_the_jdk():
    files = [*LISTINGS.glob("*.java"), Path(__file__).with_name("Scenes.java")]
    with open_java(files, LISTINGS) as target:
        assert target.notes == []
        twice = Twice(target)
        for kind, script in SCRIPTS:
            twice.script(kind, script)
        for kind in dict.fromkeys(bug.faulty for bug in BUGS):
            for name in REACHING.keys() & vars(kind):
                twice.script(kind, REACHING[name])
        for method in METHODS.values():
            twice.shuffle(method)
        for rules, deck in GAMES:
            twice.game(rules, deck)
        recorded = target.record(twice.runs, 5_000)

    reached = set()
    for shown, (real, *_) in zip(twice.traces, recorded, strict=True):
        ours, our_last, our_numbers = story(shown, real)
        theirs, their_last, their_numbers = story(real, shown)
        assert [(s.text, s.line, w) for s, w in ours] == [(s.text, s.line, w) for s, w in theirs]
        assert our_last == their_last
        for (step, _), (twin, _) in zip(ours, theirs, strict=True):
            assert_same_values(step, twin, our_numbers, their_numbers)
            reached.add(step.place)
    twins = map(twin_of, FUNCTIONS.values())
    missed = {Place(twin.function, n) for twin in twins for n in twin.lines.values()} - reached
    assert sorted(place.text for place in missed) == sorted(UNREACHABLE)


def assert_same_values(shown, real, our_numbers, their_numbers):
    if "raise" in (shown.kind, real.kind):
        # The JDK's own messages are not shown.
        assert real.value == shown.value or real.value.startswith(f"{shown.value}:")
        return
    ours = {name: our_numbers.get(value, value) for name, value in shown.variables.items()}
    theirs = {name: their_numbers.get(value, value) for name, value in real.variables.items()}
    if shown.kind == real.kind == "return":
        ours["result"] = our_numbers.get(shown.value, shown.value)
        theirs["result"] = their_numbers.get(real.value, real.value)
    assert set(shown.call.arguments) == set(real.call.arguments)
    for name in ours.keys() & theirs.keys():
        if not isinstance(theirs[name], Ref) and not str(theirs[name]).startswith("<"):
            assert ours[name] == theirs[name], (shown.text, name)
