"""Parses a file of any size, within limits.

On text such as a<a<a<… the parser's time and memory grow with the square of its length, and it
cannot be interrupted. So a long file is first parsed in a process that can be ended.
"""

import subprocess
import sys

from tree_sitter import Node

from wardemo.check.report import UnusableError
from wardemo.languages.java import parse

MOST_CPU_SECONDS = 5
MOST_BYTES = 1 << 29
MOST_NESTED = 500
_SHORT = 8_000
_MOST_SECONDS_WAITED = 120
_REHEARSAL = f"""
import contextlib, sys, tree_sitter, tree_sitter_java
with contextlib.suppress(ImportError, ValueError, OSError):  # Windows has none, and macOS refuses
    from resource import RLIMIT_CORE, RLIMIT_CPU, RLIMIT_DATA, setrlimit
    setrlimit(RLIMIT_CORE, (0, 0))
    setrlimit(RLIMIT_CPU, ({MOST_CPU_SECONDS}, {MOST_CPU_SECONDS}))
    setrlimit(RLIMIT_DATA, ({MOST_BYTES}, {MOST_BYTES}))
tree_sitter.Parser(tree_sitter.Language(tree_sitter_java.language())).parse(sys.stdin.buffer.read())
"""


def parse_within_limits(text: str, name: str) -> Node:
    try:
        if len(text) > _SHORT:
            subprocess.run(
                [sys.executable, "-P", "-c", _REHEARSAL],
                input=text.encode(),
                capture_output=True,
                timeout=_MOST_SECONDS_WAITED,
                check=True,
            )
    except subprocess.SubprocessError:
        raise UnusableError(f"{name} takes too much time or memory to parse.") from None
    root = parse(text)
    level = [root]
    for _ in range(MOST_NESTED):
        level = [child for node in level for child in node.children]
    if level:
        raise UnusableError(f"{name} is nested more than {MOST_NESTED} deep.")
    return root
