"""Reads Java's expressions, each with its type: int, boolean, Node, T for an item, or null."""

from typing import NamedTuple

from tree_sitter import Node

from wardemo.errors import quoted
from wardemo.lab import tree
from wardemo.lab.java.syntax import part, parts
from wardemo.lab.reader import CodeError, Reader, did_you_mean
from wardemo.lab.tasks import Task
from wardemo.languages.java import line_of, text_of

_IN_WORDS = {
    "int": "an int",
    "boolean": "a boolean",
    "Node": "a node",
    "T": "an item",
    "null": "null",
}
_REFERENCES = ("Node", "T", "null")
_ITEM_TYPES = ("T", "E", "Item", "Object", "String", "Card")
# Java rounds towards zero and Python downwards, so their divisions are different operators.
_ARITHMETIC = {"+": "+", "-": "-", "*": "*", "/": "quotient", "%": "remainder"}
_LOGIC = {"&&": "and", "||": "or"}
_FROM_PYTHON = {"None": "null", "self": "this", "True": "true", "False": "false"}
_HINTS = {
    "method_declaration": "write only the method's body, without its first line and last brace",
    "method_invocation": "its only call is “equals”, so read and set the fields yourself",
    "enhanced_for_statement": "count with “for (int i = 0; i < n; i++)”, or walk with “while”",
    "throw_statement": "write it like “throw new IllegalStateException();”",
    "cast_expression": "no cast is needed",
    "this": "follow it with a field",
}


class Typed(NamedTuple):
    tree: tree.Expression
    type: str


