"""Runs beside the real code and cuts what it does into steps and operations."""

from __future__ import annotations

import dis
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from wardemo.languages import PYTHON, Function
from wardemo.languages.python import read_code
from wardemo.trace.events import (
    Call,
    Operation,
    Ref,
    Step,
    StepKind,
    Trace,
    Value,
    Variables,
)
from wardemo.trace.instrument import STEPPED, listener
from wardemo.trace.journal import Journal
from wardemo.trace.objects import PLAIN, Objects

_RETURNS = {code for name, code in dis.opmap.items() if name in ("RETURN_VALUE", "RETURN_CONST")}
# Calls that the recorder itself may need below a traced one.
_HEADROOM = 12


class StepLimitError(BaseException):
    """The recording ran out of steps. Not an Exception, so traced code cannot swallow it."""


@contextmanager
def record(*, max_steps: int | None = None) -> Iterator[Recording]:
    """Record what traced code does on this thread, inside the `with` block."""
    if listener.ear is not None:
        raise RuntimeError("This thread is already recording; recordings cannot be nested.")
    recording = Recording(max_steps)
    previous = sys.gettrace()
    listener.ear = recording._journal
    sys.settrace(recording._on_call)
    try:
        yield recording
    finally:
        sys.settrace(previous)
        listener.ear = None
        recording._close()


@dataclass(slots=True)
class _Running:
    """A traced call that has not returned yet."""

    call: Call
    frame: FrameType
    variables: Variables
    line: int | None = None
    error: str | None = None  # the last that it met, caught or not


class _Restart:
    """Python drops a tracer that raises, and then the frame's own. This one brings it back."""

    def __init__(self, tracer: Callable[..., Any]) -> None:
        self._tracer = tracer

    def __del__(self) -> None:
        sys.settrace(self._tracer)


def _descend(depth: int) -> None:
    if depth:
        _descend(depth - 1)


class Recording:
    """A recording in progress. `trace` is complete once the `with` block ends."""

    def __init__(self, max_steps: int | None = None) -> None:
        self._objects = Objects()
        self.trace = Trace(classes=self._objects.classes, initial=self._objects.first_seen)
        self._max_steps = sys.maxsize if max_steps is None else max_steps
        self._journal = Journal(self.trace, self._objects)
        self._marked: dict[int, list[int]] = {}
        self._running: list[_Running] = []
        self._operation: tuple[Call, int] | None = None

    def ref(self, target: object) -> Ref:
        """The Ref that stands for a traced object in this trace."""
        return self._objects.ref(target)

    def mark(self, name: str, *functions: Callable[..., object]) -> None:
        """From now on, list in `trace.marks[name]` each step that calls one of these."""
        for function in functions:
            self._marked[id(function.__code__)] = self.trace.marks.setdefault(name, [])

    def still(self, method: Callable[..., object]) -> int:
        """Add a step at which no line runs, with `method` in the code pane. Gives its index."""
        function = _function(id(method.__code__), method.__code__)
        call = Call(function, method.__qualname__, {}, None, {})
        self._add(Step("done", call, 0, self._journal.take(), {}))
        return len(self.trace.steps) - 1

    @contextmanager
    def unseen(self, *roots: object) -> Iterator[None]:
        """Run a block with no steps. The next step has its net effect on `roots`, as writes."""
        sys.settrace(None)
        listener.ear = None
        try:
            yield
        finally:
            self._journal.catch_up(roots)
            listener.ear = self._journal
            sys.settrace(self._on_call)

    def save(self, path: str | Path) -> None:
        """Write the recording as an offline page. A file that is not a page is left alone."""
        _pages().save_page(self.trace, Path(path))

    def _repr_html_(self) -> str:
        """Jupyter shows the recording in its player."""
        return str(_pages().notebook_html(self.trace))

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_globals.get("__package__") == __package__:
            return None
        try:
            _descend(_HEADROOM)
        except RecursionError:
            # Endless recursion must fail here, a little early, while there is room to recover.
            frame.f_trace = _Restart(self._on_call)  # type: ignore[assignment]
            raise
        entry = STEPPED.get(id(frame.f_code))
        if entry is None:
            return None
        code, is_operation = entry
        function = _function(id(code), code)
        variables = self._objects.values(frame.f_locals)
        arguments = {name: variables.get(name) for name in code.co_varnames[: code.co_argcount]}
        owner = arguments.get(PYTHON.receiver)
        title = function.name
        if isinstance(owner, Ref):
            title = f"{self.trace.classes[owner]}.{title}"
        if self._running:
            caller = self._running[-1]
            outer = self._objects.values(caller.frame.f_locals)
            call = Call(function, title, arguments, caller.call, outer)
        else:
            call = Call(function, title, arguments, None, {})
        if is_operation and self._operation is None:
            self._operation = (call, len(self.trace.steps))
        if id(code) in self._marked:
            self._marked[id(code)].append(len(self.trace.steps))
        self._running.append(_Running(call, frame, variables))
        self._add(Step("call", call, function.first_line, self._journal.take(), variables))
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        running = self._running[-1]
        if event == "line":
            # A line is known to have run only when the next one starts.
            if running.line is not None:
                self._ran("line", running, running.line)
            running.line = frame.f_lineno
        elif event == "return":
            self._on_return(running, self._objects.value(argument))
        elif event == "exception":
            running.error = f"{argument[0].__name__}: {argument[1]}"
            # StopIteration is also how a loop ends.
            if not issubclass(argument[0], StopIteration):
                running.line = None
                self._ran("raise", running, frame.f_lineno, running.error)
        return self._on_event

    def _on_return(self, running: _Running, result: Value) -> None:
        call, frame = running.call, running.frame
        # An error that leaves through `finally` or `with` runs more lines on its way out.
        failed = running.error and frame.f_code.co_code[frame.f_lasti] not in _RETURNS
        if running.line is not None:
            self._ran("line" if failed else "return", running, running.line, result)
        self._running.pop()
        if self._operation is not None and self._operation[0] is call:
            first, self._operation = self._operation[1], None
            last = len(self.trace.steps)
            error = running.error if failed else None
            self.trace.operations.append(Operation(call, first, last, result, error))
            if not self._running:
                self._add(Step("done", call, frame.f_lineno, self._journal.take(), {}, result))

    def _ran(self, kind: StepKind, running: _Running, line: int, value: Value = None) -> None:
        before, now, assigned = running.variables, {}, []
        for name, held in running.frame.f_locals.items():
            if type(held) not in PLAIN:
                held = self._objects.refs.get(id(held)) or self._objects.value(held)
            now[name] = held
            if name not in before or before[name] != held:
                assigned.append(name)
        running.variables = now
        self._add(Step(kind, running.call, line, self._journal.take(), now, value, assigned))

    def _add(self, step: Step) -> None:
        self.trace.steps.append(step)
        if len(self.trace.steps) > self._max_steps:
            raise StepLimitError(f"still running after {self._max_steps:,} steps")

    def _close(self) -> None:
        self.trace.trailing = self._journal.take()
        if self._operation is not None:
            call, first = self._operation
            last = len(self.trace.steps) - 1
            self.trace.operations.append(Operation(call, first, last, None, "it never finished"))
        self._running.clear()


def _pages() -> ModuleType:
    """Imported on demand: drawing needs Graphviz, and recording needs nothing but Python."""
    return import_module("wardemo.check.films.recordings")


@cache
def _function(code_id: int, code: CodeType) -> Function:
    """The id is in the key because equal code may stand in two files."""
    return read_code(code)
