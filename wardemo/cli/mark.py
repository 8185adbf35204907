"""The command that checks a whole class's submissions."""

from functools import partial
from pathlib import Path

import click

from wardemo.cli.check import required
from wardemo.cli.options import fail
from wardemo.errors import InputError


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder to write to.",
)
@required
def mark(folder: Path, output: Path, require: tuple[str, ...]) -> None:
    """Check every submission in FOLDER: each file, folder or zip is one.

    Writes marks.csv, index.html and a page for each student. This runs students' code on your
    computer, with your rights.
    """
    from wardemo.marking.folder import mark_folder
    from wardemo.marking.sheets import tally
    from wardemo.targets.java.jdk import INSTALL

    try:
        marks = mark_folder(folder, output, require, partial(click.echo, err=True))
    except InputError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename or output} cannot be used: {error.strerror}.")
    if no_jdk := next((each.text for each in marks if INSTALL in each.text), ""):
        click.echo(no_jdk, err=True)
    click.echo(f"{tally(marks)} Open {output / 'index.html'}.")
