"""Marks a traced shuffle: i, the roll, j, where j may come from, and the finished part."""

from collections.abc import Sequence

from wardemo.diagram.layout import Marks
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.explain.markup import variable
from wardemo.explain.wording import count
from wardemo.trace import Operation, Step

_SWAPS_SHOWN_SINGLY = 2


def mark_shuffle(
    board: Storyboard, chapter: Chapter, size: int, *, settles: bool, show_range: bool
) -> list[Operation]:
    """Add props, captions and beats to the chapter that shuffles `size` items. Gives the swaps."""
    steps, start, marks = board.trace.steps, chapter.start, Marks(chapter.staging)
    end = min((each.start for each in board.chapters if each.start > start), default=len(steps))
    shuffle = steps[start].call
    swaps = [op for op in board.trace.operations if start <= op.first < end]
    finished = {swap.last: number for number, swap in enumerate(swaps, 1)}
    own = [index for index in range(start, end) if steps[index].call is shuffle]
    board.status[start], previous = "", start

    for index in own:
        step = steps[index]
        i, j = step.variables.get("i"), step.variables.get("j")
        roll = {write.field: write.new for write in step.writes}
        if step.kind == "return":
            for group in ("markers", "roll", "range"):
                board.show(index, group)
            board.show(index, "done", *marks.bands(range(size), "done"))
            board.say(index, f"The shuffle is over: {_total(board, swaps)}")
            board.beats.append(index)
            if (rest := len(swaps) - _SWAPS_SHOWN_SINGLY) > 0:
                board.runs[index] = (
                    f"After {count(rest, 'more swap')} it is over: {_total(board, swaps)}"
                )
        elif step.kind == "call" or not isinstance(i, int):
            continue
        elif step.meaning.kind == "loop" and step.meaning.target == "i":
            board.show(index, "markers", *marks.markers(i, None))
            board.show(index, "roll")
            board.show(index, "range")
            board.say(index, f"{variable('i')} is {i}: it is that place's turn.")
        elif "face" in roll and isinstance(sides := roll["sides"], int):
            _mark_roll(board, index, step, sides, marks, show_range)
        elif isinstance(j, int):
            board.show(index, "markers", *marks.markers(i, j))
        if index in finished:
            board.status[previous + 1] = f"swap {finished[index]} of {len(swaps)}"
            previous = index
            if settles and isinstance(i, int):
                board.show(index, "done", *marks.bands(range(i, size), "done"))
                board.show(index, "range", *marks.bands(range(i) if show_range else (), "range"))
            if finished[index] <= _SWAPS_SHOWN_SINGLY:
                board.beats.append(index)
    return swaps


def _total(board: Storyboard, swaps: Sequence[Operation]) -> str:
    if not swaps:
        return "no swaps."
    hops = sum(board.notes[swap.last].spent.hops for swap in swaps)
    return f"{count(len(swaps), 'swap')} took {count(hops, 'hop')}, where an array would need none."


def _mark_roll(
    board: Storyboard, index: int, step: Step, sides: int, marks: Marks, show_range: bool
) -> None:
    i, j, coin = (step.variables.get(name) for name in ("i", "j", "coin"))
    assert isinstance(i, int) and isinstance(j, int)
    board.show(index, "markers", *marks.markers(i, j))
    if coin is None:
        words, reach = f"roll 0 to {sides - 1}  →  j = {j}", range(sides)
        board.say(index, f"A roll from 0 to {sides - 1} gives {j}, so {variable('j')} is {j}.")
    else:
        words, reach = f"coin, 0 or 1  →  {coin}", range(j - 1, j + 1)
        outcome = f"swaps with the one at {j - 1}" if coin else "stays where it is"
        board.say(index, f"The coin gives {coin}, so the item at {j} {outcome}.")
    board.show(index, "roll", marks.banner(words))
    board.show(index, "range", *marks.bands(reach if show_range else (), "range"))
