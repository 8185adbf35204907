/** Player 1's last card, Player 2's, and the winner: 1, 2, or null if drawn. */
public class Round {
    final Card first;
    final Card second;
    final Integer winner;

    public Round(Card first, Card second, Integer winner) {
        this.first = first;
        this.second = second;
        this.winner = winner;
    }
}
