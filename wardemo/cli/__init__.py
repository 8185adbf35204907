"""The `wardemo` command."""

import codecs
import sys

import click

from wardemo.cli import check, lessons, mark
from wardemo.cli.launcher import launch

_IN_ASCII = dict(zip("♠♥♦♣“”‘’–ᵏ", "SHDC\"\"''-k", strict=True)) | {"…": "...", "→": "->"}


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """A Windows pipe may have no suit signs: 3♣ becomes 3C, which the commands can read back."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_IN_ASCII.get(each, "?") for each in lacking), error.end


codecs.register_error("wardemo", _spell_out)


@click.group(invoke_without_command=True)
@click.version_option(package_name="wardemo")
@click.pass_context
def main(context: click.Context) -> None:
    """The card game WAR, pointer by pointer. With no command, starts the app."""
    for stream in (sys.stdout, sys.stderr):
        getattr(stream, "reconfigure", lambda **_: None)(errors="wardemo")
    if context.invoked_subcommand is None:
        launch(())


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def app(flags: tuple[str, ...]) -> None:
    """Start the app, on 127.0.0.1 unless told otherwise. FLAGS go to `streamlit run`."""
    launch(flags)


for _command in (
    lessons.play,
    lessons.shuffle,
    lessons.fairness,
    lessons.export,
    check.check,
    check.show,
    mark.mark,
):
    main.add_command(_command)
