"""The child process: sets its limits, loads the code, and answers until its parent goes."""

import os
import pickle
import queue
import signal
import sys
import threading
from contextlib import suppress
from time import process_time, sleep  # before the guard replaces sleep
from typing import Any, BinaryIO, NoReturn

from wardemo.check.report import UnusableError
from wardemo.targets.python.guard import Guard
from wardemo.targets.python.machine import Machine

MOST_BYTES = 1 << 30
_TICK = 0.1
_MOST_IDLE_TICKS = 30


def main() -> None:
    # The code's own reads and writes must stay off the pipes.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    _limit_memory()
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    guard = Guard()
    machine = Machine(guard, *pickle.load(questions))

    def reply(answer: object, alive: bool = True) -> None:
        answers.write(pickle.dumps((answer, alive)))
        answers.flush()

    def watch() -> None:
        _wait_until_stuck(guard)
        reply(machine.stuck(), alive=False)
        _end()

    threading.Thread(target=_listen, args=(questions, inbox), daemon=True).start()
    threading.Thread(target=watch, daemon=True).start()
    try:
        reply(machine.load())
        while True:
            runs, most_steps = inbox.get()
            for run in runs:
                reply(machine.run(run) if most_steps is None else machine.record(run, most_steps))
    except UnusableError as error:
        reply(str(error), alive=False)
    finally:
        _end()


def _listen(questions: BinaryIO, inbox: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            inbox.put(pickle.load(questions))
    finally:
        _end()


def _wait_until_stuck(guard: Guard) -> None:
    """For what steps cannot stop: a loop that catches everything, or a wait that never ends.

    Idleness is counted in this thread's own turns, so a busy machine does not add to it.
    """
    idle, used = 0, process_time()
    while process_time() < guard.deadline and idle < _MOST_IDLE_TICKS:
        deadline = guard.deadline
        sleep(_TICK)
        before, used = used, process_time()
        waiting = guard.deadline == deadline < float("inf") and used - before < _TICK / 100
        idle = idle + 1 if waiting else 0


def _end() -> NoReturn:
    """The code may have left threads and processes running."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)  # this process leads a group of its own
    os._exit(0)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
