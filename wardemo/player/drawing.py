"""The part of a film that js/picture.js reads."""

from typing import Any

from wardemo.diagram.dot import engine
from wardemo.diagram.dot.stamps import ARROWS, Stamp
from wardemo.diagram.numbering import Numbering
from wardemo.diagram.shoot import Shoot
from wardemo.diagram.storyboard import Storyboard


def drawing(shoot: Shoot, board: Storyboard) -> dict[str, Any]:
    """Its "frames" are columns, with an entry for each frame."""
    stamps: Numbering[Stamp] = Numbering()
    threads: Numbering[str] = Numbering({"": 0})
    elements = {
        "stamp": [stamps[element.stamp] for element in shoot.elements],
        "x": [element.x for element in shoot.elements],
        "y": [element.y for element in shoot.elements],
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
