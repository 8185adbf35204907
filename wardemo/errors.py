"""The errors that every part may raise. Each message names its cause."""


class InputError(ValueError):
    """Bad input. The message names the cause and is fit to show as it is."""


class InvariantError(AssertionError):
    """A structure's links or size are wrong. The message says which."""


def quoted(text: str, most: int = 30) -> str:
    """Someone's text, made short and printable for a message."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:most])
    shown = shown.replace("”", '"')  # so that the closing quote is always ours
    return f"“{shown}…”" if len(text) > most else f"“{shown}”"
