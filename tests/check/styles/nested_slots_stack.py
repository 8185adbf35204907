class Empty(Exception):
    pass


class LinkedStack:
    class _Cell:
        __slots__ = ("_element", "_under")

        def __init__(self, element, under):
            self._element = element
            self._under = under

    def __init__(self):
        self.__summit = None
        self.__n = 0

    def __len__(self):
        return self.__n

    def is_empty(self):
        return self.__summit is None

    def push(self, e):
        self.__summit = self._Cell(e, self.__summit)
        self.__n += 1

    def top(self):
        if self.is_empty():
            raise Empty("nothing here")
        return self.__summit._element

    def pop(self):
        answer = self.top()
        self.__summit = self.__summit._under
        self.__n -= 1
        return answer
