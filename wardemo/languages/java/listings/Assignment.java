/** The rules of the assignment: a point a round, until the hands are empty. */
public class Assignment extends Rules<Player> {
    @Override
    Player newPlayer() {
        return new Player();
    }

    @Override
    void start(StackInterface<Card> stock, Player one, Player two, int cards) {
        Player.deal(stock, one, two, cards);
    }

    @Override
    Round playRound(Player one, Player two) {
        Card first = one.hand.pop();
        Card second = two.hand.pop();
        int winner = compare(first, second);
        if (winner == 1) {
            one.score++;
        } else {
            two.score++;
        }
        return new Round(first, second, winner);
    }

    int compare(Card first, Card second) {
        int a = first.rank();
        int b = second.rank();
        if (a == b) {
            a = first.suitOrder();
            b = second.suitOrder();
        }
        return a > b ? 1 : 2;
    }

    @Override
    boolean isOver(Player one, Player two, Round last) {
        return one.held() == 0;
    }
}
