"""What the panes say at each frame, column by column: that packs far better than row by row."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from wardemo.diagram.numbering import Numbering
from wardemo.diagram.shoot import Frame
from wardemo.diagram.storyboard import Storyboard
from wardemo.trace import Call, Function

_TIDIES = " The nodes move into order."


def columns(
    board: Storyboard,
    frames: Sequence[Frame],
    strings: Numbering[str],
    functions: Numbering[Function],
) -> dict[str, list[Any]]:
    """Each text is its number in `strings`, and each listing its number in `functions`."""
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
        if frame.shift:
            names_a_fault = board.at_fault and frame.step == len(board.trace.steps) - 1
            captions[number] += "" if names_a_fault else _TIDIES
            lines[number] = 0
        elif frame.step in board.status:
            status = strings[board.status[frame.step]]
        statuses.append(status)

    return {
        "caption": [strings[caption] for caption in captions],
        "variables": list(_amendments([note.variables for note in notes], strings)),
        "cost": [strings[note.cost] for note in notes],
        "total": [strings[note.total] for note in notes],
        "words": [strings[frame.words] for frame in frames],
        "stack": [stacks[step.call] for step in steps],
        "source": [functions[step.call.function] for step in steps],
        "line": lines,
        "status": statuses,
    }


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
