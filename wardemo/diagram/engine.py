"""The one place that calls Graphviz."""

import re
import threading

import pygraphviz

from wardemo.diagram.sheet import TEXTS, Sheet
from wardemo.diagram.slots import HEIGHT

_LOCK = threading.Lock()  # the Graphviz library keeps global state
_GROUP = re.compile(r'<g id="e(\d+)"[^>]*>\n<title>[^<]*</title>\n(.*?)</g>', re.DOTALL)
_TEXT = re.compile(r'text-anchor="(\w+)" x="([^"]+)".*?font-size="([^"]+)"[^>]*>(.*)</text>')
_PAINT = re.compile(r'fill="[^"]*" stroke="[^"]*" |\n')


def render(sheet: Sheet) -> str:
    """The sheet as SVG groups, back to front, with paint and typeface left to the style sheet."""
    with _LOCK:
        graph = pygraphviz.AGraph(string=sheet.graph().source)
        graph.has_layout = True  # everything is pinned: draw it as it stands
        svg: str = graph.draw(format="svg").decode()
        graph.close()

    layers: list[list[str]] = [[] for _ in range(TEXTS + 1)]
    for number, shapes in _GROUP.findall(svg):
        element = sheet.elements[int(number)]
        if found := element.layer == TEXTS and _TEXT.search(shapes):
            # Graphviz's baseline depends on the server's fonts, so the browser centres it.
            anchor, x, size, words = found.groups()
            start = ' class="left"' if anchor == "start" else ""
            y = element.y - HEIGHT
            shapes = f'<text{start} x="{x}" y="{y:.4g}" font-size="{size}">{words}</text>'
        else:
            shapes = _PAINT.sub("", shapes)
        layers[element.layer].append(f'<g id="e{number}" class="{element.style}">{shapes}</g>')
    groups = "".join(group for layer in layers for group in layer)
    return f'<g transform="translate(0 {HEIGHT})">{groups}</g>'
