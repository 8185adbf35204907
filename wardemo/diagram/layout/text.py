"""How wide text is, and how it is made to fit."""

import unicodedata

from wardemo.explain.markup import printable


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
