import html
import re

import pytest

from tests.support import ROOT, lesson_of, reader
from wardemo import InputError
from wardemo.player.bundle import mount_expression


def test_five_chapters_that_open_at_the_shuffle():
    film = reader("war", "seed=1")
    assert [c["key"] for c in film.data["chapters"]] == [
        "build",
        "shuffle",
        "stock",
        "deal",
        "play",
    ]
    assert film.film.opening == film.data["chapters"][1]["start"] == film.film.frame_at("52")
    assert (len(film.items(film.film.opening)), film.data["stride"]) == (52, "operation")


def test_rounds_are_suits_then_ten_swaps_then_pairs_dealt():
    film = reader("war", "seed=1").film
    operations = [film.operations.index(frame) for frame in film.beats]
    assert operations[:8] == [13, 26, 39, 62, 72, 82, 92, 102]
    assert operations[-9:] == [211, 215, 219, 223, 230, 233, 236, 239, 242]


def test_the_result_is_told_at_the_last_step_and_no_sooner():
    film = reader("war", "deck=KS+2H+3C+QD")
    captions = film.column("caption")
    assert captions[-1] == "The game is a draw, 1–1."
    assert not any("draw" in text for text in captions[:-1] + film.column("status"))
    assert "Player 2 wins with Q♦: Queen outranks 3." in captions
    assert film.data["log"]["secret"]


def test_captions_and_costs_come_from_the_events():
    film = reader("war", "deck=KS+2H+3C+QD")
    assert "The new node's next now points at K♠, the old top." in film.column("caption")
    assert "push is O(1): 2 pointer writes, 0 hops" in film.column("cost")
    walk = reader("list", "items=A+B+C+D+E+F+G&script=swap+2+5")
    assert walk.column("cost")[-1] == "swap is O(n): 0 pointer writes, 3 hops"


def test_every_line_in_the_code_pane_is_in_the_source():
    source = {
        line.strip()
        for p in (ROOT / "wardemo").rglob("*.py")
        for line in p.read_text("utf-8").splitlines()
    }
    data = reader("war", "seed=5&cards=4&rules=high-card").data
    for listing in data["sources"]:
        lines = [html.unescape(re.sub("<.*?>", "", text)).strip() for _, text in listing["lines"]]
        assert lines[0].startswith("def ") and set(lines[1:]) <= source
    for index, line in zip(data["frames"]["source"], data["frames"]["line"], strict=True):
        assert line == 0 or line in dict(data["sources"][index]["lines"])


def test_a_long_high_card_game_films_100_rounds_and_says_so():
    film = reader("war", "seed=1&cards=26&rules=high-card")
    game = lesson_of("war", "seed=1&cards=26&rules=high-card").new_game()
    assert game.play() == "endless" and len(film.data["log"]["rows"]) == 100
    assert re.match(
        f"Only 100 rounds.*endless: after round {len(game.rounds):,}", film.column("caption")[-1]
    )
    assert any(stack.endswith("Player.turn_over") for stack in film.column("stack"))


def test_step_addresses():
    film = reader("war", "seed=1").film
    assert film.start_frame("57.3") == film.start_frame("57") + 3
    assert film.start_frame("57.9999") == film.start_frame("58") - 1
    assert all(film.frame_at(film.address(frame)) == frame for frame in range(film.steps))
    for bad in ("999", "-1", "x", "1.2.3"):
        with pytest.raises(InputError, match="step must be an operation from 0 to 242"):
            film.start_frame(bad)


def test_a_26_card_game_fits_in_200_kb_with_its_player():
    assert (
        len(reader("war", "seed=2&cards=26").film.packed) + len(mount_expression().encode())
        < 195_000
    )
