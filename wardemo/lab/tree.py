"""What a program is, once it has been read. Both languages become these few kinds of thing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from wardemo.languages import Function, Language, Line

# Expressions


class Constant(NamedTuple):
    value: int | bool | None


class Variable(NamedTuple):
    name: str


class Field(NamedTuple):
    """`owner.name`. With no owner, it is the structure's own. `text` is the owner as typed."""

    owner: Expression | None
    name: str
    text: str = ""


class NewNode(NamedTuple):
    item: Expression


class Unary(NamedTuple):
    operator: str
    operand: Expression


class Binary(NamedTuple):
    operator: str
    left: Expression
    right: Expression


class Comparison(NamedTuple):
    """Python chains them: `0 <= i < n`."""

    first: Expression
    rest: tuple[tuple[str, Expression], ...]


class Choice(NamedTuple):
    test: Expression
    then: Expression
    otherwise: Expression


class Change(NamedTuple):
    """Java's `=`, and `+=` or `++` in either language. The place is found before the value."""

    place: Place
    operator: str | None
    value: Expression
    gives_old: bool = False


Place: TypeAlias = Variable | Field
Expression: TypeAlias = Constant | Place | NewNode | Unary | Binary | Comparison | Choice | Change

# Statements


@dataclass(frozen=True)
class Statement:
    """Its `meaning` is for the captions. By itself it does nothing, as `pass` does."""

    line: int
    meaning: Line


Block: TypeAlias = tuple[Statement, ...]


@dataclass(frozen=True)
class Evaluate(Statement):
    expression: Expression


@dataclass(frozen=True)
class Assign(Statement):
    """Python's `a, b = c, d = x, y`: first all the values, then each place from the left."""

    targets: tuple[tuple[Place, ...], ...]
    values: tuple[Expression, ...]


@dataclass(frozen=True)
class Declare(Statement):
    """Java's variable, which has no value yet."""

    name: str


@dataclass(frozen=True)
class Scope(Statement):
    """Java's braces. The variables declared inside end with them."""

    body: Block


@dataclass(frozen=True)
class If(Statement):
    test: Expression
    body: Block
    otherwise: Block = ()


@dataclass(frozen=True)
class While(Statement):
    """Java's `for` is one of these, with an `update` that ends each turn."""

    test: Expression
    body: Block
    update: Block = ()


@dataclass(frozen=True)
class ForRange(Statement):
    name: str
    bounds: tuple[Expression, ...]
    body: Block


class Break(Statement):
    pass


class Continue(Statement):
    pass


@dataclass(frozen=True)
class Return(Statement):
    value: Expression


@dataclass(frozen=True)
class Raise(Statement):
    error: str


class Program(NamedTuple):
    """A method's body, and its `function` for the code pane."""

    body: Block
    function: Function
    language: Language


def keyword(word: str) -> Line:
    """The meaning of a statement that is only a word, such as `break`."""
    return Line(value=word)


def statements(block: Block) -> Iterator[Statement]:
    """These, and all that are inside them."""
    for statement in block:
        yield statement
        match statement:
            case If(body=body, otherwise=more) | While(body=body, update=more):
                yield from statements(body + more)
            case Scope(body=body) | ForRange(body=body):
                yield from statements(body)
