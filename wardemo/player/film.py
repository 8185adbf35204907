"""A film: everything that the player needs, as data that can be stored or sent."""

import json
import re
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from wardemo.diagram import engine
from wardemo.diagram.layout.slots import HEIGHT, WIDTH
from wardemo.diagram.numbering import Numbering
from wardemo.diagram.shoot import Frame, Shoot
from wardemo.diagram.stamps import ARROWS, Stamp
from wardemo.diagram.storyboard import Storyboard
from wardemo.errors import InputError, quoted
from wardemo.player.listing import coloured
from wardemo.trace import Call, Function

_ADDRESS = re.compile(r"([0-9]{1,7})(?:\.([0-9]{1,7}))?")
_MAKES_ROOM = "The picture makes room for a new node. No pointer changes."
_TIDIES = " The picture slides into order."


@dataclass(frozen=True)
class Film:
    """`packed` is the film's JSON, deflated. The rest is what Python needs of it."""

    title: str
    packed: bytes
    steps: int
    operations: tuple[int, ...]  # the frame where each starts, then where the last has ended
    beats: tuple[int, ...]  # the frame where each has ended
    opening: int

    def unpack(self) -> dict[str, Any]:
        data: dict[str, Any] = json.loads(zlib.decompress(self.packed))
        return data

    def address(self, frame: int) -> str:
        operation = max(0, bisect_right(self.operations, frame) - 1)
        lines = frame - self.operations[operation]
        return f"{operation}.{lines}" if lines else str(operation)

    def frame_at(self, address: str) -> int | None:
        """The frame for `57` or `57.3`, or None if there is none."""
        found = _ADDRESS.fullmatch(address)
        if not found or int(found[1]) >= len(self.operations):
            return None
        operation, lines = int(found[1]), int(found[2] or 0)
        # Lines past the end stay in their operation: a method may have become shorter.
        end = (*self.operations, self.steps)[operation + 1]
        return min(self.operations[operation] + lines, max(end - 1, self.operations[operation]))

    def start_frame(self, step: str) -> int:
        """Where the `step` setting points."""
        frame = self.frame_at(step.strip()) if step.strip() else self.opening
        if frame is None:
            raise InputError(
                f"step must be an operation from 0 to {len(self.operations) - 1}, or one with "
                f"lines such as 0.3, not {quoted(step)}."
            )
        return frame


def make_film(board: Storyboard) -> Film:
    shoot = Shoot(board)
    # A step's own frame, and the one where the picture has settled after it.
    own: list[int] = []
    settled: list[int] = []
    for number, frame in enumerate(shoot.frames):
        if frame.moves is None:
            own.append(number)
            settled.append(number)
        elif not frame.opens:
            settled[-1] = number

    functions: Numbering[Function] = Numbering()
    operations = _operation_starts(board, own, settled)
    beats = sorted(settled[step] for step in board.beats)
    data = {
        "title": board.title,
        "about": board.about,
        "stride": board.stride,
        "opening": own[board.opening],
        "operations": operations,
        "beats": beats,
        "chapters": [
            {
                "key": chapter.key,
                "title": chapter.title,
                "start": own[chapter.start],
                "font": chapter.staging.font,
            }
            for chapter in board.chapters
        ],
        **_picture(shoot),
        **_frames(board, shoot.frames, functions),
        **_exercises(board, shoot, own, settled, functions),
        "sources": [
            {
                "lines": coloured(function, board.trace.language),
                "columns": max(map(len, function.lines.values())),
            }
            for function in functions
        ],
    }
    encoded = json.dumps(data, separators=(",", ":"), check_circular=False)
    packed = zlib.compress(encoded.encode(), 4)
    steps, opening = len(shoot.frames), own[board.opening]
    return Film(board.title, packed, steps, tuple(operations), tuple(beats), opening)


def _operation_starts(board: Storyboard, own: list[int], settled: list[int]) -> list[int]:
    """An operation starts where the one before has ended, or with its round or chapter."""
    breaks = sorted(
        [settled[step] for step in board.beats] + [own[c.start] for c in board.chapters]
    )
    starts, ended = [], 0
    for operation in board.trace.operations:
        latest = breaks[bisect_right(breaks, own[operation.first]) - 1]
        starts.append(max(ended, latest))
        ended = settled[operation.last]
    beats = [settled[step] for step in board.beats if settled[step] >= ended]
    return [*starts, min(beats, default=ended)]


