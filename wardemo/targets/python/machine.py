"""Makes the calls of a run on someone's loaded code, for snapshots or for a recording."""

import inspect
import random
import traceback
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from wardemo.check.target import (
    MOST_CELLS,
    Argument,
    At,
    Chance,
    Class,
    Method,
    Outcome,
    Recorded,
    Request,
    Run,
)
from wardemo.targets.python.editing import edited
from wardemo.targets.python.guard import Guard, Result, Unavailable
from wardemo.targets.python.loading import Program
from wardemo.targets.python.members import Members, function_of
from wardemo.targets.python.snapshots import Snapshots, follow, parts
from wardemo.trace import StepLimitError, record, traced


class Machine:
    def __init__(self, guard: Guard, files: list[Path], root: Path) -> None:
        self._guard, self._files, self._root = guard, files, root
        self._loading = True

    def load(self) -> tuple[list[Class], list[str]]:
        random.seed()
        self._loading = True
        self._program = Program(self._guard, self._files, self._root)
        self._members = Members(self._program.modules)
        # It would run at no set time, and outside the limits on a call.
        for owner in self._members.owners.values():
            if "__del__" in vars(owner):
                owner.__del__ = lambda _: None
        self._loading = False
        return self._members.classes, self._program.notes

    def stuck(self) -> list[Outcome] | str:
        """The last answer, when a call can be neither finished nor stopped."""
        result = self._guard.stuck()
        if self._loading and not result.line:
            return "It takes too long to parse."
        if self._loading:
            return f"Run from the top, it never gets past line {result.line}."
        return [*self._outcomes, self._outcome(result, [])]

    def run(self, run: Run) -> list[Outcome]:
        self._begin(run)
        if run.edit is None:
            return self._calls(run)
        members = (each for owner in self._members.owners.values() for each in vars(owner).values())
        with edited(filter(inspect.isfunction, map(function_of, members)), run.edit) as is_made:
            failed = Result("crashed", error="SyntaxError: the edit does not compile")
            return self._calls(run) if is_made else [self._outcome(failed, [])]

    def _calls(self, run: Run) -> list[Outcome]:
        for number, request in enumerate(run.requests):
            given: list[object] = []
            with self._guard.timed(run.patience):
                result = self._guard.call(partial(self._perform, request, given), run.patience)
            self._results.append(result.value)
            self._held += given
            over = result.ending == "endless" or (number == 0 and result.ending != "returned")
            if over or number >= run.skip:
                self._outcomes.append(self._outcome(result, given))
            if over:
                break
        return self._outcomes

    def record(self, run: Run, most_steps: int) -> Recorded:
        self.run(run._replace(requests=run.requests[: run.skip]))
        requests = run.requests[run.skip :]
        self._instrument(requests)
        starts = []
        with self._guard.timed(10), record(max_steps=most_steps * len(requests)) as recording:
            subject = recording.ref(self._results[0]) if self._results else None
            with suppress(StepLimitError):
                for request in requests:
                    starts.append(len(recording.trace.steps))
                    self._results.append(self._attempt(request))
                    # A generator runs without steps, and no line stores a result.
                    is_unseen = request.into or len(recording.trace.steps) == starts[-1]
                    if is_unseen and self._function(request):
                        recording.still(self._function(request))
        return Recorded(recording.trace, subject, starts)

    def _begin(self, run: Run) -> None:
        if run.fresh:
            self.load()
        self._program.reset()
        self._snapshots = Snapshots()
        self._results: list[object] = []
        self._held: list[object] = []
        self._items: dict[object, object] = {}
        self._outcomes: list[Outcome] = []

    def _outcome(self, result: Result, given: list[object]) -> Outcome:
        value = self._snapshots.value
        return Outcome(
            result.ending,
            value(result.value),
            *self._snapshots.take([*self._results, *self._held]),
            value(self._results[0]) if self._results else None,
            tuple(map(value, given)),
            result.error,
            result.file,
            result.line,
            self._guard.printed,
        )

    def _attempt(self, request: Request) -> object:
        try:
            return self._perform(request, [])
        except StepLimitError:
            raise
        except BaseException:
            return None  # the trace has the error

    def _perform(self, request: Request, given: list[object]) -> object:
        for argument in request.arguments:
            first = request.arguments.index(argument) if type(argument) is Request else len(given)
            given.append(given[first] if first < len(given) else self._argument(argument))
        self._guard.offer(request.typed)
        method, owner = request.method, self._members.owners[request.method.key]
        if method.kind == "constructor":
            made = _made(owner, method, given)
            for name, value in request.fields:
                setattr(made, name, held := self._argument(value))
                if request.back and isinstance(held, owner):
                    setattr(held, request.back, made)
            return made
        member = getattr(
            owner if method.kind == "static" else self._argument(request.on), method.name
        )
        given = method.with_its_choice(given, lambda value: value)
        result = member if method.kind == "property" else _call(member, member, method, given)
        if request.into:
            setattr(self._results[0], request.into, result)
        if request.drain and hasattr(result, "__next__"):
            return list(islice(_drained(result), MOST_CELLS))
        return result

    def _argument(self, argument: Argument) -> object:
        if isinstance(argument, At):
            return follow(self._results[argument.call], argument.path)
        if isinstance(argument, Chance):
            return random.Random(argument.seed)
        if isinstance(argument, Request) and argument.label is not None:
            if argument.label not in self._items:
                item = self._items[argument.label] = self._perform(argument, [])
                self._snapshots.labels[id(item)] = argument.label
            return self._items[argument.label]
        if isinstance(argument, Request):
            return self._perform(argument, [])
        return list(map(self._argument, argument)) if isinstance(argument, list) else argument

    def _function(self, request: Request) -> Any:
        method = request.method
        name = "__init__" if method.kind == "constructor" else method.name
        return function_of(inspect.getattr_static(self._members.owners[method.key], name, None))

    def _instrument(self, requests: Any) -> None:
        """Apply `traced` from outside. An item stays whole, and is shown by its label."""
        items = {self._members.owners[item.method.key] for item in _items(requests)}
        for kind in items:
            kind.__repr__ = lambda item: str(self._snapshots.labels.get(id(item), "a card"))
        for function in filter(None, map(self._function, requests)):
            traced(function)
        for owner in self._members.owners.values():
            if function := function_of(vars(owner).get("__next__")):
                traced(function)
            if not isinstance(owner, type):
                for function in filter(None, map(function_of, vars(owner).values())):
                    if function.__code__.co_filename in self._guard.files:
                        traced(function, operations=False)
            elif owner not in items and not issubclass(owner, BaseException):
                with suppress(TypeError, AttributeError):  # an Enum cannot be changed
                    traced(owner)


