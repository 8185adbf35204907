"""How wide text is, and how it is made to fit."""

import unicodedata
from collections import Counter
from collections.abc import Collection

from wardemo.diagram.geometry import SMALLEST_TYPE
from wardemo.explain.markup import printable

MONOSPACE = 0.61  # a letter's width, in ems
CARD = 1.76  # the widest card's
LEADING = 1.08


def width(text: str, size: float = 1) -> float:
    """An upper estimate for bold sans-serif. The viewer's fonts are not known here."""
    return size * sum(map(_advance, text))


def _advance(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.1
    if character in "mwMW@%…":
        return 0.98
    if character in "ijlI.,'|!:; ftr":
        return 0.37
    return 0.74 if character.isupper() else 0.57 if character.isdigit() else 0.615


def fit(text: str, room: float, size: float, rivals: Collection[str] = ()) -> tuple[str, float]:
    """The text and type size for `room`: first smaller, then cut, but never like a rival."""
    smallest, whole = max(SMALLEST_TYPE, round(size * 0.6)), printable(text)
    if width(whole, smallest) <= room:
        return whole, round(min(size, room / max(width(whole), 0.1)), 1)
    texts = sorted({whole, *map(printable, rivals)})
    for ending in range(5):
        cuts = [_cut(each, each[len(each) - ending :], room / smallest) for each in texts]
        cut = cuts[texts.index(whole)]
        if Counter(cuts)[cut] == 1 and not cut.startswith("…"):
            return cut, smallest
    return _cut(whole, f"#{texts.index(whole) + 1}", room / smallest, ""), smallest


def _cut(text: str, ending: str, ems: float, mark: str = "…") -> str:
    """As much of the start as fits before the ending."""
    if width(text) <= ems:
        return text
    ems -= width(mark + ending)
    for length, character in enumerate(text):
        ems -= _advance(character)
        if ems < 0:
            return text[:length] + mark + ending
    return text


def wrap(text: str, room: float, height: float, size: int) -> tuple[list[str], int]:
    """The lines and the type size that show the text in a box. Only the smallest type is cut."""
    text = printable(text)
    longest = max(map(width, text.split()), default=1)
    size = max(
        SMALLEST_TYPE, min(size, int(room / longest), max(20, int(room / width(text or " "))))
    )
    while len(lines := _lines(text, room / size)) * size * LEADING > height:
        if size == SMALLEST_TYPE:
            most = max(2, int(height / size / LEADING))
            rest = _cut(" ".join(lines[most - 1 :]), "", room / size)
            return [*lines[: most - 1], rest][: len(lines)], size
        size -= 1
    return lines, size


def _lines(text: str, ems: float) -> list[str]:
    lines = [""]
    for character in text:
        if lines[-1] and character != " " and width(lines[-1] + character) > ems:
            start, space, word = lines[-1].rpartition(" ")
            lines[-1:] = [start, word] if space and start else [lines[-1], ""]
        lines[-1] += character
    return [line.strip() for line in lines]
