"""Faults to plant in each style: the right text, what replaces it, and the line to blame.

Where a write is missing, that is the last line of the call that changed a link.
"""

PLANTED = {
    "plain_stack": [
        (
            "node.next = self.top\n        self.top = node",
            "self.top = node\n        node.next = self.top",
            "node.next = self.top",
        ),
        ("node.next = self.top", "pass", "self.top = node"),
        ("self.top = node", "top = node", "top = node"),
        ("self.count -= 1", "pass", "self.top = self.top.next"),
        ("        if self.top is None:\n            return None\n", "", "data = self.top.data"),
        (
            "if self.top is None:\n            return None",
            "if self.top is None:\n            self.count -= 1\n            return None",
            "self.count -= 1",
        ),
        ("self.top.data if self.top else None", "self.top.data", "return self.top.data"),
        ("return self.count == 0", "return self.count == 1", "return self.count == 1"),
        (
            "self.count += 1",
            "self.count = min(self.count + 1, 9)",
            "self.count = min(self.count + 1, 9)",
        ),
    ],
    "nested_slots_stack": [
        (
            "self._Cell(e, self.__summit)",
            "self._Cell(e, None)",
            "self.__summit = self._Cell(e, None)",
        ),
        ("self.__summit = self.__summit._under", "pass", "self.__n -= 1"),
        ("self.__summit = self.__summit._under", "self.__summit = None", "self.__summit = None"),
        ("raise Empty(", "raise Emty(", 'raise Emty("nothing here")'),
        ("self.__n += 1", "self.__n += 2", "self.__n += 2"),
    ],
    "frozen_dataclass_stack": [
        ("Link(self._first, item)", "Link(None, item)", "self._first = Link(None, item)"),
        ("            link = link.rest\n", "", "while link is not None:"),
        ('assert self._first is not None, "empty"', "pass", "self._first = link.rest"),
        ("return link.payload", "return self._first.payload", "return self._first.payload"),
    ],
    "wrapping_stack": [
        ("Node(value, self.dummy.link)", "Node(value)", "self.dummy.link = Node(value)"),
        ("self.dummy.link = node.link", "self.dummy = node.link", "self.dummy = node.link"),
        ("self.length -= 1", "pass", "self.dummy.link = node.link"),
        ("if self._chain.length == 0:", "if self._chain is None:", "self.dummy.link = node.link"),
    ],
    "head_tail_list": [
        ("node.next.prev = node.prev", "pass", "self.head = node.next"),
        ("self.tail = node.prev", "pass", "self.head = node.next"),
        ("node.prev = self.tail", "pass", "self.tail = node"),
        ("self.tail.next = node", "pass", "self.tail = node"),
        ("self.head.prev = node", "pass", "self.head = node"),
        ("self.tail = node\n        self.size", "self.size", "self.head = node"),
        (
            "return self._drop(self.head)",
            "self.size -= 1\n        return self._drop(self.head)",
            "self.size -= 1",
        ),
        (
            "            node = node.next\n",
            "            pass\n",
            "while node is not None and node.item != value:",
        ),
        (
            "node is not None and node.item != value",
            "node.item != value",
            "while node.item != value:",
        ),
        ("here = here.next", "here = here.prev", "while here:"),
        (
            "self.tail = node.prev",
            "self.tail = node.prev or self.tail",
            "self.tail = node.prev or self.tail",
        ),
    ],
    "two_sentinels_list": [
        ("right.a = node", "pass", "left.b = node"),
        ("left.b = node", "pass", "right.a = node"),
        ("node.b.a = node.a", "pass", "node.a.b = node.b"),
        ("node.a.b = node.b", "pass", "node.b.a = node.a"),
        ("if self._size == 0:", "if self._size < 0:", "node.b.a = node.a"),
        ("return self._delete(self._z.a)", "return self._delete(self._y.b)", "node.a.b = node.b"),
    ],
    "ring_list": [
        ("after.left = bead", "pass", "bead.left.right = bead"),
        ("self.n = 0", "pass", "self.n += 1"),
        ("bead.right.left = bead.left", "pass", "bead.left.right = bead.right"),
        ("bead.left.right = bead.right", "pass", "bead.right.left = bead.left"),
        ("self.n -= 1", "pass", "bead.right.left = bead.left"),
        ("return self._at(i).x", "return self._at(i + 1).x", "return self._at(i + 1).x"),
    ],
    "head_only_list": [
        ("self.start_node.pref = new", "pass", "self.start_node = new"),
        ("before.nref.pref = new", "pass", "before.nref = new"),
        ("range(pos - 2)", "range(pos - 1)", "for _ in range(pos - 1):"),
        ("n.pref.nref = None", "n.pref = None", "n.pref = None"),
        ("if n.pref is None:", "if n is None:", "if n is None:"),
    ],
    "first_value_list": [
        ("node.prev = self.tail", "pass", "self.tail = node"),
        ("self.tail.next = None", "pass", "self.tail = node.prev"),
        ("node = self.tail\n", "pass\n", "self.tail = node.prev"),
        (
            "self.head, self.tail = self.tail, self.head",
            "self.head = self.tail",
            "self.head = self.tail",
        ),
    ],
    "circular_list": [
        ("item.fwd = self.entry", "pass", "item = Item(key)"),
        ("item.bwd = self.entry.bwd", "pass", "item = Item(key)"),
        ("self.entry.bwd = item", "pass", "self.entry.bwd.fwd = item"),
        ("item.fwd.bwd = item.bwd", "pass", "self.entry = None if item.fwd is item else item.fwd"),
        ("None if item.fwd is item else item.fwd", "item.fwd", "self.entry = item.fwd"),
    ],
}
