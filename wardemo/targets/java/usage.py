"""What a method's body says of it: the fields that it reads and writes, and its parameters."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tree_sitter import Node

from wardemo.check.target import Use
from wardemo.languages.java import text_of, walk

_UPDATES = {"assignment_expression", "update_expression"}
_COMPARISONS = {"==", "!=", "<", "<=", ">", ">="}
_TESTS = {"binary_expression", "method_invocation"}
_ITEM_NAME = "data|val|value|item|element|info|key|payload|da[td]o|valor|elemento"
_ITEM = rf"[\w.()]+\.(?:get)?(?i:{_ITEM_NAME})(?:\(\))?"
# An item, or the part of one that is its key.
_KEY = rf"{_ITEM}(?:\.(?!equals|compare|length|size)\w+(?:\(\))?)?"
_SEEKS = (
    rf"{_KEY} ?(?:[=!]= ?|\.equals\( ?)(\w+) ?\)?",
    rf"(\w+) ?(?:[=!]= ?|\.equals\( ?){_KEY} ?\)?",
)


class Usage(NamedTuple):
    """It `reads` a name for more than to update it."""

    reads: frozenset[str] = frozenset()
    writes: frozenset[str] = frozenset()
    indexes: frozenset[str] = frozenset()
    sought: frozenset[str] = frozenset()
    unused: frozenset[str] = frozenset()

    def use_of(self, name: str, kind: str) -> Use:
        if name in self.sought:
            return "item"
        if name in self.unused:
            return "nothing"
        return "index" if kind == "int" and name in self.indexes else ""


def usage_of(method: Node) -> Usage:
    reads, writes = set(_names(method, _UPDATES)), set[str]()
    for update in (each for each in walk(method) if each.type in _UPDATES):
        target = set(_names(update.named_children[0])[-1:])
        is_alone = update.parent and update.parent.type == "expression_statement"
        reads |= _looked_at(update) - (target if is_alone else set())
        writes |= target
    body = method.child_by_field_name("body") or method
    own = (each for each in walk(body) if each.type == "identifier" and not _is_a(each, "field"))
    unused = frozenset(_names(method)) - set(map(text_of, own))
    return Usage(frozenset(reads), frozenset(writes), _indexes(method), _sought(method), unused)


def _looked_at(node: Node) -> set[str]:
    """In `head = tail = null`, neither end is."""
    if node.type != "assignment_expression" or text_of(node.child_by_field_name("operator")) != "=":
        return set(_names(node))
    return {*_names(node.named_children[0])[:-1], *_looked_at(node.named_children[-1])}


def _sought(method: Node) -> frozenset[str]:
    """The variables that are compared with a node's item."""
    found = (
        re.fullmatch(way, text_of(each))
        for each in walk(method)
        for way in _SEEKS
        if each.type in _TESTS
    )
    return frozenset(match[1] for match in found if match)


def _indexes(method: Node) -> frozenset[str]:
    """The variables that are compared with a counter, and never meet a field or a new object."""
    nodes = list(walk(method))
    counters = {name for each in nodes if each.type == "update_expression" for name in _names(each)}
    counted: set[str] = set()
    others: set[str] = set()
    for node in nodes:
        compares = text_of(node.child_by_field_name("operator")) in _COMPARISONS
        if compares and counters & set(_names(node)) and "." not in text_of(node):
            counted |= set(_names(node))
        elif compares and "." not in text_of(node).replace("this.", ""):
            continue
        elif compares or _takes_an_item(node):
            others |= set(_names(node))
    return frozenset(counted - others)


def _takes_an_item(node: Node) -> bool:
    name, target = (text_of(node.child_by_field_name(part)) for part in ("name", "left"))
    if node.type == "method_invocation":
        return name.startswith(("set", "equals", "compare", "add", "insert", "push"))
    is_stored = node.type == "assignment_expression" and "." in target
    return is_stored or node.type == "object_creation_expression"


def _names(node: Node, skip: Collection[str] = ()) -> list[str]:
    """Those of variables and fields: a method may be called `size` too."""
    found = (each for each in walk(node, skip) if each.type == "identifier")
    return [text_of(each) for each in found if not _is_a(each, "name")]


def _is_a(name: Node, part: str) -> bool:
    """The "name" of a method, or the "field" after a dot."""
    parent = name.parent
    if parent is None or not parent.type.startswith(("method_", "field_access")):
        return False
    return parent.child_by_field_name(part) == name
