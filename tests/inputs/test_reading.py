from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import LESSONS, lesson_of, reader
from wardemo import InputError
from wardemo.inputs.items import label, read_items
from wardemo.inputs.scripts import Command, read_script

GRAMMAR = {**LESSONS["stack"].grammar(), **LESSONS["list"].grammar()}
PIECES = [*"aB1 ,;\"'\\()[]{}#-_“”‘’<é漢♠K", "//", " of ", "Hearts", "10", "none", " # "]
ITEM = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=6)
    .map(lambda pieces: label(" ".join("".join(pieces).split())))
    .filter(bool)
)


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Ada Lovelace, Alan Turing", ["Ada Lovelace", "Alan Turing"]),
        ("Ada Lovelace\r\nAlan Turing\r\n", ["Ada Lovelace", "Alan Turing"]),
        ('"New York" Paris', ["New York", "Paris"]),
        ("“New York” ‘Le Mans’ it's", ["New York", "Le Mans", "it's"]),
        ("[1, 2, 3]", ["1", "2", "3"]),
        ("['a b', 'c, d']", ["a b", "c, d"]),
        ("{1, 2}", ["1", "2"]),
        ("10 of Hearts, K ♠", ["10♥", "K♠"]),
        ("ten of hearts K ♠ 2c", ["10♥", "K♠", "2♣"]),
        ("A S D 2 C", ["A", "S", "D", "2", "C"]),
        ("red green blue\n", ["red", "green", "blue"]),
        ("a,b c", ["a", "b", "c"]),
        ("1 2 3\n4 5", ["1", "2", "3", "4", "5"]),
        ("# note\nC# #1 f(x) # it's a note, too", ["C#", "#1", "f(x)"]),
    ],
)
def test_items_as_people_type_them(text, items):
    assert list(map(label, read_items(text))) == items


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("PUSH(A);\r\n  pop()\n", [("push", "A"), ("pop",)]),
        ("addFirst x, add last y", [("add_first", "x"), ("add_last", "y")]),
        ("insert(1, X), swap (0, 2)", [("insert", 1, "X"), ("swap", 0, 2)]),
        ('push "a, b", push two words', [("push", "a, b"), ("push", "two words")]),
        ("push KH, push ten of hearts, push as", [("push", "K♥"), ("push", "10♥"), ("push", "as")]),
        ("find('A'), find(‘A’), find “A”", [("find", "A")] * 3),
        ("push (1), stack.push(f(x));", [("push", "1"), ("push", "f(x)")]),
        ("# note, really\npush A # why, then\n#pop\npop // done", [("push", "A"), ("pop",)]),
        ("push -, push - 5, push _", [("push", "-"), ("push", "- 5"), ("push", "_")]),
        ("push __import__('os')", [("push", "__import__('os')")]),
    ],
)
def test_scripts_as_people_write_them(text, commands):
    assert [(each.verb, *each.arguments) for each in read_script(text, GRAMMAR)] == commands


@settings(max_examples=400)
@given(st.lists(ITEM, max_size=3), st.lists(ITEM, max_size=3))
def test_whatever_a_lesson_holds_survives_its_link_and_its_form(items, added):
    kind = LESSONS["list"]
    commands = [c for i in added for c in (Command("find", (i,)), Command("insert", (0, i)))]
    lesson = kind(tuple(items), tuple(commands))
    link = dict(parse_qsl(lesson.query_string))
    assert kind.from_query(link) == kind.from_query(kind.migrated(link)) == lesson


def in_format_1(item):
    if any(mark in item for mark in ',;"'):
        return '"' + item.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return item


@settings(max_examples=400)
@given(st.lists(ITEM, min_size=1, max_size=3), st.lists(ITEM, min_size=1, max_size=3))
def test_a_link_of_format_1_keeps_its_meaning(typed, added):
    words = [label(word) for text in typed for word in text.replace(",", " ").split()] or ["A"]
    script = ", ".join(f"add_last {each}, insert 0 {each}" for each in map(in_format_1, added))
    kind, shuffle = LESSONS["list"], LESSONS["shuffle"]
    lesson = kind.from_query(kind.migrated({"items": " ".join(words), "script": script}))
    assert list(lesson.items) == words
    assert [command.arguments[-1] for command in lesson.commands[1::2]] == added
    link = {"method": "naive", "items": " ".join(words), "seed": "1"}
    assert list(shuffle.from_query(shuffle.migrated(link)).items) == words


@pytest.mark.parametrize("item", ["می\u200cخواهم", "\U0001fae8", "👩\u200d🔬"])
def test_joiners_and_new_emoji_are_drawn_as_typed(item):
    film = reader("stack", f"script=push+{item}")
    assert film.items(-1) == [item] and film.column("caption")[-1].startswith(item)


def test_remove_says_how_it_was_read_where_it_could_mean_an_item():
    [notice] = lesson_of("list", "items=3+2+1&script=remove+1").notices
    assert "“remove 1” was read as “remove_at 1”" in notice
    assert not lesson_of("list", "items=A+B&script=remove+1").notices
    assert not lesson_of("list", "items=3+2+1&script=remove_at+1").notices


@pytest.mark.parametrize(
    ("name", "query", "setting"),
    [
        ("war", "cards=99", "cards"),
        ("war", "cards=3&deck=AS+KS", "cards"),
        ("war", "deck=AS+1H", "deck"),
        ("war", "name2=" + "x" * 21, "name2"),
        ("war", "rules=poker", "rules"),
        ("shuffle", "rolls=99", "rolls"),
        ("shuffle", 'items=a+""', "items"),
        ("stack", "script=jump", "script"),
    ],
)
def test_an_error_knows_its_setting(name, query, setting):
    with pytest.raises(InputError) as raised:
        lesson_of(name, query)
    assert raised.value.setting == setting
    assert raised.value.labelled("The field").startswith("The field")


def test_too_few_rolls_play_as_far_as_they_go():
    film = reader("shuffle", "items=a+b+c+d&rolls=1")
    assert film.column("words")[-1].endswith("a d c b.")
    assert film.column("caption")[-1] == "The rolls have run out. Add one from 0 to 2 to go on."


def test_an_undealt_odd_card_is_mentioned():
    assert lesson_of("war", "deck=AS+KH+3C").notices == [
        "The deck has 3 cards, so its last, the 3 of Clubs, is not dealt."
    ]
