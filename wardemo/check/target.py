"""What the checker needs from whatever runs someone's code: Python, a JVM or the lab.

A target lists classes, runs calls, and records them. All that it hands back is plain data.
"""

from __future__ import annotations

import codecs
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from wardemo.languages import Language
from wardemo.trace import Heap, Ref, Step, Trace, Value

# An array or a library's collection appears in a snapshot as an object whose fields are "0", "1"
# and so on, with this field for their number. A map gives its values.
CELLS = "#"
# The name under which a target offers the removal of the item at an index by way of an iterator.
ITERATORS_REMOVE = "iterator.remove"
MOST_CELLS = 1_000
MOST_OBJECTS = 2_000
T = TypeVar("T")


Use: TypeAlias = Literal[
    "", "item", "index", "node", "structure", "collection", "function", "nothing"
]


class Parameter(NamedTuple):
    """`type` is as declared, without package or type arguments: int, T, Node, Card[], List.

    `use` is what the body treats it as, if that is plain.
    """

    name: str
    type: str = ""
    required: bool = True
    use: Use = ""


class Method(NamedTuple):
    """A method, function or constructor. `file` is a path that opens.

    A stub has no body to speak of: nothing, a lone `pass`, "not implemented", or a constant
    returned. `key` is the target's own, to tell overloads apart. `uses` lists the fields that
    it mentions and the methods that it calls. Of those, it `writes` some, and `reads` some for
    more than to update them. One that takes a choice from a menu comes once for each `choice`,
    which has the place and the value of that argument; `parameters` then has only the others.
    In Java, `variables` has each that it gives an object, with the line.
    """

    owner: str
    name: str
    parameters: tuple[Parameter, ...] = ()
    kind: Literal["method", "static", "property", "constructor"] = "method"
    returns: str = ""
    is_private: bool = False
    is_stub: bool = False
    file: str = ""
    line: int = 0
    uses: tuple[str, ...] = ()
    key: str = ""
    reads: frozenset[str] = frozenset()
    writes: frozenset[str] = frozenset()
    choice: tuple[int, int | str] | None = None
    variables: tuple[tuple[str, int], ...] = ()

    def is_a_getter_of(self, field: str | None) -> bool:
        return self.uses == (field,) and not (self.parameters or self.writes)

    def with_its_choice(self, arguments: list[T], put: Callable[[int | str], T]) -> list[T]:
        if self.choice is None:
            return arguments
        place, value = self.choice
        return [*arguments[:place], put(value), *arguments[place:]]


class Class(NamedTuple):
    """One of the author's classes, named without its package, as in Stack or Stack.Node.

    `methods` has those inherited from the author's other classes too, in the order written.
    `bases` names all its ancestors and interfaces. `fields` has declared types, where there are
    any. A Python module's functions are the static methods of a class with no constructor.
    """

    name: str
    constructors: tuple[Method, ...]
    methods: tuple[Method, ...]
    bases: tuple[str, ...] = ()
    fields: tuple[Parameter, ...] = ()
    is_abstract: bool = False
    file: str = ""
    line: int = 0


class At(NamedTuple):
    """What these fields lead to now, from the result of an earlier call of the same run."""

    call: int = 0
    path: tuple[str, ...] = ()


class Chance(NamedTuple):
    """The standard library's generator of random numbers."""

    seed: int


class Request(NamedTuple):
    """A call to make, `on` some object unless it is static or a constructor.

    As an argument it makes an object, such as a card or a node; equal arguments of one call make
    one. One with a `label` is an item: snapshots and recordings give that label in its place, and
    within a run one label is one object. With `drain`, a result that can be iterated over is
    turned into a collection, of at most MOST_CELLS.
    `typed` has the lines that wait for it at the keyboard. A constructor's result is then given
    these `fields`, which its class need not declare, and is itself stored in the field `back` of
    any of its own class. A method's is stored in the field `into` of the run's subject.
    """

    method: Method
    arguments: tuple[Argument, ...] = ()
    on: At = At()
    label: int | str | None = None
    drain: bool = False
    typed: str = ""
    fields: tuple[tuple[str, Argument], ...] = ()
    into: str = ""
    back: str = ""


