"""Text in pictures and captions: how wide it is, and how parts of a sentence are marked."""

import re
import unicodedata
from functools import lru_cache

_RED_CARD = re.compile("(?:10|[2-9AJQK])[♥♦]")
_MARK = re.compile("\x02.|\x03")


def printable(text: str) -> str:
    """Control characters would break SVG and could forge marks, so they are spelt out."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\u200d" else ascii(c)[1:-1] for c in text)


def is_red(text: str) -> bool:
    return _RED_CARD.fullmatch(text) is not None


def width(text: str, size: float) -> float:
    """An upper estimate for bold sans-serif. The viewer's fonts are not known here."""
    return size * sum(_advance(character) for character in text)


def _advance(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.1
    if character in "mwMW@%…":
        return 0.96
    if character in "ijlI.,'|!:; ftr":
        return 0.37
    return 0.74 if character.isupper() else 0.57 if character.isdigit() else 0.62


@lru_cache(maxsize=4096)
def fit(text: str, room: float, size: float) -> tuple[str, float]:
    """The text and type size that fit `room`: first a little smaller, then cut with an ellipsis."""
    text = printable(text)
    smallest = min(size, max(14, size * 0.6))
    if width(text, smallest) <= room:
        return text, round(min(size, room / max(width(text, 1), 0.1)), 1)
    text = text[: int(room)]
    while len(text) > 1 and width(text + "…", smallest) > room:
        text = text[:-1]
    return text + "…", smallest


# A marked span is \x02, a letter for its style, the text, and \x03. The player sets each
# span as a text node, so nothing that a user typed is ever read as markup.


@lru_cache(maxsize=4096)
def item(text: str) -> str:
    """A card, or any other item."""
    shown = printable(text if len(text) <= 24 else text[:23] + "…")
    return f"\x02{'r' if is_red(text) else 'b'}{shown}\x03"


def field_name(name: str) -> str:
    """As its author wrote it: Python stores `__top` as `_Stack__top`."""
    return printable(re.sub(r"^_[^_]\w*?(?=__)", "", name))


@lru_cache(maxsize=256)
def pointer(name: str) -> str:
    return f"\x02p{field_name(name)}\x03"


def variable(name: str) -> str:
    return f"\x02v{name}\x03"


def code(source: str) -> str:
    return f"\x02c{printable(source)}\x03"


def plain(marked: str) -> str:
    return _MARK.sub("", marked)
