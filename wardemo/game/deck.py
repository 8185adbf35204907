"""A deck of cards, kept in a doubly linked list."""

from collections.abc import Iterable, Iterator

from wardemo.game.card import NEW_DECK, Card
from wardemo.game.shuffle import Shuffler
from wardemo.structures import DoublyLinkedList
from wardemo.trace import traced


class CardDeck:
    """The 52 cards in new-deck order, or the ones given. The list's head is the top card."""

    def __init__(self, cards: Iterable[Card] = NEW_DECK) -> None:
        self.cards: DoublyLinkedList[Card] = DoublyLinkedList()
        build_deck(self.cards, cards)

    def shuffle(self, seed: int | None = None) -> None:
        Shuffler(seed).shuffle(self.cards)

    def draw(self) -> Card:
        """Remove and return the top card."""
        return self.cards.remove_first()

    def __len__(self) -> int:
        return len(self.cards)

    def __getitem__(self, index: int) -> Card:
        return self.cards[index]

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __reversed__(self) -> Iterator[Card]:
        return reversed(self.cards)

    def __repr__(self) -> str:
        return f"CardDeck({list(self)})"


@traced(operations=False)
def build_deck(deck: DoublyLinkedList[Card], cards: Iterable[Card]) -> None:
    for card in cards:
        deck.add_last(card)
