"""The JVM as a target: sends runs to Driver.java, and reads what became of them."""

import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from wardemo.check.report import UnusableError
from wardemo.check.target import (
    ITERATORS_REMOVE,
    MOST_CELLS,
    MOST_OBJECTS,
    Argument,
    At,
    Chance,
    Edit,
    Ending,
    Outcome,
    Recorded,
    Request,
    Run,
)
from wardemo.languages import JAVA
from wardemo.targets.java.building import Build, Program
from wardemo.targets.java.classes import read_classes
from wardemo.targets.java.editing import with_edits
from wardemo.targets.java.jdk import Process, Started, harness, start_java
from wardemo.targets.java.tracing import read_recording
from wardemo.trace import Heap, Ref, Trace

_STUCK = 86  # as in Driver.java
_EVENTS_A_STEP = 6  # accessors and constructors have events, and no steps
_SETTINGS = (
    *("-ea", "-Xmx256m", "-Xss512k", "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true"),
    *(f"-Dwardemo.cells={MOST_CELLS}", f"-Dwardemo.objects={MOST_OBJECTS}"),
)
_decode = json.JSONDecoder(object_hook=lambda o: Ref(o["@"]) if "@" in o else o).decode


class _Version(NamedTuple):
    """The number of a program, and of the edit in it that is on, or 0."""

    program: int
    edit: int


@contextmanager
def open_java(files: Sequence[Path], root: Path) -> Iterator["JavaTarget"]:
    """Nothing is written beside the files, and no JVM outlives the block."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        ours = harness(folder)
        with closing(JavaTarget(Build(files, root, folder, ours), ours, folder)) as target:
            yield target


class JavaTarget:
    language = JAVA

    def __init__(self, build: Build, ours: Path, folder: Path) -> None:
        self.notes, self._programs = build.notes, build.programs
        self._harness, self._folder = ours, folder
        self._edits: dict[Edit, _Version] = {}
        self._running = ExitStack()
        self._driver = self._running.enter_context(self._start())
        described = next(_ask(self._driver, ["describe"]))
        if len(described) < len(self._programs):
            self.close()
            why = "Its classes compiled, but the JVM could not load them."
            packages = (each.package for program in self._programs for each in program.sources)
            if any(f"{name}.".startswith("java.") for name in packages):
                why += " A package's name must not start with java."
            raise UnusableError(why)
        self.classes = [
            found
            for number, program in enumerate(self._programs)
            for found in read_classes(described[number], program, number)
        ]

    def close(self) -> None:
        self._running.close()

    def run(self, runs: Sequence[Run]) -> list[list[Outcome]]:
        if new := [run for run in runs if run.edit and run.edit not in self._edits]:
            self._compile_edits(new)
        able = [run.edit is None or bool(self._edits[run.edit].edit) for run in runs]
        results = iter(self._run(list(compress(runs, able))))
        failed = Outcome("crashed", None, Heap(Trace()), {}, None, error="it does not compile")
        return [next(results) if is_able else [failed] for is_able in able]

    def record(self, runs: Sequence[Run], most_steps: int) -> list[Recorded]:
        recorded: list[Recorded] = []
        while len(recorded) < len(runs):
            left = runs[len(recorded) :]
            for run, events in zip(left, self._debug(left, most_steps), strict=False):
                recorded.append(read_recording(events, self._programs[_program(run)], most_steps))
        return recorded

    def _run(self, runs: Sequence[Run]) -> list[list[Outcome]]:
        results: list[list[Outcome]] = []
        while len(results) < len(runs):
            left = runs[len(results) :]
            for run, replies in zip(left, _ask(self._driver, self._order(left)), strict=False):
                program = self._programs[self._version(run).program]
                results.append([_outcome(reply, program) for reply in replies])
            if self._driver.returncode is not None:
                results[-1].append(_lost(self._driver.returncode, results[-1]))
                self.close()
                self._driver = self._running.enter_context(self._start())
        return results

    def _compile_edits(self, runs: Sequence[Run]) -> None:
        """Into a program of their own. Runs that are asked for together are of one class."""
        edits, number = list(dict.fromkeys(r.edit for r in runs if r.edit)), len(self._programs)
        plain, folder = self._programs[_program(runs[0])], self._folder / f"edits{number}"
        program, made = with_edits(plain, edits, folder, self._harness)
        self._edits |= {edit: _Version(number, made.get(edit, 0)) for edit in edits}
        self._programs.append(program)
        next(_ask(self._driver, ["add", str(program.folder)]))

    def _version(self, run: Run) -> _Version:
        return self._edits[run.edit] if run.edit else _Version(_program(run), 0)

    def _order(self, runs: Sequence[Run]) -> list[Any]:
        each = (
            [self._version(run), [*map(_request, run.requests)], run.skip, run.fresh, run.patience]
            for run in runs
        )
        return ["run", list(each)]

    def _start(self, *settings: str) -> Started:
        folders = [str(program.folder) for program in self._programs]
        arguments = [*_SETTINGS, *settings, "wardemo.Driver", *folders]
        return start_java(self._harness, self._folder, *arguments)

    def _debug(self, runs: Sequence[Run], most_steps: int) -> list[list[list[Any]]]:
        """The events of each run, up to the one that ends the JVM, if any does."""
        most = str(most_steps * _EVENTS_A_STEP)
        debugger = start_java(self._harness, self._folder, "wardemo.Recorder", most)
        with ThreadPoolExecutor(1) as reader, debugger as recorder:
            assert recorder.stdout
            if port := recorder.stdout.readline().strip():
                lines = reader.submit(recorder.stdout.readlines)
                agent = f"-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:{port}"
                with self._start(agent) as driver:
                    driver.communicate(_line(self._order(runs)))
            events: list[list[list[Any]]] = []
            for event in map(_decode, lines.result() if port else ()):
                events += [[]] * (event[0] == "run")
                events[-1].append(event)
        if not events:
            raise UnusableError("The JDK's debugger could not start, so no run can be recorded.")
        return events


def _ask(driver: Process, request: list[Any]) -> Iterator[list[Any]]:
    """Each run's replies. If the JVM ends, the last has too few, and `returncode` is set."""
    assert driver.stdin and driver.stdout
    replies: list[Any] = []
    try:
        driver.stdin.write(_line(request))
        driver.stdin.flush()
        for line in driver.stdout:
            if line == "\n":
                yield replies
                replies = []
            else:
                replies.append(_decode(line))
    except (OSError, ValueError):  # the pipe is closed, or their code has written on it
        driver.kill()
    driver.wait()
    yield replies