# A list becomes whatever array or collection the parameter takes. An int becomes any number
# type, a char (1 is "A") or an enum's constant (by position, wrapping round). A parameter that
# is a Scanner gets one on the keyboard, whatever is given, and a Comparator the natural order.
Argument: TypeAlias = "int | str | bool | At | Chance | Request | list[Argument] | None"


class Edit(NamedTuple):
    """New text for some lines of one function. With no indent of its own, it gets theirs."""

    file: str
    lines: tuple[tuple[int, str], ...]


class Run(NamedTuple):
    """Calls in order, starting from nothing: static fields are as they were on loading.

    The first `skip` only set the scene, and are neither reported nor recorded. A `fresh` run
    loads the code again, as a new start of the program would, random seeds included. `patience`
    multiplies the steps that a call may take. With an `edit`, the code runs as if that had been
    made; if it does not compile, the run crashes.
    """

    requests: Sequence[Request]
    skip: int = 0
    fresh: bool = False
    patience: int = 1
    edit: Edit | None = None


# "refused": the author's own code raised an error, or exited, on purpose. "null": it followed a
# null. "crashed": any other error. "endless": out of steps, CPU time or stack. "input": it
# needed the keyboard, or a module that is not there.
Ending: TypeAlias = Literal["returned", "refused", "null", "crashed", "endless", "input"]


class Outcome(NamedTuple):
    """How a call ended, and a snapshot of all that the run's results and arguments now lead to.

    Refs hold for one run. `subject` is the result of its first call. Static and class-level
    fields count as fields of each instance; enums and library objects are kept as text.
    `error` reads "Type: message", and `file` and `line` give the last of the author's lines in
    its traceback, where that is known. `printed` is the start of what the call printed.
    """

    ending: Ending
    value: Value
    heap: Heap
    classes: dict[Ref, str]
    subject: Value
    arguments: tuple[Value, ...] = ()
    error: str = ""
    file: str = ""
    line: int = 0
    printed: str = ""

    @property
    def returns_its_like(self) -> bool:
        """Whether the result is of the subject's own class."""
        value, own = self.value, self.subject
        if not (isinstance(value, Ref) and isinstance(own, Ref)):
            return False
        return self.classes[value] == self.classes[own]

    @property
    def own_fields(self) -> dict[str, Value]:
        """Those of the subject."""
        return self.heap.fields[self.subject] if isinstance(self.subject, Ref) else {}


class Recorded(NamedTuple):
    """A run as a trace, whose functions have their `file` and the file's own line numbers.

    `trace.initial` has all that the skipped calls left. Call k after those starts at step
    `starts[k]`.
    """

    trace: Trace
    subject: Value
    starts: Sequence[int]

    @property
    def last_call(self) -> Sequence[Step]:
        return self.trace.steps[self.starts[-1] :] if self.starts else []


def decode(data: bytes) -> str:
    """Any encoding will do for comments and strings, so none is refused."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeError:
        text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def source_of(file: str) -> str:
    """The text of a method's or a class's file, if it has one."""
    try:
        return decode(Path(file).read_bytes())
    except OSError:
        return ""


class Target(Protocol):
    """Someone's code, loaded. `notes` say what had to be skipped to load it."""

    @property
    def language(self) -> Language: ...

    @property
    def classes(self) -> Sequence[Class]: ...

    @property
    def notes(self) -> Sequence[str]: ...

    def run(self, runs: Sequence[Run]) -> list[list[Outcome]]:
        """For each run, the outcome of each call that is not skipped.

        A run goes on after an error, but ends with an endless call or a failed first call, whose
        outcome is then given even if it was to be skipped.
        """

    def record(self, runs: Sequence[Run], most_steps: int) -> list[Recorded]:
        """A call that takes more than `most_steps` ends its run there."""
