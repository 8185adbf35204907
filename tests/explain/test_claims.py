"""Every caption, cost and score of random lessons is held against the heap at its step.

A caption that no pattern here can read fails too, so a new sentence needs a claim of its own.
"""

import random
import re
from collections import Counter

import pytest

from tests.support import LESSONS, lesson_of, reader
from wardemo import parse_card
from wardemo.diagram.storyboard import Storyboard
from wardemo.explain.markup import plain
from wardemo.game.rules import RULES
from wardemo.game.shuffle import METHODS
from wardemo.trace import Heap, Ref

CLAIMS = []
RANKS = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13} | {str(n): n for n in range(2, 11)}


def claim(pattern):
    return lambda check: CLAIMS.append((re.compile(pattern + r"(?: |$)"), check))


class Moment:
    """The heap after a step, read by the names that captions use. No two items are equal."""

    def __init__(self, board, names):
        self.board, self.trace, self.heap = board, board.trace, Heap(board.trace)
        self.refs = {name.lower(): ref for ref, name in names.items()}
        self.ends = {operation.last: operation for operation in self.trace.operations}
        self.players = [ref for ref in names if "Player" in self.trace.classes[ref]]

    def move_to(self, index):
        self.index, self.step = index, self.trace.steps[index]
        self.heap.apply(self.step.writes)
        if "first" in self.step.variables and "second" in self.step.variables:
            self.turned = self.step.variables["first"], self.step.variables["second"]

    def word(self, value):
        if not isinstance(value, Ref):
            return str(value)
        return self.heap.get(value, "name" if value in self.players else "item")

    def items(self, name=None):
        ref = self.refs[name.lower()] if name else self.ends[self.index].subject
        fields = self.heap.fields[ref]
        if "cells" in fields:
            return [self.heap.get(fields["cells"], str(n)) for n in range(fields["size"])][::-1]
        return list(map(self.word, self.heap.chain(fields.get("top", fields.get("head")), "next")))

    def held(self, name):
        player = self.heap.fields[self.refs[name.lower()]]
        return sum(self.heap.get(player[f], "size") for f in ("hand", "won") if f in player)

    def write(self, owner, field):
        writes = [
            w for w in self.step.writes if w.field == field and not (w.first and w.new is None)
        ]
        [write] = [w for w in writes if w.target == self.refs.get(owner.lower(), w.target)]
        if owner in ("Its", "The new node"):
            assert self.trace.made[write.target] <= self.index
        elif owner.lower() not in self.refs:
            assert self.word(write.target) == owner
        return write

    def is_result(self, item):
        return item == (self.ends.get(self.index) or self.ends[self.index - 1]).result


FIELD = (
    r"(?:The (?P<f1>\w+) of (?P<o1>.+?)|(?P<o2>Its|.+?)(?:'s)?"
    r" (?P<f2>next|prev|top|head|tail|size|score|cells))"
)


def written(m, found):
    owner = found["o1"] or found["o2"]
    return m.write("You" if owner == "Your" else owner, found["f1"] or found["f2"])


@claim(
    FIELD + r" (?:now points at|still points at|stays|moves from (?P<old>\S+) to) (?:the new node,"
    r" )?(?P<new>\S+?)(?:, the old \w+)?\."
)
def _(m, found):
    write = written(m, found)
    assert m.word(write.new) == found["new"] and found["old"] in (None, m.word(write.old))


@claim(FIELD + r" lets go of (?P<old>\S+) and is now None\.")
def _(m, found):
    write = written(m, found)
    assert (m.word(write.old), write.new) == (found["old"], None)


@claim(FIELD + r" (?:goes from (?P<old>\d+) to|is) (?P<new>\d+)\.")
def _(m, found):
    write = written(m, found)
    assert str(write.new) == found["new"] and found["old"] in (None, str(write.old))


@claim(FIELD + r" moves from the array of (?P<old>\d+) to the array of (?P<new>\d+)\.")
def _(m, found):
    write = written(m, found)
    assert [str(m.heap.get(a, "length")) for a in write[2:4]] == [found["old"], found["new"]]


