"""Parses Java statements, and finds words for a syntax error."""

from tree_sitter import Node

from wardemo.errors import quoted
from wardemo.lab.reader import CodeError
from wardemo.languages.java import first_error, line_of, parse, text_of, walk

_CLOSERS = {"{": "}", "(": ")"}


def parsed(source: str) -> Node:
    if "\\u" in source:  # javac reads these even in a comment, where one could end it
        line = source.count("\n", 0, source.index("\\u")) + 1
        raise CodeError(line, "“\\u” is not in the lab's language")
    root = parse(source + "\n")
    tokens = [n for n in walk(root) if not (n.children or n.is_missing or "comment" in n.type)]
    for token in tokens:
        # The grammar takes a keyword that is out of place for a name.
        if token.type.endswith("identifier") and text_of(token) == "else":
            raise CodeError(line_of(token), "this “else” does not follow an “if”")
    if not root.has_error:
        return root
    _match_brackets(tokens)
    error, lines = first_error(root) or root, source.split("\n")
    if error.is_missing and not error.is_named:
        raise CodeError(line_of(error), f"a {quoted(error.type)} is missing")
    # The parser often notices a forgotten ";" only on the next line.
    ends = {line_of(token): token for token in tokens}
    line = min(line_of(error), len(lines))
    before = max((number for number in ends if number < line), default=line)
    for suspect in (ends[number] for number in (before, line) if number in ends):
        if suspect.type not in (";", "{", "}") and _semicolon_helps(source, suspect, line):
            raise CodeError(line_of(suspect), "a “;” is missing")
    raise CodeError(line, f"Java cannot read {quoted(lines[line - 1].strip())}")


def _match_brackets(tokens: list[Node]) -> None:
    opened: list[Node] = []
    for token in tokens:
        if token.type in _CLOSERS:
            opened.append(token)
        elif token.type in _CLOSERS.values():
            if not opened or (token.type == ")" and opened[-1].type == "{"):
                raise CodeError(line_of(token), f"this {quoted(token.type)} closes nothing")
            if _CLOSERS[opened[-1].type] != token.type:
                break
            opened.pop()
    if opened:
        raise CodeError(line_of(opened[-1]), f"this {quoted(opened[-1].type)} is never closed")


def _semicolon_helps(source: str, token: Node, line: int) -> bool:
    text = source.encode()
    mended = text[: token.end_byte] + b";" + text[token.end_byte :]
    error = first_error(parse(mended.decode() + "\n"))
    return error is None or line_of(error) > line


def parts(node: Node) -> list[Node]:
    """Without punctuation and comments."""
    return [child for child in node.named_children if not child.is_extra]


def part(node: Node, name: str) -> Node:
    """One that the grammar promises."""
    child = node.child_by_field_name(name)
    assert child is not None
    return child
