/** A game of WAR, from the deck to the last round. */
public class WarGame<P> {
    /** Some games never end. */
    private static final int ROUND_LIMIT = 100_000;

    private final Rules<P> rules;
    private final P one;
    private final P two;
    private int rounds;
    private boolean over;

    /** Deals this many cards each from the deck, as it stands. */
    public WarGame(Rules<P> rules, CardDeck deck, int cards) {
        this.rules = rules;
        one = rules.newPlayer();
        two = rules.newPlayer();
        StackInterface<Card> stock = new LinkedListStack<>();
        fillStock(deck.cards, stock);
        rules.start(stock, one, two, cards);
    }

    public void playRound() {
        Round round = rules.playRound(one, two);
        rounds++;
        over = rules.isOver(one, two, round) || rounds == ROUND_LIMIT;
    }

    /** Play every round that is left. */
    public void play() {
        while (!over) {
            playRound();
        }
    }

    /** Tail first, so that the deck's top card ends on top. */
    static void fillStock(
            DoublyLinkedList<Card> deck,
            StackInterface<Card> stock) {
        while (deck.size() > 0) {
            Card card = deck.removeLast();
            stock.push(card);
        }
    }
}
