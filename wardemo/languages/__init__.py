"""What a line of source means, whatever language it is in. Nothing here runs any code."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

LineKind: TypeAlias = Literal[
    "assignment", "test", "loop", "break", "call", "return", "raise", "end", "other"
]


class Line(NamedTuple):
    """A line as its parser read it. The texts are as the source has them.

    A loop with a `target` counts or iterates; one without runs while its `condition` holds.
    An "end" closes a function and does nothing else, as a last brace does.
    """

    kind: LineKind = "other"
    target: str = ""
    value: str = ""
    condition: str = ""
    # The lines that a test or a loop governs.
    body: tuple[int, ...] = ()
    # The fields that it reads, and the functions that it calls.
    uses: tuple[str, ...] = ()


_UNKNOWN = Line()


@dataclass(frozen=True, eq=False)
class Function:
    """One function as the code pane shows it, and what each line means, by line number."""

    name: str
    doc: str
    lines: dict[int, str]
    meanings: dict[int, Line] = field(default_factory=dict)
    file: str = ""

    @property
    def first_line(self) -> int:
        return next(iter(self.lines))

    def meaning(self, line: int) -> Line:
        return self.meanings.get(line, _UNKNOWN)


class Place(NamedTuple):
    """A line's id."""

    function: Function
    line: int

    @property
    def text(self) -> str:
        return self.function.lines.get(self.line, "").strip()


class Language(NamedTuple):
    """A language's own words. Its `name` is also that of its lexer in Pygments."""

    name: str
    receiver: str
    null: str
    true: str
    false: str
    raises: str
    # One of our names, such as add_first, in this language's style.
    spell: Callable[[str], str]
    # A field's name as its author wrote it, from the name that it is stored under.
    written: Callable[[str], str]

    def literal(self, value: bool | None) -> str:
        return self.null if value is None else self.true if value else self.false


def _camel_case(name: str) -> str:
    first, *rest = name.lstrip("_").split("_")
    return first + "".join(map(str.capitalize, rest))


def _unmangled(name: str) -> str:
    """Python stores `__top` as `_Stack__top`."""
    return re.sub(r"^_[^_]\w*?(?=__)", "", name) if name.startswith("_") else name


PYTHON = Language("python", "self", "None", "True", "False", "raises", str, _unmangled)
JAVA = Language("java", "this", "null", "true", "false", "throws", _camel_case, str)
LANGUAGES = {language.name: language for language in (PYTHON, JAVA)}
