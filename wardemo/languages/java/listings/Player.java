/** A hand to play from, and a stack of cards won. Together they make a queue. */
public class Player {
    final StackInterface<Card> hand = new LinkedListStack<>();
    final StackInterface<Card> won = new LinkedListStack<>();
    int score;

    public Card draw() {
        if (hand.size() == 0) {
            turnOver();
        }
        return hand.pop();
    }

    /** Moving one stack onto another reverses it, so the oldest card ends on top. */
    public void turnOver() {
        while (won.size() > 0) {
            Card card = won.pop();
            hand.push(card);
        }
    }

    public int held() {
        return hand.size() + won.size();
    }

    static void deal(StackInterface<Card> stock,
            Player one, Player two, int cards) {
        for (int k = 0; k < cards; k++) {
            Card card = stock.pop();
            one.hand.push(card);
            card = stock.pop();
            two.hand.push(card);
        }
    }
}
