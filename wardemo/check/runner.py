"""Starts the child process that runs the file, and reads its answer."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from wardemo.check.report import Report, UnusableError

MOST_SECONDS = 60
# By path, so that the child finds this very package, installed or not.
_START = "import sys; sys.path.append(sys.argv.pop(1)); import wardemo.check.child as c; c.main()"


def check_file(
    path: Path, name: str | None = None, *, page: bool = False
) -> tuple[Report, str | None]:
    """The report and, if asked for and there is something to draw, an offline page."""
    with tempfile.TemporaryDirectory() as folder:
        answer, html = Path(folder, "answer.json"), Path(folder, "page.html")
        package = Path(__file__).parents[2]
        arguments = [package, path.resolve(), name or "", answer, html if page else ""]
        try:
            # The file's own prints go nowhere, and the answer comes back in a file.
            subprocess.run(
                [sys.executable, "-B", "-P", "-c", _START, *map(str, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=MOST_SECONDS,
                check=False,
            )
            silence = "It ended the Python process before it could be checked."
        except subprocess.TimeoutExpired:
            silence = f"It was still running after {MOST_SECONDS} seconds, and was stopped."
        data = json.loads(answer.read_text("utf-8")) if answer.exists() else {"error": silence}
        if "error" in data:
            raise UnusableError(data["error"])
        return Report.from_json(data), html.read_text("utf-8") if html.exists() else None
