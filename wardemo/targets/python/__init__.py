"""Someone's Python as a target. It runs in a child process, which is replaced if it gets stuck."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from wardemo.check.report import UnusableError
from wardemo.check.target import Class, Outcome, Recorded, Run
from wardemo.languages import PYTHON
from wardemo.trace import Heap, Trace

# By path, so that the child finds this very package, installed or not.
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); "
    "from wardemo.targets.python.child import main; main()"
)
_MOST_RESTARTS = 25


@contextmanager
def open_python(files: Sequence[Path], root: Path) -> Iterator["PythonTarget"]:
    # Whatever the code writes lands in a folder of its own.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        target = PythonTarget(files, root, folder)
        try:
            target.start()
            yield target
        finally:
            target.stop()


class PythonTarget:
    language = PYTHON

    def __init__(self, files: Sequence[Path], root: Path, folder: str) -> None:
        self._program, self._folder = ([file.resolve() for file in files], root.resolve()), folder
        self._child: subprocess.Popen[bytes] | None = None
        self._restarts = 0
        self.classes: Sequence[Class] = ()
        self.notes: Sequence[str] = ()

    def start(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-B", "-P", "-c", _START, str(Path(__file__).parents[3])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder,
            start_new_session=True,
        )
        self._send(self._program)
        answer, _ = self._receive()
        if not isinstance(answer, tuple):
            raise UnusableError(answer or "It ended the Python process before it could be checked.")
        self.classes, self.notes = answer

    def stop(self) -> None:
        """Ends the child, and any process that it started."""
        child, self._child = self._child, None
        if child is not None:
            with suppress(OSError), child:
                if sys.platform == "win32":
                    child.kill()
                else:
                    os.killpg(child.pid, signal.SIGKILL)

    def run(self, runs: Sequence[Run]) -> list[list[Outcome]]:
        error = "SystemError: the Python process ended, or had to be stopped"
        died = [Outcome("crashed", None, Heap(Trace()), {}, None, error=error)]
        return [answer or died for answer in self._ask(runs, None)]

    def record(self, runs: Sequence[Run], most_steps: int) -> list[Recorded]:
        answers = self._ask(runs, most_steps)
        return [a if isinstance(a, Recorded) else Recorded(Trace(), None, ()) for a in answers]

    def _ask(self, runs: Sequence[Run], most_steps: int | None) -> list[Any]:
        answers: list[Any] = []
        while len(answers) < len(runs):
            self._send((runs[len(answers) :], most_steps))
            alive = True
            while alive and len(answers) < len(runs):
                answer, alive = self._receive()
                answers.append(answer)
            if not alive and runs[len(answers) - 1].edit:
                # The edit hung it, and not its author. Others would, each for seconds.
                answers += [None] * (len(runs) - len(answers))
                self.stop()
                self.start()
            elif not alive:
                self._restart()
        return answers

    def _restart(self) -> None:
        self.stop()
        self._restarts += 1
        if self._restarts > _MOST_RESTARTS:
            raise UnusableError(f"It hung or ended the Python process {_MOST_RESTARTS} times.")
        self.start()

    def _send(self, message: object) -> None:
        assert self._child and self._child.stdin
        with suppress(OSError):  # a child that has died shows in the next answer
            pickle.dump(message, self._child.stdin)
            self._child.stdin.flush()

    def _receive(self) -> Any:
        """An answer, and whether the child can go on."""
        assert self._child and self._child.stdout
        try:
            return pickle.load(self._child.stdout)
        except (EOFError, pickle.UnpicklingError):
            return None, False
