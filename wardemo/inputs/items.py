"""Items, as people type them."""

import re
from collections.abc import Iterator, Sequence

from wardemo.errors import InputError, reading
from wardemo.game import Card
from wardemo.game.notation import find_card
from wardemo.inputs.quoting import QUOTE, always_quote, masked, quote, unquote
from wardemo.inputs.settings import one_line, within

MOST_ITEMS = 52
MOST_ITEM_CHARACTERS = 40
_MOST_CHARACTERS = 5_000

# "as", "ah" and "A S" are words, but AS, 10h and K ♠ are cards.
_LOOKS_LIKE_A_CARD = re.compile(r"[AJQKT][SHDC]$|\d|.*( of |[^\x00-\x7f])")
_PRINTED_LIST = re.compile(r"\s*(?:\[([^\[\]]*)\]|\(([^()]*,[^()]*)\)|\{([^{}]*,[^{}]*)\})\s*")
_SEPARATORS = ",;\t\r\n"


def read_items(text: str) -> tuple[str, ...]:
    """Commas, semicolons, tabs or lines part the items. Where there are none, spaces do."""
    with reading("items"):
        items = list(_split(within("items", text, _MOST_CHARACTERS)))
        if len(items) > MOST_ITEMS:
            raise InputError(f"There are {len(items)} items; the limit is {MOST_ITEMS}.")
        return tuple(_checked(f"Item {n}", item) for n, item in enumerate(items, 1))


def write_items(items: Sequence[str]) -> str:
    """The text that `read_items` reads back as these."""
    spaced = " ".join(items)
    if spaced.split() == list(items) == list(_split(spaced)):
        return spaced
    # Always with a comma, which no link of format 1 has.
    return ", ".join(map(_written, items)) + "," * (len(items) == 1)


def read_item(text: str) -> str:
    """One item, from a field of its own or a script."""
    return label(_checked("The item", unquote(text.strip())))


def label(item: str) -> str:
    """An item as it is drawn. A card, in any notation, becomes its label."""
    card = _card(item)
    return card.label if card else item


def _checked(name: str, text: str) -> str:
    item = one_line(name, text, MOST_ITEM_CHARACTERS)
    if not item:
        raise InputError(f"{name} is blank. An item is needed: a card, a number or a word.")
    return item


def _card(text: str) -> Card | None:
    return find_card(text) if _LOOKS_LIKE_A_CARD.match(text) else None


def _written(item: str) -> str:
    return quote(item) if list(_split(f"{item},")) == [item] else always_quote(item)


def _split(text: str) -> Iterator[str]:
    mask = masked(text)
    if printed := _PRINTED_LIST.fullmatch(mask):
        inside = slice(*printed.span(printed.lastindex or 0))
        text, mask = text[inside], mask[inside]
    separated = any(character in _SEPARATORS for character in mask.strip())
    for field in re.finditer(f"[^{_SEPARATORS}]+", mask):
        spans = [word.span() for word in re.compile(r"\S+").finditer(mask, *field.span())]
        words = _with_cards_joined([text[start:end] for start, end in spans])
        # "Ada Lovelace" is a phrase, but "1 2 3", "a b c" and "AS KH" are lists.
        if separated and QUOTE not in field[0] and not all(map(_stands_alone, words)):
            yield " ".join(words)
        else:
            yield from map(unquote, words)


def _with_cards_joined(words: list[str]) -> list[str]:
    """A card such as 10 of Hearts or K ♠ is one word."""
    joined = []
    while words:
        runs = {length: " ".join(words[:length]) for length in (3, 2)}
        spelt = (n for n, run in runs.items() if not re.search(r" \w$|^\w \w$", run) and _card(run))
        length = next(spelt, 1)
        joined.append(" ".join(words[:length]))
        del words[:length]
    return joined


def _stands_alone(word: str) -> bool:
    return len(word) == 1 or bool(re.fullmatch(r"[-+]?[\d.]+", word) or _card(word))
