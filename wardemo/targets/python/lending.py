"""A node class for a file that leaves it to its caller, or to a practice site, to bring one."""

import ast
import re
import sys

NAME = "ListNode"
_ITEM_FIELDS = ("val", "data", "value", "item", "element", "key")
_NODE = """\
class {name}:
    def __init__(self, {item}=0, next=None):
        self.{item}, self.next = {item}, next
        {back}
"""
_ACCESSOR = re.compile(rf"(?i)(get|set)_?({'|'.join(_ITEM_FIELDS)}|next|prev)")
_ACCESSORS = {
    "get": "    def {0}(self): return self.{1}\n",
    "set": "    def {0}(self, new): self.{1} = new\n",
}
_HAS_ITS_OWN = re.compile(r"(?m)^\s*(class \w*(?i:node)|self\.next\b|next = None)")
_WANTS_ONE = re.compile(rf"\b{NAME}\(|def (add|ins|app|push|enq)\w*\(self, (new_?)?[nN]ode\b")


def node_class_for(module: ast.Module) -> str:
    """Its source, with the fields that the file looks for; or nothing, if it may have its own."""
    nodes, text = list(ast.walk(module)), ast.unparse(module)
    fields = {each.attr for each in nodes if isinstance(each, ast.Attribute)}
    accessors = [found for found in map(_ACCESSOR.fullmatch, sorted(fields)) if found]
    fields |= {found[2].lower() for found in accessors}
    imported = [each.module or "" for each in nodes if isinstance(each, ast.ImportFrom)]
    imported += [a.name for each in nodes if isinstance(each, ast.Import) for a in each.names]
    is_alone = all(name.split(".")[0] in sys.stdlib_module_names for name in imported)
    if not (is_alone and "next" in fields and _WANTS_ONE.search(text)) or _HAS_ITS_OWN.search(text):
        return ""
    item = next((name for name in _ITEM_FIELDS if name in fields), "val")
    source = _NODE.format(name=NAME, item=item, back="self.prev = None" * ("prev" in fields))
    return source + "".join(_ACCESSORS[a[1].lower()].format(a[0], a[2].lower()) for a in accessors)
