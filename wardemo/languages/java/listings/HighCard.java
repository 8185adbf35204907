/** High card: the winner keeps both cards, on a stack that later becomes the hand. */
public class HighCard extends Rules<Player> {
    @Override
    Player newPlayer() {
        return new Player();
    }

    @Override
    void start(StackInterface<Card> stock, Player one, Player two, int cards) {
        Player.deal(stock, one, two, cards);
        one.score = cards;
        two.score = cards;
    }

    @Override
    Round playRound(Player one, Player two) {
        Card first = one.draw();
        Card second = two.draw();
        Integer winner = compare(first, second);
        if (winner == null) {
            one.won.push(first);
            two.won.push(second);
        } else {
            var taker = winner == 1 ? one : two;
            taker.won.push(first);
            taker.won.push(second);
        }
        one.score = one.held();
        two.score = two.held();
        return new Round(first, second, winner);
    }

    Integer compare(Card first, Card second) {
        int a = first.aceHigh();
        int b = second.aceHigh();
        if (a == b) {
            return null;
        }
        return a > b ? 1 : 2;
    }

    @Override
    boolean isOver(Player one, Player two, Round last) {
        return one.held() == 0 || two.held() == 0;
    }
}
