class Node:
    def __init__(self, value, below):
        self.value = value
        self.below = below


class Stack:
    def __init__(self):
        self.top = None
        self.count = 0

    def push(self, value):
        self.top = Node(value, self.top)
        self.count += 1

    def pop(self):
        if self.top is None:
            raise IndexError("the stack is empty")
        value = self.top.value
        self.top = self.top.below
        self.count -= 1
        return value

    def size(self):
        return self.count
