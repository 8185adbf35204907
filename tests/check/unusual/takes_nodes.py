class Node:
    def __init__(self, next=None, prev=None, data=None):
        self.next = next
        self.prev = prev
        self.data = data


class DoublyLinkedList:
    def __init__(self):
        self.head = None

    def push(self, new_data):
        n = Node(data=new_data)
        n.next = self.head
        if self.head is not None:
            self.head.prev = n
        self.head = n

    def insertAfter(self, prev_node, d):
        n = Node(prev_node.next, prev_node, d)
        if n.next:
            n.next.prev = n
        prev_node.next = n

    def append(self, d):
        n = Node(data=d)
        if self.head is None:
            self.head = n
            return
        last = self.head
        while last.next:
            last = last.next
        last.next = n
        n.prev = last

    def deleteNode(self, dele):
        if self.head is None or dele is None:
            return
        if self.head == dele:
            self.head = dele.next
        if dele.next is not None:
            dele.next.prev = dele.prev
        if dele.prev is not None:
            dele.prev.next = dele.next
