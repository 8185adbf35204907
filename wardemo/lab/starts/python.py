"""Each task, solved in Python."""

SOLUTIONS = {
    "push": """
         1| node = Node(item)
         4| node.next = self.top
         2| self.top = node
         3| self.size += 1
    """,
    "pop": """
         2| if self.top is None:
         3|     raise IndexError("empty")
         5| item = self.top.item
         4| self.top = self.top.next
         1| self.size -= 1
         6| return item
    """,
    "enqueue": """
         2| node = Node(item)
         4| if self.tail is None:
         5|     self.head = node
         6| else:
         7|     self.tail.next = node
         3| self.tail = node
         1| self.size += 1
    """,
    "dequeue": """
         2| if self.head is None:
         3|     raise IndexError("empty")
         4| item = self.head.item
         7| self.head = self.head.next
         5| if self.head is None:
         6|     self.tail = None
         1| self.size -= 1
         8| return item
    """,
    "add_first": """
         1| node = Node(item)
         7| node.next = self.head
         2| if self.head is None:
         3|     self.tail = node
         4| else:
         5|     self.head.prev = node
         6| self.head = node
         8| self.size += 1
    """,
    "add_last": """
         1| node = Node(item)
         3| node.prev = self.tail
         4| if self.tail is None:
         5|     self.head = node
         6| else:
         7|     self.tail.next = node
         2| self.tail = node
         8| self.size += 1
    """,
    "remove_first": """
         1| if self.head is None:
         2|     raise IndexError("empty")
         3| item = self.head.item
         9| self.head = self.head.next
         5| if self.head is None:
         6|     self.tail = None
         7| else:
         8|     self.head.prev = None
         4| self.size -= 1
        10| return item
    """,
    "remove_last": """
         1| if self.tail is None:
         2|     raise IndexError("empty")
         4| item = self.tail.item
         3| self.tail = self.tail.prev
         5| if self.tail is None:
         8|     self.head = None
         7| else:
         6|     self.tail.next = None
         9| self.size -= 1
        10| return item
    """,
    "insert_after": """
         1| fresh = Node(item)
         4| fresh.prev = node
         3| fresh.next = node.next
         5| if node.next is None:
         6|     self.tail = fresh
         7| else:
         8|     node.next.prev = fresh
         2| node.next = fresh
         9| self.size += 1
    """,
    "remove_node": """
         1| before = node.prev
         2| after = node.next
         3| if before is None:
         8|     self.head = after
         5| else:
         6|     before.next = after
         7| if after is None:
         4|     self.tail = before
         9| else:
        10|     after.prev = before
        11| self.size -= 1
    """,
    "reverse": """
         1| node = self.head
         2| while node is not None:
         3|     after = node.next
         5|     node.next = node.prev
         4|     node.prev = after
         6|     node = after
         8| first = self.head
         7| self.head = self.tail
         9| self.tail = first
    """,
}
