from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Bead:
    x: object = None
    left: object = None
    right: object = None


class Ring:
    def __init__(self):
        self.n = 0
        self.dummy = Bead()
        self.dummy.left = self.dummy.right = self.dummy

    def _at(self, i):
        bead = self.dummy.right
        for _ in range(i):
            bead = bead.right
        return bead

    def get(self, i):
        return self._at(i).x

    def add(self, i, x):
        after = self._at(i)
        bead = Bead(x, after.left, after)
        bead.left.right = bead
        after.left = bead
        self.n += 1

    def remove(self, i):
        bead = self._at(i)
        bead.left.right = bead.right
        bead.right.left = bead.left
        self.n -= 1
        return bead.x

    def size(self):
        return self.n
