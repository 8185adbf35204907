"""What the commands share. Settings go through the same parsers as a page's URL."""

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn

import click

from wardemo.errors import InputError
from wardemo.game.notation import MOST_DECK_BYTES, decode_deck

Command = Callable[..., None]

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


def settings(helps: Mapping[str, str]) -> Callable[[Command], Command]:
    """Add these options, hand them to the command as one query, and report bad input."""
    if "deck" in helps:
        helps = {**helps, "deck-file": "A file that holds a deck."}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_query(**options: Any) -> None:
            given = {name: options.pop(name.replace("-", "_")) for name in helps}
            try:
                command(_query({k: v for k, v in given.items() if v is not None}), **options)
            except InputError as error:
                fail(str(error))

        decorated: Command = with_query
        for name in reversed(list(helps)):
            decorated = click.option(f"--{name}", help=helps[name])(decorated)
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


def fail(message: str) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    sys.exit(2)


def guard_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Stop unless a page may be written here: never over an input, or over what is not a page."""
    try:
        if not path.is_file():
            return
        if any(each.exists() and path.samefile(each) for each in inputs):
            fail(f"{path} is an input of this command, and would be overwritten.")
        with path.open("rb") as file:
            start = file.read(200).lstrip().lower()
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}.")
    suffix = path.resolve().suffix.lower()
    is_page = suffix in (".html", ".htm") or start.startswith((b"<!doctype html", b"<html"))
    if not is_page and (start or suffix):  # an empty temporary file holds nothing to lose
        fail(f"{path} exists and is not an HTML page, so it is left alone. Name another file.")


def write_page(path: Path, page: str, inputs: Iterable[Path] = ()) -> None:
    guard_output(path, inputs)
    try:
        path.write_text(page, "utf-8")
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}.")
