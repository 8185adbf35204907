class N:
    def __init__(self, v, n):
        self.v = v
        self.n = n


NIL = N(None, None)


class Stack:
    def __init__(self):
        self.top = NIL

    def push(self, v):
        self.top = N(v, self.top)

    def pop(self):
        if self.top is NIL:
            raise IndexError
        v = self.top.v
        self.top = self.top.n
        return v
