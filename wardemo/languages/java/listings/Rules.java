/** What every rule set has. P is the kind of player that it needs. */
public interface Rules<P> {
    P newPlayer();

    /** Deal this many cards each, and set the scores. */
    void start(StackInterface<Card> stock, P one, P two, int cards);

    Round playRound(P one, P two);

    boolean isOver(P one, P two, Round last);
}
