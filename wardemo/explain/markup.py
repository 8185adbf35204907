"""How the parts of a sentence are marked.

A marked span is \\x02, a letter for its style, the text, and \\x03. The player sets each span as a
text node, so nothing that a user typed is ever read as markup.
"""

import re
from functools import lru_cache

from wardemo.errors import printable as printable

_RED_CARD = re.compile("(?:10|[2-9AJQK])[♥♦]")
_MARK = re.compile("\x02.|\x03")


def is_red(text: str) -> bool:
    return _RED_CARD.fullmatch(text) is not None


@lru_cache(maxsize=4096)
def item(text: str) -> str:
    """A card, or any other item."""
    shown = printable(text if len(text) <= 24 else text[:23] + "…")
    return f"\x02{'r' if is_red(text) else 'b'}{shown}\x03"


def pointer(name: str) -> str:
    return f"\x02p{printable(name)}\x03"


def variable(name: str) -> str:
    return f"\x02v{name}\x03"


def code(source: str) -> str:
    return f"\x02c{printable(source)}\x03"


def plain(marked: str) -> str:
    return _MARK.sub("", marked)
