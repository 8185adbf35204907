import java.util.List;

/** Starts what test_listings.py cannot start with one plain call. */
class Scenes {
    static void game(Rules<?> rules, List<Card> cards) {
        new WarGame<>(rules, new CardDeck(cards), cards.size() / 2).play();
    }

    static Dice dice(List<Integer> rolls) {
        return sides -> {
            int roll = rolls.remove(0);
            int wanted = rolls.remove(0);
            if (sides != wanted) {
                throw new AssertionError("Python's die had " + wanted + " sides, not " + sides);
            }
            return roll;
        };
    }
}
