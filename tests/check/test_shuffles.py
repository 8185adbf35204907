import random

import pytest
from click.testing import CliRunner

from tests.check.parts import AT_FRONT, NODE, linked, summary
from wardemo.check.shuffling.bias import bias
from wardemo.cli import main

FAIR = """\
import random


def shuffle(cards):
    for i in range(len(cards) - 1, 0, -1):
        j = random.randint(0, i)
        cards[i], cards[j] = cards[j], cards[i]
"""
DECK = """\
import random


class Card:
    def __init__(self, rank, suit):
        self.rank, self.suit = rank, suit


class Deck:
    def __init__(self):
        self.cards = [Card(rank, suit) for rank in range(13) for suit in "SHDC"]


class Shuffler:
    def shuffle(self, deck):
        new = Deck()
        new.cards = [Card(c.rank, c.suit) for c in random.sample(deck.cards, 52)]
        return new
"""
RELINK = """\
items = []
while self.head:
    items.append(self.head.data)
    self.head = self.head.next
random.shuffle(items)
for x in items{}:
    self.add(x)"""


def test_a_fair_shuffle_is_sound_and_its_heat_map_is_beside_a_fair_one(check, tmp_path):
    code, report = check(FAIR, "--html", tmp_path / "out.html", "--require", "shuffle")
    assert (code, report["kind"], report["required"]) == (0, "shuffle", {"shuffle": "sound"})
    page = (tmp_path / "out.html").read_text("utf-8")
    assert page.count("<svg") == 2 and page.count("<path") == 2 * 52 * 52


@pytest.mark.parametrize(
    ("right", "wrong", "kind"),
    [
        ("cards[i], cards[j] = cards[j], cards[i]", "cards[i] = cards[j]", "lost"),
        ("    for i", "    cards = cards[:]\n    for i", "unshuffled"),
        ("import random\n", "import random\nrandom.seed(7)\n", "repeats"),
        ("randint(0, i)", "randint(0, 51)", "biased"),
        ("randint(0, i)", "randint(1, 52)", "crash"),
    ],
    ids=lambda value: value[:10],
)
def test_a_faulty_one_is_named(check, right, wrong, kind):
    assert summary(check(FAIR.replace(right, wrong))[1]) == [(kind, "shuffle")]


def test_a_call_of_the_librarys_shuffle_does_not_hide_the_authors(check):
    source = (
        FAIR.replace("cards[j], cards[i]", "cards[j], cards[j]")
        + "def reshuffle(cards):\n    random.shuffle(cards)\n"
    )
    assert summary(check(source)[1]) == [("lost", "shuffle")]


def test_a_deck_that_makes_its_own_cards_and_a_shuffle_that_copies_them(check):
    report = check(
        DECK.replace("random.sample(deck.cards, 52)", "random.choices(deck.cards, k=52)")
    )[1]
    assert summary(report) == [("lost", "shuffle")] and "doubles" in report["faults"][0]["message"]
    report = check(DECK.replace("random.sample", "random.Random(1).sample"))[1]
    assert summary(report) == [("repeats", "shuffle")]


def test_a_shuffle_of_the_authors_own_list(check):
    source = "import random\n" + linked(
        "List", ("add(x)", AT_FRONT), ("shuffle()", RELINK.format("[1:]"))
    )
    [_, shuffle] = check(source)[1]["classes"]
    assert (shuffle["name"], summary(shuffle)) == ("List.shuffle", [("lost", "shuffle")])


def swapped(size, chance, place):
    order = list(range(size))
    for i in range(size - 1, 0, -1):
        j = place(chance, i, size)
        order[i], order[j] = order[j], order[i]
    return order


@pytest.mark.parametrize(("size", "runs"), [(52, 2_000), (16, 4_000)])
def test_bias_shows_in_the_usual_mistakes_and_not_in_a_fair_shuffle(size, runs):
    chance = random.Random(0)

    def sign(place):
        return bias([swapped(size, chance, place) for _ in range(runs)])

    assert sign(lambda dice, i, _: dice.randint(0, i)) is None
    assert sign(lambda dice, _, size: dice.randrange(size))
    assert "stays where it was in 0.0%" in sign(lambda dice, i, _: dice.randrange(i))
    cuts = (chance.randrange(size) for _ in range(runs))
    assert "stay together" in bias([[(a + cut) % size for a in range(size)] for cut in cuts])


