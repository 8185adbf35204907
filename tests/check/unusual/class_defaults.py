class N:
    def __init__(self, v, n):
        self.data = v
        self.next = n


class Stack:
    head = None
    size = 0

    def push(self, v):
        self.head = N(v, self.head)
        self.size += 1
        return self

    def pop(self):
        try:
            v = self.head.data
        except AttributeError:
            raise IndexError("empty") from None
        self.head = self.head.next
        self.size -= 1
        return v

    def count(self, v=None):
        return self.size
