"""Numbers and names, from text."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeAlias

from wardemo.errors import InputError, quoted, reading
from wardemo.languages import LANGUAGES, PYTHON, Language

Query: TypeAlias = Mapping[str, str]

MOST_SEED = 2**64 - 1


def whole_number(name: str, text: str, least: int, most: int) -> int:
    digits = unicodedata.normalize("NFKC", text[:100]).strip()
    if (
        len(text) > 100
        or not re.fullmatch("[+-]?[0-9]+", digits)
        or not least <= int(digits) <= most
    ):
        raise InputError(
            f"{name} must be a whole number from {least} to {most}, not {quoted(text)}."
        )
    return int(digits)


def optional_number(query: Query, name: str, least: int, most: int) -> int | None:
    text = query.get(name, "")
    with reading(name):
        return whole_number(name, text, least, most) if text.strip() else None


def read_seed(query: Query) -> int | None:
    return optional_number(query, "seed", 0, MOST_SEED)


def read_language(query: Query) -> Language:
    name = query.get("lang", "").strip().lower() or PYTHON.name
    if name not in LANGUAGES:
        raise InputError(f"lang must be {' or '.join(LANGUAGES)}, not {quoted(query['lang'])}.")
    return LANGUAGES[name]


def within(name: str, text: str, most: int) -> str:
    if len(text) > most:
        raise InputError(f"{name} has {len(text):,} characters; the limit is {most:,}.")
    return text


def one_line(name: str, text: str, most: int) -> str:
    """Text that will be drawn: short, and with nothing that cannot be shown."""
    text = " ".join(within(name, text, most).split())
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in text):
        raise InputError(f"{name}, {quoted(text)}, has a control character, which cannot be drawn.")
    return text
