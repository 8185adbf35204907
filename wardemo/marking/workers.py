"""Shares the submissions among a process for each core, and outlasts any of them."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path

from wardemo.check.report import Options
from wardemo.marking.marks import Mark, mark_one
from wardemo.marking.submissions import Submission

# Every call has its own limit, in steps or CPU time. This is for what those cannot see.
MOST_MINUTES = 10
_SECONDS_TO_END = 5
# By path, so that a worker finds this very package, installed or not.
_START = "import sys; sys.path[:0] = sys.argv[1:]; import wardemo.marking.workers as w; w.serve()"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def mark_all(submissions: Sequence[Submission], options: Options) -> Generator[Mark, None, None]:
    """In the order in which they finish."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        workers = [_Worker(scratch) for _ in range(cores())]
        idle: queue.SimpleQueue[_Worker] = queue.SimpleQueue()
        for worker in workers:
            idle.put(worker)

        def mark(submission: Submission) -> Mark:
            worker = idle.get()
            try:
                return worker.mark(submission, options)
            finally:
                idle.put(worker)

        pool = ThreadPoolExecutor(len(workers))
        try:
            for done in as_completed([pool.submit(mark, each) for each in submissions]):
                yield done.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:
                worker.stop()
            pool.shutdown()


class _Worker:
    """A process that marks one submission after another. It is started again if it ends."""

    def __init__(self, scratch: str) -> None:
        self._scratch = scratch
        self._process: subprocess.Popen[bytes] | None = None

    def mark(self, submission: Submission, options: Options) -> Mark:
        process = self._process = self._process or self._start()
        assert process.stdin and process.stdout
        deadline = time.monotonic() + 60 * MOST_MINUTES
        timer = threading.Timer(60 * MOST_MINUTES, _end, [process])
        timer.start()
        try:
            pickle.dump((submission, options), process.stdin)
            process.stdin.flush()
            mark: Mark = pickle.load(process.stdout)
            return mark
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            late = f"It was still running after {MOST_MINUTES} minutes, and was stopped."
            ended = "It ended the process that was checking it."
            why = late if time.monotonic() >= deadline else ended
            self.stop()
            return Mark(submission.name, "unusable", why)
        finally:
            timer.cancel()

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            _end(process)
            with suppress(OSError), process:  # which closes its pipes
                pass

    def _start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[2])],
            env=os.environ | {"TMPDIR": self._scratch},  # so that a killed one leaves nothing
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )


def _end(worker: subprocess.Popen[bytes]) -> None:
    """Gives it time to end the processes that it has started."""
    assert worker.stdin
    with suppress(OSError, subprocess.TimeoutExpired):
        worker.stdin.close()
        worker.wait(_SECONDS_TO_END)
    worker.kill()


def serve() -> None:
    """A worker's life. It ends as soon as its input does, even in mid-check."""
    jobs: queue.SimpleQueue[tuple[Submission, Options]] = queue.SimpleQueue()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        finally:
            os.kill(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=listen, daemon=True).start()
    while True:
        submission, options = jobs.get()
        try:
            mark = mark_one(submission, options)
        except Exception as error:
            why = f"wardemo itself failed on it, so mark it by hand: {error!r}"
            mark = Mark(submission.name, "unusable", why)
        pickle.dump(mark, answers)
        answers.flush()
