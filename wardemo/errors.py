"""The errors that every part may raise, and how someone's own text goes into a message."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

# Controls, halves of surrogate pairs, non-characters, and marks that reorder the text round them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class InputError(ValueError):
    """Bad input. The message names the cause and is fit to show as it is."""

    setting = ""  # the one at fault, where that is known

    def labelled(self, label: str) -> str:
        """The message for a form, where the setting's field has this label."""
        name, _, rest = str(self).partition(" ")
        return f"{label} {rest}" if name == self.setting else f"{label}: {self}"


class InvariantError(AssertionError):
    """A structure's links or size are wrong. The message says which."""


@contextmanager
def reading(setting: str) -> Iterator[None]:
    """Bad input inside this block is that setting's."""
    try:
        yield
    except InputError as error:
        error.setting = error.setting or setting
        raise


def printable(text: str) -> str:
    """With whatever would break SVG or a terminal, or could forge a caption's marks, spelt out."""
    return text if text.isprintable() else _UNPRINTABLE.sub(lambda c: ascii(c[0])[1:-1], text)


def quoted(text: str, most: int = 30) -> str:
    """Someone's text, made short and printable for a message."""
    shown = printable(text[:most]).replace("”", '"')  # so that the closing quote is always ours
    return f"“{shown}…”" if len(text) > most else f"“{shown}”"
