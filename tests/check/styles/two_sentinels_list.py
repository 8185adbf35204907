class Deque:
    class _Node:
        __slots__ = ("a", "b", "e")

        def __init__(self, e, a, b):
            self.e = e
            self.a = a
            self.b = b

    def __init__(self):
        self.clear()

    def clear(self):
        self._z = self._Node(None, None, None)
        self._y = self._Node(None, None, self._z)
        self._z.a = self._y
        self._size = 0

    def __len__(self):
        return self._size

    def _between(self, e, left, right):
        node = self._Node(e, left, right)
        left.b = node
        right.a = node
        self._size += 1

    def _delete(self, node):
        if self._size == 0:
            raise LookupError("empty")
        node.a.b = node.b
        node.b.a = node.a
        self._size -= 1
        return node.e

    def addFirst(self, e):
        self._between(e, self._y, self._y.b)

    def addLast(self, e):
        self._between(e, self._z.a, self._z)

    def removeFirst(self):
        return self._delete(self._y.b)

    def removeLast(self):
        return self._delete(self._z.a)

    def first(self):
        return self._y.b.e
