class Node:
    def __init__(self, d):
        self.__d = d
        self.__n = None
        self.__p = None

    def getData(self):
        return self.__d

    def getNext(self):
        return self.__n

    def getPrev(self):
        return self.__p

    def setNext(self, n):
        self.__n = n

    def setPrev(self, n):
        self.__p = n


class DLL:
    def __init__(self, items=None):
        self.__h = self.__t = None
        self.__c = 0

    def add(self, item):
        n = Node(item)
        n.setNext(self.__h)
        if self.__h:
            self.__h.setPrev(n)
        else:
            self.__t = n
        self.__h = n
        self.__c += 1

    def search(self, item):
        c = self.__h
        while c and c.getData() != item:
            c = c.getNext()
        return c is not None

    def index(self, item):
        c, i = self.__h, 0
        while c and c.getData() != item:
            c = c.getNext()
            i += 1
        return i if c else -1

    def pop(self, pos=None):
        if self.__c == 0:
            raise Exception("empty")
        c = self.__h
        for _ in range(self.__c - 1 if pos is None else pos):
            c = c.getNext()
        p, n = c.getPrev(), c.getNext()
        if p:
            p.setNext(n)
        else:
            self.__h = n
        if n:
            n.setPrev(p)
        else:
            self.__t = p
        self.__c -= 1
        return c.getData()

    def getSize(self):
        return self.__c
