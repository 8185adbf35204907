import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.support import LESSONS
from wardemo.cli import main
from wardemo.lessons.fairness import FairnessLesson


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def data(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_play(tmp_path):
    game = data("play", "--deck", "KS 2H 3C QD")
    assert game["rounds"] == [
        {"cards": ["3C", "QD"], "winner": 2},
        {"cards": ["KS", "2H"], "winner": 1},
    ]
    assert (game["seed"], game["scores"], game["result"]) == (None, [1, 1], "draw")
    (tmp_path / "deck.txt").write_text("My deck\r\nK♠\r\n2♥\r\n3♣\r\nQ♦\r\n", "utf-16")
    assert data("play", "--deck-file", tmp_path / "deck.txt") == game
    told = run("play", "--deck-file", tmp_path / "deck.txt")
    assert "“My deck”" in told.stderr and told.stdout.endswith("The game is a draw, 1–1.\n")


def test_a_fresh_seed_is_shown_and_repeats_the_game():
    game = data("play", "--rules", "high-card", "--cards", 2)
    assert game == data("play", "--rules", "high-card", "--cards", 2, "--seed", game["seed"])
    assert len(game["deck"]) == 52


def test_shuffle():
    found = data("shuffle", "--items", "a,b c", "--rolls", "1 0")
    assert (found["items"], found["swaps"]) == (["c", "a", "b"], [[2, 1], [1, 0]])
    assert sorted(data("shuffle")["items"], key=int) == [str(n) for n in range(1, 11)]
    assert "Faulty at `j = roll(n)`" in run("shuffle", "--method", "naive").stdout


def test_fairness():
    assert data("fairness", "--method", "naive", "--size", 3)["orders"]["1 3 2"] == "5/27"
    assert data("fairness", "--method", "sattolo", "--size", 3)["orders"]["1 2 3"] == "0"
    large = data("fairness", "--method", "fisher-yates", "--size", 52)
    assert "orders" not in large and large["positions"][3][40] == pytest.approx(1 / 52)
    assert "27 equally likely paths cannot fall evenly on 6 orders" in run("fairness").stdout


@pytest.mark.parametrize("lesson", LESSONS)
def test_export(lesson, tmp_path):
    assert run("export", lesson, "-o", tmp_path / "out.html").exit_code == 0
    page = (tmp_path / "out.html").read_text("utf-8")
    assert len(page.encode()) < 1_000_000 and page.count("</script") == 1
    assert (
        page.count('"wide": "') == page.count('"narrow": "') == len(LESSONS[lesson].to_export({}))
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "--cards", "27"], "cards must be a whole number from 1 to 26"),
        (["play", "--seed", "x"], "seed must be"),
        (["play", "--rules", "poker"], "rules must be one of assignment, high-card"),
        (["play", "--deck", "AS 1H"], "Card 2"),
        (["play", "--deck", ""], "no cards"),
        (["play", "--deck-file", "no-such-file"], "cannot be read"),
        (["play", "--deck", "AS 2S", "--deck-file", "x"], "not both"),
        (["shuffle", "--rolls", "10"], "Roll 1 is 10"),
        (["shuffle", "--rolls", "1"], "Too few rolls"),
        (["shuffle", "--rolls", "1", "--seed", "1"], "not both"),
        (["fairness", "--size", "53"], "size must be"),
        (["export", "stack", "-o", "no/such/folder.html"], "cannot be written"),
        (["export", "stack", "--step", "99", "-o", "x.html"], "step must be"),
        (["export", "stack", "--lang", "c", "-o", "x.html"], "lang must be python or java"),
        (["check", "no-such-file.py"], "cannot be read"),
    ],
)
def test_bad_input_is_exit_2_and_one_message(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("name", "holds", "cause"),
    [
        ("deck.html", "KS 2H", "is an input"),
        ("notes.txt", "My notes", "not an HTML page"),
        ("__init__.py", "", "not an HTML page"),
    ],
)
def test_export_destroys_nothing(tmp_path, name, holds, cause):
    (tmp_path / "deck.html").write_text("KS 2H")
    (tmp_path / name).write_text(holds)
    result = run("export", "war", "--deck-file", tmp_path / "deck.html", "-o", tmp_path / name)
    assert (result.exit_code, (tmp_path / name).read_text()) == (2, holds)
    assert cause in result.stderr


def test_export_replaces_its_own_page(tmp_path):
    for lesson in ("stack", "queue"):
        assert run("export", lesson, "-o", tmp_path / "page").exit_code == 0
    assert "<title>Queue" in (tmp_path / "page").read_text("utf-8")


def test_suits_are_letters_where_the_output_cannot_hold_signs():
    command = [sys.executable, "-m", "wardemo", "play", "--deck", "KS 2H 3C QD"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert "3C v QD" in done.stdout.decode("cp1252")


def test_a_classic_round_holds_its_wars():
    game = data("play", "--rules", "classic", "--deck", "7S 7H 2C 3C 4C 5C 6C 8C 9D KD")
    [played] = game["rounds"]
    assert (played["cards"], played["winner"], played["wars"]) == (["9D", "KD"], 2, 1)
    assert played["laid"][0] == ["7S", "2C", "4C", "6C", "9D"]
    assert (game["result"], game["scores"]) == ("player2", [0, 10])


def test_fairness_gives_noise_as_a_range_and_counts_one_path():
    assert "between 31.3% and 35.4%" in FairnessLesson("naive", 3, 2000).noise()
    assert "its one path" in run("fairness", "--size", 1).stdout
