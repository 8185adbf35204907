"""Marks a traced shuffle: i, the roll, j, where j may come from, and the finished part."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from wardemo.diagram.slots import WIDTH, Slot
from wardemo.diagram.staging import Label, Plate, Script
from wardemo.diagram.text import variable
from wardemo.trace import Operation, Step

SWAPS_A_ROUND = 10


def mark_shuffle(
    script: Script, start: int, end: int, slots: Sequence[Slot], *, settles: bool, show_range: bool
) -> list[Operation]:
    """Add props, captions and rounds to steps `start` up to `end`, and give the swaps."""
    steps, size = script.trace.steps, len(slots)
    shuffle = steps[start].call
    swaps = [op for op in script.trace.operations if start <= op.first < end]
    finished = {swap.last: number for number, swap in enumerate(swaps, 1)}
    own = [index for index in range(start, end) if steps[index].call is shuffle]
    script.status[start], previous = "", start

    for index in own:
        step = steps[index]
        i, j = step.variables.get("i"), step.variables.get("j")
        roll = {write.field: write.new for write in step.writes}
        if step.kind == "return":
            for group in ("markers", "roll", "range"):
                script.show(index, group)
            script.show(index, "done", *_bands(slots, range(size), "done"))
            script.say(index, "The shuffle is over." if swaps else "The shuffle is over: no swaps.")
        elif step.kind == "call" or not isinstance(i, int):
            continue
        elif step.text.startswith("for i"):
            script.show(index, "markers", *_markers(slots, i, None))
            script.show(index, "roll")
            script.show(index, "range")
            script.say(index, f"{variable('i')} is {i}: it is that place's turn.")
        elif "face" in roll and isinstance(sides := roll["sides"], int):
            _mark_roll(script, index, step, sides, slots, show_range)
        elif isinstance(j, int):
            script.show(index, "markers", *_markers(slots, i, j))
        if index in finished:
            script.status[previous + 1] = f"swap {finished[index]} of {len(swaps)}"
            previous = index
            if settles and isinstance(i, int):
                script.show(index, "done", *_bands(slots, range(i, size), "done"))
                script.show(index, "range", *_bands(slots, range(i) if show_range else (), "range"))
            if finished[index] % SWAPS_A_ROUND == 0:
                script.rounds.append(index)
    return swaps


def _mark_roll(
    script: Script, index: int, step: Step, sides: int, slots: Sequence[Slot], show_range: bool
) -> None:
    i, j, coin = (step.variables.get(name) for name in ("i", "j", "coin"))
    assert isinstance(i, int) and isinstance(j, int)
    script.show(index, "markers", *_markers(slots, i, j))
    if coin is None:
        banner, reach = f"roll 0 to {sides - 1}  →  j = {j}", range(sides)
        script.say(index, f"A roll from 0 to {sides - 1} gives {j}, so {variable('j')} is {j}.")
    else:
        banner, reach = f"coin, 0 or 1  →  {coin}", range(j - 1, j + 1)
        outcome = "swaps with its left neighbour" if coin else "stays where it is"
        script.say(index, f"The coin gives {coin}, so the item at {j} {outcome}.")
    script.show(index, "roll", Label(banner, WIDTH / 2, 24, 20, "roll"))
    script.show(index, "range", *_bands(slots, reach if show_range else (), "range"))


def _markers(slots: Sequence[Slot], i: int, j: int | None) -> list[Label | Plate]:
    """A name before the slot's own index number, on a tint behind the node."""
    props: list[Label | Plate] = []
    named = {i: "i=j="} if i == j else {i: "i="} if j is None else {i: "i=", j: "j="}
    for index, name in named.items():
        slot, font = slots[index], slots[index].size.tag + 1
        x = slot.x - font * (0.3 * len(name) + 0.28 * len(str(index)) + 0.1)
        height = slot.size.height + font + 9
        props.append(Plate(slot.x, slot.top - 4 + height / 2, slot.width + 10, height, "marked"))
        props.append(Label(name, round(x), slot.number_y, font, "marker"))
    return props


def _bands(slots: Sequence[Slot], indexes: Iterable[int], style: str) -> list[Plate]:
    """One plate behind each row's run of these slots."""
    plates = []
    for y, group in groupby((slots[index] for index in indexes), key=lambda slot: slot.y):
        run = list(group)
        left, right, size = min(s.x for s in run), max(s.x for s in run), run[0].size
        width, height = right - left + run[0].width + 16, size.height + size.tag + 14
        plates.append(Plate((left + right) / 2, y + size.tag / 2 + 1, width, height, style, True))
    return plates
