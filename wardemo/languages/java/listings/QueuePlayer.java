/** A hand to play from, and the pile laid on the table in a war. */
public class QueuePlayer {
    static final int WAR_CARDS = 4;

    final LinkedQueue<Card> hand = new LinkedQueue<>();
    final LinkedQueue<Card> pile = new LinkedQueue<>();
    int score;

    /** Lay three cards face down, and turn a fourth. */
    public Card fight() {
        Card card = null;
        for (int k = 0; k < WAR_CARDS; k++) {
            card = hand.dequeue();
            pile.enqueue(card);
        }
        return card;
    }

    /** Put a pile under the hand, in the order laid. */
    public void collect(LinkedQueue<Card> pile) {
        while (pile.size() > 0) {
            Card card = pile.dequeue();
            hand.enqueue(card);
        }
    }

    public int held() {
        return hand.size();
    }
}
