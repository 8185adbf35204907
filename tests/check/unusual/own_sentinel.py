class N:
    def __init__(self, v, p, n):
        self.v = v
        self.prev = p
        self.next = n


class L:
    def __init__(self):
        self.next = self.prev = self

    def append(self, v):
        n = N(v, self.prev, self)
        self.prev.next = n
        self.prev = n

    def popleft(self):
        if self.next is self:
            raise IndexError
        n = self.next
        self.next = n.next
        n.next.prev = self
        return n.v

    def __len__(self):
        k, n = 0, self.next
        while n is not self:
            k += 1
            n = n.next
        return k