@claim(r"Cell (\d+)(?: of the new array)? (?:now holds|lets go of \S+ and is now) (\S+)\.")
def _(m, found):
    assert [(w.field, str(w.new)) for w in m.step.writes] == [found.groups()]


@claim(r"A new (?:node is made to hold (\S+)|array of (\d+) empty cells is made)\.")
def _(m, found):
    write = m.step.writes[0]
    assert (m.trace.made[write.target], str(write.new)) == (m.index, found[1] or found[2])


@claim(r"(\w+) points at it\.")
def _(m, found):
    assert m.trace.made[m.step.variables[found[1]]] == m.index


@claim(r"The node at (\w+) (?:now holds (\S+) in place of \S+|gets its own (\S+) back)\.")
def _(m, found):
    assert m.word(m.step.variables[found[1]]) == (found[2] or found[3])


@claim(
    r"(\w+) (?:points at|hops along \w+ to|moves on to|now holds|is now|is|steps off the end:"
    r" it is now) (Player 2|<.+>|[^\s:]+)(?:: it is that place's turn)?\."
)
def _(m, found):
    assert m.word(m.step.variables[found[1]]) == found[2]


@claim(
    r"(\S+) (?:is pushed onto|is on top of|is the new head of|is at the front of) (.+?)(?:, and"
    r" stays there)?\."
)
def _(m, found):
    assert m.items(found[2])[0] == found[1]


@claim(r"(\S+) (?:is the new tail of|has joined the back of) (.+?)\.")
def _(m, found):
    assert m.items(found[2])[-1] == found[1]


@claim(r"(\S+) (?:is popped off|has left the front of|is unlinked from the \w+ of) (.+?)\.")
def _(m, found):
    assert m.is_result(found[1]) and found[1] not in m.items(found[2])


@claim(r"(\S+) is (?:unlinked from index \d+|not in the list)\.")
def _(m, found):
    assert found[1] not in m.items()


@claim(
    r"(\S+) (?:is linked in at index|is at index|swaps with itself, so it stays at index) (\d+)\."
)
def _(m, found):
    assert m.items()[int(found[2])] == found[1]


@claim(r"The walk has reached index (\d+), which holds (\S+)\.")
def _(m, found):
    assert m.items()[int(found[1])] == found[2]


@claim(r"(\S+) is now at (\d+) and (\S+) at (\d+): they have changed places(.+?)\.")
def _(m, found):
    assert (m.items()[int(found[2])], m.items()[int(found[4])]) == (found[1], found[3])
    steps = m.trace.steps[m.ends[m.index].first : m.index]
    moved_items = {write.field for step in steps for write in step.writes} == {"item"}
    assert moved_items == ("no link changed" in found[5])


@claim(r"Nothing leads to the old \w+ now, so (.+) is empty\.")
def _(m, found):
    assert m.items(found[1]) == []


@claim(r"(The \w+(?: stack)?) (?:starts with (\d+) items?|is empty)\.(?: Press →.*)?")
def _(m, found):
    assert len(m.items(found[1])) == int(found[2] or 0)


@claim(r"A roll from 0 to (\d+) gives (\d+), so j is \2\.")
def _(m, found):
    assert [write.new for write in m.step.writes[:2]] == [int(found[1]) + 1, int(found[2])]


@claim(
    r"(?:The shuffle|After \d+ more swaps? it) is over: (\d+) swaps? took ([\d,]+) hops?, where"
    r" an array would need none\."
)
def _(m, found):
    swaps = [operation for operation in m.trace.operations if operation.name == "swap"]
    last = m.heap.get(swaps[0].subject, "size") - 1
    indexes = [swap.call.arguments[name] for swap in swaps for name in "ij"]
    assert len(swaps) == int(found[1])
    assert sum(min(index, last - index) for index in indexes) == int(found[2].replace(",", ""))


@claim(
    r"(?:The two cards meet|Each has laid three cards face down and turned a fourth): (\S+)"
    r" against (\S+)\."
)
def _(m, found):
    assert m.turned == found.groups()


