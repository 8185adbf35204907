"""What the readers of both languages share: the limits, the fields, and how to refuse."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from wardemo.errors import InputError, quoted
from wardemo.lab import limits
from wardemo.lab.tasks import Task
from wardemo.lab.tree import Constant, Expression, Field

# The code pane numbers the body as the editor does, so the lines round it need other numbers.
HEADER, LAST_BRACE = -1, -2
TOO_DEEP = f"this is nested too deeply; the limit is {limits.MOST_DEPTH} levels"

_OTHER_NAMES = {
    "item": ("data", "value", "val", "element", "elem", "card", "key"),
    "prev": ("previous", "before"),
    "top": ("head", "first"),
    "head": ("top", "first", "front"),
    "tail": ("last", "rear", "back"),
    "size": ("count", "length", "n"),
}


class CodeError(InputError):
    """The text is not a program in the lab's language."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(line, problem)
        self.line, self.problem = line, problem

    def __str__(self) -> str:
        return f"On line {self.line}, {self.problem}" + "." * (self.problem[-1] != "?")


def listed(names: tuple[str, ...]) -> str:
    return f"{', '.join(map(quoted, names[:-1]))} and {quoted(names[-1])}"


class Reader:
    """Turns a parser's tree into ours. `line` follows it, so that a refusal can say where."""

    def __init__(self, task: Task) -> None:
        self.task, self.line = task, 1
        self.loops = 0
        self._depth = 0
        self._names = set(task.parameters)

    def refuse(self, problem: str) -> CodeError:
        return CodeError(self.line, problem)

    def outside(self, text: str, hint: str = "") -> CodeError:
        return self.refuse(
            f"{quoted(text)} is not in the lab's language" + f": {hint}" * bool(hint)
        )

    @contextmanager
    def inside(self, line: int) -> Iterator[None]:
        outer, self.line = self.line, line
        self._depth += 1
        if self._depth > limits.MOST_DEPTH:
            raise self.refuse(TOO_DEEP)
        yield
        self._depth -= 1
        self.line = outer

    def new_name(self, name: str) -> str:
        self._names.add(name)
        if len(name) > limits.LONGEST_NAME:
            raise self.refuse(f"{quoted(name)} has more than {limits.LONGEST_NAME} letters")
        if len(self._names) > limits.MOST_VARIABLES:
            raise self.refuse(
                f"{quoted(name)} is one variable too many; the limit is {limits.MOST_VARIABLES}"
            )
        return name

    def number(self, value: int) -> Constant:
        if value > limits.LARGEST_INTEGER:
            raise self.refuse(f"the number is too large; the limit is {limits.LARGEST_INTEGER:,}")
        return Constant(value)

    def field(self, owner: Expression | None, name: str, text: str = "") -> Field:
        fields = self.task.own_fields if owner is None else self.task.node_fields
        if name not in fields:
            whose = f"the {self.task.spec.name}" + "'s node" * (owner is not None)
            problem = f"{whose} has no {quoted(name)}, only {listed(fields)}"
            raise self.refuse(problem + did_you_mean(name, fields))
        return Field(owner, name, text)

    def jump(self, word: str) -> None:
        if not self.loops:
            raise self.refuse(f"{quoted(word)} is not inside a loop")


def did_you_mean(name: str, known: tuple[str, ...]) -> str:
    plain = name.lower().strip("_")
    meant = [each for each in known if plain in _OTHER_NAMES.get(each, ())]
    meant += get_close_matches(plain[: limits.LONGEST_NAME], known, 1, 0.7)
    return f". Did you mean {quoted(meant[0])}?" if meant else ""
