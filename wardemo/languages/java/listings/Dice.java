/** Where a shuffle's rolls come from, such as {@code new Random()::nextInt}. */
public interface Dice {
    /** A number from 0 up to, but not including, {@code sides}. */
    int roll(int sides);
}
