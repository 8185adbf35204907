"""Runs someone else's code for a bounded number of steps, and notes where it got to."""

import builtins
import dis
import io
import linecache
import os
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import multimode
from types import FrameType
from typing import Any, Literal, NamedTuple, NoReturn

MOST_STEPS_A_CALL = 20_000
MOST_SECONDS_A_CALL = 5


class WaitsForInput(BaseException):
    """Not an Exception, so that a menu's `except Exception` cannot swallow it."""


class _OutOfSteps(BaseException):
    pass


class Outcome(NamedTuple):
    """How a call ended. "refused" is an error raised on purpose; "crashed" is any other."""

    kind: Literal["returned", "refused", "crashed", "endless"]
    value: Any
    line: int


def forbid_input() -> None:
    def refuse(*_: object) -> NoReturn:
        raise WaitsForInput

    class NoInput(io.StringIO):
        read = readline = readlines = __next__ = refuse

    builtins.input = refuse
    sys.stdin = NoInput()


class Guard:
    """Counts the lines run in the file, and in any module beside it."""

    def __init__(self, path: Path) -> None:
        self.path, self._file, self._folder = path, str(path), str(path.parent)
        self._recent: deque[int] = deque(maxlen=200)
        self._steps = 0
        self._started: float | None = None
        self.on_line: Callable[[FrameType, int], None] | None = None

    def owns(self, filename: str | None) -> bool:
        return filename is not None and os.path.dirname(filename) == self._folder

    @property
    def seconds(self) -> float:
        started = self._started
        return 0 if started is None else time.monotonic() - started

    @property
    def line(self) -> int:
        """The last line of the file that ran."""
        return self._recent[-1] if self._recent else 0

    @property
    def looping_line(self) -> int:
        lines = list(self._recent)[::-1]
        heads = (n for n in lines if linecache.getline(self._file, n).lstrip().startswith("while"))
        return next(heads, self.line)

    @contextmanager
    def timed(self) -> Iterator[None]:
        self._started = time.monotonic()
        try:
            yield
        finally:
            self._started = None

    def call(self, action: Callable[[], Any], steps: int = MOST_STEPS_A_CALL) -> Outcome:
        self._steps = steps
        self._recent.clear()
        with self.timed():
            sys.settrace(self._on_call)
            try:
                return Outcome("returned", action(), self.line)
            except _OutOfSteps:
                return Outcome("endless", None, self.looping_line)
            except (Exception, SystemExit) as error:
                return self._failure(error)
            finally:
                sys.settrace(None)

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        return self._on_event if self.owns(frame.f_code.co_filename) else None

    def _on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        if self.on_line:
            self.on_line(frame, self.line)
        if frame.f_code.co_filename == self._file and event in ("line", "return"):
            self._recent.append(frame.f_lineno)
        caller = frame.f_back
        if event == "return" and caller and caller.f_code.co_filename == self._file:
            self._recent.append(caller.f_lineno)  # what happens next is the rest of that line
        self._steps -= 1
        if self._steps < 0:
            raise _OutOfSteps
        return self._on_event

    def _failure(self, error: BaseException) -> Outcome:
        frames = list(traceback.walk_tb(error.__traceback__))
        lines = [line for frame, line in frames if frame.f_code.co_filename == self._file]
        if isinstance(error, RecursionError):
            lines = multimode(lines)  # the call that repeats, not where the stack ran out
        last = error.__traceback__
        while last and last.tb_next:
            last = last.tb_next
        code = last.tb_frame.f_code if last else None
        raised = last and code and dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
        deliberate = isinstance(error, SystemExit) or (
            raised and code and self.owns(code.co_filename)
        )
        return Outcome(
            "refused" if deliberate else "crashed", error, lines[-1] if lines else self.line
        )
