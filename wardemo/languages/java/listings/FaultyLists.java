// Doubly linked lists with one fault each. Spoilers!
// Each is a whole copy of the right method with one change, because the code pane shows it whole.

class StalePrev<T> extends DoublyLinkedList<T> {
    /** Take a node out from between its neighbours. */
    @Override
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
            node.prev = before;
        }
        size--;
        return node.item;
    }
}

class StaleTail<T> extends DoublyLinkedList<T> {
    /** Take a node out from between its neighbours. */
    @Override
    T unlink(Node node) {
        Node before = node.prev;
        Node after = node.next;
        if (before == null) {
            head = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            tail = node;
        } else {
            after.prev = before;
        }
        size--;
        return node.item;
    }
}

class HeadKeepsPrev<T> extends DoublyLinkedList<T> {
    /** Take a node out from between its neighbours. */
    @Override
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
        } else if (before != null) {
            after.prev = before;
        }
        size--;
        return node.item;
    }
}

class LastNodeStays<T> extends DoublyLinkedList<T> {
    /** Take a node out from between its neighbours. */
    @Override
    T unlink(Node node) {
        Node before = node.prev;
        Node after = node.next;
        if (before == null) {
            head = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            tail = before != null ? before : tail;
        } else {
            after.prev = before;
        }
        size--;
        return node.item;
    }
}

class CountsTwice<T> extends DoublyLinkedList<T> {
    /** Remove and return the item at {@code index}. O(n). */
    @Override
    public T removeAt(int index) {
        Node node = nodeAt(index);
        size--;
        return unlink(node);
    }
}

class MissesNeighbours<T> extends DoublyLinkedList<T> {
    /** Exchange two nodes by relinking them; no item moves. O(n). */
    @Override
    public void swapNodes(int i, int j) {
        Node first = nodeAt(Math.min(i, j));
        Node second = nodeAt(Math.max(i, j));
        if (first == second) {
            return;
        }
        Node before = first.prev;
        Node after = second.next;
        if (first.prev == second) {
            join(second, first);
        } else {
            Node inner = second.prev;
            join(second, first.next);
            join(inner, first);
        }
        join(before, second);
        join(first, after);
    }
}

class LinksBackwards<T> extends DoublyLinkedList<T> {
    /** Put a new node between two neighbours. */
    @Override
    void link(T item, Node before, Node after) {
        Node node = new Node(item);
        node.prev = before;
        node.next = before;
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
}
