/** All that a shuffle needs of a list. */
public interface Swappable {
    int size();

    void swap(int i, int j);
}
