"""Cuts the debugger's events into the steps of an ordinary trace.

The debugger stops before a line runs, and a step comes after it. Constructors, getters and
setters get no steps of their own: what they write belongs to the line that called them.
"""

from dataclasses import dataclass
from typing import Any

from wardemo.check.target import Recorded
from wardemo.languages import JAVA
from wardemo.languages.java import Method
from wardemo.targets.java.building import Program
from wardemo.trace import Call, Operation, Ref, Step, Trace, Value, Variables, Write
from wardemo.trace.events import StepKind

_UNFINISHED = "it never finished"
_DESCRIBING = {"toString", "equals", "hashCode", "compareTo"}


@dataclass
class _Frame:
    """A call that has not returned. Only one that is stepped has a `call`."""

    depth: int
    method: Method | None
    call: Call | None
    making: Value  # the object, if this is its constructor
    variables: Variables
    line: int = 0


def read_recording(events: list[list[Any]], program: Program, most_steps: int) -> Recorded:
    cutter = _Cutter(program)
    for kind, *details in events:
        if kind == "cut" or (cutter.frames and cutter.steps_taken > most_steps):
            break
        getattr(cutter, f"on_{kind}")(*details)
    cutter.close()
    return Recorded(cutter.trace, cutter.subject, cutter.starts)


