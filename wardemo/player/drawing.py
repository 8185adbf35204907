"""The part of a film that js/picture.js reads."""

from typing import Any

from wardemo.diagram.dot import engine
from wardemo.diagram.dot.stamps import ARROWS
from wardemo.diagram.numbering import Numbering
from wardemo.diagram.shoot import Shoot
from wardemo.diagram.storyboard import Storyboard


def drawing(shoot: Shoot, board: Storyboard) -> dict[str, Any]:
    """Its "frames" are columns, with an entry for each frame."""
    # Sorted, so that like stands beside like and packs well.
    stamps = {stamp: n for n, stamp in enumerate(sorted({each.stamp for each in shoot.elements}))}
    threads: Numbering[str] = Numbering({"": 0})
    elements = {
        "stamp": [stamps[element.stamp] for element in shoot.elements],
        "x": [_short(element.x) for element in shoot.elements],
        "y": [_short(element.y) for element in shoot.elements],
        "thread": [threads[element.thread] for element in shoot.elements],
    }
    drawn = zip(stamps, engine.render(list(stamps)), strict=True)
    return {
        "size": shoot.size,
        "preamble": engine.PREAMBLE,
        "elements": elements,
        "stamps": [
            {
                "style": f"{'edge' if stamp.layer == ARROWS else 'node'} {stamp.style}",
                "layer": stamp.layer,
                "svg": svg,
                "dot": stamp.attributes,
            }
            for stamp, svg in drawn
        ],
        "frames": {"changes": [frame.changes for frame in shoot.frames]},
        "moves": {number: frame.moves for number, frame in enumerate(shoot.frames) if frame.moves},
    }


def _short(number: float) -> float:
    return int(number) if number % 1 == 0 else number
