"""A node class for a file that leaves it to its caller, a practice site or a missing module."""

import ast
import re
import sys

NAME = "ListNode"
_ITEM_FIELDS = ("val", "data", "value", "item", "element", "key")
_NODE = """\
class {name}:
    def __init__(self, {item}=0, next=None{prev}):
        self.{item}, self.next = {item}, next
        {back}
"""
_ACCESSOR = re.compile(rf"(?i)(get|set)_?({'|'.join(_ITEM_FIELDS)}|next|prev)")
_ACCESSORS = {
    "get": "    def {0}(self): return self.{1}\n",
    "set": "    def {0}(self, new): self.{1} = new\n",
}
# The real one may have had a text of its own.
_SHOWN = "    def __repr__(self): return str(next(iter(vars(self).values())))\n"
_HAS_ITS_OWN = re.compile(r"(?m)^\s*(class \w*(?i:node)|self\.next\b|next = None)")
_WANTS_ONE = re.compile(rf"\b{NAME}\(|def (add|ins|app|push|enq)\w*\(self, (new_?)?[nN]ode\b")
_MAKES_ONE = re.compile(r"(?i)node\(|def _*(add|ins|app|prep|push|enq)")


def node_class_for(module: ast.Module) -> str:
    """Its source; or nothing, if the file may have its own."""
    nodes, text = list(ast.walk(module)), ast.unparse(module)
    imported = [each.module or "" for each in nodes if isinstance(each, ast.ImportFrom)]
    imported += [a.name for each in nodes if isinstance(each, ast.Import) for a in each.names]
    is_alone = all(name.split(".")[0] in sys.stdlib_module_names for name in imported)
    only_walks = "self.head = None" in text and not _MAKES_ONE.search(text)
    wants_one = is_alone and (only_walks or _WANTS_ONE.search(text))
    wants_one = wants_one and not _HAS_ITS_OWN.search(text)
    return _node_class(module, NAME) if wants_one else ""


def in_place_of(name: str, module: ast.Module) -> str:
    """For a node class whose module is not there, if each one is made from an item alone."""
    calls = [c for c in ast.walk(module) if isinstance(c, ast.Call) and ast.unparse(c.func) == name]
    is_plain = calls and all(len(call.args) == 1 and not call.keywords for call in calls)
    source = _node_class(module, name) if is_plain and name.lower().endswith("node") else ""
    return source and source + _SHOWN


def _node_class(module: ast.Module, name: str) -> str:
    """With the fields that the file looks for, if `next` is one."""
    fields = {each.attr for each in ast.walk(module) if isinstance(each, ast.Attribute)}
    accessors = [found for found in map(_ACCESSOR.fullmatch, sorted(fields)) if found]
    fields |= {found[2].lower() for found in accessors}
    if "next" not in fields:
        return ""
    item = next((each for each in _ITEM_FIELDS if each in fields), "val")
    prev, back = (each * ("prev" in fields) for each in (", prev=None", "self.prev = prev"))
    source = _NODE.format(name=name, item=item, prev=prev, back=back)
    return source + "".join(_ACCESSORS[a[1].lower()].format(a[0], a[2].lower()) for a in accessors)
