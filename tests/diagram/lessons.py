"""The films that the diagram's tests look at."""

import random

from tests.support import LESSONS, lesson_of
from wardemo import CardDeck
from wardemo.lessons.bugs import BUGS

LONG = "+".join(map(str, range(50)))
DECK = "+".join(card.code for card in random.Random(13).sample(list(CardDeck()), 52))
NAMES = "name1=Wolfgang+W.+Wimmerer&name2=" + "漢" * 20
FIXED = [
    ("war", "seed=1"),
    ("war", f"deck=KS+2H+3C+QD&{NAMES}"),
    ("war", "seed=2&cards=26"),
    ("war", "seed=5&cards=4&rules=high-card"),
    ("war", f"deck={DECK}&rules=high-card"),
    ("war", f"deck=7S+7H+2C+3C+4C+5C+6C+8C+9D+KD&rules=classic&{NAMES}"),
    ("war", f"deck={DECK}&rules=classic"),
    ("shuffle", "seed=1&method=random-sort"),
    ("list", f"items={LONG}&script=insert+8+X,remove_at+18,swap_nodes+3+40,add_first+Y,reverse"),
    ("list", f"items={LONG}+A+B&script=swap_nodes+3+40"),
    ("list", "items=0+1+2+3+4+5+6+7+8+9&script=add_last+X,remove_last,swap_nodes+2+7"),
    ("stack", f"items={LONG}&script=dequeue,enqueue+X,clear"),
    ("stack", "items=" + "+".join(map(str, range(32))) + "&script=push+X,pop,clear&beside=array"),
    *[("bugs", f"bug={number}") for number in range(1, len(BUGS) + 1)],
]


def random_lesson(seed):
    dice = random.Random(seed)
    name = dice.choice(["list", "list", "stack", "queue"])
    size = dice.choice([0, 1, 2, 3, 5, 8, 12, 20, 44])
    stem = dice.choice(["", "", "", "Alex", "Bartholomew the "])
    fresh = (f"{stem}{number}" for number in range(99))
    items = ", ".join(next(fresh) for _ in range(size)) + "," * (size == 1)
    arguments = {"index": lambda: str(dice.randint(-1, size)), "item": lambda: next(fresh)}
    operations = dice.choices(list(LESSONS[name].grammar().items()), k=6)
    script = [[verb, *(arguments[k]() for k in spec.effect.takes)] for verb, spec in operations]
    return LESSONS[name].from_query({"items": items, "script": ",".join(map(" ".join, script))})


def lesson(case):
    return random_lesson(case) if isinstance(case, int) else lesson_of(*case)


def case_id(case):
    return "-".join(case)[:50] if type(case) is tuple else getattr(case, "name", None)
