/** Fisher-Yates, and three shuffles that look right and are not. */
public class Shuffler {
    /** Durstenfeld's form: each place, from the last, takes any item not yet placed. */
    static void fisherYates(
            Swappable items, Dice dice) {
        int n = items.size();
        for (int i = n - 1; i > 0; i--) {
            int j = dice.roll(i + 1);
            items.swap(i, j);
        }
    }

    static void sattolo(
            Swappable items, Dice dice) {
        int n = items.size();
        for (int i = n - 1; i > 0; i--) {
            int j = dice.roll(i);
            items.swap(i, j);
        }
    }

    static void naive(
            Swappable items, Dice dice) {
        int n = items.size();
        for (int i = 0; i < n; i++) {
            int j = dice.roll(n);
            items.swap(i, j);
        }
    }

    /** Insertion sort with a coin. */
    static void randomSort(
            Swappable items, Dice dice) {
        int n = items.size();
        for (int i = 1; i < n; i++) {
            for (int j = i; j > 0; j--) {
                int coin = dice.roll(2);
                if (coin == 0) {
                    break;
                }
                items.swap(j, j - 1);
            }
        }
    }
}
