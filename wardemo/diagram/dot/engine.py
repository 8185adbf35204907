"""The one place that calls Graphviz."""

import ctypes
import re
import threading
from collections.abc import Sequence
from pathlib import Path

import graphviz
import pygraphviz

from wardemo.diagram.dot.stamps import ARROWS, TEXTS, Stamp

# Every edge is a loop on the point `o`, with an explicit path of its own.
PREAMBLE = (
    "graph [pad=0 notranslate=true splines=true outputorder=nodesfirst]",
    "node [shape=plaintext margin=0 width=0.01 height=0.01 fontname=Helvetica]",
    "edge [dir=none]",
    'o [shape=point style=invis width=0 height=0 pos="0,0"]',
)

_LOCK = threading.Lock()  # the Graphviz library keeps global state
_GROUP = re.compile(r'<g id="s(\d+)"[^>]*>\n<title>[^<]*</title>\n(.*?)</g>', re.DOTALL)
_TEXT = re.compile(r'text-anchor="(\w+)".*?font-size="([^"]+)"[^>]*>(.*)</text>')
_HUNDREDTHS = re.compile(r"(?<=\.\d)\d")
_PAINT = re.compile(r'fill="[^"]*" stroke="[^"]*" ')


_MOST_KEPT = 4096
_kept: dict[Stamp, str] = {}


def render(stamps: Sequence[Stamp]) -> list[str]:
    """The SVG shapes of each stamp. Those not seen lately are drawn in one pass."""
    with _LOCK:
        if len(_kept) > _MOST_KEPT:
            _kept.clear()
        if unseen := [stamp for stamp in stamps if stamp not in _kept]:
            _kept.update(zip(unseen, _draw(unseen), strict=True))
        return [_kept[stamp] for stamp in stamps]


def _use_no_fonts() -> None:
    """The Linux wheel brings an old Fontconfig, which warns about the system's newer settings.

    The browser sets all the text, so this gives it none, and labels are drawn far faster too.
    """
    for path in Path(pygraphviz.__file__).parents[1].glob("pygraphviz.libs/libfontconfig*"):
        fontconfig = ctypes.CDLL(str(path))
        fontconfig.FcConfigCreate.restype = ctypes.c_void_p
        fontconfig.FcConfigSetCurrent(ctypes.c_void_p(fontconfig.FcConfigCreate()))


_use_no_fonts()


def _draw(stamps: Sequence[Stamp]) -> list[str]:
    statements = [
        f"{'o -> o' if stamp.layer == ARROWS else f's{n}'} [id=s{n} {stamp.attributes}]"
        for n, stamp in enumerate(stamps)
    ]
    source = graphviz.Digraph(body=[f"{line}\n" for line in (*PREAMBLE, *statements)]).source
    graph = pygraphviz.AGraph().from_string(source)  # AGraph(string=) hunts for "charset="
    graph.has_layout = True  # everything is pinned: draw it as it stands
    svg: str = graph.draw(format="svg").decode()
    graph.close()

    drawn = [""] * len(stamps)
    for number, shapes in _GROUP.findall(svg):
        drawn[int(number)] = _plain(shapes, stamps[int(number)])
    return drawn


def _plain(shapes: str, stamp: Stamp) -> str:
    """Geometry alone: paint and typeface are the style sheet's."""
    if found := stamp.layer == TEXTS and _TEXT.search(shapes):
        # Graphviz's baseline depends on the server's fonts, so the browser centres the text.
        anchor, size, words = found.groups()
        left = ' class="left"' if anchor == "start" else ""
        return f'<text{left} font-size="{size}">{words}</text>'
    parts = _HUNDREDTHS.sub("", _PAINT.sub("", shapes)).splitlines()
    # A table's outline comes last, and once filled would hide its dividers.
    return "".join(parts if stamp.layer == ARROWS else parts[::-1])
