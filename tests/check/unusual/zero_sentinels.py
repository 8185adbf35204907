class ListNode:
    def __init__(self, x):
        self.val = x
        self.next = self.prev = None


class MyLinkedList:
    def __init__(self):
        self.size = 0
        self.head, self.tail = ListNode(0), ListNode(0)
        self.head.next = self.tail
        self.tail.prev = self.head

    def get(self, index):
        if index < 0 or index >= self.size:
            return -1
        c = self.head
        for _ in range(index + 1):
            c = c.next
        return c.val

    def addAtHead(self, val):
        self.addAtIndex(0, val)

    def addAtTail(self, val):
        self.addAtIndex(self.size, val)

    def addAtIndex(self, index, val):
        p = self.head
        for _ in range(index):
            p = p.next
        n = ListNode(val)
        n.prev = p
        n.next = p.next
        p.next.prev = n
        p.next = n
        self.size += 1

    def deleteAtIndex(self, index):
        p = self.head
        for _ in range(index):
            p = p.next
        p.next = p.next.next
        p.next.prev = p
        self.size -= 1
