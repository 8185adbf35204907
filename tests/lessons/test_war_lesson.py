import html
import re

import pytest

from tests.support import ROOT, lesson_of, reader
from wardemo import InputError
from wardemo.explain.markup import plain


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
    assert (len(film.items(film.film.opening)), film.data["stride"]) == (52, "story")


def story(query):
    """The caption at each press of → from the opening."""
    board = lesson_of("war", query).storyboard()
    beats = sorted({beat for beat in board.beats if beat > board.opening})
    return [plain(board.runs.get(beat, board.notes[beat].caption)) for beat in beats]


def test_the_story_decides_the_first_round_within_15_presses():
    told = story("seed=1")
    expected = [
        *["have changed places"] * 2,
        "After 49 more swaps",
        *["has left the deck's tail"] * 2,
        "The other 50 cards have moved",
        "Deal 5 cards each",
        "is popped off the stock",
        "is pushed onto Player 1's hand",
        "The other 9 cards have been dealt",
        "Round 1",
        "10♣ is popped off Player 1's hand",
        "7♦ is popped off Player 2's hand",
        "Player 1 wins with 10♣: 10 outranks 7; the score is 1–0.",
    ]
    assert [
        words for words, caption in zip(expected, told, strict=False) if words in caption
    ] == expected
    assert len(told) == len(expected) + 4 * 3


def test_the_story_of_a_war():
    assert story("rules=classic&deck=7S+7H+2C+3C+4C+5C+6C+8C+9D+KD")[-4:] == [
        "War: both are 7s, and suits don't count.",
        "Each has laid three cards face down and turned a fourth: 9♦ against K♦.",
        "Player 2 wins with K♦: King outranks 9.",
        "Player 2 has taken all 10 cards; the score is 0–10.",
    ]


def test_a_hand_that_turns_over_says_so():
    told = story("rules=high-card&deck=KS+2H+3C+QD")
    assert "Your hand ran out, so the stack of 2 cards won has been turned over." in told


def test_the_chart_covers_the_whole_game_and_wars_are_marked():
    lesson = lesson_of("war", "seed=2&cards=26&rules=classic")
    board, game = lesson.storyboard(), lesson.new_game()
    game.play()
    assert len(game.rounds) > 100 and len(board.chart.points) <= 302
    assert board.chart.points[0][1:] == (0, (26, 26))
    assert board.chart.points[-1][1:] == (len(game.rounds), game.scores)
    assert list(board.log.marked) == [n for n, each in enumerate(game.rounds[:100]) if each.wars]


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
    assert all(film.frame_at(film.address(frame)) == frame for frame in range(film.length))
    for bad in ("999", "-1", "x", "1.2.3"):
        with pytest.raises(InputError, match="step must be an operation from 0 to 242"):
            film.start_frame(bad)
