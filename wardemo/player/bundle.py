"""Joins the player's files into one script, and wraps it as an offline page."""

import base64
import html
import json
import re
import zlib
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
    return _IMPORTS_AND_EXPORTS.sub("", _text(modules))


def _text(paths: Iterable[Path]) -> str:
    source = "".join(path.read_text("utf-8") for path in sorted(paths))
    return _INDENTS_AND_COMMENTS.sub("", source)


def _read(pattern: str) -> str:
    return _text(_HERE.glob(pattern))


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
        "css": _read("style/*.css"),
        "markup": _read("player.html"),
        "page": _read("page.html"),
    }
    body = f"{modules}\nreturn mounter(assets, wardemo);"
    return f"(function wardemo(assets) {{\n{body}\n}})({_json(assets)})"


def loader() -> str:
    """The module that Streamlit runs. It reads a `message`."""
    return _read("js/live/loader.js")


@cache
def _packed_player() -> bytes:
    return zlib.compress(f"export default {mount_expression()};".encode(), 9)


def message(
    reel: Reel, lesson: str, screen: str, *, autoplay: bool = False, take: int = 0
) -> bytes:
    """For a live page: a line of JSON, then the player and the film, both deflated.

    The browser keeps a place for each `lesson` of a route. A new `take` goes back to the start.
    """
    player, film = _packed_player(), reel.film
    header = {
        "reel": reel.header() | {"route": reel.route, "query": reel.query, "lesson": lesson},
        "screen": screen,
        "take": take,
    }
    signature = zlib.crc32(film.packed, zlib.crc32(json.dumps(header).encode()))
    header |= {"signature": signature, "autoplay": autoplay, "scriptLength": len(player)}
    return b"".join([json.dumps(header).encode(), b"\n", player, film.packed])


def offline_page(reels: Sequence[Reel]) -> str:
    """One HTML file that plays from disk. With several reels it offers a choice."""
    packed = [
        reel.header() | {"films": _as_text(wide=reel.film, narrow=reel.narrow)} for reel in reels
    ]
    parts = {
        "TITLE": html.escape(reels[0].film.title),
        "MOUNT": mount_expression(),
        "DATA": _json({"offline": True, "reels": packed}),
    }
    return re.sub("@(TITLE|MOUNT|DATA)@", lambda found: parts[found[1]], _read("page.html"))


def _as_text(**films: Film | None) -> dict[str, str]:
    return {name: base64.b64encode(film.packed).decode() for name, film in films.items() if film}