def test_a_shuffle_is_given_its_generator(check):
    source = "def shuffle(cards, rng):\n    cards[0] = cards[rng.randrange(1, len(cards))]"
    assert summary(check(source)[1]) == [("lost", "shuffle")]


@pytest.mark.parametrize(("name", "kinds"), [("perfect_shuffle", []), ("shuffle", ["repeats"])])
def test_only_a_perfect_shuffle_may_repeat_itself(check, name, kinds):
    body = "[card for pair in zip(cards[:26], cards[26:]) for card in pair]"
    report = check(f"def {name}(cards):\n    return {body}")[1]
    assert ([kind for kind, _ in summary(report)], report["tested"]) == (kinds, [name])


def test_a_biased_draw_is_named_with_the_change_that_makes_it_fair(fault):
    found = fault(FAIR.replace("randint(0, i)", "randint(0, 51)"))
    assert found["source"] == "j = random.randint(0, 51)"
    assert "With this line as `j = random.randint(0, i)`, no bias shows" in found["message"]


@pytest.mark.parametrize(("draw", "kinds"), [("0, i", []), ("0, i - 1", ["biased"])])
def test_a_seed_from_the_clock_is_no_fault_and_hides_no_bias(check, draw, kinds):
    source = FAIR.replace("    for i", "    random.seed(int(time.time()))\n    for i")
    report = check("import time\n" + source.replace("0, i", draw))[1]
    assert [kind for kind, _ in summary(report)] == kinds


OWN_DECK = """\
import random


class Deck:
    def __init__(self{}):
        self.cards = {}

    def {}(self):
        self.cards = list(range(52))

    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards) - 1)
"""


@pytest.mark.parametrize(
    "parts",
    [("", "[]", "build_deck"), (", packs", "list(range(52)) if packs == 1 else []", "sort")],
    ids=["filled by a call", "told its packs"],
)
def test_ways_to_get_a_full_deck(check, parts):
    assert summary(check(OWN_DECK.format(*parts))[1]) == [("lost", "shuffle")]


def test_a_deck_that_cannot_be_made(fault):
    found = fault(OWN_DECK.format("", "[][0]", "sort"))
    assert found["source"] == "self.cards = [][0]" and "Deck() fails" in found["message"]


def test_a_shuffle_of_a_bare_chain(check):
    source = NODE + "def shuffle(head):\n    head.next = head.next.next\n    return head\n"
    assert summary(check(source)[1]) == [("lost", "shuffle")]


def test_a_shuffle_whose_order_cannot_be_told_is_not_called_sound(write):
    source = OWN_DECK.format("", "[1, 2] * 26", "sort").replace(" - 1", "")
    said = CliRunner().invoke(main, ["check", str(write(source))]).stdout
    assert "has no fault in what was tested, but its order was not." in said


def swapping(cards, draw):
    return (
        f"{FAIR.replace('0, i', draw).replace('shuffle', 'mix')}\nclass Card:\n    pass\n"
        f"class Deck:\n    FULL = list(range({52 * ('FULL' in cards)}))\n"
        f"    def __init__(self):\n        self.cards = {cards}\n"
        "    def shuffle(self):\n        mix(self.cards)\n"
    )


@pytest.mark.parametrize(
    "cards", ["[Card() for _ in range(52)]", "list(range(26)) * 2", "self.FULL[::-1]"]
)
@pytest.mark.parametrize(("draw", "kinds"), [("0, i", []), ("0, i // 2", ["biased"])])
def test_cards_that_are_alike_and_a_spare_deck_do_not_mislead(check, cards, draw, kinds):
    report = check(swapping(cards, draw))[1]
    assert [kind for kind, _ in summary(report)] == kinds and len(report["notes"]) == (not kinds)


def test_a_lists_shuffle_may_count_on_a_full_deck(check):
    body = "self.head.next.next.next.data\n" + RELINK.format("")
    assert (
        check("import random\n" + linked("List", ("add(x)", AT_FRONT), ("shuffle()", body)))[0] == 0
    )


