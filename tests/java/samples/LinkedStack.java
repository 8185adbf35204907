import java.util.NoSuchElementException;

public class LinkedStack<T> {
    private Node top;
    private int count;

    private class Node {
        T value;
        Node below;

        Node(T value) {
            this.value = value;
        }
    }

    /** Put an item on top. */
    public void push(T value) {
        Node fresh = new Node(value);
        fresh.below = top;
        top = fresh;
        count++;
    }

    public T pop() {
        if (top == null) {
            throw new NoSuchElementException("the stack is empty");
        }
        T value = top.value;
        top = top.below;
        count--;
        return value;
    }

    public int size() {
        return count;
    }
}
