/** What every rule set has. P is the kind of player that it needs. */
public abstract class Rules<P> {
    abstract P newPlayer();

    /** Deal this many cards each, and set the scores. */
    abstract void start(StackInterface<Card> stock, P one, P two, int cards);

    abstract Round playRound(P one, P two);

    abstract boolean isOver(P one, P two, Round last);
}
