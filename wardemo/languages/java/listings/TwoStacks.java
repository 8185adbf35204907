/** Two stacks, which can deal or act as a queue. */
public class TwoStacks<T> {
    private final StackInterface<T> first;
    private final StackInterface<T> second;

    public TwoStacks() {
        first = new LinkedListStack<>();
        second = new LinkedListStack<>();
    }

    /** Move the top item to the second stack. */
    public void deal() {
        T item = first.pop();
        second.push(item);
    }

    /** Join the back of the queue. */
    public void enqueue(T item) {
        first.push(item);
    }

    /** Take the oldest item. */
    public T dequeue() {
        if (second.size() == 0) {
            while (first.size() > 0) {
                T item = first.pop();
                second.push(item);
            }
        }
        return second.pop();
    }
}
