"""Parses Java: whole files, lone methods or bare statements."""

from collections.abc import Collection, Iterator

import tree_sitter_java
from tree_sitter import Language, Node, Parser

_GRAMMAR = Language(tree_sitter_java.language())


def parse(source: str) -> Node:
    """The root of a tree. Any text has one; see `first_error`."""
    return Parser(_GRAMMAR).parse(source.encode("utf-8", "replace")).root_node


def walk(root: Node, skip: Collection[str] = ()) -> Iterator[Node]:
    """A node and all below it, in reading order, but for what is inside the types in `skip`."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        if node is root or node.type not in skip:
            waiting += reversed(node.children)


def first_error(root: Node) -> Node | None:
    """Text that makes no sense, or, where `is_missing`, a token such as ";" that is left out."""
    return next((node for node in walk(root) if node.is_error or node.is_missing), None)


def text_of(node: Node | None) -> str:
    """On one line."""
    return " ".join(node.text.decode().split()) if node and node.text else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def last_line_of(node: Node) -> int:
    return node.end_point[0] + 1
