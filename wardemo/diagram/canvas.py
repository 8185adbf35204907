"""Keeps what is showing, and reports only what changed."""

from collections.abc import Hashable
from typing import TypeAlias

HIDDEN, PLAIN, NEW, GHOST, LOST = range(5)
STATES = 8  # a change is stored as element * STATES + state

Look: TypeAlias = dict[int, int]


class Canvas:
    """Every element on show belongs to an owner, such as a node, which redraws it as a whole."""

    def __init__(self) -> None:
        self._looks: dict[Hashable, Look] = {}
        self._pending: dict[Hashable, Look] = {}
        self._states: Look = {}

    def draw(self, owner: Hashable, look: Look) -> None:
        self._pending[owner] = look

    def clear(self) -> None:
        self._pending = {owner: {} for owner in self._looks}

    def flush(self) -> list[int]:
        """The changes since the last flush."""
        if not self._pending:
            return []
        # Hide first: an element may pass from one owner to another within a step.
        wanted: Look = {}
        for owner in self._pending:
            for element in self._looks.pop(owner, ()):
                wanted[element] = HIDDEN
        for owner, look in self._pending.items():
            if look:
                wanted.update(look)
                self._looks[owner] = look
        self._pending = {}
        states = self._states
        changes = [e * STATES + state for e, state in wanted.items() if states.get(e, 0) != state]
        states.update(wanted)
        return changes
