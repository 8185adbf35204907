// Stacks with one fault each. Spoilers!
// Each is a whole copy of the right method with one change, because the code pane shows it whole.

class MovesTopFirst<T> extends LinkedListStack<T> {
    /** Put an item on top. O(1). */
    @Override
    public void push(T item) {
        Node node = new Node(item);
        top = node;
        node.next = top;
        size++;
    }
}

class MissesEmpty<T> extends LinkedListStack<T> {
    /** Remove and return the top item. O(1). */
    @Override
    public T pop() {
        if (size < 0) {
            throw new EmptyStackException();
        }
        Node node = top;
        top = node.next;
        size--;
        return node.item;
    }
}

class CountsBeforeChecking<T> extends LinkedListStack<T> {
    /** Remove and return the top item. O(1). */
    @Override
    public T pop() {
        size--;
        if (top == null) {
            throw new EmptyStackException();
        }
        Node node = top;
        top = node.next;
        return node.item;
    }
}
