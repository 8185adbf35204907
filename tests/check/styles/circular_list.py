class Item:
    def __init__(self, key):
        self.key = key
        self.fwd = self.bwd = self


class Circle:
    def __init__(self):
        self.entry = None

    def add_last(self, key):
        item = Item(key)
        if self.entry is None:
            self.entry = item
            return
        item.bwd = self.entry.bwd
        item.fwd = self.entry
        self.entry.bwd.fwd = item
        self.entry.bwd = item

    def pop_front(self):
        if self.entry is None:
            raise IndexError
        item = self.entry
        item.bwd.fwd = item.fwd
        item.fwd.bwd = item.bwd
        self.entry = None if item.fwd is item else item.fwd
        return item.key

    def is_empty(self):
        return self.entry is None
