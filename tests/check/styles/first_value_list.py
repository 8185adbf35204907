import weakref


class Node:
    def __init__(self, value):
        self.value = value
        self.next = None
        self._back = None

    @property
    def prev(self):
        return self._back and self._back()

    @prev.setter
    def prev(self, node):
        self._back = node and weakref.ref(node)


class Chain:
    def __init__(self, value):
        self.head = self.tail = Node(value)
        self.length = 1

    def append(self, value):
        node = Node(value)
        if self.length == 0:
            self.head = node
        else:
            self.tail.next = node
            node.prev = self.tail
        self.tail = node
        self.length += 1
        return True

    def pop(self):
        if self.length == 0:
            return None
        node = self.tail
        self.tail = node.prev
        if self.tail is None:
            self.head = None
        else:
            self.tail.next = None
        self.length -= 1
        return node

    def reverse(self):
        nodes, node = [], self.head
        while node:
            nodes.append(node)
            node = node.next
        for node in nodes:
            node.next, node.prev = node.prev, node.next
        self.head, self.tail = self.tail, self.head
