"""Reads cards and decks as people type, print and save them."""

import codecs
import difflib
import re
import unicodedata
from typing import NamedTuple

from wardemo.errors import InputError, quoted
from wardemo.game.card import NEW_DECK, Card, Rank, Suit

MOST_DECK_CHARACTERS = 5_000
MOST_DECK_BYTES = 4 * MOST_DECK_CHARACTERS + 4

_RANKS = {name.lower(): rank for rank in Rank for name in (rank.name, rank.symbol)}
_RANKS |= {"t": Rank.TEN, "deuce": Rank.TWO}
_SUITS = {
    name.lower(): suit
    for suit, outline in zip(Suit, "♤♡♢♧", strict=True)
    for name in (suit.name, suit.name[:-1], suit.name[0], suit.value, outline)
}
_SUITS["❤"] = Suit.HEARTS
_SPELLINGS = {
    spelling: Card(rank, suit)
    for r, rank in _RANKS.items()
    for s, suit in _SUITS.items()
    for spelling in (r + s, s + r, f"{r} {s}", f"{s} {r}", f"{r} of {s}")
}
_CARD_BLOCK = range(0x1F0A0, 0x1F100)
_LONG_NAMES = {str(card).lower(): card for card in NEW_DECK}
_LONG_NAMES |= {f"{card.rank.name} of {card.suit}".lower(): card for card in NEW_DECK}

# Variation selectors, zero-width marks, and the end-of-file mark of DOS.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\x1a]")
_SEPARATOR = re.compile(r"""[,;\t\[\](){}'"`‘’“”]""")
_SUIT_SIGN = re.compile("[♠♥♦♣♤♡♢♧❤\U0001f0a0-\U0001f0ff]")


class TypedDeck(NamedTuple):
    """The cards, top first, and the title line that was skipped, if there was one."""

    cards: tuple[Card, ...]
    title: str | None


def parse_card(text: str) -> Card:
    """One card, in any notation: 10H, th, ♥10, ten of hearts, and so on."""
    words = " ".join(_clean(text).split())
    card = _lookup(words)
    if card is None:
        raise InputError(f"{quoted(text)} {_what_is_wrong(words)}")
    return card


def parse_deck(text: str) -> TypedDeck:
    """2 to 52 different cards. Anything else is refused, naming the card and its place."""
    if len(text) > MOST_DECK_CHARACTERS:
        raise InputError(
            f"The deck has {len(text):,} characters; the limit is {MOST_DECK_CHARACTERS:,}."
        )
    numbered = enumerate(_clean(text).splitlines(), 1)
    lines = [(n, content) for n, line in numbered if (content := line.partition("#")[0].strip())]
    title = lines.pop(0)[1] if len(lines) > 1 and _is_title(lines[0][1]) else None

    places: dict[Card, int] = {}
    for number, line in lines:
        for token in _tokens(line):
            place = len(places) + 1
            where = f"Card {place}" + (f" (line {number})" if len(lines) > 1 else "")
            card = _lookup(token)
            if card is None:
                raise InputError(f"{where}, {quoted(token)}, {_what_is_wrong(token)}")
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


def _clean(text: str) -> str:
    # NFKC turns no-break spaces and full-width letters into plain ones.
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))


def _lookup(token: str) -> Card | None:
    if len(token) == 1 and ord(token) in _CARD_BLOCK:
        token = unicodedata.name(token, "").removeprefix("PLAYING CARD ")
    return _SPELLINGS.get(token.lower())


def _tokens(line: str) -> list[str]:
    """Split a line into cards. A space may part two cards, or lie inside one."""
    tokens = []
    for piece in _SEPARATOR.split(line):
        words = re.sub("([\U0001f0a0-\U0001f0ff])", r" \1 ", piece).split()
        while words:
            pair = " ".join(words[:2])
            if len(words) > 2 and words[1].lower() == "of":
                length = 3
            elif _lookup(pair) or (not _lookup(words[0]) and pair.split()[-1].lower() in _SUITS):
                length = 2
            else:
                length = 1
            tokens.append(" ".join(words[:length]))
            del words[:length]
    return tokens


def _is_title(line: str) -> bool:
    """A title has a real word, and nothing that could be a card, even a mistyped one."""
    tokens = _tokens(line)
    return any(re.search(r"[^\W\d_]{3}|[^\x00-\u024f]", token) for token in tokens) and not any(
        _resembles_card(token, alone=len(tokens) == 1) for token in tokens
    )


def _resembles_card(token: str, *, alone: bool) -> bool:
    word = token.lower()
    if _lookup(token) or _SUIT_SIGN.search(word) or re.fullmatch(r"\d{1,3} ?[shdc]", word):
        return True
    if re.search("joker|knight", word) or _suggestion(word):
        return True
    parts = word.split()
    if len(parts) > 1:
        return parts[-1] in _SUITS or (parts[0] in _RANKS and parts[-1] != "cards")
    names = [name for name in (*_RANKS, *_SUITS) if len(name) > 2]
    if not alone:
        return len(word) > 2 and word in _SUITS
    close = difflib.get_close_matches(word, names, 1, 0.75)
    return bool(close) or any(name in word for name in names if len(name) > 3) or _one_slip(word)


def _one_slip(word: str) -> bool:
    """Whether it is a card but for one stray character."""
    return any(_lookup(word[:n] + word[n + 1 :]) for n in range(min(len(word), 20)))


def _suggestion(token: str) -> Card | None:
    close = difflib.get_close_matches(token.lower()[:40], _LONG_NAMES, 1, 0.8)
    return _LONG_NAMES[close[0]] if close else None


def _what_is_wrong(token: str) -> str:
    name = (unicodedata.name(token, "") if len(token) == 1 else token).lower()
    if "knight" in name:
        return "is a Knight, which a 52-card deck does not have."
    if "joker" in name:
        return "is a Joker, and WAR is played without them."
    number = re.match(r"(\d+) ?(?:of )?(\D+)$", token.lower())
    if number and number[2] in _SUITS:
        return "is not a card: the ranks are A, 2 to 10, J, Q and K."
    if card := _suggestion(token):
        return f"is not a card: did you mean {card}?"
    return "is not a card. Write cards like AS, 10♥ or Queen of Clubs."
