"""Marks a traced shuffle: i, the roll, j, where j may come from, and the finished part."""

from collections.abc import Sequence

from wardemo.diagram.layout.markers import bands, banner, markers
from wardemo.diagram.layout.slots import Slot
from wardemo.diagram.storyboard import Storyboard
from wardemo.explain.markup import variable
from wardemo.explain.wording import count
from wardemo.trace import Operation, Step

_SWAPS_SHOWN_SINGLY = 2


def mark_shuffle(
    board: Storyboard,
    start: int,
    end: int,
    slots: Sequence[Slot],
    *,
    settles: bool,
    show_range: bool,
) -> list[Operation]:
    """Add props, captions and beats to steps `start` up to `end`, and give the swaps."""
    steps, size = board.trace.steps, len(slots)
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
            board.show(index, "done", *bands(slots, range(size), "done"))
            board.say(index, f"The shuffle is over: {_total(board, swaps)}")
            board.beats.append(index)
            if (rest := len(swaps) - _SWAPS_SHOWN_SINGLY) > 0:
                board.runs[index] = (
                    f"After {count(rest, 'more swap')} it is over: {_total(board, swaps)}"
                )
        elif step.kind == "call" or not isinstance(i, int):
            continue
        elif step.meaning.kind == "loop" and step.meaning.target == "i":
            board.show(index, "markers", *markers(slots, i, None))
            board.show(index, "roll")
            board.show(index, "range")
            board.say(index, f"{variable('i')} is {i}: it is that place's turn.")
        elif "face" in roll and isinstance(sides := roll["sides"], int):
            _mark_roll(board, index, step, sides, slots, show_range)
        elif isinstance(j, int):
            board.show(index, "markers", *markers(slots, i, j))
        if index in finished:
            board.status[previous + 1] = f"swap {finished[index]} of {len(swaps)}"
            previous = index
            if settles and isinstance(i, int):
                board.show(index, "done", *bands(slots, range(i, size), "done"))
                board.show(index, "range", *bands(slots, range(i) if show_range else (), "range"))
            if finished[index] <= _SWAPS_SHOWN_SINGLY:
                board.beats.append(index)
    return swaps


def _total(board: Storyboard, swaps: Sequence[Operation]) -> str:
    if not swaps:
        return "no swaps."
    hops = sum(board.notes[swap.last].spent.hops for swap in swaps)
    return f"{count(len(swaps), 'swap')} took {count(hops, 'hop')}, where an array would need none."


def _mark_roll(
    board: Storyboard, index: int, step: Step, sides: int, slots: Sequence[Slot], show_range: bool
) -> None:
    i, j, coin = (step.variables.get(name) for name in ("i", "j", "coin"))
    assert isinstance(i, int) and isinstance(j, int)
    board.show(index, "markers", *markers(slots, i, j))
    if coin is None:
        words, reach = f"roll 0 to {sides - 1}  →  j = {j}", range(sides)
        board.say(index, f"A roll from 0 to {sides - 1} gives {j}, so {variable('j')} is {j}.")
    else:
        words, reach = f"coin, 0 or 1  →  {coin}", range(j - 1, j + 1)
        outcome = f"swaps with the one at {j - 1}" if coin else "stays where it is"
        board.say(index, f"The coin gives {coin}, so the item at {j} {outcome}.")
    board.show(index, "roll", banner(words))
    board.show(index, "range", *bands(slots, reach if show_range else (), "range"))