def _picture(shoot: Shoot) -> dict[str, Any]:
    stamps: Numbering[Stamp] = Numbering()
    tracks: Numbering[str] = Numbering({"": 0})
    elements = {
        "stamp": [stamps[element.stamp] for element in shoot.elements],
        "x": [element.x for element in shoot.elements],
        "y": [element.y for element in shoot.elements],
        "track": [tracks[element.track] for element in shoot.elements],
    }
    drawn = zip(stamps, engine.render(list(stamps)), strict=True)
    return {
        "size": [WIDTH, HEIGHT],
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
    }


def _frames(
    board: Storyboard, frames: list[Frame], functions: Numbering[Function]
) -> dict[str, Any]:
    """Column by column, which compresses far better than frame by frame."""
    strings: Numbering[str] = Numbering({"": 0})
    points: Numbering[tuple[float, float]] = Numbering()
    stacks: dict[Call, int] = {}
    steps = [board.trace.steps[frame.step] for frame in frames]
    notes = [board.notes[frame.step] for frame in frames]
    for step in steps:
        if step.call not in stacks:
            stacks[step.call] = strings["\t".join([c.title for c in step.call.stack()][::-1])]

    captions = [note.caption for note in notes]
    lines = [0 if step.kind == "done" else step.line for step in steps]
    statuses, status = [], 0
    for number, frame in enumerate(frames):
        if frame.moves is not None:
            captions[number] = _MAKES_ROOM if frame.opens else captions[number] + _TIDIES
            lines[number] = 0
        elif frame.step in board.status:
            status = strings[board.status[frame.step]]
        statuses.append(status)

    columns = {
        "changes": [frame.changes for frame in frames],
        "caption": [strings[caption] for caption in captions],
        "variables": list(_amendments([note.variables for note in notes], strings)),
        "cost": [strings[note.cost] for note in notes],
        "words": [strings[frame.words] for frame in frames],
        "focus": [points[frame.focus] for frame in frames],
        "stack": [stacks[step.call] for step in steps],
        "source": [functions[step.call.function] for step in steps],
        "line": lines,
        "status": statuses,
    }
    moves = {number: frame.moves for number, frame in enumerate(frames) if frame.moves}
    return {"frames": columns, "moves": moves, "strings": list(strings), "points": list(points)}


def _amendments(panes: list[list[str]], strings: Numbering[str]) -> Iterator[list[int] | int]:
    """Each frame's variables: all its rows, the one row that is new or changed, or 0 for none."""
    for old, rows in pairwise([[], *panes]):
        if rows == old:
            yield 0
            continue
        changed = [n for n, row in enumerate(rows) if n >= len(old) or row != old[n]]
        if len(changed) == 1 and len(rows) >= len(old):
            name = rows[changed[0]].partition("\t")[0]
            if changed[0] == len(old) or old[changed[0]].partition("\t")[0] == name:
                yield strings[rows[changed[0]]]
                continue
        yield [strings[row] for row in rows]


def _exercises(
    board: Storyboard,
    shoot: Shoot,
    own: list[int],
    settled: list[int],
    functions: Numbering[Function],
) -> dict[str, Any]:
    log, hunt, at_fault = board.log, board.hunt, board.at_fault
    return {
        "questions": [
            {
                "step": own[question.step],
                "reveal": own[question.reveal],
                "prompt": question.prompt,
                "why": question.why,
                "choices": shoot.choices[question.step],
            }
            for question in board.questions
            if any(choice.right for choice in shoot.choices[question.step])
        ],
        "log": log and {**log._asdict(), "rows": [(settled[at], row) for at, row in log.rows]},
        "atFault": at_fault and [functions[at_fault[0]], at_fault[1]],
        "hunt": hunt
        and {
            "symptom": hunt.symptom,
            "guilty": [(functions[function], line) for function, line in hunt.guilty],
            "verdict": hunt.verdict,
            "faulty": own[hunt.faulty_step],
            "right": own[hunt.right_step],
        },
    }
