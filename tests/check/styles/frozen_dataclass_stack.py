from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


class Interface(ABC, Generic[T]):
    @abstractmethod
    def push(self, item: T) -> None: ...

    @abstractmethod
    def pop(self) -> T: ...


@dataclass(frozen=True)
class Link(Generic[T]):
    rest: Link[T] | None
    payload: T


@dataclass
class Pile(Interface[T]):
    _first: Link[T] | None = None

    def push(self, item: T) -> None:
        self._first = Link(self._first, item)

    def pop(self) -> T:
        assert self._first is not None, "empty"
        link = self._first
        self._first = link.rest
        return link.payload

    @property
    def size(self) -> int:
        total, link = 0, self._first
        while link is not None:
            total += 1
            link = link.rest
        return total
