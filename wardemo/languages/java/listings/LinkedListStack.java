/**
 * A stack, as a chain of nodes.
 *
 * <pre>top → C → B → A → null</pre>
 *
 * Between operations the chain from top ends, and size counts it.
 */
public class LinkedListStack<T> implements StackInterface<T> {
    /** One item, and a link to the node below it. */
    class Node {
        T item;
        Node next;

        Node(T item) {
            this.item = item;
        }
    }

    Node top;
    int size;

    public LinkedListStack() {
        top = null;
        size = 0;
    }

    /** Put an item on top. O(1). */
    @Override
    public void push(T item) {
        Node node = new Node(item);
        node.next = top;
        top = node;
        size++;
    }

    /** Remove and return the top item. O(1). */
    @Override
    public T pop() {
        if (top == null) {
            throw new EmptyStackException();
        }
        Node node = top;
        top = node.next;
        size--;
        return node.item;
    }

    /** Return the top item and leave it there. O(1). */
    @Override
    public T peek() {
        if (top == null) {
            throw new EmptyStackException();
        }
        return top.item;
    }

    /** Whether there are no items. O(1). */
    @Override
    public boolean isEmpty() {
        return top == null;
    }

    /** Drop every node at once. O(1). */
    @Override
    public void clear() {
        top = null;
        size = 0;
    }

    @Override
    public int size() {
        return size;
    }
}
