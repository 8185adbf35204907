"""Reads cards and decks as people type, print and save them."""

import codecs
import re
from typing import NamedTuple

from wardemo.errors import InputError, quoted
from wardemo.game.card import NEW_DECK, Card
from wardemo.game.spelling import clean, is_suit, lookup, resembles_card, split_cards, what_is_wrong

MOST_DECK_CHARACTERS = 5_000
MOST_DECK_BYTES = 4 * MOST_DECK_CHARACTERS + 4

_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a document, such as .xlsx",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a document, such as .xls",
    b"{\\rtf": "in rich text format (RTF)",
    b"%PDF": "a PDF",
}
_HEADER = re.compile(r"\b(card|rank|suit|value|face)s?\b", re.IGNORECASE)
_NUMBERING = re.compile(r"(?<![^\s,;])\d{1,2}[.):](?=[\s,;]*\S)")


class TypedDeck(NamedTuple):
    """The cards, top first, and the title line that was skipped, if there was one."""

    cards: tuple[Card, ...]
    title: str | None


def parse_card(text: str) -> Card:
    """One card, in any notation: 10H, th, ♥10, ten of hearts, and so on."""
    card = find_card(text)
    if card is None:
        raise InputError(f"{quoted(text)} {what_is_wrong(_words(text))}")
    return card


def find_card(text: str) -> Card | None:
    """For text that need not be a card, since saying what is wrong with it is slow."""
    return lookup(_words(text))


def _words(text: str) -> str:
    return " ".join(clean(text).split())


def parse_deck(text: str) -> TypedDeck:
    """2 to 52 different cards. Anything else is refused, naming the card and its place."""
    if len(text) > MOST_DECK_CHARACTERS:
        raise InputError(
            f"The deck has {len(text):,} characters; the limit is {MOST_DECK_CHARACTERS:,}."
        )
    numbered = enumerate(clean(text).splitlines(), 1)
    lines = [
        (n, kept) for n, line in numbered if split_cards(kept := line.partition("#")[0].strip())
    ]
    title = lines.pop(0)[1] if len(lines) > 1 and _is_title(lines[0][1]) else None
    if title and len(lines) > 1 and _HEADER.search(lines[0][1]) and _is_title(lines[0][1]):
        del lines[0]

    places: dict[Card, int] = {}
    rows = _cards_by_line([line for _, line in lines])
    for (number, _), tokens in zip(lines, rows, strict=True):
        for token in tokens:
            place = len(places) + 1
            where = f"Card {place}" + (f" (line {number})" if len(lines) > 1 else "")
            card = lookup(token)
            if card is None:
                raise InputError(f"{where}, {quoted(token)}, {what_is_wrong(token)}")
            if place > len(NEW_DECK):
                raise InputError(f"{where}, {quoted(token)}, is one too many: a deck has 52.")
            if card in places:
                raise InputError(f"{where}, {quoted(token)}, repeats card {places[card]}: {card}.")
            places[card] = place
    if len(places) < 2:
        found = f"only one card, {next(iter(places))}" if places else "no cards"
        raise InputError(f"The deck has {found}; it needs at least 2.")
    return TypedDeck(tuple(places), title)


def decode_deck(data: bytes) -> str:
    """The text of a deck file: UTF-8, UTF-16, UTF-32, or failing those Windows-1252."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"The deck file is {kind}. Save it as CSV or plain text.")
    if len(data) > MOST_DECK_BYTES:
        raise InputError(
            f"The deck file is too long: the limit is {MOST_DECK_CHARACTERS:,} characters."
        )
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not text.strip():
            # Blank text would pass for "no deck given", and deal a random game.
            raise InputError("The deck file has no cards; it needs at least 2.")
        if "\0" not in text:
            return text
    raise InputError("The deck file is not text. Save it as plain text, in UTF-8 or UTF-16.")


def _is_title(line: str) -> bool:
    """A title has a real word, and nothing that could be a card, even a mistyped one."""
    words = split_cards(line)
    return any(re.search(r"[^\W\d_]{3}|[^\x00-\u024f]", word) for word in words) and not any(
        resembles_card(word, alone=len(words) == 1) for word in words
    )


def _cards_by_line(lines: list[str]) -> list[list[str]]:
    """Without any numbering, and with a rank and a suit in two columns put together."""
    rows = [split_cards(_NUMBERING.sub(" ", line)) for line in lines]
    if len(rows) < 2:
        return rows
    for column in range(len(rows[0])):
        numbers = {row[column] for row in rows if row[column:] and row[column].isdecimal()}
        rest = [_as_one_card(row[:column] + row[column + 1 :]) for row in rows]
        if len(numbers) == len(rows) and all(len(r) == 1 and not is_suit(r[0]) for r in rest):
            return rest
    return list(map(_as_one_card, rows))


def _as_one_card(cells: list[str]) -> list[str]:
    """Cells of which none is a card are one card, or one mistake."""
    return cells if not cells or any(map(lookup, cells)) else [" ".join(cells)]
