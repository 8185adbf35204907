"""What a recording holds. All of it is plain data: no live object survives in a trace."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from wardemo.languages import PYTHON, Function, Language, Line, Place


class Ref(NamedTuple):
    """Stands for one traced object, such as a node or a stack."""

    id: int


# Anything else, a card for instance, is kept as its repr.
Value: TypeAlias = Ref | str | int | float | bool | None
Variables: TypeAlias = dict[str, Value]
StepKind: TypeAlias = Literal["call", "line", "return", "raise", "done"]


class Write(NamedTuple):
    """`target.field = new`. `first` is true where the field had no value before."""

    target: Ref
    field: str
    old: Value
    new: Value
    first: bool


class Deletion(Write):
    """`del target.field`. Its `new` is None."""


@dataclass(frozen=True, eq=False, slots=True)
class Call:
    """One call of a traced function. `outer` holds the caller's variables at that moment."""

    function: Function
    title: str
    arguments: Variables
    caller: Call | None
    outer: Variables

    def stack(self) -> Iterator[Call]:
        """This call, then its caller, and so on outwards."""
        call: Call | None = self
        while call is not None:
            yield call
            call = call.caller


class Step(NamedTuple):
    """A line that has just run, what it wrote, and the variables after it.

    `kind` is "call" on entering a function, "line" after a line, "return" after a function's
    last line (`value` is the result), "raise" where a line failed (`value` is the error), and
    "done" where no line ran, as when an operation has gone back to a caller that is not traced.
    """

    kind: StepKind
    call: Call
    line: int
    writes: tuple[Write, ...]
    variables: Variables
    value: Value = None
    # The variables that this line gave a new value.
    assigned: Sequence[str] = ()
    # The statement that ran, where a line may hold several. If it tests, `value` is its outcome.
    part: Line | None = None

    @property
    def text(self) -> str:
        """The line's source, without its indent."""
        return self.place.text

    @property
    def place(self) -> Place:
        return Place(self.call.function, self.line)

    @property
    def meaning(self) -> Line:
        return self.part or self.call.function.meaning(self.line)


class Operation(NamedTuple):
    """An outermost call on a structure. Step `last` is the first one after it has returned."""

    call: Call
    first: int
    last: int
    result: Value
    error: str | None

    @property
    def name(self) -> str:
        return self.call.function.name

    @property
    def subject(self) -> Value:
        """The object whose method was called."""
        return next(iter(self.call.arguments.values()), None)


@dataclass
class Trace:
    """A whole recording. `initial` has the fields of objects that are older than it."""

    steps: list[Step] = field(default_factory=list)
    operations: list[Operation] = field(default_factory=list)
    classes: dict[Ref, str] = field(default_factory=dict)
    initial: dict[Ref, Variables] = field(default_factory=dict)
    # Written by untraced code after the last step.
    trailing: tuple[Write, ...] = ()
    language: Language = PYTHON
    # The step at which each new object was made.
    made: dict[Ref, int] = field(default_factory=dict)
    # The steps that were marked with each name, in order.
    marks: dict[str, list[int]] = field(default_factory=dict)

    def operations_at(self, mark: str) -> list[Operation]:
        steps = set(self.marks.get(mark, ()))
        return [operation for operation in self.operations if operation.first in steps]

    @property
    def writes(self) -> list[Write]:
        """Every field written, in order."""
        return [*chain.from_iterable(map(attrgetter("writes"), self.steps)), *self.trailing]
