"""The commands that run a lesson in the terminal, or write it as a page."""

import json
from pathlib import Path
from typing import TypeVar

import click

from wardemo.cli import printing
from wardemo.cli.options import as_json, guard_output, settings, write_page
from wardemo.diagram.geometry import NARROW
from wardemo.inputs.settings import read_language
from wardemo.lessons import FilmedLesson, Lesson, View, catalogue
from wardemo.lessons.fairness import FairnessLesson
from wardemo.lessons.shuffle import ShuffleLesson
from wardemo.lessons.war import WarLesson
from wardemo.player.bundle import Reel, offline_page

L = TypeVar("L", bound=Lesson)

_OF_ANY_PAGE = {
    "lang": "python or java.",
    "step": "Where the page opens: 57 is operation 57, and 57.3 is three lines into it.",
}


def _noted(lesson: L) -> L:
    for notice in lesson.notices:
        click.echo(notice, err=True)
    return lesson


@click.command()
@as_json
@settings(WarLesson.settings)
def play(query: dict[str, str], as_json: bool) -> None:
    """Play a game in the terminal."""
    game = _noted(WarLesson.from_query(query)).new_game()
    game.play()
    click.echo(json.dumps(printing.game_data(game)) if as_json else printing.game_text(game))


@click.command()
@as_json
@settings(ShuffleLesson.settings)
def shuffle(query: dict[str, str], as_json: bool) -> None:
    """Shuffle some items, 1 to 10 by default, and show each swap."""
    lesson = _noted(ShuffleLesson.from_query(query))
    click.echo(
        json.dumps(printing.shuffle_data(lesson)) if as_json else printing.shuffle_text(lesson)
    )


@click.command()
@as_json
@settings({name: FairnessLesson.settings[name] for name in ("method", "size")})
def fairness(query: dict[str, str], as_json: bool) -> None:
    """The exact odds of a shuffle."""
    lesson = FairnessLesson.from_query(query)
    click.echo(
        json.dumps(printing.fairness_data(lesson)) if as_json else printing.fairness_text(lesson)
    )


@click.group()
def export() -> None:
    """Write a lesson as one HTML file that plays with no network."""


def _add_export(kind: type[FilmedLesson]) -> None:
    @export.command(kind.name, help=f"The {kind.name} lesson.")
    @click.option("-o", "--output", required=True, type=click.Path(path_type=Path))
    @settings({**kind.settings, **_OF_ANY_PAGE})
    def write_lesson(query: dict[str, str], output: Path) -> None:
        deck_file = click.get_current_context().params.get("deck_file")
        guard_output(output, [Path(deck_file)] if deck_file else [])
        language, lessons = read_language(query), list(map(_noted, kind.to_export(query)))
        reels = [
            Reel(each.film(View(language)), narrow=each.film(View(language, NARROW)))
            for each in lessons
        ]
        reels[0] = reels[0]._replace(start=reels[0].film.start_frame(query.get("step", "")))
        write_page(output, offline_page(reels))
        click.echo(f"Wrote {output} ({lessons[0].query_string}).")


for _kind in catalogue().values():
    if issubclass(_kind, FilmedLesson):
        _add_export(_kind)
