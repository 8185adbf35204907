"""An array whose writes a recording can see."""

from typing import Generic, TypeVar

from wardemo.trace.instrument import traced

T = TypeVar("T")


@traced
class Array(Generic[T]):
    """A fixed number of cells, as in Java. In a trace, cell 3 is the field "3"."""

    def __init__(self, length: int) -> None:
        self.length = length

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, index: int) -> T | None:
        return getattr(self, _cell(self, index), None)

    def __setitem__(self, index: int, item: T | None) -> None:
        setattr(self, _cell(self, index), item)


def _cell(array: Array[T], index: int) -> str:
    if index < 0 or index >= array.length:
        raise IndexError(f"an array of {array.length} has no cell {index}")
    return str(index)