@pytest.mark.parametrize("step", [1, -1])
def test_a_few_neighbours_that_stay_together_show(step):
    chance, orders = random.Random(0), []
    for _ in range(2_000):
        cards = chance.sample(range(52), 52)
        cards.remove(card := chance.randrange(1, 52))
        cards.insert(cards.index(card - 1) + (step > 0), card)
        orders.append([cards.index(each) for each in range(52)])
    assert "two neighbours stay together" in bias(orders)


@pytest.mark.parametrize(
    ("count", "draw", "code"), [(52, "0, i", 0), (52, "0, 9", 1), (26, "0, i", 2)]
)
def test_a_function_may_make_its_own_deck(check, count, draw, code):
    source = FAIR.replace("(cards):", "():\n    cards = list(range(52))").replace("0, i", draw)
    assert check(f"{source}    return cards[:{count}]\n")[0] == code


def test_a_fair_draw_is_not_blamed_for_too_few_swaps(fault):
    found = fault(FAIR.replace("len(cards) - 1, 0, -1", "51, 40, -1"))
    assert (found["kind"], found["source"]) == ("biased", "def shuffle(cards):")


def test_a_reshuffle_may_wait_for_a_low_deck(check):
    again = (
        "    def reshuffle(self):\n        if len(self.cards) < 9:\n            self.shuffle()\n"
    )
    assert check(OWN_DECK.format("", "list(range(52))", "sort").replace(" - 1", "") + again)[0] == 0


PILE = """\
import random


class Deck:
    def __init__(self):
        self.cards, self.mixed = list(range(1, 53)), []

    def shuffle(self):
        {}
        while self.cards:
            self.mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        {}
"""
FARO = """\
def perfect_shuffle(cards):
    half = len(cards) // 2
    return [card for pair in zip(cards[:half], cards[half:]) for card in pair]{}
"""


def test_a_shuffle_must_work_a_second_time(check, fault):
    found = fault(PILE.format("", "self.cards = self.mixed[:]"))
    assert found["operations"] == ["shuffle()", "shuffle()"]
    assert "works once, but a second call doubles cards" in found["message"]
    assert check(PILE.format("self.mixed = []", "self.cards = self.mixed[:]"))[0] == 0


@pytest.mark.parametrize(("first", "last"), [("self.mixed = []", "return self.mixed"), ("", "")])
def test_a_shuffle_may_use_its_deck_up(check, first, last):
    code, report = check(PILE.format(first, last))
    assert (code, report["tested"]) == (0, ["shuffle"])


@pytest.mark.parametrize(("rest", "is_noted"), [("", True), (" + cards[2 * half :]", False)])
def test_a_card_that_is_lost_only_from_an_odd_deck_gets_a_note(check, rest, is_noted):
    code, report = check(FARO.format(rest))
    note = "Give it only full decks: it loses card 51, in a deck of 51 cards."
    assert (code, note in report["notes"]) == (0, is_noted)


def test_two_shuffles_of_one_name_are_told_apart(check, write):
    write(FARO.format(""), "one.py")
    report = check(write("\n" + FARO.format(""), "two.py").parent)[1]
    names = [each["name"] for each in report["classes"]]
    assert names == ["perfect_shuffle (one.py, line 1)", "perfect_shuffle (two.py, line 2)"]


OWN = """\
class Deck:
    def __init__(self):
        self.cards = []
        self.fill()

    def fill(self):
        self.cards += range(52)

    def shuffle(self):
        {}

    def deal_shuffled_cards(self):
        return self.cards.pop()
"""


@pytest.mark.parametrize(
    ("body", "kind"), [("self.cards -= 1", "crash"), ("self.cards = []; self.fill()", "unshuffled")]
)
def test_a_deck_that_fills_itself_is_taken_as_it_is_made(check, body, kind):
    report = check(OWN.format(body))[1]
    assert summary(report) == [(kind, "shuffle")] and report["name"] == "Deck.shuffle"
    assert "a deck of 52 cards" in report["faults"][0]["message"]


def test_a_number_of_rounds_may_come_before_the_deck(check):
    code, report = check(FAIR.replace("shuffle(cards)", "shuffle(rounds, cards)"))
    assert code == 0 and report["tested"] == ["shuffle"]
