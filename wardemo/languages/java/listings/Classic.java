/** The War that everyone knows: hands are queues, and a tie starts a war. */
public class Classic extends Rules<QueuePlayer> {
    private static final int WAR_CARDS = QueuePlayer.WAR_CARDS;

    @Override
    QueuePlayer newPlayer() {
        return new QueuePlayer();
    }

    @Override
    void start(StackInterface<Card> stock, QueuePlayer one, QueuePlayer two, int cards) {
        deal(stock, one, two, cards);
        countCards(one, two);
    }

    @Override
    Round playRound(QueuePlayer one,
                    QueuePlayer two) {
        Card first = one.hand.dequeue();
        Card second = two.hand.dequeue();
        Integer winner = compare(first, second);
        if (winner == null) {
            one.pile.enqueue(first);
            two.pile.enqueue(second);
            return war(one, two);
        }
        var taker = winner == 1 ? one : two;
        taker.hand.enqueue(first);
        taker.hand.enqueue(second);
        countCards(one, two);
        return new Round(first, second, winner);
    }

    /** Fight until the cards differ, or run out. */
    Round war(QueuePlayer one, QueuePlayer two) {
        Integer winner = null;
        while (winner == null) {
            if (fewest(one, two) < WAR_CARDS) {
                winner = longerHand(one, two);
                break;
            }
            Card first = one.fight();
            Card second = two.fight();
            winner = compare(first, second);
        }
        return settle(one, two, winner);
    }

    /** Clear the piles from the table. */
    Round settle(QueuePlayer one, QueuePlayer two,
                 Integer winner) {
        Round war = warSoFar(one, two, winner);
        if (winner == null) {
            one.collect(one.pile);
            two.collect(two.pile);
        } else {
            var taker = winner == 1 ? one : two;
            taker.collect(one.pile);
            taker.collect(two.pile);
        }
        countCards(one, two);
        return war;
    }

    Integer compare(Card first, Card second) {
        int a = first.aceHigh();
        int b = second.aceHigh();
        if (a == b) {
            return null;
        }
        return a > b ? 1 : 2;
    }

    /** A round ends on equal cards only when a war could not be fought. */
    @Override
    boolean isOver(QueuePlayer one, QueuePlayer two, Round last) {
        return one.held() == 0 || two.held() == 0 || last.first.rank() == last.second.rank();
    }

    static void deal(StackInterface<Card> stock,
            QueuePlayer one, QueuePlayer two,
            int cards) {
        for (int k = 0; k < cards; k++) {
            Card card = stock.pop();
            one.hand.enqueue(card);
            card = stock.pop();
            two.hand.enqueue(card);
        }
    }

    private static int fewest(QueuePlayer one, QueuePlayer two) {
        return Math.min(one.held(), two.held());
    }

    private static Integer longerHand(QueuePlayer one, QueuePlayer two) {
        if (one.held() == two.held()) {
            return null;
        }
        return one.held() > two.held() ? 1 : 2;
    }

    private static Round warSoFar(QueuePlayer one, QueuePlayer two, Integer winner) {
        return new Round(one.pile.last(), two.pile.last(), winner);
    }

    private static void countCards(QueuePlayer one, QueuePlayer two) {
        one.score = one.held();
        two.score = two.held();
    }
}
