class Stack:
    def __init__(self):
        self.t = None

    def push(self, x):
        self.t = (x, self.t)

    def pop(self):
        if self.t is None:
            raise IndexError
        x, self.t = self.t
        return x