class ExpressionReader(Reader):
    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self.variables = {name: "Node" if name == "node" else "T" for name in task.parameters}
        self.finals: set[str] = set()
        # How this author spells an item's type, and whether a node's is Node<T>.
        self.item_type, self.is_generic = "", False

    def value(self, node: Node, wanted: str) -> tree.Expression:
        expression, found = self.typed(node)
        if found == wanted or (found == "null" and wanted in _REFERENCES):
            return expression
        problem = f"{quoted(text_of(node))} is {_IN_WORDS[found]}"
        hint = ": compare it with “null”" * (wanted == "boolean" and found in _REFERENCES)
        raise self.refuse(f"{problem}, but Java needs {_IN_WORDS[wanted]} here{hint}")

    def typed(self, node: Node) -> Typed:
        with self.inside(line_of(node)):
            text = text_of(node)
            match node.type:
                case "null_literal":
                    return Typed(tree.Constant(None), "null")
                case "true" | "false":
                    return Typed(tree.Constant(text == "true"), "boolean")
                case "decimal_integer_literal" if text.isdigit() and str(int(text)) == text:
                    return Typed(self.number(int(text)), "int")
                case "parenthesized_expression":
                    return self.typed(parts(node)[0])
                case "identifier":
                    return self.named(text)
                case "field_access" if len(parts(node)) == 2:
                    return self.field_of(*parts(node))
                case "object_creation_expression":
                    return self.new_node(node)
                case "unary_expression" if text[0] in "!-":
                    operator, kind = ("not", "boolean") if text[0] == "!" else ("-", "int")
                    return Typed(tree.Unary(operator, self.value(parts(node)[0], kind)), kind)
                case "binary_expression":
                    return self.binary(node, *parts(node))
                case "ternary_expression":
                    test, *branches = parts(node)
                    condition = self.value(test, "boolean")
                    then, otherwise, kind = self.alike(*branches)
                    return Typed(tree.Choice(condition, then, otherwise), kind)
                case "assignment_expression":
                    return self.assignment(node, *parts(node))
                case "update_expression":
                    place, _ = self.place(parts(node)[0], "int")
                    sign = next(child.type for child in node.children if not child.is_named)
                    is_postfix = node.children[0].is_named
                    return Typed(tree.Change(place, sign[0], tree.Constant(1), is_postfix), "int")
                case "method_invocation":
                    return self.equals(node)
            raise self.unknown(node)

    def named(self, name: str) -> Typed:
        """A variable hides a field of the same name."""
        if name in self.variables:
            return Typed(tree.Variable(name), self.variables[name])
        if name in self.task.own_fields:
            return self.with_type(self.field(None, name))
        hint = did_you_mean(name, (*self.variables, *self.task.own_fields))
        if name in _FROM_PYTHON:
            hint = f". Did you mean {quoted(_FROM_PYTHON[name])}?"
        raise self.refuse(f"{quoted(name)} has not been declared{hint}")

    def field_of(self, owner: Node, name: Node) -> Typed:
        if owner.type == "this":
            return self.with_type(self.field(None, text_of(name)))
        expression, kind = self.typed(owner)
        if kind != "Node":
            raise self.refuse(f"{quoted(text_of(owner))} is {_IN_WORDS[kind]}, and has no fields")
        return self.with_type(self.field(expression, text_of(name), text_of(owner)))

    def with_type(self, field: tree.Field) -> Typed:
        binding = self.task.spec.binding
        return Typed(field, {binding.item: "T", binding.size: "int"}.get(field.name, "Node"))

    def new_node(self, node: Node) -> Typed:
        kind, arguments = part(node, "type"), parts(part(node, "arguments"))
        if len(parts(node)) != 2 or text_of(kind).partition("<")[0].strip() != "Node":
            raise self.outside(text_of(node), "it makes only nodes, with “new Node(item)”")
        if parts(kind) and parts(parts(kind)[-1]):
            self.type_of(kind)
        if len(arguments) != 1:
            raise self.refuse("“new Node(item)” takes just the item; set its links afterwards")
        return Typed(tree.NewNode(self.value(arguments[0], "T")), "Node")

    def binary(self, node: Node, left: Node, right: Node) -> Typed:
        sign = part(node, "operator").type
        if sign in ("==", "!="):
            first, second, _ = self.alike(left, right)
            return Typed(tree.Comparison(first, ((sign, second),)), "boolean")
        if sign in ("<", "<=", ">", ">="):
            first, second = self.value(left, "int"), self.value(right, "int")
            return Typed(tree.Comparison(first, ((sign, second),)), "boolean")
        for operators, kind in ((_ARITHMETIC, "int"), (_LOGIC, "boolean")):
            if sign in operators:
                operands = self.value(left, kind), self.value(right, kind)
                return Typed(tree.Binary(operators[sign], *operands), kind)
        raise self.outside(sign)

    def alike(self, left: Node, right: Node) -> tuple[tree.Expression, tree.Expression, str]:
        """Two values of one type."""
        first, kind = self.typed(left)
        if kind != "null":
            return first, self.value(right, kind), kind
        second, kind = self.typed(right)
        return self.value(left, kind), second, kind

    def assignment(self, node: Node, left: Node, right: Node) -> Typed:
        sign = part(node, "operator").type.removesuffix("=")
        if sign and sign not in _ARITHMETIC:
            raise self.outside(f"{sign}=")
        place, kind = self.place(left, "int" if sign else None)
        return Typed(tree.Change(place, _ARITHMETIC.get(sign), self.value(right, kind)), kind)

    def place(self, node: Node, wanted: str | None) -> tuple[tree.Place, str]:
        place, kind = (self.value(node, wanted), wanted) if wanted else self.typed(node)
        if not isinstance(place, tree.Variable | tree.Field):
            raise self.refuse(f"{quoted(text_of(node))} cannot be given a value")
        if isinstance(place, tree.Variable) and place.name in self.finals:
            raise self.refuse(f"{quoted(place.name)} is final, and cannot be changed")
        return place, kind

    def equals(self, node: Node) -> Typed:
        owner, arguments = node.child_by_field_name("object"), parts(part(node, "arguments"))
        if not owner or text_of(part(node, "name")) != "equals" or len(arguments) != 1:
            raise self.unknown(node)
        expression, kind = self.typed(owner)
        if kind not in ("Node", "T"):
            raise self.refuse(
                f"{quoted(text_of(owner))} is {_IN_WORDS[kind]}: compare it with “==”"
            )
        return Typed(tree.Binary("equals", expression, self.value(arguments[0], kind)), "boolean")

    def type_of(self, node: Node) -> str:
        """`Node` and `Node<T>` are the same here, and an item's type may have any usual name."""
        name, _, argument = text_of(node).replace(" ", "").removesuffix(">").partition("<")
        if node.type != "generic_type" and name in ("int", "boolean", "Node"):
            return name
        item = argument if name == "Node" else text_of(node)
        if item not in _ITEM_TYPES:
            raise self.outside(text_of(node), "its types are “int”, “boolean”, “Node” and “T”")
        self.item_type = self.item_type or item
        self.is_generic |= name == "Node"
        if item != self.item_type:
            raise self.refuse(f"an item's type is {quoted(self.item_type)}, not {quoted(item)}")
        return "Node" if name == "Node" else "T"

    def unknown(self, node: Node) -> CodeError:
        return self.outside(text_of(node), _HINTS.get(node.type, ""))
