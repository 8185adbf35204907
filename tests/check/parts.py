"""Small classes, put together from parts."""

import base64
import json
import re
import textwrap
import zlib
from pathlib import Path

STYLES = Path(__file__).with_name("styles")
PLAIN = (STYLES / "plain_stack.py").read_text("utf-8")
NODE = """\
class Node:
    def __init__(self, data, next=None):
        self.data = data
        self.next = next
"""
AT_FRONT = "self.head = Node(x, self.head)"
AT_BACK = """\
if self.head is None:
    self.head = Node(x)
    return
last = self.head
while last.next:
    last = last.next
last.next = Node(x)"""
OFF_FRONT = """\
if self.head is None:
    raise IndexError
first, self.head = self.head, self.head.next
return first.data"""
WALK = "node = self.head\nwhile node:\n    {}\n    node = node.next"
WALK_TO = "at = self.head\nfor _ in range({}):\n    at = at.next\n"
APPEND, PUSH, POP = ("append(x)", AT_BACK), ("push(x)", AT_FRONT), ("pop()", OFF_FRONT)


def linked(name, *methods):
    """Each method is a signature without `self`, and a body."""
    source = f"{NODE}\n\nclass {name}:\n    def __init__(self):\n        self.head = None\n"
    for signature, body in methods:
        header = signature.replace("(", "(self, ").replace(", )", ")")
        source += f"\n    def {header}:\n{textwrap.indent(body, ' ' * 8)}\n"
    return source


def having(fields, source):
    return source.replace("self.head = None\n", f"self.head = None; {fields}\n", 1)


def faulty(report):
    return {method for _, method in summary(report)}


def summary(report):
    return [(fault["kind"], fault["method"]) for fault in report["faults"]]


def films(page):
    """The title and the whole text of each film in an offline page."""
    data = json.loads(re.search(r'(\{"offline": true.*\})\);', page)[1])
    packed = ((reel["title"], base64.b64decode(reel["films"]["wide"])) for reel in data["reels"])
    return {title: zlib.decompress(film, 47).decode() for title, film in packed}
