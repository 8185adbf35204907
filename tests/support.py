"""Reads a film back from its stored form, as the player does, and measures what it shows."""

import html
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl

from wardemo.diagram.frames.canvas import GHOST, STATES
from wardemo.explain.markup import plain
from wardemo.lessons import FilmedLesson, catalogue

LESSONS = {name: kind for name, kind in catalogue().items() if issubclass(kind, FilmedLesson)}
ROOT = Path(__file__).parents[1]
HOSTILE = ["<b>", "a|b", '"', r"\N", "é", "漢", "&amp;", "</script>", "{0}", "`x`", "$&"]


def lesson_of(name, query=""):
    return LESSONS[name].from_query(dict(parse_qsl(query, keep_blank_values=True)))


class Shown(NamedTuple):
    classes: frozenset
    x: float
    y: float
    text: str
    font: float
    bounds: tuple  # left, top, right, bottom
    dot: tuple
    tip: tuple
    path: tuple  # an arrow's control points, then its tip
    left: bool


class Reader:
    def __init__(self, film):
        self.film, self.data = film, film.unpack()
        self.element = cache(self._element)

    def _element(self, number):
        stamp, x, y = (self.data["elements"][column][number] for column in ("stamp", "x", "y"))
        stamp = self.data["stamps"][stamp]
        svg = stamp["svg"]
        text = re.search(r'font-size="([\d.]+)">(.*)</text>', svg)
        points = [
            (x + float(a), y + float(b)) for a, b in re.findall(r"(-?[\d.]+),(-?[\d.]+)", svg)
        ]
        xs, ys = zip(*points or [(x, y)], strict=True)
        dot = re.search(r'cx="(-?[\d.]+)" cy="(-?[\d.]+)"', svg)
        tip = re.search(r"e,(-?[\d.]+),(-?[\d.]+)", stamp["dot"])
        ends = [(x + float(tip[1]), y - float(tip[2]))] if tip else []
        curve = re.search(r' d="([^"]*)"', svg) if tip else None
        path = points[: curve[1].count(",")] + ends if curve else []
        return Shown(
            frozenset(stamp["style"].split()),
            x,
            y,
            html.unescape(text[2]).replace("\xa0", " ") if text else "",
            float(text[1]) if text else 0,
            (min(xs), min(ys), max(xs), max(ys)),
            (x + float(dot[1]), y + float(dot[2])) if dot else (),
            ends[0] if ends else (),
            tuple(dict.fromkeys(path)),
            'class="left"' in svg,
        )

    def frames(self):
        """Each frame's visible elements, as {number: state}."""
        states = {}
        for changes in self.data["frames"]["changes"]:
            for change in changes:
                number, state = divmod(change, STATES)
                states[number] = state
                if not state:
                    del states[number]
            yield states

    def at(self, frame):
        states = next(s for n, s in enumerate(self.frames()) if n == frame % self.film.length)
        return [self.element(number) for number, state in states.items() if state != GHOST]

    def items(self, frame):
        return [shown.text for shown in self.at(frame) if "item" in shown.classes]

    def column(self, name):
        return [plain(self.data["strings"][index]) for index in self.data["frames"][name]]


@cache
def reader(name, query=""):
    return Reader(lesson_of(name, query).film())
