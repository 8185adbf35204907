class Node:
    nref = None
    pref = None

    def __init__(self, info):
        self.info = info


class MyList:
    def __init__(self):
        self.start_node = None

    def insert_at_start(self, data):
        new = Node(data)
        if self.start_node is not None:
            new.nref = self.start_node
            self.start_node.pref = new
        self.start_node = new

    def insert_at_position(self, data, pos):
        if pos == 1:
            return self.insert_at_start(data)
        before = self.start_node
        for _ in range(pos - 2):
            before = before.nref
        new = Node(data)
        new.nref, new.pref = before.nref, before
        if before.nref is not None:
            before.nref.pref = new
        before.nref = new

    def delete_at_end(self):
        if self.start_node is None:
            print("The list has no element to delete")
            return
        n = self.start_node
        while n.nref is not None:
            n = n.nref
        if n.pref is None:
            self.start_node = None
        else:
            n.pref.nref = None

    def search(self, data):
        n = self.start_node
        while n is not None and n.info != data:
            n = n.nref
        return n


if __name__ == "__main__":
    MyList().insert_at_start(input("An item: "))
