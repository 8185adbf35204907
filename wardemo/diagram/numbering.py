"""Numbers things as they come, so that a film stores a repeated value once."""

from collections.abc import Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)


class Numbering(dict[K, int], Generic[K]):
    def __missing__(self, key: K) -> int:
        number = self[key] = len(self)
        return number
