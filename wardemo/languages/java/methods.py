"""Reads Java methods into the lines that the code pane shows."""

import re
from typing import NamedTuple

from tree_sitter import Node

from wardemo.languages import Function, Line, LineKind
from wardemo.languages.java.syntax import last_line_of, line_of, parse, text_of, walk

TYPES = {f"{kind}_declaration" for kind in ("class", "interface", "enum", "record")}
_METHODS = {"method_declaration", "constructor_declaration"}
_KINDS: dict[str, LineKind] = {"return_statement": "return", "throw_statement": "raise"}
_SIMPLE = {*_KINDS, "expression_statement", "local_variable_declaration"}
_DECLARES = {"variable_declarator", "formal_parameter", "enhanced_for_statement"}


class Method(NamedTuple):
    """A method or a constructor. `owner` is its class, such as "Stack.Node"."""

    owner: str
    function: Function
    # Each one's name and type.
    parameters: dict[str, str]
    # For each later line of a statement that takes several, the line where it starts.
    continued: dict[int, int]
    is_constructor: bool
    # It only returns a field, or only sets one.
    is_accessor: bool
    # It does nothing, returns a constant, or says that it is not written.
    is_stub: bool
    # The fields that it mentions, and the methods that it calls. A static one has its class.
    uses: tuple[str, ...]


def read_methods(source: str, file: str = "", start: int = 1) -> list[Method]:
    """Every method that has a body, in a class or alone. `source` begins at line `start`."""
    source = "\n" * (start - 1) + source
    lines = source.split("\n")
    found = (node for node in walk(parse(source)) if node.type in _METHODS)
    return [_method(node, body, lines, file) for node in found if (body := _part(node, "body"))]


def owner_of(node: Node) -> str:
    """The names of the types around a node, and its own if it is one."""
    names, around = [], [node]
    for each in around:
        names += [text_of(_part(each, "name"))] * (each.type in TYPES)
        around += filter(None, [each.parent])
    return ".".join(reversed(names))


def _method(node: Node, body: Node, lines: list[str], file: str) -> Method:
    name = _part(node, "name") or node
    header, last = line_of(name), last_line_of(body)
    margin = re.match(r"\s*", lines[header - 1].expandtabs(4))
    indent = re.compile(f"^ {{0,{margin.end() if margin else 0}}}")
    shown = {
        number: indent.sub("", lines[number - 1].rstrip().expandtabs(4))
        for number in range(header, last + 1)
        if lines[number - 1].strip()
    }
    inside = list(walk(node, skip={"class_body"}))
    declared = [each for each in inside if each.type in _DECLARES]
    variables = {text_of(_part(each, "name")) for each in declared}
    meanings: dict[int, Line] = {}
    continued: dict[int, int] = {}
    for each in inside:
        if meaning := _meaning(each, variables):
            span = _span(each)
            meanings.setdefault(span[0], meaning)
            continued |= dict.fromkeys(span[1:], span[0])
    continued = {line: first for line, first in continued.items() if line not in meanings}
    meanings.setdefault(last, Line("end"))
    parameters = [each for each in declared if each.end_byte <= body.start_byte]
    return Method(
        owner_of(node),
        Function(text_of(name), _documentation(node), shown, meanings, file),
        {text_of(_part(each, "name")): text_of(_part(each, "type")) for each in parameters},
        continued,
        node.type == "constructor_declaration",
        _is_accessor(body),
        _is_stub(body),
        tuple(dict.fromkeys(_qualified(each, variables) for each in _uses(body, variables))),
    )


def _meaning(node: Node, variables: set[str]) -> Line | None:
    def uses(*parts: Node | None) -> tuple[str, ...]:
        return tuple(text_of(name) for part in parts if part for name in _uses(part, variables))

    def assignment(change: Node) -> Line:
        target, value = _target_and_value(change)
        plain = text_of(_part(change, "operator")) in ("", "=")
        return Line("assignment", text_of(target), text_of(value) * plain, uses=uses(value))

    test = _part(node, "condition")
    condition = text_of(_bare(test))
    match node.type:
        case "if_statement":
            return Line("test", "", "", condition, _governed(node, "consequence"), uses(test))
        case "while_statement" | "do_statement":
            return Line("loop", "", "", condition, _governed(node, "body"), uses(test))
        case "for_statement":
            update = _part(node, "update")
            counter = text_of(_target_and_value(update)[0]) if update else ""
            counter *= counter in variables
            return Line("loop", counter, "", condition, _governed(node, "body"), uses(test, update))
        case "enhanced_for_statement":
            name, items = text_of(_part(node, "name")), _part(node, "value")
            return Line("loop", name, text_of(items), "", _governed(node, "body"), uses(items))
        case "local_variable_declaration":
            given = [d for d in node.children_by_field_name("declarator") if _part(d, "value")]
            return assignment(given[0]) if given else None
        case "expression_statement":
            changes = node.children[0].type in ("assignment_expression", "update_expression")
            return assignment(node.children[0]) if changes else Line("call", uses=uses(node))
        case "return_statement" | "throw_statement":
            return Line(_KINDS[node.type], uses=uses(node))
        case "break_statement":
            return Line("break")
        case "continue_statement":
            return Line()
    return None


