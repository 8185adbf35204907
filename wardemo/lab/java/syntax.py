"""Parses Java statements, and finds words for a syntax error.

The parser repairs each error that it meets, at a cost that grows with their number: 2,000
characters of nonsense take it seconds. So it sees the whole only once each piece has passed.
"""

import re
from collections.abc import Iterator

from tree_sitter import Node

from wardemo.errors import quoted
from wardemo.lab.limits import LONGEST_JAVA_STATEMENT
from wardemo.lab.reader import CodeError
from wardemo.languages.java import first_error, line_of, parse, text_of, walk

_QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_COMMENTS = re.compile(rf"{_QUOTED}|(//.*|/\*[\s\S]*?(?:\*/|\Z))")
_PUNCTUATION = re.compile(rf"{_QUOTED}|[(){{}};]")
_HEAD = re.compile(r"(else\s*)?((if|while|for)\s*\(.*\))?")
_OPENERS = {"}": "{", ")": "("}


def parsed(source: str) -> Node:
    if "\\u" in source:  # javac reads these even in a comment, where one could end it
        raise _refusal(source, source.index("\\u"), "“\\u” is not in the lab's language")
    code = _COMMENTS.sub(_blanked, source)
    for start, end in list(_pieces(code)):
        _check_piece(code, start, end)
    root = parse(code)
    # Only a stray `else` can be wrong now. The grammar takes it for a name.
    names = (node for node in walk(root) if node.type.endswith("identifier"))
    if stray := next((name for name in names if text_of(name) == "else"), first_error(root)):
        raise CodeError(line_of(stray), "this “else” does not follow an “if”")
    return root


def _blanked(found: re.Match[str]) -> str:
    comment = found[1]
    if comment and comment.startswith("/*") and not comment[2:].endswith("*/"):
        raise _refusal(found.string, found.start(), "this “/*” is never closed")
    return re.sub(".", " ", comment) if comment else found[0]


def _pieces(code: str) -> Iterator[tuple[int, int]]:
    """Where each stretch up to a brace or a ";" starts and ends."""
    opened: list[int] = []
    start = 0
    for found in _PUNCTUATION.finditer(code):
        mark, innermost = found[0], code[opened[-1]] if opened else ""
        if mark in _OPENERS.values():
            opened.append(found.start())
        elif mark == "}" and innermost == "(":
            break
        elif mark in _OPENERS:
            if innermost != _OPENERS[mark]:
                raise _refusal(code, found.start(), f"this {quoted(mark)} closes nothing")
            opened.pop()
        if mark in ("{", "}", ";") and all(code[at] == "{" for at in opened):
            yield start, found.end()
            start = found.end()
    if opened:
        raise _refusal(code, opened[-1], f"this {quoted(code[opened[-1]])} is never closed")
    yield start, len(code)


def _check_piece(code: str, start: int, end: int) -> None:
    start = end - len(code[start:end].lstrip())
    piece = code[start:end].removesuffix("}").rstrip()
    if len("".join(piece.split())) > LONGEST_JAVA_STATEMENT:
        limit = f"the limit is {LONGEST_JAVA_STATEMENT} characters"
        raise _refusal(code, start, f"this statement is too long; {limit}")
    if re.match(r"do\b", piece):
        raise _refusal(code, start, "“do” is not in the lab's language: use “while”")
    if error := _error_in(piece):
        ends = [found.end() for found in re.finditer(r"\S(?= *$)", piece, re.MULTILINE)]
        # A forgotten ";" joins two lines into one piece.
        for at in ends[:3]:
            if not (_HEAD.fullmatch(piece[:at]) or _error_in(f"{piece[:at]};")):
                raise _refusal(code, start + at, "a “;” is missing")
        line = code.count("\n", 0, start) + line_of(error)
        raise CodeError(line, f"the lab cannot read {quoted(code.splitlines()[line - 1].strip())}")


def _error_in(piece: str) -> Node | None:
    """With what it needs to stand alone."""
    root = parse(
        "if (true); " * bool(re.match(r"else\b", piece)) + piece + "}" * piece.endswith("{")
    )
    return (first_error(root) or root) if root.has_error else None


def _refusal(code: str, offset: int, problem: str) -> CodeError:
    return CodeError(code.count("\n", 0, offset) + 1, problem)


def parts(node: Node) -> list[Node]:
    """Without punctuation."""
    return node.named_children


def part(node: Node, name: str) -> Node:
    """One that the grammar promises."""
    child = node.child_by_field_name(name)
    assert child is not None
    return child
