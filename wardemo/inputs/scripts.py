"""Scripts such as "push A, push B, pop". They are parsed, and never executed."""

import difflib
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from wardemo.errors import InputError, quoted
from wardemo.inputs.items import read_item
from wardemo.inputs.settings import whole_number, within
from wardemo.specs.spec import OperationSpec

MOST_OPERATIONS = 200
MOST_SCRIPT_CHARACTERS = 12_000
MOST_INDEX = 9_999

# The operations that a script may name.
Grammar: TypeAlias = Mapping[str, OperationSpec]

_QUOTED = r'"(?:[^"\\\n]|\\.)*"'
_END = r"(?=[ \t]*(?:[,;\r\n]|\Z))"
_COMMAND = re.compile(
    rf"(?P<name>\w+)\((?P<inside>(?:[^\"()\n]*{_QUOTED} *)|[^()\n]*)\){_END}"  # insert(1, X)
    rf"|[^,;\r\n\"]*{_QUOTED}{_END}"  # push "a, b"
    r"|[^,;\r\n]+"
)


class Command(NamedTuple):
    verb: str
    arguments: tuple[int | str, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *(_written(argument) for argument in self.arguments)])


def write_script(commands: Sequence[Command]) -> str:
    return ", ".join(map(str, commands))


def read_script(text: str, grammar: Grammar) -> tuple[Command, ...]:
    within("script", text, MOST_SCRIPT_CHARACTERS)
    commands: list[Command] = []
    position = 0
    while found := _COMMAND.search(text, _skip_blank(text, position)):
        position = found.end()
        if len(commands) == MOST_OPERATIONS:
            raise InputError(f"The script has too many operations; the limit is {MOST_OPERATIONS}.")
        words = found[0].strip()
        if found["name"]:
            inside = re.sub(r"^\s*([+-]?\d+)\s*,", r"\1 ", found["inside"])
            words = f"{found['name']} {inside.strip()}"
        try:
            commands.append(_read_command(words, grammar))
        except InputError as error:
            raise InputError(f"Operation {len(commands) + 1} of the script: {error}") from None
    return tuple(commands)


def make_command(verb: str, grammar: Grammar, texts: Sequence[str]) -> Command:
    arguments = [
        read_item(text)
        if kind == "item"
        else whole_number("The index", text, -MOST_INDEX, MOST_INDEX)
        for kind, text in zip(grammar[verb].effect.takes, texts, strict=True)
    ]
    return Command(verb, tuple(arguments))


def _skip_blank(text: str, position: int) -> int:
    while position < len(text) and (text[position].isspace() or text[position] in ",;"):
        position += 1
    return position


def _read_command(words: str, grammar: Grammar) -> Command:
    verb, rest = _read_verb(words, grammar)
    kinds = grammar[verb].effect.takes
    texts = rest.split(maxsplit=len(kinds) - 1 if "item" in kinds else -1)
    if len(texts) != len(kinds):
        takes = " and ".join(f"an {kind}" for kind in kinds) or "nothing after it"
        raise InputError(f"{verb} takes {takes}, so {quoted(words)} cannot be read.")
    if texts and re.fullmatch(_QUOTED, texts[-1]):
        texts[-1] = re.sub(r'\\(["\\])', r"\1", texts[-1][1:-1])
    return make_command(verb, grammar, texts)


def _read_verb(words: str, grammar: Grammar) -> tuple[str, str]:
    """add_first, addFirst and "add first" are all one verb."""
    known = {name: verb for verb, each in grammar.items() for name in (verb, *each.aliases)}
    spellings = {name.replace("_", ""): verb for name, verb in known.items()}
    for length in (2, 1):
        parts = words.split(maxsplit=length)
        spelling = re.sub("[_-]", "", "".join(parts[:length]).lower())
        if spelling in spellings:
            return spellings[spelling], "".join(parts[length:])
    first = words.split()[0]
    close = difflib.get_close_matches(first.lower()[:30], grammar, 1)
    hint = f"Did you mean {close[0]}?" if close else f"Use {', '.join(grammar)}."
    raise InputError(f"{quoted(first)} is not an operation. {hint}")


def _written(argument: int | str) -> str:
    text = str(argument)
    if re.search('[,;"]', text):
        return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'
    return text
