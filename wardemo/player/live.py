"""What a live page sends: the player once, and then each film. js/live/ has the other end."""

import json
import zlib
from functools import cache
from typing import Any, NamedTuple

from wardemo.player.bundle import Reel, as_text, mount_expression, read

INSTALL = read("js/live/install.js")
SHOW = read("js/live/show.js")


@cache
def packed_player() -> bytes:
    """The data for INSTALL."""
    return zlib.compress(f"export default {mount_expression()};".encode(), 9)


class Showing(NamedTuple):
    """A reel, and how to put it on.

    The browser keeps a place for each `lesson` of a route. A new `take` goes back to the start.
    """

    reel: Reel
    lesson: str
    screen: str
    take: int = 0
    autoplay: bool = False

    def rewound(self) -> "Showing":
        """As a press will put it on: a new take, which plays by itself."""
        return self._replace(take=self.take + 1, autoplay=True)

    def message(self) -> bytes:
        """The data for SHOW: a line of JSON, then the film."""
        return json.dumps(self._header()).encode() + b"\n" + self.reel.film.packed

    def as_json(self) -> dict[str, Any]:
        """What SHOW makes of the message, for a short film that travels inside other data."""
        header = self._header()
        header["reels"][0]["films"] = {self.screen: as_text(self.reel.film)}
        return header

    def _header(self) -> dict[str, Any]:
        reel = self.reel
        where = {"route": reel.route, "query": reel.query, "lesson": self.lesson}
        header = {"reels": [reel.header() | where], "screen": self.screen, "take": self.take}
        signature = zlib.crc32(reel.film.packed, zlib.crc32(json.dumps(header).encode()))
        return header | {"signature": signature, "autoplay": self.autoplay}
