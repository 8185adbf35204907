"""Runs someone's files. For the command line only: the web app never imports this."""

from pathlib import Path

from wardemo.check.examine import Examination, choose_class
from wardemo.check.report import Report
from wardemo.targets.python import open_python


def check_file(path: Path, name: str | None, *, page: bool = False) -> tuple[Report, str | None]:
    """The report and, if asked for and there is something to draw, an offline page."""
    with open_python([path], path.parent) as target:
        found = Examination(target, choose_class(target, name))
        if not page or found.subject.binding is None:
            return found.report, None
        # Graphviz is slow to import, and most checks never draw.
        from wardemo.check.filming import page_of

        return found.report, page_of(found.subject, found.shown, found.report)
