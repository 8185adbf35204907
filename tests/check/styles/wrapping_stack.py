class Node:
    def __init__(self, value, link=None):
        self.value = value
        self.link = link


class _Chain:
    def __init__(self):
        self.dummy = Node("head")
        self.length = 0

    def put(self, value):
        self.dummy.link = Node(value, self.dummy.link)
        self.length += 1

    def take(self):
        node = self.dummy.link
        self.dummy.link = node.link
        self.length -= 1
        return node


class BoundedStack:
    def __init__(self, limit=8):
        self._chain = _Chain()
        self.limit = limit
        self.pushes = 0

    def push(self, value):
        if self._chain.length == self.limit:
            print("Overflow")
            return
        self.pushes += 1
        self._chain.put(value)

    def pop(self):
        if self._chain.length == 0:
            return "Stack is empty"
        return self._chain.take().value

    def getSize(self):
        return self._chain.length
