"""Items, as people type them."""

import re
from collections.abc import Sequence
from contextlib import suppress

from wardemo.errors import InputError
from wardemo.game import parse_card
from wardemo.inputs.settings import one_line, split_words

MOST_ITEMS = 52
MOST_ITEM_CHARACTERS = 40

# "as" and "ah" are words, but AS and 10h are cards.
_LOOKS_LIKE_A_CARD = re.compile(r"[AJQKT][SHDC]$|\d|.*( of |[^\x00-\x7f])")


def read_items(text: str) -> tuple[str, ...]:
    words = split_words("items", text, MOST_ITEMS * (MOST_ITEM_CHARACTERS + 2))
    if len(words) > MOST_ITEMS:
        raise InputError(f"There are {len(words)} items; the limit is {MOST_ITEMS}.")
    return tuple(one_line(f"Item {n}", w, MOST_ITEM_CHARACTERS) for n, w in enumerate(words, 1))


def write_items(items: Sequence[str]) -> str:
    """The text that `read_items` reads back as these."""
    return " ".join(items)


def read_item(text: str) -> str:
    """An item as it will be drawn. A card, in any notation, becomes its label."""
    item = one_line("The item", text, MOST_ITEM_CHARACTERS)
    if not item:
        raise InputError("An item is needed: a card, a number or a word.")
    if _LOOKS_LIKE_A_CARD.match(item):
        with suppress(InputError):
            return parse_card(item).label
    return item
