"""A film: everything that the player needs, as data that can be stored or sent."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import Any

from wardemo.diagram.numbering import Numbering
from wardemo.diagram.shoot import Shoot
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.errors import InputError, quoted
from wardemo.languages import Function, Language
from wardemo.player.columns import columns
from wardemo.player.drawing import drawing
from wardemo.player.exercises import exercises
from wardemo.player.listing import coloured
from wardemo.player.packing import pack, unpack
from wardemo.player.timing import Timing

_ADDRESS = re.compile(r"([0-9]{1,7})(?:\.([0-9]{1,7}))?")


@dataclass(frozen=True)
class Film:
    """`packed` is the film's JSON, deflated. The rest is what Python needs of it."""

    title: str
    packed: bytes
    length: int  # in frames
    operations: tuple[int, ...]  # the frame where each starts, then where the last has ended
    beats: tuple[int, ...]  # the frame where each has ended
    opening: int

    def unpack(self) -> dict[str, Any]:
        return unpack(self.packed)

    def address(self, frame: int) -> str:
        operation = max(0, bisect_right(self.operations, frame) - 1)
        lines = frame - self.operations[operation]
        return f"{operation}.{lines}" if lines > 0 else str(operation)

    def frame_at(self, address: str) -> int | None:
        """The frame for `57` or `57.3`, or None if there is none."""
        found = _ADDRESS.fullmatch(address.strip())
        if not found or int(found[1]) >= len(self.operations):
            return None
        operation, lines = int(found[1]), int(found[2] or 0)
        # Lines past the end stay in their operation: a method may have become shorter.
        end = (*self.operations, self.length)[operation + 1]
        return min(self.operations[operation] + lines, max(end - 1, self.operations[operation]))

    def start_frame(self, step: str) -> int:
        """Where the `step` setting points."""
        frame = self.frame_at(step) if step.strip() else self.opening
        if frame is None:
            raise InputError(
                f"step must be an operation from 0 to {len(self.operations) - 1}, or one with "
                f"lines such as 0.3, not {quoted(step)}."
            )
        return frame


def make_film(board: Storyboard) -> Film:
    shoot, language = Shoot(board), board.trace.language
    timing = Timing(board, shoot.frames)
    strings: Numbering[str] = Numbering({"": 0})
    functions: Numbering[Function] = Numbering()
    data = drawing(shoot, board)
    data["frames"] |= columns(board, shoot.frames, strings, functions)
    data |= exercises(board, shoot, timing, functions)
    excerpt = board.excerpt and [
        timing.own[board.excerpt.first],
        timing.settled[board.excerpt.last],
    ]
    opening = excerpt[0] if excerpt else timing.own[board.opening]
    data |= {
        "strings": list(strings),
        "title": board.title,
        "intro": board.intro,
        "about": board.about,
        "verdict": board.verdict,
        "language": {"name": language.name, "null": language.null},
        "stride": board.stride,
        "opening": opening,
        "excerpt": excerpt,
        "operations": timing.operations,
        "stops": timing.stops(),
        "runs": {timing.settled[step]: caption for step, caption in board.runs.items()},
        "chapters": [_chapter(chapter, timing, language) for chapter in board.chapters],
        "lineNumbers": board.line_numbers,
        "sources": [
            {
                "lines": coloured(function, language),
                "columns": max(map(len, function.lines.values())),
                "edit": board.edit_links.get(function),
            }
            for function in functions
        ],
    }
    places = tuple(timing.operations), tuple(timing.beats), opening
    return Film(board.title, pack(data), len(shoot.frames), *places)


def _chapter(chapter: Chapter, timing: Timing, language: Language) -> dict[str, Any]:
    links = [lane.spec.binding.links for lane in chapter.staging.lanes]
    return {
        "key": chapter.key,
        "title": chapter.title,
        "start": timing.own[chapter.start],
        "links": [language.written(link) for link in max(links, key=len, default=())],
    }
