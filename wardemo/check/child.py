"""The child process: sets its limits, checks the file, and writes the answer."""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from wardemo.check.examine import Examination
from wardemo.check.guard import MOST_SECONDS_A_CALL, Guard, WaitsForInput, forbid_input
from wardemo.check.report import UnusableError

MOST_BYTES = 1 << 30


def main() -> None:
    file, name, answer, page = sys.argv[1:]
    sys.argv = [file]
    _limit_memory()
    forbid_input()
    guard = Guard(Path(file))
    examination = Examination(guard)

    def reply(data: dict[str, Any]) -> None:
        Path(answer).write_text(json.dumps(data), "utf-8")

    def watch() -> None:
        # For what steps cannot stop: a sleep, or a loop that catches everything.
        while guard.seconds < MOST_SECONDS_A_CALL:
            time.sleep(0.05)
        if not Path(answer).exists():
            try:
                reply(examination.stuck().to_json())
            except UnusableError as error:
                reply({"error": str(error)})
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    try:
        reply(examination.run(name or None).to_json())
        if page:
            _write_page(examination, Path(page))
    except UnusableError as error:
        reply({"error": str(error)})
    except WaitsForInput:
        advice = 'Move that under `if __name__ == "__main__":`.'
        reply({"error": f"Line {guard.line} waits for input, and nobody is there. {advice}"})
    except Exception as error:
        if not Path(answer).exists():  # a page that cannot be drawn does not spoil the report
            reply({"error": f"The checker could not make sense of it ({error!r})."})
    finally:
        os._exit(0)  # the file may have left threads running


def _write_page(examination: Examination, path: Path) -> None:
    # Graphviz is slow to import, and most checks never draw.
    from wardemo.check.filming import page_of

    if examination.subject is not None and examination.subject.links is not None:
        path.write_text(
            page_of(examination.subject, examination.shown, examination.report), "utf-8"
        )


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
