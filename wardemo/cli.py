"""The `wardemo` command. Settings go through the same parsers as a page's URL."""

import json
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn

import click

from wardemo import printing
from wardemo.check.report import UnusableError
from wardemo.check.runner import check_file
from wardemo.game.errors import InputError, quoted
from wardemo.game.notation import MOST_DECK_BYTES, decode_deck
from wardemo.game.rules import RULES
from wardemo.game.shuffle import METHODS
from wardemo.launcher import launch
from wardemo.lessons.bugs import BUGS, BugLesson
from wardemo.lessons.catalogue import LESSONS, film_of, query_string, start_frame
from wardemo.lessons.fairness import FairnessLesson
from wardemo.lessons.shuffle import ShuffleLesson
from wardemo.lessons.war import WarLesson
from wardemo.player.bundle import Reel, offline_page

Command = Callable[..., None]

_HELP = {
    "seed": "Repeats a shuffle. A fresh one is drawn if none is given.",
    "cards": "Cards in each hand, 1 to 26.",
    "rules": " or ".join(RULES) + ".",
    "deck": 'Your own deck, top card first: "KS 2H 3C QD".',
    "deck-file": "A file that holds a deck.",
    "name1": "Player 1's name.",
    "name2": "Player 2's name.",
    "items": "Items, separated by spaces or commas.",
    "method": ", ".join(METHODS) + ".",
    "rolls": 'Rolls to use in place of random ones: "5 1 0".',
    "size": "The number of items, 1 to 52.",
    "script": 'Operations: "push A, push B, pop".',
    "bug": f"One case, 1 to {len(BUGS)}. All of them if none is given.",
    "step": "Where the page opens: 57 is operation 57, and 57.3 is three lines into it.",
}
_SETTINGS = {
    "war": ("seed", "cards", "rules", "deck", "deck-file", "name1", "name2"),
    "list": ("items", "script"),
    "stack": ("items", "script"),
    "shuffle": ("items", "method", "seed", "rolls"),
    "bugs": ("bug",),
}
_as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


def _settings(*names: str) -> Callable[[Command], Command]:
    """Add these options, hand them to the command as one query, and report bad input."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_query(**options: Any) -> None:
            given = {name: options.pop(name.replace("-", "_")) for name in names}
            try:
                command(_query({k: v for k, v in given.items() if v is not None}), **options)
            except InputError as error:
                _fail(str(error))

        decorated: Command = with_query
        for name in reversed(names):
            decorated = click.option(f"--{name}", help=_HELP[name])(decorated)
        return decorated

    return decorate


def _query(given: dict[str, str]) -> dict[str, str]:
    if "deck-file" in given:
        if "deck" in given:
            raise InputError("Give --deck or --deck-file, not both.")
        path = given.pop("deck-file")
        try:
            with click.open_file(path, "rb") as file:
                given["deck"] = decode_deck(file.read(MOST_DECK_BYTES + 1))
        except OSError as error:
            raise InputError(f"The deck file {path} cannot be read: {error.strerror}.") from None
    # In a form a blank field means "not given"; here someone has asked for an empty one.
    if not given.get("deck", "x").strip():
        raise InputError("The deck has no cards; it needs at least 2.")
    return given


def _fail(message: str) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    sys.exit(2)


def _write(path: Path, page: str) -> None:
    try:
        path.write_text(page, "utf-8")
    except OSError as error:
        _fail(f"{path} cannot be written: {error.strerror}.")


def _war(query: dict[str, str]) -> WarLesson:
    lesson = WarLesson.from_query(query)
    if lesson.skipped_title:
        click.echo(f"Skipped the title line {quoted(lesson.skipped_title)}.", err=True)
    return lesson


@click.group(invoke_without_command=True)
@click.version_option(package_name="wardemo")
@click.pass_context
def main(context: click.Context) -> None:
    """The card game WAR, pointer by pointer. With no command, starts the app."""
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may have no suit signs.
        getattr(stream, "reconfigure", lambda **_: None)(errors="backslashreplace")
    if context.invoked_subcommand is None:
        launch(())


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def app(flags: tuple[str, ...]) -> None:
    """Start the app, on 127.0.0.1 unless told otherwise. FLAGS go to `streamlit run`."""
    launch(flags)


@main.command()
@_as_json
@_settings(*_SETTINGS["war"])
def play(query: dict[str, str], as_json: bool) -> None:
    """Play a game in the terminal."""
    game = _war(query).new_game()
    game.play()
    click.echo(json.dumps(printing.game_data(game)) if as_json else printing.game_text(game))


@main.command()
@_as_json
@_settings(*_SETTINGS["shuffle"])
def shuffle(query: dict[str, str], as_json: bool) -> None:
    """Shuffle some items, 1 to 10 by default, and show each swap."""
    lesson = ShuffleLesson.from_query(query)
    click.echo(
        json.dumps(printing.shuffle_data(lesson)) if as_json else printing.shuffle_text(lesson)
    )


@main.command()
@_as_json
@_settings("method", "size")
def fairness(query: dict[str, str], as_json: bool) -> None:
    """The exact odds of a shuffle."""
    lesson = FairnessLesson.from_query(query)
    click.echo(
        json.dumps(printing.fairness_data(lesson)) if as_json else printing.fairness_text(lesson)
    )


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--class", "name", help="The class to check, if the file has several.")
@click.option("--html", type=click.Path(path_type=Path), help="Write the run as an offline page.")
@_as_json
def check(file: Path, name: str | None, html: Path | None, as_json: bool) -> None:
    """Check your own linked stack or doubly linked list.

    This runs FILE on your computer, with your rights, so check only code that you trust. It is
    a local command: the web app never runs anyone's code.

    Exits with 0 if the class is sound, 1 if it is faulty, and 2 if the file cannot be used.
    """
    if html is not None and html.resolve() == file.resolve():
        _fail("--html names the file being checked, and would overwrite it.")
    try:
        report, page = check_file(file, name, page=html is not None)
    except UnusableError as error:
        _fail(f"{file} cannot be checked. {error}")
    if html is not None and page is not None:
        _write(html, page)
    elif html is not None:
        report.notes.append("No page was written: there is no run of linked nodes to draw.")
    click.echo(json.dumps(report.to_json()) if as_json else printing.report_text(report, file))
    sys.exit(1 if report.faults else 0)


@main.group()
def export() -> None:
    """Write a lesson as one HTML file that plays with no network."""


def _add_export(name: str) -> None:
    @export.command(name, help=f"The {name} lesson.")
    @click.option("-o", "--output", required=True, type=click.Path(path_type=Path))
    @_settings(*_SETTINGS[name], "step")
    def write_lesson(query: dict[str, str], output: Path) -> None:
        lessons = [_war(query) if name == "war" else LESSONS[name].from_query(query)]
        if name == "bugs" and "bug" not in query:
            lessons += [BugLesson(number) for number in range(2, len(BUGS) + 1)]
        reels = [Reel(film_of(lesson), lesson.route, query_string(lesson)) for lesson in lessons]
        reels[0] = reels[0]._replace(start=start_frame(reels[0].film, query.get("step", "")))
        _write(output, offline_page(reels))
        click.echo(f"Wrote {output} ({reels[0].query}).")


for _name in LESSONS:
    _add_export(_name)
