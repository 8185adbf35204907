"""Builds films for a server, one at a time, with a second process when a queue forms.

Threads would share one core, and a class that opens 150 games at once needs two. A process
pool will not do: it starts its workers by running __main__, which in Streamlit is the page.
"""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from wardemo.languages import LANGUAGES
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View
from wardemo.player.film import Film

_START = "import sys; sys.path.append(sys.argv[1]); import wardemo.ui.builder as b; b.assist()"


class Builder:
    def __init__(self) -> None:
        self._places = threading.Semaphore(min(2, os.cpu_count() or 1))
        self._here = threading.Lock()
        self._helper: subprocess.Popen[bytes] | None = None

    def build(self, lesson: FilmedLesson, view: View = USUAL_VIEW) -> Film:
        with self._places:
            if not self._here.acquire(blocking=False):
                try:
                    return self._build_elsewhere(lesson, view)
                except (OSError, EOFError, pickle.UnpicklingError):
                    self.close()  # it is started afresh next time
                    self._here.acquire()
            try:
                return lesson.film(view)
            finally:
                self._here.release()

    def _build_elsewhere(self, lesson: FilmedLesson, view: View) -> Film:
        if self._helper is None:
            command = [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[2])]
            self._helper = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._helper.stdin and self._helper.stdout
        # A language goes by name: each process has one object for it, and code compares those.
        pickle.dump((lesson, view.language.name, view.screen), self._helper.stdin)
        self._helper.stdin.flush()
        film: Film = pickle.load(self._helper.stdout)
        return film

    def close(self) -> None:
        if self._helper is not None:
            self._helper.kill()
            with suppress(OSError):
                self._helper.communicate()
            self._helper = None


def assist() -> None:
    """The second process. It ends when the server does, because its input closes."""
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            lesson, language, screen = pickle.load(sys.stdin.buffer)
            pickle.dump(lesson.film(View(LANGUAGES[language], screen)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
