"""A film: everything that the player needs, as data that can be stored or sent."""

import json
import re
import zlib
from bisect import bisect_right
from dataclasses import dataclass
from typing import Any

from wardemo.diagram import engine
from wardemo.diagram.listing import coloured
from wardemo.diagram.shoot import Frame, Shoot
from wardemo.diagram.slots import HEIGHT, WIDTH
from wardemo.diagram.staging import Script
from wardemo.diagram.stamps import ARROWS, Stamp
from wardemo.diagram.table import Table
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
    rounds: tuple[int, ...]  # the frame where each has ended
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


def make_film(script: Script) -> Film:
    shoot = Shoot(script)
    # A step's own frame, and the one where the picture has settled after it.
    own: list[int] = []
    settled: list[int] = []
    for number, frame in enumerate(shoot.frames):
        if frame.moves is None:
            own.append(number)
            settled.append(number)
        elif not frame.opens:
            settled[-1] = number

    functions: Table[Function] = Table()
    operations = _operation_starts(script, own, settled)
    rounds = sorted(settled[step] for step in script.rounds)
    data = {
        "title": script.title,
        "about": script.about,
        "stride": script.stride,
        "opening": own[script.opening],
        "operations": operations,
        "rounds": rounds,
        "chapters": [
            {
                "key": chapter.key,
                "title": chapter.title,
                "start": own[chapter.start],
                "font": chapter.staging.font,
            }
            for chapter in script.chapters
        ],
        **_picture(shoot),
        **_frames(script, shoot.frames, functions),
        **_exercises(script, shoot, own, settled, functions),
        "sources": [
            {"lines": coloured(function), "columns": max(map(len, function.lines.values()))}
            for function in functions
        ],
    }
    encoded = json.dumps(data, separators=(",", ":"), check_circular=False)
    packed = zlib.compress(encoded.encode(), 4)
    steps, opening = len(shoot.frames), own[script.opening]
    return Film(script.title, packed, steps, tuple(operations), tuple(rounds), opening)


def _operation_starts(script: Script, own: list[int], settled: list[int]) -> list[int]:
    """An operation starts where the one before has ended, or with its round or chapter."""
    breaks = sorted(
        [settled[step] for step in script.rounds] + [own[c.start] for c in script.chapters]
    )
    starts, ended = [], 0
    for operation in script.trace.operations:
        latest = breaks[bisect_right(breaks, own[operation.first]) - 1]
        starts.append(max(ended, latest))
        ended = settled[operation.last]
    rounds = [settled[step] for step in script.rounds if settled[step] >= ended]
    return [*starts, min(rounds, default=ended)]


def _picture(shoot: Shoot) -> dict[str, Any]:
    stamps: Table[Stamp] = Table()
    tracks: Table[str] = Table({"": 0})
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


def _frames(script: Script, frames: list[Frame], functions: Table[Function]) -> dict[str, Any]:
    """Column by column, which compresses far better than frame by frame."""
    strings: Table[str] = Table({"": 0})
    points: Table[tuple[float, float]] = Table()
    stacks: dict[Call, int] = {}
    steps = [script.trace.steps[frame.step] for frame in frames]
    notes = [script.notes[frame.step] for frame in frames]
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
        elif frame.step in script.status:
            status = strings[script.status[frame.step]]
        statuses.append(status)

    columns = {
        "changes": [frame.changes for frame in frames],
        "caption": [strings[caption] for caption in captions],
        "variables": [
            strings[rows] if isinstance(rows, str) else [strings[row] for row in rows]
            for rows in [note.variables for note in notes]
        ],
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


def _exercises(
    script: Script, shoot: Shoot, own: list[int], settled: list[int], functions: Table[Function]
) -> dict[str, Any]:
    log, hunt, at_fault = script.log, script.hunt, script.at_fault
    return {
        "questions": [
            {
                "step": own[question.step],
                "reveal": own[question.reveal],
                "prompt": question.prompt,
                "why": question.why,
                "choices": shoot.choices[question.step],
            }
            for question in script.questions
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
