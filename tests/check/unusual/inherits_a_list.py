class N:
    def __init__(self, v):
        self.v = v
        self.next = self.prev = None


class DoublyLinkedList:
    def __init__(self):
        self.head = self.tail = None

    def append(self, v):
        n = N(v)
        n.prev = self.tail
        if self.tail:
            self.tail.next = n
        else:
            self.head = n
        self.tail = n

    def pop(self):
        if not self.tail:
            raise IndexError
        n = self.tail
        self.tail = n.prev
        if self.tail:
            self.tail.next = None
        else:
            self.head = None
        return n.v


class Stack(DoublyLinkedList):
    def push(self, v):
        self.append(v)
