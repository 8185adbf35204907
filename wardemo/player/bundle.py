"""Joins the player's files into one script, and wraps it as an offline page."""

import base64
import html
import json
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wardemo.player.film import Film

_HERE = Path(__file__).parent
_IMPORTS_AND_EXPORTS = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)
_INDENTS_AND_COMMENTS = re.compile(r"^\s*(?://.*\n|/\*.*\*/\n)?", re.MULTILINE)


class Reel(NamedTuple):
    """A film, the page and settings that it came from, and the frame to open at.

    `narrow` is the same lesson laid out for a phone, for an offline page to choose.
    """

    film: Film
    route: str = ""
    query: str = ""
    start: int | None = None
    narrow: Film | None = None

    def header(self) -> dict[str, Any]:
        # An address, which means the same place in the film for either screen.
        start = None if self.start is None else self.film.address(self.start)
        return {"title": self.film.title, "start": start}


def joined(modules: Iterable[Path]) -> str:
    """JavaScript modules as one script, in which their top-level names must all differ."""
    return _IMPORTS_AND_EXPORTS.sub("", squeezed(modules))


def squeezed(paths: Iterable[Path]) -> str:
    """The files as one text, without their indents and comments."""
    source = "".join(path.read_text("utf-8") for path in sorted(paths))
    return _INDENTS_AND_COMMENTS.sub("", source)


def read(pattern: str) -> str:
    return squeezed(_HERE.glob(pattern))


def _json(value: object) -> str:
    """Safe inside a script element, whatever the value holds."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


@cache
def mount_expression() -> str:
    """JavaScript whose value is the function `mount(host, data)`.

    The modules become the body of one function, which can then print its own source. That
    is how a player makes an offline page with no help from the server.
    """
    modules = joined(_HERE.glob("js/*.js"))
    assets = {
        "css": read("style/*.css"),
        "markup": read("player.html"),
        "page": read("page.html"),
    }
    body = f"{modules}\nreturn mounter(assets, wardemo);"
    return f"(function wardemo(assets) {{\n{body}\n}})({_json(assets)})"


def offline_page(reels: Sequence[Reel]) -> str:
    """One HTML file that plays from disk. With several reels it offers a choice."""
    packed = [reel.header() | {"films": _by_screen(reel)} for reel in reels]
    parts = {
        "TITLE": html.escape(reels[0].film.title),
        "MOUNT": mount_expression(),
        "DATA": _json({"offline": True, "reels": packed}),
    }
    return re.sub("@(TITLE|MOUNT|DATA)@", lambda found: parts[found[1]], read("page.html"))


def _by_screen(reel: Reel) -> dict[str, str]:
    films = {"wide": reel.film, "narrow": reel.narrow}
    return {screen: as_text(film) for screen, film in films.items() if film}


def as_text(film: Film) -> str:
    return base64.b64encode(film.packed).decode()
