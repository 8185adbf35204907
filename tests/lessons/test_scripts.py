from urllib.parse import urlencode

import pytest

from tests.support import HOSTILE, lesson_of, reader
from wardemo import InputError
from wardemo.inputs.scripts import Command
from wardemo.lessons.stack import StackLesson


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("script=push+A,psuh+B", "Operation 2.*Did you mean push"),
        ("script=push", "push takes an item"),
        ("script=pop+A", "pop takes nothing"),
        ("script=__class__", "is not an operation"),
        ("script=" + "pop," * 201, "the limit is 200"),
        ("script=" + "push+A," * 53, "Operation 53.*the limit is 52"),
        ("script=push+" + "x" * 41, "the limit is 40"),
        ("script=push+%02", "control character"),
    ],
    ids=range(8),
)
def test_refusals(query, message):
    with pytest.raises(InputError, match=message):
        lesson_of("stack", query)


@pytest.mark.parametrize(
    ("name", "add", "take"), [("stack", "push", "pop"), ("list", "add_last", "remove_last")]
)
def test_52_items_and_200_operations(name, add, take):
    script = [f"{add} {n}" for n in range(52)] + [take, f"{add} X"] * 74
    film = reader(name, urlencode({"script": ",".join(script)}))
    assert (len(film.film.beats), len(film.items(-1))) == (200, 52)


@pytest.mark.parametrize("item", HOSTILE)
def test_items_are_drawn_as_typed(item):
    film = reader("stack", urlencode({"script": str(Command("push", (item,)))}))
    assert film.items(-1) == [item]
    assert film.column("caption")[-1] == f"{item} is pushed onto the stack."


def test_errors_are_steps():
    captions = reader("stack", "script=pop").column("caption")
    assert captions[2:4] == [
        "self.top is None is true, so its block runs.",
        "This line raises EmptyStackError: the stack is empty.",
    ]
    last = reader("list", "items=A+B&script=remove_at+5").column("caption")[-1]
    assert "index 5 is out of range: it must be from 0 to 1" in last


def test_the_two_stack_presets():
    deal = reader("stack", urlencode(StackLesson.presets["Dealing reverses the order"]))
    assert deal.column("words")[0].startswith("First stack, from top: A♠ 2♥ 3♦ 4♣.")
    assert deal.column("words")[-1].endswith("Second stack, from top: 4♣ 3♦ 2♥ A♠.")
    queue = reader("stack", urlencode(StackLesson.presets["A queue from two stacks"]))
    captions = queue.column("caption")
    assert [captions[end][0] for end in queue.film.beats if "popped" in captions[end]] == list(
        "ABC"
    )


def test_a_half_linked_list_reads_differently_each_way():
    words = reader("list", "items=A+B+C&script=remove_at+1").column("words")
    assert "List, from head: A C. Backwards from tail: C B A." in words


@pytest.mark.parametrize(
    ("query", "old"),
    [
        ("items=A+B+C&script=insert+1+X", []),
        ("items=A+B+C&script=insert+2+X", []),
        ("items=A&script=add_last+X", ["A, the old tail."]),
        ("items=A&script=add_first+X", ["A, the old head."]),
    ],
)
def test_only_an_end_that_is_being_replaced_is_called_old(query, old):
    captions = reader("list", query).column("caption")
    assert [text.partition("points at ")[2] for text in captions if "the old" in text] == old


def test_one_script_runs_on_links_and_on_an_array_with_a_total_for_each():
    film = reader("stack", "script=push+A,push+B,push+C&beside=array")
    assert sorted(film.items(-1)) == list("AAABBBCC")  # the old array, in grey, too
    # Two pointers a push; or a cell a push, and for the resize two cells and a pointer.
    assert [each.text for each in film.at(-1) if "write" in each.text] == ["6 writes"] * 2
    assert {
        "A new array of 4 empty cells is made. bigger points at it.",
        "Cell 1 of the new array now holds B.",
    } <= set(film.column("caption"))
    with pytest.raises(InputError, match="deal needs a second stack"):
        lesson_of("stack", "script=deal&beside=array")
