"""The commands that run someone's own class."""

import json
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from wardemo.check.report import Findings, Options, UnusableError
from wardemo.cli.options import as_json, fail, guard_output, write_page
from wardemo.errors import InputError
from wardemo.marking.gradescope import may_replace, results

_FILE = click.Path(path_type=Path)

required = click.option(
    "--require",
    default="",
    callback=lambda _, __, text: tuple(dict.fromkeys(re.findall(r"[^\s,;()]+", text))),
    help='Operations that it must have, such as "push, pop".',
)


def _sources(path: Path) -> list[Path]:
    from wardemo.targets import source_files

    with suppress(UnusableError):
        return source_files(path)
    return [path]


@click.command()
@click.argument("path", type=_FILE)
@click.option("--class", "name", help="Check only this class.")
@click.option(
    "--as", "kind", type=click.Choice(["stack", "queue", "list"]), help="What it is meant to be."
)
@required
@click.option("--html", type=_FILE, help="Film each fault in an offline page.")
@click.option("--gradescope", type=_FILE, help="Write Gradescope's results.json here.")
@as_json
def check(
    path: Path,
    name: str | None,
    kind: str | None,
    require: tuple[str, ...],
    html: Path | None,
    gradescope: Path | None,
    as_json: bool,
) -> None:
    """Check your own linked stack, queue, list or shuffle, in Python or Java.

    PATH is a file, or the folder of one submission. This runs its code on your computer, with
    your rights, so check only code that you trust. The web app never runs anyone's code.

    Exits with 0 if no fault is found, 1 if one is, and 2 if the code cannot be used.
    """
    from wardemo.targets import check_path

    if html is not None:
        guard_output(html, _sources(path))
    if gradescope is not None:
        _guard_results(gradescope)
    options = Options(name, kind, require, page=html is not None)
    try:
        findings = check_path(path, options)
    except Exception as error:
        # A traceback would exit with 1, which says that the code has a fault.
        ours = UnusableError(f"wardemo itself failed, which says nothing of the code: {error!r}")
        why = error if isinstance(error, UnusableError) else ours
        _write_results(gradescope, why, require)
        fail(f"{path} cannot be checked. {why}")
    _write_results(gradescope, findings, require)
    if html is not None and findings.page is not None:
        write_page(html, findings.page, _sources(path))
    click.echo(json.dumps(findings.to_json()) if as_json else findings.text())
    sys.exit(0 if findings.ok else 1)


def _guard_results(path: Path) -> None:
    with suppress(OSError):
        if path.is_file() and not may_replace(path.read_bytes()):
            fail(f"{path} exists and is not Gradescope's results, so it is left alone.")


def _write_results(
    path: Path | None, found: Findings | UnusableError, require: Sequence[str]
) -> None:
    try:
        if path is not None:
            path.write_text(results(found, require), "utf-8")
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}.")


@click.command()
@click.argument("path", type=_FILE)
@click.option("--script", required=True, help='Calls to make, such as "push A, push B, pop".')
@click.option("--class", "name", help="The class to film, if several could run the script.")
@click.option("-o", "--output", type=_FILE, required=True, help="The offline page to write.")
def show(path: Path, script: str, name: str | None, output: Path) -> None:
    """Film your own class, in Python or Java, as it runs a script.

    This runs the code in PATH on your computer, with your rights.
    """
    from wardemo.check.show import show_page
    from wardemo.targets import open_targets

    guard_output(output, _sources(path))
    try:
        with open_targets(path) as (targets, files):
            page = show_page(targets, files, name, script)
    except UnusableError as error:
        fail(f"{path} cannot be shown. {error}")
    except InputError as error:
        fail(str(error))
    write_page(output, page, _sources(path))
    click.echo(f"Wrote {output}.")