def _line(request: list[Any]) -> str:
    return json.dumps(request, separators=(",", ":")) + "\n"


def _program(run: Run) -> int:
    return int(run.requests[0].method.key.split()[0])


def _request(request: Request) -> list[Any]:
    _, owner, number = request.method.key.split()
    arguments = list(map(_argument, request.arguments))
    removed = arguments.pop() if request.method.name == ITERATORS_REMOVE else None
    return [
        owner,
        int(number),
        arguments,
        _argument(request.on),
        request.label,
        request.drain,
        request.typed,
        {name: _argument(value) for name, value in request.fields},
        request.into,
        request.back,
        removed,
    ]


def _argument(argument: Argument) -> Any:
    if isinstance(argument, Request):
        return {"make": _request(argument)}
    if isinstance(argument, Chance):
        return {"seed": argument.seed}
    if isinstance(argument, At):
        return {"at": argument.call, "path": argument.path}
    return list(map(_argument, argument)) if isinstance(argument, list) else argument


def _outcome(reply: list[Any], program: Program) -> Outcome:
    value, objects, subject, arguments, printed, failure = reply
    heap = Heap(Trace(initial={ref: fields for ref, _, fields in objects}))
    classes = {ref: name for ref, name, _ in objects}
    outcome = Outcome("returned", value, heap, classes, subject, tuple(arguments), printed=printed)
    if failure is None:
        return outcome
    ending, error, owner, file_name, line = failure
    source, name = program.source(owner.rpartition(".")[0], file_name), error.partition(":")[0]
    if ending is None:
        accident = "null" if name == "NullPointerException" else "crashed"
        ending = "refused" if source and source.throws(name, line) else accident
    file, line = source.origins.get(line, (source.path, line)) if source else ("", line)
    for package in sorted({each.package for each in program.sources} - {""}, key=len, reverse=True):
        error = re.sub(rf"(?<=[\"( ]){re.escape(package)}\.(?=[A-Z])", "", error)
    return outcome._replace(ending=ending, error=error, file=str(file), line=line)


def _lost(status: int, before: list[Outcome]) -> Outcome:
    """For the call during which the JVM ended."""
    ending: Ending = "endless" if status == _STUCK else "crashed"
    error = "it never finished" if status == _STUCK else "an error that ended the JVM"
    last = before[-1] if before else Outcome(ending, None, Heap(Trace()), {}, None)
    return Outcome(ending, None, last.heap, last.classes, last.subject, error=error)
