"""What must be true of each structure between operations, as code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from wardemo.structures.errors import InvariantError

if TYPE_CHECKING:
    from wardemo.structures.linked_list import DoublyLinkedList
    from wardemo.structures.stack import LinkedListStack


def check_stack(stack: LinkedListStack[Any]) -> None:
    """The chain from `top` ends, and `size` counts it."""
    _check_size(stack.size, _chain(stack.top), "top")


def check_list(items: DoublyLinkedList[Any]) -> None:
    """The chain from `head` ends at `tail`, every `prev` mirrors a `next`, and `size` counts it."""
    nodes = _chain(items.head)
    before = None
    for node in nodes:
        _check_pointer(f"{node.item}.prev", node.prev, before, nodes)
        before = node
    _check_pointer("tail", items.tail, before, nodes)
    _check_size(items.size, nodes, "head")


def _chain(node: Any) -> dict[Any, None]:
    """The nodes along `next`, in order."""
    nodes: dict[Any, None] = {}
    while node is not None:
        nodes[node] = None
        if node.next is node:
            raise InvariantError(f"{node.item}.next points at {node.item} itself")
        if node.next in nodes:
            raise InvariantError(f"{node.item}.next points back at {node.next.item}, in a cycle")
        node = node.next
    return nodes


def _check_pointer(name: str, actual: Any, right: Any, nodes: dict[Any, None]) -> None:
    if actual is right:
        return
    should = "be None" if right is None else f"point at {right.item}"
    if actual is None:
        raise InvariantError(f"{name} is None, but should {should}")
    if actual not in nodes:
        gone = "which is no longer in the list"
        raise InvariantError(f"{name} still points at {actual.item}, {gone}; it should {should}")
    raise InvariantError(f"{name} points at {actual.item}, but should {should}")


def _check_size(size: int, nodes: dict[Any, None], start: str) -> None:
    if size != len(nodes):
        count = "1 node" if len(nodes) == 1 else f"{len(nodes)} nodes"
        raise InvariantError(f"size is {size}, but {start} leads to {count}")