@claim(
    r"(.+?) wins? with (\S+): (?:(\w+) outranks (\w+)(?: \(Ace is \w+\))?|both are (\w+)s, and"
    r" \w+ outrank \w+)[.;]"
)
def _(m, found):
    winner = m.players.index(m.refs[found[1].lower()])
    high, low = parse_card(m.turned[winner]), parse_card(m.turned[1 - winner])
    assert high.label == found[2]
    assert (high.rank, low.rank) == (RANKS[found[3] or found[5]], RANKS[found[4] or found[5]])


@claim(
    r"(?:War|The round is drawn|.+? wins? the round): both (?:are|turned) (\w+)s, and [\w' ]+[.;]"
)
def _(m, found):
    assert {parse_card(card).rank for card in m.turned} == {RANKS[found[1]]}


@claim(r"(?:.+? ha(?:s|ve) taken [\w ]+; )?the score is (\d+)–(\d+)\.")
def _(m, found):
    assert [str(m.heap.get(player, "score")) for player in m.players] == list(found.groups())


@claim(r"(.+?) wins? the game, (\d+)–(\d+), in [\d,]+ rounds?\.")
def _(m, found):
    scores = sorted(str(m.heap.get(player, "score")) for player in m.players)
    assert str(m.heap.get(m.refs[found[1].lower()], "score")) == found[2]
    assert scores == sorted([found[2], found[3]])


@claim(r"The game is a draw, (\d+)–\1\.")
def _(m, found):
    assert {str(m.heap.get(player, "score")) for player in m.players} == {found[1]}


@claim(r"(\S+) has left the deck's tail, and is on top of a stack: the stock\.")
def _(m, found):
    assert m.items("the stock")[0] == found[1] and found[1] not in m.items("the deck")


@claim(
    r"The other (?:\d+ )?cards? ha\w+ [\w ]+, so (?:the deck holds (\d+)|each player holds"
    r" (\d+) cards?|the deck's old head is on top of the stock)\."
)
def _(m, found):
    assert len(m.items("the deck")) == int(found[1] or 0)
    assert not found[2] or {m.held(n) for n, r in m.refs.items() if r in m.players} == {
        int(found[2])
    }


@claim(
    r"(.+? hand) ran out, so (?:it is refilled:|the stack of (\d+) cards? won has been turned"
    r" over\.)"
)
def _(m, found):
    assert m.ends[m.index].call.caller.function.name == "turn_over"
    assert not found[2] or len(m.items(found[1])) == int(found[2])


@claim(r"(\w+) returns (.+)\.")
def _(m, found):
    assert (m.step.kind, m.step.call.function.name) == ("return", found[1])
    assert m.word(m.step.value).startswith(found[2].removesuffix("…"))


@claim(r"(.+) is (true|false), so [\w ]+\.")
def _(m, found):
    class Live:
        def __init__(self, ref):
            self.ref = ref

        def __getattr__(self, field):
            fields = m.heap.fields[self.ref]
            if field == "capacity":
                return m.heap.get(fields["cells"], "length")
            return live(fields[field]) if field != "held" else self.hand.size

    objects = {}

    def live(value):
        return objects.setdefault(value, Live(value)) if isinstance(value, Ref) else value

    variables = {name: live(value) for name, value in m.step.variables.items()}
    assert bool(eval(found[1], {"WAR_CARDS": 4}, variables)) == (found[2] == "true")


@claim(r"Call (\w+)\(.*")
def _(m, found):
    assert (m.step.kind, m.step.call.function.name) == ("call", found[1])


@claim(r"(?:This line raises (\w+).*|\w+ does not catch (\w+), so it stops too\.)")
def _(m, found):
    assert m.step.value.startswith(found[1] or found[2])


@claim(r"\w+\(.*\).* (?:ends with (\w+).*|has finished, and returned (\w+)\.)")
def _(m, found):
    operation = m.ends[m.index]
    assert (operation.error or str(operation.result)).startswith(found[1] or found[2])


# These say nothing of the heap.
claim(
    r"(?:.+ has run|Pass \d+ of the loop|The loop is left early|The loop has nothing left to"
    r" do|Round \d+: each .+"
    r"|The coin gives .+|Every link is turned round.+|The deck (?:starts|moves) .+|Deal \d+ .+"
    r"|.+Press → .+|This shuffle is faulty .+|The shuffle is over: no swaps|The game is endless: .+"
    r"|Only 100 rounds are filmed; [\w ]+)\."
)(lambda m, found: None)


