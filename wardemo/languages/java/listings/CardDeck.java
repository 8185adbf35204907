import java.util.List;

/** A deck of cards, kept in a doubly linked list. The list's head is the top card. */
public class CardDeck {
    final DoublyLinkedList<Card> cards = new DoublyLinkedList<>();

    public CardDeck(List<Card> cards) {
        buildDeck(this.cards, cards);
    }

    public void shuffle(Dice dice) {
        Shuffler.fisherYates(cards, dice);
    }

    static void buildDeck(
            DoublyLinkedList<Card> deck,
            List<Card> cards) {
        for (Card card : cards) {
            deck.addLast(card);
        }
    }
}
