"""Compiles many edits at once: a method gets a copy of its body for each, chosen by number."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from wardemo.check.report import UnusableError
from wardemo.check.target import Edit
from wardemo.languages.java import line_of, parse, text_of
from wardemo.languages.java.syntax import last_line_of
from wardemo.targets.java.building import Program, compile_into
from wardemo.targets.java.sources import Source

# The JVM allows a method 64 KB of code, which takes more source than this.
_MOST_BYTES_A_METHOD = 90_000
# javac finds errors of syntax, then of types, then of flow.
_MOST_TRIES = 4


class _Part(NamedTuple):
    """Some text, the author's line at which it starts, and the edit that it is for, or 0."""

    text: bytes
    line: int
    edit: int = 0


def with_edits(
    program: Program, edits: Sequence[Edit], folder: Path, harness: Path
) -> tuple[Program, dict[Edit, int]]:
    """The program with those that compile, and the value of Probe.edit that turns each on."""
    able, out = dict(enumerate(edits, 1)), folder / "classes"
    folder.mkdir()
    with suppress(UnusableError):  # the check can do without them
        for _ in range(_MOST_TRIES):
            owners = dict(_edited(source, able, folder) for source in program.sources)
            problems = compile_into(out, list(owners), folder, harness)
            broken = {owners[problem.source].get(problem.line) for problem in problems}
            made = {number for lines in owners.values() for number in lines.values()} - broken
            able = {number: edit for number, edit in able.items() if number in made}
            if not problems:
                return Program(out, list(owners)), {edit: n for n, edit in able.items()}
    return program, {}


def _edited(source: Source, edits: dict[int, Edit], folder: Path) -> tuple[Source, dict[int, int]]:
    """With the number of the edit that each of its new lines is for."""
    own = {number: edit for number, edit in edits.items() if edit.file == str(source.path)}
    if not own:
        return source, {}
    parts, path = list(_parts(source, own)), folder / f"{source.number}.java"
    path.write_bytes(b"".join(part.text for part in parts))
    edited, owners, line = Source(path, source.number), dict[int, int](), 1
    for text, origin, number in parts:
        first, line = line, line + text.count(b"\n")
        owners |= dict.fromkeys(range(first, line) if number else (), number)
        edited.origins |= {n: (source.path, origin + n - first) for n in range(first, line + 1)}
    return edited, owners


def _parts(source: Source, edits: dict[int, Edit]) -> Iterator[_Part]:
    text, done, line = source.text.encode(), 0, 1
    methods = (each for each in source.nodes if each.type == "method_declaration")
    bodies = filter(None, (each.child_by_field_name("body") for each in methods))
    for node in sorted((*source.left_out, *bodies), key=lambda each: each.start_byte):
        if node.start_byte >= done:
            yield _Part(text[done : node.start_byte], line)
            done, line = node.end_byte, last_line_of(node)
            if node not in source.left_out:
                plain = text[node.start_byte : done]
                yield _Part(b"{\n", line_of(node))
                yield from _copies(node, plain, edits)
                yield _Part(plain + b"}", line_of(node))
    yield _Part(text[done:], line)


def _copies(body: Node, plain: bytes, edits: dict[int, Edit]) -> list[_Part]:
    lines = dict(enumerate(plain.decode().split("\n"), line_of(body)))
    inside = range(line_of(body) + 1, last_line_of(body))
    is_void = body.parent and text_of(body.parent.child_by_field_name("type")) == "void"
    # Without its test, javac could find that return unreachable.
    ending = "{{ if (true) {} return; }}" if is_void else "{}"
    copies = {
        number: "\n".join((lines | dict(edit.lines)).values())
        for number, edit in edits.items()
        if all(line in inside for line, _ in edit.lines)
    }
    return [
        _Part(f"if (wardemo.Probe.edit == {n}) {ending.format(copy)}\n".encode(), line_of(body), n)
        for n, copy in copies.items()
        if not parse(copy).has_error
    ][: _MOST_BYTES_A_METHOD // len(b"".join(plain.split()))]