def _target_and_value(change: Node) -> tuple[Node | None, Node | None]:
    if change.type == "update_expression":
        return _code(change)[0], None
    if change.type == "variable_declarator":
        return _part(change, "name"), _part(change, "value")
    return _part(change, "left"), _part(change, "right")


def _span(statement: Node) -> range:
    """Its own lines, without those of any block. A do loop stands where its condition is."""
    test = _part(statement, "condition") or _part(statement, "value")
    if statement.type in _SIMPLE or test is None:
        return range(line_of(statement), _last_own_line(statement) + 1)
    first = test if statement.type == "do_statement" else statement
    return range(line_of(first), last_line_of(_part(statement, "update") or test) + 1)


def _last_own_line(statement: Node) -> int:
    return last_line_of(statement) if statement.type in _SIMPLE else line_of(statement)


def _governed(statement: Node, part: str) -> tuple[int, ...]:
    block = _part(statement, part)
    inside = _code(block) if block and block.type == "block" else list(filter(None, [block]))
    lines = range(line_of(inside[0]), last_line_of(inside[-1]) + 1) if inside else ()
    own = _span(statement)
    return tuple(line for line in lines if line not in own)


def _uses(expression: Node, variables: set[str]) -> list[Node]:
    """A bare name that is no variable is a field of `this`."""
    return [
        node
        for node in walk(expression)
        if node.type == "identifier"
        and (text_of(node) not in variables or (node.prev_sibling or node).type == ".")
    ]


def _qualified(name: Node, variables: set[str]) -> str:
    """Collections.shuffle is not the author's shuffle."""
    dot = name.prev_sibling
    owner = text_of(dot.prev_sibling).rpartition(".")[2] if dot and dot.type == "." else ""
    if text_of(name) == "next" and _is_a_scanner(owner, name):
        owner = "Scanner"
    is_class = re.fullmatch(r"[A-Z][a-z]\w*", owner) and owner not in variables
    return f"{owner}.{text_of(name)}" if is_class else text_of(name)


def _is_a_scanner(variable: str, where: Node) -> bool:
    """Its `next` reads the keyboard, and follows no link."""
    if where.parent is None or where.parent.type != "method_invocation":
        return False
    while where.parent:
        where = where.parent
    typed = (each for each in walk(where) if text_of(_part(each, "type")).endswith("Scanner"))
    declared = (one for each in typed for one in (each, *each.children_by_field_name("declarator")))
    return any(variable == text_of(_part(each, "name")) for each in declared if variable)


def _is_accessor(body: Node) -> bool:
    statements = _code(body)
    if len(statements) != 1 or not _code(statements[0]):
        return False
    expression = _code(statements[0])[0]
    parts = _code(expression) if expression.type == "assignment_expression" else [expression]
    plain = {"identifier", "field_access", "this", "."}
    return all(node.type in plain for part in parts for node in walk(part))


def _is_stub(body: Node) -> bool:
    match _code(body):
        case [only] if only.type == "return_statement":
            words = (node for node in walk(only) if node.type.endswith(("identifier", "this")))
            return not any(words)
        case [only] if only.type == "throw_statement":
            return True
        case statements:
            return not statements


def _documentation(method: Node) -> str:
    """Its Javadoc as plain text, without the tags."""
    comment = text_of(method.prev_sibling)
    if not (comment.startswith("/**") and comment.endswith("*/")):
        return ""
    words = " ".join(word for word in comment[3:-2].split() if word.strip("*"))
    return re.sub(r"\{@\w+ ([^}]*)\}", r"`\1`", re.split(r"(?:^| )@", words)[0])


def _part(node: Node, name: str) -> Node | None:
    return node.child_by_field_name(name)


def _code(node: Node) -> list[Node]:
    """Its parts, without punctuation and comments."""
    return [child for child in node.named_children if not child.is_extra]


def _bare(test: Node | None) -> Node | None:
    in_brackets = test and test.type == "parenthesized_expression"
    return next(iter(_code(test)), None) if test and in_brackets else test
