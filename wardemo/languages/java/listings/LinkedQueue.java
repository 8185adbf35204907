/**
 * A queue, as a chain of nodes that is left at the head and joined at the tail.
 *
 * Between operations the chain from head ends at tail, and size counts it. When the queue is
 * empty, both ends are null.
 */
public class LinkedQueue<T> {
    /** One item, and a link to the node behind it. */
    class Node {
        T item;
        Node next;

        Node(T item) {
            this.item = item;
        }
    }

    Node head;
    Node tail;
    int size;

    public LinkedQueue() {
        head = null;
        tail = null;
        size = 0;
    }

    /** Add an item at the back. O(1). */
    public void enqueue(T item) {
        Node node = new Node(item);
        if (tail == null) {
            head = node;
        } else {
            tail.next = node;
        }
        tail = node;
        size++;
    }

    /** Remove and return the front item. O(1). */
    public T dequeue() {
        if (head == null) {
            throw new EmptyQueueException();
        }
        Node node = head;
        head = node.next;
        if (head == null) {
            tail = null;
        }
        size--;
        return node.item;
    }

    /** Return the front item and leave it there. O(1). */
    public T peek() {
        if (head == null) {
            throw new EmptyQueueException();
        }
        return head.item;
    }

    public int size() {
        return size;
    }

    /** Return the back item and leave it there. O(1). */
    public T last() {
        if (tail == null) {
            throw new EmptyQueueException();
        }
        return tail.item;
    }
}
