"""The parts of a spec."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from wardemo.specs import effects
from wardemo.specs.effects import Effect
from wardemo.trace import Value


class Binding(NamedTuple):
    """Which of one class's fields play each role: declared for ours, inferred for a student's."""

    item: str
    next: str
    head: str
    prev: str | None = None
    tail: str | None = None
    size: str | None = None
    # The fields that lead from an instance to the object that holds the ends.
    path: tuple[str, ...] = ()
    has_sentinel: bool = False
    # Whether the first node links back to a sentinel before it.
    greets_sentinel: bool = False
    circular: bool = False
    # The one end of a ring may be its last node.
    head_is_last: bool = False

    @property
    def links(self) -> tuple[str, ...]:
        return (self.next, self.prev) if self.prev else (self.next,)

    @property
    def ends(self) -> tuple[str, ...]:
        return (self.head, self.tail) if self.tail else (self.head,)


class Finished(NamedTuple):
    """An operation that has just returned. `items` are the structure's, in words, front first."""

    arguments: Sequence[Value]
    result: Value
    items: Sequence[str]


class OperationSpec(NamedTuple):
    """One operation of a structure.

    `closing` is its last caption, or a function that chooses one: {0} and {1} stand for its
    arguments, {result} for its result and {name} for the structure. `names` is a pattern for
    what people call it, in lower case and without underscores; scripts also take its `aliases`.
    """

    name: str
    effect: Effect
    names: str = ""
    button: str = ""
    closing: str | Callable[[Finished], str] = ""
    aliases: tuple[str, ...] = ()


class Spec(NamedTuple):
    """A kind of structure. Our class has the `operations`; someone else's may have the `others`."""

    name: str
    binding: Binding
    operations: tuple[OperationSpec, ...]
    others: tuple[OperationSpec, ...] = ()
    drawn_as: Literal["column", "rows"] = "rows"

    @property
    def has_indexes(self) -> bool:
        return any("index" in operation.effect.takes for operation in self.operations)

    def untrusted(self) -> "Spec":
        """For code that may not do what its names say, and so gets no closing sentences."""
        return self._replace(operations=tuple(o._replace(closing="") for o in self.operations))


# What any structure may have.
SIZE = OperationSpec("size", effects.SIZE, "size|len|length|count|get(size|length|count)|height")
IS_EMPTY = OperationSpec("is_empty", effects.IS_EMPTY, "isempty|empty")
CLEAR = OperationSpec(
    "clear",
    effects.CLEAR,
    "clear|makeempty|removeall|delete(entire|whole)?(linked)?list",
    "Clear",
    "Nothing leads to the old nodes now, so {name} is empty.",
)
