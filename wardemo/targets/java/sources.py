"""Someone's Java files: their text, what they declare, and which others they need."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from tree_sitter import Node

from wardemo.check.target import decode
from wardemo.languages.java import Method, line_of, read_methods, text_of, walk
from wardemo.languages.java.methods import TYPES, owner_of
from wardemo.languages.java.syntax import last_line_of
from wardemo.targets.java.parsing import parse_within_limits
from wardemo.targets.java.usage import Usage, usage_of

_LOOPS = {"while_statement", "do_statement", "for_statement", "enhanced_for_statement"}
_REPLACED = re.compile(
    r"(java\.lang\.)?((System|Runtime\.getRuntime\(\))\.exit|(Thread|TimeUnit\.\w+)\.sleep)"
    r"|(javax\.swing\.)?JOptionPane\.show(Message|Input)Dialog"
)
_WAITS = re.compile(r"(\w+\.)*wait\(\)")
_OUR_EXIT = b"import static wardemo.Probe.exit;"
_TEST_LIBRARIES = ("org.junit", "junit.", "org.testng")


class Source:
    """One file. `left_out` has the parts, such as `main`, that its compiled copy goes without.

    An edited file has the author's own file and line for each of its lines, in `origins`.
    """

    def __init__(self, path: Path, number: int) -> None:
        self.path, self.number, self.text = path, number, decode(path.read_bytes())
        self.root = parse_within_limits(self.text, path.name)
        self.left_out: set[Node] = set()
        self.origins: dict[int, tuple[Path, int]] = {}
        top = self.root.named_children
        self.package = "".join(_dotted(each) for each in top if each.type == "package_declaration")
        self.imports = {each: _dotted(each) for each in top if each.type == "import_declaration"}
        types = [each for each in top if each.type in TYPES]
        self.types = [owner_of(each) for each in types]
        public = [owner_of(each) for each in types if "public" in _modifiers(each)]
        # javac wants a public class in a file of its name, and course sites rename files.
        self.copy = Path(str(number), f"{public[0] if public else f'Source{number}'}.java")

    @property
    def is_test(self) -> bool:
        return any(name.startswith(_TEST_LIBRARIES) for name in self.imports.values())

    @cached_property
    def nodes(self) -> list[Node]:
        return list(walk(self.root))

    @cached_property
    def methods(self) -> list[Method]:
        return read_methods(self.text, str(self.path))

    @cached_property
    def declared(self) -> dict[str, int]:
        """The line of each type, by a name such as Stack.Node."""
        names = (each.child_by_field_name("name") for each in self.nodes if each.type in TYPES)
        return {owner_of(name): line_of(name) for name in names if name}

    @cached_property
    def usages(self) -> dict[tuple[str, int], Usage]:
        """By a method's name and line."""
        methods = (each for each in self.nodes if each.type == "method_declaration")
        named = ((each.child_by_field_name("name") or each, each) for each in methods)
        return {(text_of(name), line_of(name)): usage_of(each) for name, each in named}

    def throws(self, error: str, line: int) -> bool:
        """Whether this line throws that error on purpose."""
        return any(
            line_of(each) <= line <= last_line_of(each) and error in map(text_of, walk(each))
            for each in self._throws
        )

    @cached_property
    def _throws(self) -> list[Node]:
        return [each for each in self.nodes if each.type == "throw_statement"]

    @cached_property
    def annotations(self) -> list[Node]:
        return [each for each in self.nodes if each.type.endswith("annotation")]

    def needless_abstracts(self, others: Sequence["Source"]) -> list[Node]:
        """That word, on each class that has no abstract method and no heir in these files."""
        bases = (each for other in others for each in other.nodes if each.type == "superclass")
        extended = {text_of(name) for base in bases for name in walk(base)}
        words = [each for each in self.nodes if each.type == "abstract"]
        owners = [owner_of(word) for word in words]
        return [
            word
            for word, owner in zip(words, owners, strict=True)
            if owners.count(owner) == 1 and owner.rpartition(".")[2] not in extended
            if word.parent and word.parent.parent and word.parent.parent.type == "class_declaration"
        ]

    def dispensable(self, line: int) -> Node | None:
        """The import, `main` or annotation that has this line."""
        mains = [
            each
            for each in self.nodes
            if each.type == "method_declaration"
            and text_of(each.child_by_field_name("name")) == "main"
        ]
        parts = [*self.imports, *mains, *self.annotations]
        return next((each for each in parts if line_of(each) <= line <= last_line_of(each)), None)

    def prepared(self) -> bytes:
        """The copy to compile: loops count their turns, and nothing waits, asks or ends the JVM.

        Every line keeps its number.
        """
        text, edits = self.text.encode(), []
        for each in self.left_out:
            blank = b"\n" * text.count(b"\n", each.start_byte, each.end_byte)
            edits.append((each.start_byte, each.end_byte, blank))
        edits += [edit for each in self.nodes if not each.has_error for edit in _probes(each)]
        parts, done = [], 0
        for start, end, new in sorted(edits):
            if start >= done:
                parts += [text[done:start], new]
                done = end
        return b"".join([*parts, text[done:]])

    def needs(self, others: Sequence["Source"]) -> list["Source"]:
        """For each name that it uses and does not declare, the likeliest file that declares it."""
        words = {text_of(each) for each in self.nodes if each.type.endswith("identifier")}
        words -= {name.rpartition(".")[2] for name in self.declared}
        imported = dict(name.rpartition(".")[::-2] for name in self.imports.values())
        found: dict[str, Source] = {}
        for other in sorted(others, key=self._distance):
            visible = other.package == self.package or (
                other.package and f"{other.package}." in self.text
            )
            for name in words.intersection(other.types) if visible else ():
                named_for_it = other.path.stem == name and name in found
                better = name not in found or (named_for_it and found[name].path.stem != name)
                if better and imported.get(name, other.package) == other.package:
                    found[name] = other
        return list(found.values())

    def _distance(self, other: "Source") -> tuple[bool, int, bool]:
        apart = len(set(self.path.parents) ^ set(other.path.parents))
        return other.package != self.package, apart, other.root.has_error


def _probes(node: Node) -> Iterator[tuple[int, int, bytes]]:
    if node.type in _LOOPS and (body := node.child_by_field_name("body")):
        code = [each for each in node.children if not each.is_extra]
        header_end = code[code.index(body) - 1].end_byte
        yield header_end, header_end, b"{wardemo.Probe.turn();"
        yield body.end_byte, body.end_byte, b"}"
    elif node.type == "method_invocation" and _WAITS.fullmatch(text_of(node)):
        yield node.start_byte, node.end_byte, b"wardemo.Probe.block()"
    elif node.type == "method_invocation" and (owner := node.child_by_field_name("object")):
        name = text_of(node.child_by_field_name("name"))
        if _REPLACED.fullmatch(f"{text_of(owner)}.{name}"):
            yield owner.start_byte, owner.end_byte, b"wardemo.Probe"
    elif node.type == "import_declaration":
        imported = "".join(text_of(node).split())
        if imported == "importstaticjava.lang.System.exit;":
            yield node.start_byte, node.end_byte, _OUR_EXIT
        elif imported == "importstaticjava.lang.System.*;":
            yield node.end_byte, node.end_byte, _OUR_EXIT


def _dotted(declaration: Node) -> str:
    names = (each for each in declaration.named_children if each.type.endswith("identifier"))
    return "".join(map(text_of, names)).replace(" ", "")


def _modifiers(declaration: Node) -> list[str]:
    first = declaration.children[0]
    return [each.type for each in first.children] if first.type == "modifiers" else []
