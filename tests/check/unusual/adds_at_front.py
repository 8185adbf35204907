class Node:
    def __init__(self, d):
        self.data = d
        self.next = None


class UnorderedList:
    def __init__(self):
        self.head = None

    def add(self, item):
        n = Node(item)
        n.next = self.head
        self.head = n

    def remove(self, item):
        c, p = self.head, None
        while c and c.data != item:
            p, c = c, c.next
        if c is None:
            return
        if p:
            p.next = c.next
        else:
            self.head = c.next
