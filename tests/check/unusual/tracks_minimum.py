from dataclasses import dataclass


@dataclass
class N:
    low: int
    value: int
    nxt: object = None


class MinStack:
    def __init__(self):
        self.head = None

    def push(self, v):
        self.head = N(min(v, self.head.low) if self.head else v, v, self.head)

    def pop(self):
        if self.head is None:
            raise IndexError
        v = self.head.value
        self.head = self.head.nxt
        return v

    def top(self):
        return self.head and self.head.value
