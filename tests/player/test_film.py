"""Addresses, where each stride stops, and the wire."""

import json
import random
from pathlib import Path

import pytest

from tests.support import HOSTILE, lesson_of, reader
from wardemo.explain.markup import plain
from wardemo.player.bundle import Reel
from wardemo.player.film import Film, make_film
from wardemo.player.live import INSTALL, SHOW, Showing, packed_player
from wardemo.player.packing import pack, unpack

VECTORS = json.loads(Path(__file__).with_name("addresses.json").read_text("utf-8"))


def test_addresses_follow_the_vectors_that_the_browser_shares():
    film = Film("", b"", VECTORS["frames"], tuple(VECTORS["operations"]), (), 0)
    read = VECTORS["both ways"] | VECTORS["read as"] | dict.fromkeys(VECTORS["refused"])
    assert {address: film.frame_at(address) for address in read} == read
    assert list(map(film.address, VECTORS["both ways"].values())) == list(VECTORS["both ways"])


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("war", "seed=1"),
        ("war", "seed=2&cards=3&rules=high-card"),
        ("shuffle", "seed=1"),
        ("bugs", ""),
    ],
)
def test_stepping_by_operation_stops_after_every_one_and_says_what_it_did(name, query):
    board, film = lesson_of(name, query).storyboard(), reader(name, query)
    captions = film.column("caption")
    said = iter([captions[stop] for stop in film.data["stops"]["operation"]])
    for operation in board.trace.operations:
        closing = plain(board.notes[operation.last].caption)
        assert any(caption.startswith(closing) for caption in said), closing


def test_the_beats_of_a_story_move_no_address():
    board = lesson_of("war", "seed=1&cards=2").storyboard()
    board.beats = list(range(0, len(board.notes), 7))
    assert make_film(board).operations == reader("war", "seed=1&cards=2").film.operations


def lines_at_pointer_stops(name, query):
    board, data = lesson_of(name, query).storyboard(), reader(name, query).data
    texts = {n: text for s in board.trace.steps for n, text in s.call.function.lines.items()}
    return [texts[data["frames"]["line"][stop]].strip() for stop in data["stops"]["pointer"][1:-1]]


def test_the_pointer_stride_stops_at_each_write_and_nowhere_else():
    assert lines_at_pointer_stops("list", "items=A+B+C&script=insert+1+X") == [
        "node.prev = before",
        "node.next = after",
        "before.next = node",
        "after.prev = node",
    ]
    swap = ["first.item = second.item", "second.item = held"]
    assert lines_at_pointer_stops("list", "items=A+B&script=swap+0+1") == swap


@pytest.mark.parametrize("seed", range(20))
def test_packing_loses_nothing(seed):
    rng = random.Random(seed)

    def some(most):
        return [rng.randrange(9) for _ in range(rng.randrange(most))]

    frames = {
        "changes": [some(4) for _ in range(50)],
        "caption": some(80),
        "variables": [rng.choice([rng.randrange(9), some(3)]) for _ in range(80)],
    }
    data = {"frames": frames, "stops": {"story": sorted(some(9))}, "operations": sorted(some(9))}
    data["strings"] = ["\x02r10♥\x03", r"\u0002", "\\\x02", "\ud800", *HOSTILE]
    assert unpack(pack(data)) == data


def test_a_whole_game_and_its_player_leave_room_for_the_page_in_120_kb():
    reel = Reel(reader("war", "seed=2&cards=26").film)
    sent = [INSTALL, packed_player(), SHOW, Showing(reel, "", "wide").message()]
    assert sum(map(len, sent)) < 109_500
