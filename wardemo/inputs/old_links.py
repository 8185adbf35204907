"""Links of format 1, in which brackets, single quotes and # were part of an item.

They carry no version, so they are known by their shape: text that is just as that format wrote
it is put into today's spelling, and anything else is left for today's readers.
"""

import re

from wardemo.inputs.items import write_items
from wardemo.inputs.quoting import DOUBLE_QUOTED, quote
from wardemo.inputs.scripts import Grammar

_COMMAND = re.compile(rf'(?:[^,;"\r\n]|{DOUBLE_QUOTED})+')


def migrate_items(text: str) -> str:
    """Format 1 wrote words with one space between them."""
    words = text.replace(",", " ").split()
    return write_items(words) if " ".join(words) == text else text


def migrate_script(text: str, grammar: Grammar) -> str:
    """Format 1 wrote exact verbs, and quoted an item only if it held `,`, `;` or `"`."""
    commands = [command.strip() for command in _COMMAND.findall(text)]
    verbs = [command.partition(" ")[0] for command in commands]
    if ", ".join(commands) != text or not grammar.keys() >= set(verbs):
        return text
    migrated = []
    for verb, command in zip(verbs, commands, strict=True):
        takes = grammar[verb].effect.takes
        *start, last = command.split(" ", len(takes))
        is_bare_item = "item" in takes and start and '"' not in last
        migrated.append(" ".join([*start, quote(last)]) if is_bare_item else command)
    return ", ".join(migrated)
