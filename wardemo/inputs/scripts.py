"""Scripts such as "push A, push B, pop". They are parsed, and never executed."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from wardemo.errors import InputError, quoted, reading
from wardemo.inputs.items import read_item
from wardemo.inputs.quoting import masked, quote
from wardemo.inputs.settings import whole_number, within
from wardemo.specs.spec import OperationSpec

MOST_OPERATIONS = 200
MOST_SCRIPT_CHARACTERS = 12_000
MOST_INDEX = 9_999

# The operations that a script may name.
Grammar: TypeAlias = Mapping[str, OperationSpec]

_COMMAND = re.compile(
    # insert(1, X), push (1) or stack.pop()
    r"(?:\w+\.)?(?P<name>\w+) *\((?P<inside>(?:[^()\r\n]|\([^()\r\n]*\))*)\)"
    r"(?=[ \t]*(?:[,;\r\n]|\Z))"
    r"|#[^\r\n]*"
    r"|[^\s,;](?:[^,;\r\n]*[^\s,;])?"
)


@dataclass(frozen=True)
class Command:
    verb: str
    arguments: tuple[int | str, ...] = ()
    # The other name that it was typed with, if any.
    alias: str = field(default="", compare=False)

    def __str__(self) -> str:
        return " ".join([self.verb, *(quote(str(argument)) for argument in self.arguments)])


def write_script(commands: Sequence[Command]) -> str:
    return ", ".join(map(str, commands))


def read_script(text: str, grammar: Grammar) -> tuple[Command, ...]:
    commands: list[Command] = []
    with reading("script"):
        for number, words in enumerate(_split(within("script", text, MOST_SCRIPT_CHARACTERS)), 1):
            if number > MOST_OPERATIONS:
                raise InputError(
                    f"The script has too many operations; the limit is {MOST_OPERATIONS}."
                )
            try:
                commands.append(_read_command(words, grammar))
            except InputError as error:
                raise InputError(f"Operation {number} of the script: {error}") from None
    return tuple(commands)


def make_command(verb: str, grammar: Grammar, texts: Sequence[str], alias: str = "") -> Command:
    arguments = [
        read_item(text)
        if kind == "item"
        else whole_number("The index", text, -MOST_INDEX, MOST_INDEX)
        for kind, text in zip(grammar[verb].effect.takes, texts, strict=True)
    ]
    return Command(verb, tuple(arguments), alias)


def _split(text: str) -> Iterator[str]:
    """Each command, as a verb and its arguments with spaces between them."""
    for found in _COMMAND.finditer(masked(text)):
        if found["name"]:
            inside = re.sub(r"^\s*([+-]?\d+)\s*,", r"\1 ", text[slice(*found.span("inside"))])
            yield f"{found['name']} {inside.strip()}"
        elif not found[0].startswith("#"):
            yield text[slice(*found.span())]


def _read_command(words: str, grammar: Grammar) -> Command:
    name, verb, rest = _read_verb(words, grammar)
    kinds = grammar[verb].effect.takes
    texts = rest.split(maxsplit=len(kinds) - 1 if "item" in kinds else -1)
    if len(texts) != len(kinds):
        takes = " and ".join(f"an {kind}" for kind in kinds) or "nothing after it"
        raise InputError(f"{verb} takes {takes}, so {quoted(words)} cannot be read.")
    return make_command(verb, grammar, texts, name if name != verb else "")


def _read_verb(words: str, grammar: Grammar) -> tuple[str, str, str]:
    """The name used, its verb, and the rest. add_first, addFirst and "add first" are one name."""
    verbs = {name: verb for verb, each in grammar.items() for name in (verb, *each.aliases)}
    names = {name.replace("_", ""): name for name in verbs}
    for length in (2, 1):
        parts = words.split(maxsplit=length)
        spelling = re.sub("(?<=.)[_-](?=.)", "", "".join(parts[:length]).lower())
        if spelling in names:
            return names[spelling], verbs[names[spelling]], "".join(parts[length:])
    first = words.split()[0]
    close = difflib.get_close_matches(first.lower()[:30], grammar, 1)
    hint = f"Did you mean {close[0]}?" if close else f"Use {', '.join(grammar)}."
    raise InputError(f"{quoted(first)} is not an operation. {hint}")