def _made(kind: Any, method: Method, given: list[object]) -> object:
    """A constructor that has set its fields, and goes on to run a menu, has done its job."""
    try:
        return _call(kind, kind.__init__, method, given)
    except Unavailable as stop:
        frames = (frame for frame, _ in traceback.walk_tb(stop.__traceback__))
        values = (value for frame in frames for value in frame.f_locals.values())
        made = next((value for value in values if type(value) is kind), None)
        if made is None or not method.writes or not method.writes <= set(parts(made)):
            raise
        return made


def _call(member: Any, function: Any, method: Method, given: list[object]) -> Any:
    """Keyword-only parameters get theirs by name."""
    code = getattr(function, "__code__", None)
    if not code or not code.co_kwonlyargcount:
        return member(*given)
    keywords = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    named = {p.name: value for p, value in zip(method.parameters, given, strict=False)}
    return member(
        *(value for name, value in named.items() if name not in keywords),
        **{name: value for name, value in named.items() if name in keywords},
    )


def _drained(iterator: Any) -> Iterator[object]:
    """An __iter__ may return an object that has __next__ alone."""
    with suppress(StopIteration):
        while True:
            yield next(iterator)


def _items(arguments: Any) -> Iterator[Request]:
    for argument in arguments:
        if isinstance(argument, Request):
            inside = (*argument.arguments, *dict(argument.fields).values())
            yield from _items(inside) if argument.label is None else [argument]
