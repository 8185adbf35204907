"""Keeps what is showing, and reports only what changed."""

from collections.abc import Hashable
from typing import TypeAlias

from wardemo.diagram.frames.elements import Element
from wardemo.diagram.numbering import Numbering

HIDDEN, PLAIN, NEW, GHOST, LOST = range(5)
STATES = 8  # a change is stored as the element's number * STATES + its state

Look: TypeAlias = dict[Element, int]
_NOTHING: Look = {}


class Canvas:
    """Every element on show belongs to an owner, such as a node, which redraws it as a whole."""

    def __init__(self) -> None:
        self.numbers: Numbering[Element] = Numbering()
        self._looks: dict[Hashable, Look] = {}
        self._pending: dict[Hashable, Look] = {}

    def draw(self, owner: Hashable, look: Look) -> None:
        self._pending[owner] = look

    def shows(self, owner: Hashable) -> bool:
        return bool(self._pending.get(owner, self._looks.get(owner)))

    def clear(self) -> None:
        self._pending = dict.fromkeys(self._looks, _NOTHING)

    def flush(self) -> list[int]:
        """The changes since the last flush."""
        hidden: list[int] = []
        if not self._pending:
            return hidden
        shown, numbers = [], self.numbers
        for owner, look in self._pending.items():
            old, self._looks[owner] = self._looks.get(owner, _NOTHING), look
            for element in old:
                if element not in look:
                    hidden.append(numbers[element] * STATES + HIDDEN)
            for element, state in look.items():
                if old.get(element) != state:
                    shown.append(numbers[element] * STATES + state)
        self._pending = {}
        # In this order, because an element may pass from one owner to another.
        return hidden + shown
