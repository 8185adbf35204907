"""The card game WAR on linked structures that can record what their pointers do.

The names exported here, and by `wardemo.trace`, `wardemo.structures` and `wardemo.game`,
are the public API.
"""

from wardemo.game import (
    Card,
    CardDeck,
    InputError,
    Rank,
    Shuffler,
    Suit,
    WarGame,
    parse_card,
    parse_deck,
)
from wardemo.structures import (
    ArrayStack,
    BadIndexError,
    DoublyLinkedList,
    EmptyListError,
    EmptyQueueError,
    EmptyStackError,
    InvariantError,
    LinkedListStack,
    LinkedQueue,
    StackInterface,
)
from wardemo.trace import record, traced

__all__ = [
    "ArrayStack",
    "BadIndexError",
    "Card",
    "CardDeck",
    "DoublyLinkedList",
    "EmptyListError",
    "EmptyQueueError",
    "EmptyStackError",
    "InputError",
    "InvariantError",
    "LinkedListStack",
    "LinkedQueue",
    "Rank",
    "Shuffler",
    "StackInterface",
    "Suit",
    "WarGame",
    "parse_card",
    "parse_deck",
    "record",
    "traced",
]
