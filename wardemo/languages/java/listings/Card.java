/** A playing card. Its rank runs from 1, the Ace, to 13, the King. */
public class Card {
    /** From lowest to highest. */
    public enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

    private final int rank;
    private final Suit suit;

    public Card(int rank, Suit suit) {
        this.rank = rank;
        this.suit = suit;
    }

    public int rank() {
        return rank;
    }

    public int aceHigh() {
        return rank == 1 ? 14 : rank;
    }

    /** From 1, for Clubs, to 4, for Spades. */
    public int suitOrder() {
        return suit.ordinal() + 1;
    }
}
