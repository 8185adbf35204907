/** Last in, first out. */
public interface StackInterface<T> {
    /** Put an item on top. */
    void push(T item);

    /** Remove and return the top item, or throw EmptyStackException. */
    T pop();

    /** Return the top item, or throw EmptyStackException. */
    T peek();

    /** Whether there are no items. */
    boolean isEmpty();

    /** Remove every item. */
    void clear();

    int size();
}
