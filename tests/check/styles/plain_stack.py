class Node:
    def __init__(self, data):
        self.data = data
        self.next = None


class Stack:
    def __init__(self):
        self.top = None
        self.count = 0

    def push(self, data):
        node = Node(data)
        node.next = self.top
        self.top = node
        self.count += 1

    def pop(self):
        if self.top is None:
            return None
        data = self.top.data
        self.top = self.top.next
        self.count -= 1
        return data

    def peek(self):
        return self.top.data if self.top else None

    def size(self):
        return self.count

    def isEmpty(self):
        return self.count == 0


demo = Stack()
demo.push("hello")
print("The top is", demo.peek())
