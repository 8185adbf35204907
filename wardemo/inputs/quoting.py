"""Quotes and comments, which lists of items and scripts have in common."""

import re

DOUBLE_QUOTED = r'"(?:[^"\\\n]|\\.)*"'
# A quote counts only at the edges of a word, so that "it's" and 5" are left alone.
_OPENS, _CLOSES = r"(?<![^\s,;(\[{])", r"(?![^\s,;)\]}])"
_QUOTED = rf"{_OPENS}(?:{DOUBLE_QUOTED}|'[^\n]*?'|[“”„][^\n]*?[”“]|[‘’][^\n]*?’){_CLOSES}"
# "#1" and "C#" are items.
_COMMENT = r"(?<![^\s,;])(?:#|//)[ \t]+\S[^\r\n]*"
_QUOTED_OR_COMMENT = re.compile(f"({_QUOTED})|{_COMMENT}")
_NEEDS_QUOTES = re.compile(rf"""[,;"]|{_OPENS}(?:['“”„‘’]|(?:#|//)(?!\S))|^[(\[{{]""")
QUOTE = "\0"


def masked(text: str) -> str:
    """The same length, with each quoted part as a run of QUOTE and each comment as spaces."""
    return _QUOTED_OR_COMMENT.sub(
        lambda found: (QUOTE if found[1] else " ") * len(found[0]), text.replace(QUOTE, "?")
    )


def unquote(text: str) -> str:
    """Without its quotes, if the whole of it is one quoted part."""
    if set(masked(text)) != {QUOTE}:
        return text
    return re.sub(r'\\(["\\])', r"\1", text[1:-1]) if text[0] == '"' else text[1:-1]


def quote(text: str) -> str:
    """In quotes, if it could be misread without them."""
    return always_quote(text) if _NEEDS_QUOTES.search(text) else text


def always_quote(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'
