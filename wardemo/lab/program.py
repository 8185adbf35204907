"""From typed text to a program."""

from wardemo.errors import printable, quoted
from wardemo.inputs.settings import within
from wardemo.lab import tree
from wardemo.lab.java import read_java
from wardemo.lab.limits import MOST_CHARACTERS
from wardemo.lab.python import read_python
from wardemo.lab.reader import HEADER, CodeError
from wardemo.lab.tasks import Task
from wardemo.languages import JAVA, PYTHON, Function, Language, Line

_READERS = {PYTHON: read_python, JAVA: read_java}
COMMENTS = {PYTHON: "#", JAVA: "//"}


def read_program(task: Task, code: str, language: Language) -> tree.Program:
    """`code` is the body of the task's method. Raises CodeError, which names a line."""
    lines = _lines(within("code", code, MOST_CHARACTERS), language)
    body, around = _READERS[language](task, "\n".join(lines))
    typed = {number: f"    {line}" for number, line in enumerate(lines, 1) if line}
    shown = {HEADER: around[HEADER]} | typed | around
    function = Function(language.spell(task.name), "", shown, _meanings(body))
    return tree.Program(body, function, language)


def _lines(code: str, language: Language) -> list[str]:
    """Without the margin that a body has when it is copied out of its class."""
    text = code.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").expandtabs(4)
    lines = [line.rstrip(" ") for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if odd := next((c for c in line if printable(c) != c), ""):
            raise CodeError(number, f"there is an invisible character, {quoted(odd)}")
    indents = [len(line) - len(line.lstrip(" ")) for line in lines]
    pairs = list(zip(lines, indents, strict=True))
    live = (n for line, n in pairs if line and not line.startswith(COMMENTS[language], n))
    margin = min(live, default=0)
    return [line[min(margin, indent) :] for line, indent in pairs]


def _meanings(body: tree.Block) -> dict[int, Line]:
    """A line that holds several statements goes by its first, or by its loop."""
    meanings: dict[int, Line] = {}
    for statement in tree.statements(body):
        line, meaning = statement.line, statement.meaning
        if isinstance(statement, tree.While | tree.ForRange):
            inside = {each.line for each in tree.statements(statement.body)}
            meanings[line] = meaning._replace(body=tuple(sorted(inside)))
        elif meaning.kind != "other":
            meanings.setdefault(line, meaning)
    return meanings