class _Cutter:
    """Has a method for each event that Recorder.java prints."""

    def __init__(self, program: Program) -> None:
        self.trace, self._program = Trace(language=JAVA), program
        self.subject: Value = None
        self.starts: list[int] = []
        self.frames: list[_Frame] = []
        self._fields: dict[Ref, Variables] = {}
        self._written: set[tuple[Ref, str]] = set()
        self._writes: list[Write] = []
        self._outermost: Call | None = None
        self._result: Value = None
        self._error, self._caught, self._ended = "", False, 0

    @property
    def steps_taken(self) -> int:
        return len(self.trace.steps) - self.starts[-1]

    def on_run(self) -> None:
        pass

    def on_subject(self, subject: Value) -> None:
        self.subject = subject

    def on_old(self, ref: Ref, name: str, fields: Variables) -> None:
        self.trace.classes[ref], self.trace.initial[ref] = name, fields
        self._fields[ref] = dict(fields)

    def on_array(self, ref: Ref, cells: list[Value]) -> None:
        filled = {str(index): cell for index, cell in enumerate(cells) if cell is not None}
        self.on_old(ref, "Array", {"length": len(cells), **filled})

    def on_new(self, ref: Ref, name: str, defaults: Variables) -> None:
        self.trace.classes[ref], self._fields[ref] = name, defaults
        self.trace.made[ref] = len(self.trace.steps)
        if self.subject is None and not self.frames:  # it is the structure, whose ends start null
            self.trace.initial[ref] = dict(defaults)

    def on_write(self, target: Ref, field: str, new: Value) -> None:
        fields = self._fields[target]
        making = any(frame.making == target for frame in self.frames)
        first = making and (target, field) not in self._written
        self._written.add((target, field))
        self._writes.append(Write(target, field, None if first else fields.get(field), new, first))
        fields[field] = new

    def on_store(self, field: str, value: Value) -> None:
        """No watchpoint sees what the harness itself sets."""
        assert isinstance(self.subject, Ref)
        if self.starts:
            self.on_write(self.subject, field, value)
        else:
            self.trace.initial[self.subject][field] = self._fields[self.subject][field] = value

    def on_begin(self, _: None) -> None:
        self.starts.append(len(self.trace.steps))

    def on_enter(self, depth: int, file: str, name: str, line: int, variables: Variables) -> None:
        self._unwind(depth - 1)
        method, callers = self._find(file, name, line), self._stepped()
        receiver, making = variables.get(JAVA.receiver), name == "<init>"
        frame = _Frame(depth, method, None, receiver if making else None, variables)
        quiet = making or name in _DESCRIBING or (method and method.is_accessor)
        if method and not (quiet and self.frames):
            owner = self.trace.classes[receiver] if isinstance(receiver, Ref) else method.owner
            caller, outer = (callers[-1].call, callers[-1].variables) if callers else (None, {})
            title = f"{owner}.{method.function.name}"
            frame.call = Call(method.function, title, dict(variables), caller, outer)
            frame.line = method.continued.get(line, line)
            self._outermost = self._outermost or frame.call
            self._add("call", frame.call, method.function.first_line, variables)
        self.frames.append(frame)

    def on_line(self, depth: int, file: str, name: str, line: int, variables: Variables) -> None:
        self._unwind(depth)
        frame = self.frames[-1] if self.frames else None
        if frame and frame.method and frame.call and frame.depth == depth:
            line = frame.method.continued.get(line, line)
            if line != frame.line:
                self._ran("line", frame, variables)
                frame.line = line

    def on_turn(self, depth: int, variables: Variables) -> None:
        """A loop on one line has no other line to show that it has gone round."""
        frame = self.frames[-1] if self.frames else None
        if frame and frame.call and frame.depth == depth:
            meaning = frame.call.function.meaning(frame.line)
            changed = self._writes or variables != frame.variables
            if meaning.kind == "loop" and not meaning.body and changed:
                self._ran("line", frame, variables)

    def on_exit(self, depth: int, variables: Variables, result: Value) -> None:
        self._unwind(depth)
        if self.frames and self.frames[-1].depth == depth:
            frame = self.frames.pop()
            self._result = frame.making or result
            self._ran("return", frame, variables, result)

    def on_throw(self, error: str, caught: bool) -> None:
        if not error.startswith("InvocationTargetException"):  # which only wraps it, for Run.java
            self._error, self._caught = error, caught

    def on_end(self, error: str | None) -> None:
        self._error = error or ""
        self._ended += 1
        # A call whose arguments could not be made never began.
        self.starts += [len(self.trace.steps)] * (self._ended - len(self.starts))
        self._unwind(0)
        self._finish(None if error else self._result, error)

    def close(self) -> None:
        if running := self._stepped():
            self._ran("line", running[-1], running[-1].variables)
        self._finish(None, _UNFINISHED)
        self.trace.trailing = tuple(self._writes)

    def _finish(self, result: Value, error: str | None) -> None:
        call, self._outermost, steps = self._outermost, None, self.trace.steps
        if call:
            self.trace.operations.append(
                Operation(call, self.starts[-1], len(steps), result, error)
            )
            line = next(step.line for step in reversed(steps) if step.call is call)
            self._add("done", call, line, {}, result)

    def _unwind(self, depth: int) -> None:
        """An error leaves a call with no event, so the next event is shallower."""
        while self.frames and self.frames[-1].depth > depth:
            frame = self.frames.pop()
            self._ran("raise", frame, frame.variables, self._error)
        if self._caught and self.frames:
            self._ran("raise", self.frames[-1], self.frames[-1].variables, self._error)
            self.frames[-1].line = 0
        self._caught = False

    def _ran(self, kind: StepKind, frame: _Frame, now: Variables, value: Value = None) -> None:
        if frame.call is None or not frame.line:
            return
        before, function = frame.variables, frame.call.function
        assigned = [name for name in now if name not in before or before[name] != now[name]]
        # javac also stops at braces, and at `else` and `try`.
        if kind != "line" or frame.line in function.meanings or self._writes or assigned:
            line = frame.line if frame.line in function.lines else function.first_line
            self._add(kind, frame.call, line, now, value, assigned)
        frame.variables = now

    def _add(self, kind: StepKind, call: Call, line: int, variables: Variables, *rest: Any) -> None:
        self.trace.steps.append(Step(kind, call, line, tuple(self._writes), variables, *rest))
        self._writes = []

    def _stepped(self) -> list[_Frame]:
        return [frame for frame in self.frames if frame.call]

    def _find(self, file: str, name: str, line: int) -> Method | None:
        *package, file_name = file.replace("\\", "/").split("/")
        source = self._program.source(".".join(package), file_name)
        found = (
            each
            for each in reversed(source.methods if source else [])
            if name == ("<init>" if each.is_constructor else each.function.name)
        )
        return next((each for each in found if line in each.function.lines), None)
