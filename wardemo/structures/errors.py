"""The errors that the structures raise on purpose."""


class EmptyStackError(IndexError):
    """There is nothing to pop or peek at."""

    def __init__(self, message: str = "the stack is empty") -> None:
        super().__init__(message)


class EmptyQueueError(IndexError):
    """There is nothing to dequeue or peek at."""

    def __init__(self, message: str = "the queue is empty") -> None:
        super().__init__(message)


class EmptyListError(IndexError):
    """There is nothing to remove."""

    def __init__(self, message: str = "the list is empty") -> None:
        super().__init__(message)


class BadIndexError(IndexError):
    """An index is not one of the `places` that the operation allows."""

    def __init__(self, index: int, places: int) -> None:
        super().__init__(index, places)

    def __str__(self) -> str:
        index, places = self.args
        if places == 0:
            return f"there is no index {index}, because the list is empty"
        return f"index {index} is out of range: it must be from 0 to {places - 1}"
