class N:
    def __init__(self, v):
        self.v = v
        self.n = None


class Stack:
    def __init__(self):
        self.head = None

    def push(self, v):
        if not self.head:
            self.head = N(v)
            return
        c = self.head
        while c.n:
            c = c.n
        c.n = N(v)

    def pop(self):
        if not self.head:
            return None
        if not self.head.n:
            v = self.head.v
            self.head = None
            return v
        c = self.head
        while c.n.n:
            c = c.n
        v = c.n.v
        c.n = None
        return v