def assert_claims_hold(caption, moment):
    rest = plain(caption)
    while rest:
        matches = [(found, check) for pattern, check in CLAIMS if (found := pattern.match(rest))]
        assert matches, f"no claim reads {rest!r}"
        found, check = min(matches, key=lambda match: match[0].end())
        try:
            check(moment, found)
        except Exception as error:
            raise AssertionError(f"step {moment.index}: {found[0]!r} is not true") from error
        rest = rest[found.end() :]


def assert_true(lesson, monkeypatch):
    casts, draft = [], Storyboard.draft
    monkeypatch.setattr(Storyboard, "draft", lambda *a: casts.append(a[3]) or draft(*a))
    board = lesson.storyboard()
    moment, writes = Moment(board, casts[0]), Counter()
    for index, note in enumerate(board.notes):
        moment.move_to(index)
        for caption in filter(None, (note.caption, board.runs.get(index))):
            assert_claims_hold(caption, moment)
        assert note.caption
        if not note.cost or (index and not board.notes[index - 1].cost) or index - 1 in moment.ends:
            writes.clear()
        writes.update(w.field for w in moment.step.writes if not (w.first and w.new is None))
        if found := re.search(r"(\d+) pointer write", plain(note.cost)):
            pointers = ("next", "prev", "top", "head", "tail", "cells")
            assert int(found[1]) == sum(writes[field] for field in pointers)
    return moment


def random_script(kind, chance, verbs=None):
    size, fresh = chance.choice([0, 1, 2, 5, 9]), iter(range(100))
    words = {"index": lambda: chance.randint(-1, size), "item": lambda: f"x{next(fresh)}"}
    operations = chance.choices(
        [o for o in kind.grammar().values() if not verbs or o.name in verbs], k=14
    )
    script = [" ".join([o.name, *(str(words[k]()) for k in o.effect.takes)]) for o in operations]
    return {"items": " ".join(f"i{n}" for n in range(size)), "script": ", ".join(script)}


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", ["list", "stack", "queue"])
def test_a_random_script(name, seed, monkeypatch):
    kind = LESSONS[name]
    assert_true(kind.from_query(random_script(kind, random.Random(seed))), monkeypatch)


@pytest.mark.parametrize("seed", range(8))
def test_a_random_script_beside_an_array(seed, monkeypatch):
    kind, verbs = LESSONS["stack"], ("push", "pop", "peek", "is_empty", "clear")
    query = random_script(kind, random.Random(seed), verbs[: 2 + seed % 4])
    assert_true(kind.from_query(query | {"beside": "array"}), monkeypatch)


@pytest.mark.parametrize("method", METHODS)
def test_a_shuffle(method, monkeypatch):
    assert_true(lesson_of("shuffle", f"method={method}&seed=5"), monkeypatch)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", RULES)
def test_a_random_game(rules, seed, monkeypatch):
    chance = random.Random(seed)
    cards = [rank + suit for rank in "A2K7" for suit in "SHDC"]  # few ranks, so many ties
    deck = "+".join(chance.sample(cards, chance.randint(8, 16)))
    assert_true(lesson_of("war", f"rules={rules}&deck={deck}&seed={seed}&name1=Ann"), monkeypatch)


@pytest.mark.parametrize(
    "query",
    [
        "seed=105&cards=26&rules=high-card",
        "seed=1&cards=26&rules=high-card",
        "seed=2&cards=26&rules=classic",
        "seed=1&cards=3",
    ],
)
def test_the_result_frame_shows_the_final_hands_and_score(query):
    game, film = lesson_of("war", query).new_game(), reader("war", query)
    game.play()
    shown = film.at(-1)
    assert sorted(each.text for each in shown if "score" in each.classes) == sorted(
        map(str, game.scores)
    )
    held = [card.label for player in game.players for card in player.cards]
    assert sorted(film.items(-1)) == sorted(held)
    assert not any("…" in each.text for each in shown)
