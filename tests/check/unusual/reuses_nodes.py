class N:
    __slots__ = ("n", "v")


class Stack:
    def __init__(self):
        self.free = None
        self.first = None
        self.last_popped = None
        self.size = 0

    def push(self, v):
        n = self.free or N()
        if self.free:
            self.free = self.free.n
        n.v = v
        n.n = self.first
        self.first = n
        self.size += 1

    def pop(self):
        if not self.size:
            return None
        n = self.first
        self.first = n.n
        n.n = self.free
        self.free = n
        self.size -= 1
        self.last_popped = n.v
        return n.v

    def empty(self):
        return not self.size
