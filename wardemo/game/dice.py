"""Where a shuffle's rolls come from: a seed, or a list that someone typed."""

import math
import random
import secrets
from collections.abc import Sequence

from wardemo.errors import InputError
from wardemo.trace import traced


class OutOfRollsError(InputError):
    """The typed rolls were good, but the shuffle needs another."""


def fresh_seed() -> int:
    return secrets.randbits(48)


@traced(operations=False)
class Dice:
    """`dice(k)` is a roll below k. Each roll writes `sides` and `face`, so a trace shows it."""

    def __init__(self, seed: int | None = None, rolls: Sequence[int] | None = None) -> None:
        self._random = random.Random(seed).random
        self._typed = rolls
        self.used = 0

    def __call__(self, sides: int) -> int:
        self.sides = sides
        if self._typed is None:
            # Only random() is the same in every Python, and saved links depend on it.
            self.face = math.floor(self._random() * sides)
        else:
            self.face = _typed_roll(self._typed, self.used, sides)
        self.used += 1
        return self.face


def _typed_roll(rolls: Sequence[int], used: int, sides: int) -> int:
    allowed = "0" if sides == 1 else f"from 0 to {sides - 1}"
    if used == len(rolls):
        raise OutOfRollsError(
            f"Too few rolls: {used} given, and the shuffle needs roll {used + 1}, {allowed}."
        )
    if not 0 <= rolls[used] < sides:
        raise InputError(f"Roll {used + 1} is {rolls[used]}, out of range: it must be {allowed}.")
    return rolls[used]
