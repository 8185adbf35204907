"""Runs someone else's code for a bounded number of steps, and says how it ended."""

import dis
import io
import re
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import mode
from types import FrameType
from typing import Any, NamedTuple

from wardemo.check.target import Ending

MOST_STEPS_A_CALL = 20_000
MOST_CPU_SECONDS_A_CALL = 2
_MOST_PRINTED = 2_000
_FOLLOWED_NULL = re.compile("'NoneType' object (has no attr|is not subscr|does not support item)")


class Unavailable(BaseException):
    """The keyboard or a missing module is needed. A menu's `except Exception` cannot swallow it."""


class _OutOfSteps(BaseException):
    pass


class Result(NamedTuple):
    ending: Ending
    value: Any = None
    error: str = ""
    file: str = ""
    line: int = 0


class _Console(io.StringIO):
    typed: Iterator[str] = iter(())

    def write(self, text: str) -> int:
        super().write(text[: max(0, _MOST_PRINTED - self.tell())])
        return len(text)

    def read(self, *_: object) -> str:
        if line := next(self.typed, ""):
            return f"{line}\n"
        raise Unavailable("waits for input")

    def close(self) -> None:
        """`exit()` closes the keyboard."""

    def reconfigure(self, **_: object) -> None:
        pass

    readline = readlines = __next__ = read  # type: ignore[assignment]


class Guard:
    """Counts the lines run in `files`. `deadline` is in CPU time."""

    def __init__(self) -> None:
        self.files: set[str] = set()
        self.deadline = float("inf")
        self._steps = 0
        self._console = sys.stdin = sys.stdout = _Console()
        time.sleep = self._sleep

    @property
    def printed(self) -> str:
        return self._console.getvalue()

    def offer(self, typed: str) -> None:
        self._console.typed = iter(typed.splitlines())

    @contextmanager
    def timed(self, patience: int = 1) -> Iterator[None]:
        seconds = MOST_CPU_SECONDS_A_CALL * min(patience, 10)
        self.deadline = time.process_time() + seconds
        if sys.platform != "win32":
            # Ends the process where one line, such as 9**9**9, never lets another thread run.
            signal.setitimer(signal.ITIMER_PROF, 2 * seconds)
        try:
            yield
        finally:
            self.deadline = float("inf")
            if sys.platform != "win32":
                signal.setitimer(signal.ITIMER_PROF, 0)

    def call(self, action: Callable[[], Any], patience: int = 1) -> Result:
        self._steps = MOST_STEPS_A_CALL * patience
        self._console.seek(0)
        self._console.truncate()
        previous = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            result = Result("returned", action())
        except BaseException as error:
            result = self._failure(error)
        finally:
            sys.settrace(previous)
        # The code may have caught the error that was meant to stop it.
        return result._replace(ending="endless", value=None) if self._steps < 0 else result

    def stuck(self) -> Result:
        """Where the main thread is now."""
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        return Result("endless", None, "", *next(self._ours(traceback.walk_stack(frame)), ("", 0)))

    def _sleep(self, seconds: object) -> None:
        """A pause for effect is not worth waiting for."""

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        return self._on_event if frame.f_code.co_filename in self.files else None

    def _on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        self._steps -= 1
        if self._steps < 0:
            raise _OutOfSteps
        return self._on_event

    def _ours(self, frames: Iterator[tuple[FrameType, int]]) -> Iterator[tuple[str, int]]:
        places = ((frame.f_code.co_filename, line) for frame, line in frames)
        return (place for place in places if place[0] in self.files)

    def _failure(self, error: BaseException) -> Result:
        places = list(self._ours(traceback.walk_tb(error.__traceback__))) or [("", 0)]
        if isinstance(error, RecursionError):
            # The call that repeats, not where the stack ran out.
            return Result("endless", None, "RecursionError", *mode(places))
        if isinstance(error, Unavailable):
            return Result("input", None, str(error), *places[-1])
        words = f"{type(error).__name__}: {error}"[:300]
        ending: Ending = "null" if _FOLLOWED_NULL.search(words) else "crashed"
        return Result("refused" if self._on_purpose(error) else ending, None, words, *places[-1])

    def _on_purpose(self, error: BaseException) -> bool:
        last = error.__traceback__
        assert last is not None
        while last.tb_next:
            last = last.tb_next
        code = last.tb_frame.f_code
        raised = dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
        # `raise "empty"` is a mistake of its own, which Python reports from the same place.
        mistaken = "must derive from BaseException" in str(error)
        return isinstance(error, SystemExit) or (
            raised and code.co_filename in self.files and not mistaken
        )
