"""The ways in which people spell a card, and misspell one."""

import difflib
import re
import unicodedata

from wardemo.game.card import NEW_DECK, Card, Rank, Suit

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
SEPARATOR = re.compile(r"""[,;\t\[\](){}'"`‘’“”]""")
_SUIT_SIGN = re.compile("[♠♥♦♣♤♡♢♧❤\U0001f0a0-\U0001f0ff]")


def clean(text: str) -> str:
    # NFKC turns no-break spaces and full-width letters into plain ones.
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))


def lookup(token: str) -> Card | None:
    if len(token) == 1 and ord(token) in _CARD_BLOCK:
        token = unicodedata.name(token, "").removeprefix("PLAYING CARD ")
    return _SPELLINGS.get(token.lower())


def split_cards(line: str) -> list[str]:
    """Split a line into cards. A space may part two cards, or lie inside one."""
    tokens = []
    for piece in SEPARATOR.split(line):
        words = re.sub("([\U0001f0a0-\U0001f0ff])", r" \1 ", piece).split()
        while words:
            pair = " ".join(words[:2])
            if len(words) > 2 and words[1].lower() == "of":
                length = 3
            elif lookup(pair) or (not lookup(words[0]) and pair.split()[-1].lower() in _SUITS):
                length = 2
            else:
                length = 1
            tokens.append(" ".join(words[:length]))
            del words[:length]
    return tokens


def is_suit(word: str) -> bool:
    return word.lower() in _SUITS


def resembles_card(token: str, *, alone: bool) -> bool:
    word = token.lower()
    if lookup(token) or _SUIT_SIGN.search(word) or re.fullmatch(r"\d{1,3} ?[shdc]", word):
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
    return any(lookup(word[:n] + word[n + 1 :]) for n in range(min(len(word), 20)))


def _suggestion(token: str) -> Card | None:
    close = difflib.get_close_matches(token.lower()[:40], _LONG_NAMES, 1, 0.8)
    return _LONG_NAMES[close[0]] if close else None


def what_is_wrong(token: str) -> str:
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
