class N:
    def __init__(self, v):
        self.v = v
        self.next = self.prev = None


class Stack:
    def __init__(self):
        self.bottom = self.top = None
        self.n = 0

    def push(self, v):
        n = N(v)
        n.prev = self.top
        if self.top:
            self.top.next = n
        else:
            self.bottom = n
        self.top = n
        self.n += 1

    def pop(self):
        if not self.top:
            raise ValueError
        n = self.top
        self.top = n.prev
        if self.top:
            self.top.next = None
        else:
            self.bottom = None
        self.n -= 1
        return n.v

    def peek(self):
        return self.top.v if self.top else None
