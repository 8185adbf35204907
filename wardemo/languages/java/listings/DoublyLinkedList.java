/**
 * A doubly linked list with head, tail and no sentinel.
 *
 * <pre>null ← A ⇄ B ⇄ C → null</pre>
 *
 * Between operations the chain from head ends at tail, every prev mirrors a next, and size counts
 * the nodes.
 */
public class DoublyLinkedList<T> implements Swappable {
    /** One item, and links to the nodes on either side. */
    class Node {
        T item;
        Node prev;
        Node next;

        Node(T item) {
            this.item = item;
        }
    }

    Node head;
    Node tail;
    int size;

    public DoublyLinkedList() {
        head = null;
        tail = null;
        size = 0;
    }

    /** Add an item before the head. O(1). */
    public void addFirst(T item) {
        link(item, null, head);
    }

    /** Add an item after the tail. O(1). */
    public void addLast(T item) {
        link(item, tail, null);
    }

    /** Add an item so that it ends up at {@code index}. O(n). */
    public void insert(int index, T item) {
        int places = size + 1;
        if (index < 0 || index >= places) {
            throw new BadIndexException(index, places);
        }
        if (index == size) {
            link(item, tail, null);
        } else {
            Node after = nodeAt(index);
            link(item, after.prev, after);
        }
    }

    /** Remove and return the head's item. O(1). */
    public T removeFirst() {
        if (head == null) {
            throw new EmptyListException();
        }
        return unlink(head);
    }

    /** Remove and return the tail's item. O(1). */
    public T removeLast() {
        if (tail == null) {
            throw new EmptyListException();
        }
        return unlink(tail);
    }

    /** Remove and return the item at {@code index}. O(n). */
    public T removeAt(int index) {
        Node node = nodeAt(index);
        return unlink(node);
    }

    /** Return the item at {@code index}. O(n). */
    public T get(int index) {
        Node node = nodeAt(index);
        return node.item;
    }

    /** The index of the first equal item, or null. O(n). */
    public Integer find(T item) {
        Node node = head;
        int index = 0;
        while (node != null) {
            if (node.item.equals(item)) {
                return index;
            }
            node = node.next;
            index++;
        }
        return null;
    }

    /** Exchange the items of two nodes; no link changes. O(n). */
    @Override
    public void swap(int i, int j) {
        Node first = nodeAt(i);
        Node second = nodeAt(j);
        T held = first.item;
        first.item = second.item;
        second.item = held;
    }

    /** Exchange two nodes by relinking them; no item moves. O(n). */
    public void swapNodes(int i, int j) {
        Node first = nodeAt(Math.min(i, j));
        Node second = nodeAt(Math.max(i, j));
        if (first == second) {
            return;
        }
        Node before = first.prev;
        Node after = second.next;
        if (first.next == second) {
            join(second, first);
        } else {
            Node inner = second.prev;
            join(second, first.next);
            join(inner, first);
        }
        join(before, second);
        join(first, after);
    }

    /** Turn every link round. O(n). */
    public void reverse() {
        Node node = head;
        while (node != null) {
            Node after = node.next;
            node.next = node.prev;
            node.prev = after;
            node = after;
        }
        Node first = head;
        head = tail;
        tail = first;
    }

    @Override
    public int size() {
        return size;
    }

    /** Walk to a node from the nearer end. */
    Node nodeAt(int index) {
        int size = size();
        if (index < 0 || index >= size) {
            throw new BadIndexException(index, size);
        }
        Node node;
        if (index < size / 2.0) {
            node = head;
            for (int k = 0; k < index; k++) {
                node = node.next;
            }
        } else {
            node = tail;
            for (int k = size - 1; k > index; k--) {
                node = node.prev;
            }
        }
        return node;
    }

    /** Put a new node between two neighbours. */
    void link(T item, Node before, Node after) {
        Node node = new Node(item);
        node.prev = before;
        node.next = after;
        if (before == null) {
            head = node;
        } else {
            before.next = node;
        }
        if (after == null) {
            tail = node;
        } else {
            after.prev = node;
        }
        size++;
    }

    /** Take a node out from between its neighbours. */
    T unlink(Node node) {
        Node before = node.prev;
        Node after = node.next;
        if (before == null) {
            head = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            tail = before;
        } else {
            after.prev = before;
        }
        size--;
        return node.item;
    }

    /** Make two nodes neighbours. Null stands for an end of the list. */
    void join(Node left, Node right) {
        if (left == null) {
            head = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            tail = left;
        } else {
            right.prev = left;
        }
    }
}
