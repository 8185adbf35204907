"""Source code, coloured for the code pane."""

from functools import lru_cache

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from wardemo.languages import Function, Language


@lru_cache(maxsize=256)
def coloured(function: Function, language: Language) -> list[tuple[int, str]]:
    """Each line's number and its HTML. Pygments escapes the text."""
    source = "\n".join(function.lines.values())
    html = highlight(
        source, get_lexer_by_name(language.name, stripnl=False), HtmlFormatter(nowrap=True)
    )
    return list(zip(function.lines, html.split("\n"), strict=False))
