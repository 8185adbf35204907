class N:
    def __init__(self, v=None, p=None, n=None):
        self.v, self.p, self.n = v, p, n


class L:
    def __init__(self):
        self.head = N()
        self.tail = self.head
        self.count = 0

    def add_last(self, v):
        self.tail.n = N(v, self.tail)
        self.tail = self.tail.n
        self.count += 1

    def remove_last(self):
        if self.tail is self.head:
            raise IndexError
        v = self.tail.v
        self.tail = self.tail.p
        self.tail.n = None
        self.count -= 1
        return v

    def __iter__(self):
        self.cur = self.head
        return self

    def __next__(self):
        self.cur = self.cur.n
        if self.cur is None:
            raise StopIteration
        return self.cur.v
