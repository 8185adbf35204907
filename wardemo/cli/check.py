"""The command that checks someone's own class."""

import json
import linecache
import sys
from pathlib import Path

import click

from wardemo.check.report import Report, UnusableError
from wardemo.cli.options import as_json, fail, guard_output, write_page
from wardemo.explain.wording import count
from wardemo.targets import check_file


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--class", "name", help="The class to check, if the file has several.")
@click.option("--html", type=click.Path(path_type=Path), help="Write the run as an offline page.")
@as_json
def check(file: Path, name: str | None, html: Path | None, as_json: bool) -> None:
    """Check your own linked stack or doubly linked list.

    This runs FILE on your computer, with your rights, so check only code that you trust. It is
    a local command: the web app never runs anyone's code.

    Exits with 0 if the class is sound, 1 if it is faulty, and 2 if the file cannot be used.
    """
    if html is not None:
        guard_output(html, [file])
    try:
        report, page = check_file(file, name, page=html is not None)
    except UnusableError as error:
        fail(f"{file} cannot be checked. {error}")
    if html is not None and page is not None:
        write_page(html, page, [file])
    elif html is not None:
        report.notes.append("No page was written: there is no run of linked nodes to draw.")
    click.echo(json.dumps(report.to_json()) if as_json else report_text(report, file))
    sys.exit(1 if report.faults else 0)


def report_text(report: Report, file: Path) -> str:
    verdict = f"has {count(len(report.faults), 'fault')}" if report.faults else "is sound"
    lines = [f"{report.name}, a {report.kind}, {verdict}."]
    for fault in report.faults:
        source = linecache.getline(str(file), fault.line).strip()
        lines += ["", f"  {', '.join(fault.operations)}", f"  {fault.message}"]
        lines.append(f"  Line {fault.line}: {source}")
    lines += ["", f"Tested: {', '.join(report.tested) or 'nothing'}."]
    if report.not_tested:
        lines.append(f"Not tested: {', '.join(report.not_tested)}.")
    return "\n".join([*lines, *report.notes])
