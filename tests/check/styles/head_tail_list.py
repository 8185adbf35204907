class Node:
    def __init__(self, item):
        self.item = item
        self.next = None
        self.prev = None


class DoublyLinkedList:
    def __init__(self):
        self.head = None
        self.tail = None
        self.size = 0

    def append(self, item):
        node = Node(item)
        if self.tail is None:
            self.head = node
        else:
            node.prev = self.tail
            self.tail.next = node
        self.tail = node
        self.size += 1

    def prepend(self, item):
        node = Node(item)
        if self.head is None:
            self.tail = node
        else:
            node.next = self.head
            self.head.prev = node
        self.head = node
        self.size += 1

    def remove_first(self):
        if self.head is None:
            raise IndexError("empty")
        return self._drop(self.head)

    def remove_last(self):
        if self.tail is None:
            raise IndexError("empty")
        return self._drop(self.tail)

    def remove(self, value):
        node = self.head
        while node is not None and node.item != value:
            node = node.next
        if node is None:
            raise ValueError(value)
        self._drop(node)

    def _drop(self, node):
        if node.prev is None:
            self.head = node.next
        else:
            node.prev.next = node.next
        if node.next is None:
            self.tail = node.prev
        else:
            node.next.prev = node.prev
        self.size -= 1
        return node.item

    def display(self):
        print(list(self))

    def __iter__(self):
        here = self.head
        while here:
            yield here.item
            here = here.next
