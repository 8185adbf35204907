/**
 * A stack whose array doubles when it is full.
 *
 * <pre>cells → [ A | B | C |   ]    size 3</pre>
 *
 * Between operations the first size cells hold the items, bottom first, and the rest are null.
 */
@SuppressWarnings("unchecked")
public class ArrayStack<T> implements StackInterface<T> {
    private T[] cells;
    private int size;

    public ArrayStack() {
        cells = (T[]) new Object[2];
        size = 0;
    }

    /** Put an item on top. O(1) on average. */
    @Override
    public void push(T item) {
        if (size == cells.length) {
            grow();
        }
        cells[size] = item;
        size++;
    }

    /** Remove and return the top item. O(1). */
    @Override
    public T pop() {
        if (size == 0) {
            throw new EmptyStackException();
        }
        size--;
        T item = cells[size];
        cells[size] = null;
        return item;
    }

    /** Return the top item and leave it there. O(1). */
    @Override
    public T peek() {
        if (size == 0) {
            throw new EmptyStackException();
        }
        return cells[size - 1];
    }

    /** Whether there are no items. O(1). */
    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    /** Start again with a new array. O(1). */
    @Override
    public void clear() {
        cells = (T[]) new Object[2];
        size = 0;
    }

    @Override
    public int size() {
        return size;
    }

    /** Copy every item into an array twice as long. */
    private void grow() {
        T[] bigger = (T[]) new Object[2 * size];
        for (int i = 0; i < size; i++) {
            bigger[i] = cells[i];
        }
        cells = bigger;
    }
}
