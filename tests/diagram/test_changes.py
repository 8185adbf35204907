"""What moves, what appears and what goes, as an operation runs."""

import subprocess
import sys

import pytest

from tests.support import ROOT, lesson_of, reader
from wardemo.diagram.frames.canvas import GHOST, LOST, NEW
from wardemo.diagram.geometry import WIDE
from wardemo.diagram.layout import Layout
from wardemo.player.film import make_film


def looks(film, *classes):
    """For each frame, what it shows of these classes, with their states."""
    wanted = set(classes)
    for states in film.frames():
        yield [(film.element(n), s) for n, s in states.items() if wanted <= film.element(n).classes]


def places(film):
    """For each frame, where each item is, leaving out the heading's chips."""
    return [{e.text: (e.x, e.y) for e, _ in look if e.y > 50} for look in looks(film, "item")]


def test_a_write_shows_the_new_arrow_and_the_ghost_and_a_lost_node_greys_before_it_goes():
    film = reader("list", "items=A+B+C&script=remove_at+1")
    assert any({NEW, GHOST} <= {s for _, s in look} for look in looks(film, "link", "next"))
    assert [LOST in {s for _, s in look} for look in looks(film, "box")][-2:] == [True, False]
    assert sorted(film.items(-1)) == ["A", "B", "C"] and len(film.data["moves"]) == 1


def test_a_new_node_is_born_beside_the_chain_and_joins_it_once_linked():
    first, *_, linked, last = frames = places(reader("list", "items=A+B+C+D&script=insert+2+X"))
    assert all(first.items() <= frame.items() for frame in frames[:-1])
    assert linked["B"][0] < linked["X"][0] < linked["C"][0] and linked["X"][1] > linked["B"][1]
    assert sorted(last, key=last.get) == list("ABXCD") and last["X"][1] == last["B"][1]


@pytest.mark.parametrize("index", [1, 20, 37, 50])
def test_in_the_longest_list_too_a_new_node_is_born_under_its_neighbour(index):
    items = "+".join(map(str, range(51)))
    linked = places(reader("list", f"items={items}&script=insert+{index}+X"))[-2]
    (x, y), (left, up) = linked["X"], linked[str(index - 1)]
    assert abs(x - left) < 50 and 0 < y - up < 80


@pytest.mark.parametrize(
    ("name", "script"),
    [("queue", "dequeue,enqueue+X,dequeue"), ("list", "add_first+X,remove_first,remove_first")],
)
def test_work_at_the_ends_moves_no_other_node(name, script):
    film = reader(name, f"items=A+B+C&script={script}")
    assert not film.data["moves"] and len({frame["C"] for frame in places(film)}) == 1


def test_reverse_has_short_arrows_everywhere_but_at_the_node_in_hand():
    film = reader("list", "items=" + "+".join("ABCDEFGH") + "&script=reverse")
    for look in looks(film, "link"):
        assert sum(e.dot[1] != pytest.approx(e.tip[1], abs=0.2) for e, _ in look) <= 2


def test_links_are_named_where_there_is_room():
    assert {"next", "prev"} <= {each.text for each in reader("list").at(0)}
    assert not any("field" in each.classes for each in reader("war", "seed=1").at(600))


def test_the_deck_and_the_stock_each_stand_under_their_own_name():
    film = reader("war", "seed=1")
    shown = film.at(film.data["chapters"][2]["start"] + 400)
    (panel,) = [each.bounds for each in shown if "panel" in each.classes]
    inside = [each for each in shown if each.x > panel[0]]
    assert {"Stock", "top"} <= {each.text for each in inside}
    assert {"Deck", "head", "tail"} <= {each.text for each in shown if each not in inside}
    assert not any("prev" in each.classes for each in inside)


def test_a_held_card_is_shown_by_the_player_who_is_turning_their_cards_over():
    film, seen = reader("war", "seed=5&cards=4&rules=high-card"), set()
    play, captions = film.data["chapters"][-1]["start"], film.column("caption")
    for frame, (caption, look) in enumerate(zip(captions, looks(film, "chip"), strict=True)):
        if frame > play and caption.startswith("Call push(") and "hand" in caption:
            seen.add(("Computer" in caption, look[0][0].y > 250))
    assert seen == {(False, False), (True, True)}


def test_cards_laid_face_down_show_their_backs_until_they_are_collected():
    film = reader("war", "deck=7S+7H+2C+3C+4C+5C+6C+8C+9D+KD&rules=classic")
    laid = next(n for n, text in enumerate(film.column("caption")) if "9♦ against K♦" in text)
    assert sum("back" in each.classes for each in film.at(laid)) == 6
    assert set(film.items(laid)) == {"7♠", "7♥", "9♦", "K♦"}
    assert "2♣" not in film.column("words")[laid] and len(film.items(-1)) == 10


def test_a_resize_shows_both_arrays_and_then_greys_the_old_one():
    film = reader("stack", "items=A+B&script=push+C,peek&beside=array")
    capacities = [
        tuple(sorted((e.text[-1], s == LOST) for e, s in look if e.text.startswith("capacity")))
        for look in looks(film, "note")
    ]
    assert list(dict.fromkeys(capacities)) == [
        (("2", False),),
        (("2", False), ("4", False)),
        (("2", True), ("4", False)),
        (("4", False),),
    ]


def test_a_film_may_have_nothing_to_draw():
    board = lesson_of("stack").storyboard()
    board.chapters = [board.chapters[0]._replace(staging=Layout(board.trace, WIDE).empty())]
    assert not any(make_film(board).unpack()["frames"]["changes"])


def test_graphviz_takes_any_item_and_says_nothing():
    code = (
        "from tests.support import reader; print(reader('stack', 'script=push+charset=').items(-1))"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)
    assert (run.stdout.strip(), run.stderr) == ("['charset=']", "")
