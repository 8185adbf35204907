"""The parts of a line, or of an expression, in words that are the same for both languages."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple

from tree_sitter import Node

from wardemo.languages import PYTHON, Language
from wardemo.languages.java.syntax import parse, text_of

_OPERATORS: dict[type, str] = {
    **{ast.Eq: "==", ast.Is: "==", ast.NotEq: "!=", ast.IsNot: "!="},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.And: "and", ast.BitAnd: "and", ast.Or: "or", ast.BitOr: "or", ast.Not: "not"},
    ast.USub: "-",
}
_JAVA_OPERATORS = {"&&": "and", "&": "and", "||": "or", "|": "or", "!": "not"}


class Term(NamedTuple):
    """A field's one part is its owner. A call's are its owner, and then its arguments.

    `is` and `equals` are "==", `None` is "null", and a string has no word.
    """

    kind: Literal["variable", "receiver", "field", "call", "operator", "constant", "other"]
    word: str = ""
    parts: tuple[Term, ...] = ()

    def walk(self) -> Iterator[Term]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def words(self, *kinds: str) -> list[str]:
        return [each.word for each in self.walk() if each.kind in kinds]

    def sides(self, *operators: str) -> tuple[Term, ...]:
        """Its operands, if it is one of these."""
        return self.parts if self.kind == "operator" and self.word in operators else ()

    @property
    def own(self) -> str:
        """The name of a variable or of the receiver's field, which Java writes alike."""
        is_own = self.kind == "field" and self.parts[0] == RECEIVER
        return self.word if is_own or self.kind == "variable" else ""

    @property
    def names(self) -> set[str]:
        """All such names in it."""
        return {each.own for each in self.walk()} - {""}

    @property
    def followed(self) -> set[str]:
        """The variables of which it asks a field or a method."""
        owners = (each.parts[0] for each in self.walk() if each.kind in ("field", "call"))
        return {owner.word for owner in owners if owner.kind == "variable"}

    @property
    def owners(self) -> set[str]:
        """The same, with the receiver's own fields."""
        return {each.parts[0].own for each in self.walk() if each.kind in ("field", "call")} - {""}

    @property
    def printed(self) -> list[Term] | None:
        """The arguments of its calls that print, if it has any such call."""
        calls = [each for each in self.walk() if each.kind == "call" and "print" in each.word]
        return [part for call in calls for part in call.parts[1:]] if calls else None

    def beside_null(self, operator: str) -> Term | None:
        """What it compares with null in this way."""
        others = [side for side in self.sides(operator) if side != NULL]
        return others[0] if len(others) == 1 else None


NULL = Term("constant", "null")
NOTHING = Term("other")
RECEIVER = Term("receiver")


@lru_cache(4096)
def read_term(text: str, language: Language) -> Term:
    """Comments are left out. A line of Python that goes on in the next one has no parts."""
    if language != PYTHON:
        statement = re.sub(r"^}?\s*(else\b)?", "", text)
        return _of_java(parse(f"{statement}\n{'}' if text.endswith('{') else ';'}"))
    heading = text.removeprefix("el") if text.startswith("elif") else text
    for whole in (heading, f"{heading}\n pass", heading.removeprefix("else").lstrip(": ")):
        with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
            return _of_python(ast.parse(whole))
    return NOTHING


def _holding(parts: list[Term]) -> Term:
    """Brackets, blocks and statements are only what is in them."""
    parts = [part for part in parts if part != NOTHING]
    return parts[0] if len(parts) == 1 else Term("other", "", tuple(parts))


def _of_python(node: ast.AST) -> Term:
    def read(*nodes: ast.AST) -> tuple[Term, ...]:
        return tuple(map(_of_python, nodes))

    match node:
        case ast.Name(name):
            return RECEIVER if name == PYTHON.receiver else Term("variable", name)
        case ast.Attribute(owner, name):
            return Term("field", name, read(owner))
        case ast.Call(ast.Attribute(owner, name), given, named):
            return Term("call", name, read(owner, *given, *named))
        case ast.Call(ast.Name(name), given, named):
            return Term("call", name, (NOTHING, *read(*given, *named)))
        case ast.Constant(value):
            word = "" if isinstance(value, str) else str(value).lower()
            return NULL if value is None else Term("constant", word)
        case ast.Compare(left, [sign], [right]) | ast.BinOp(left, sign, right):
            return Term("operator", _OPERATORS.get(type(sign), ""), read(left, right))
        case ast.BoolOp(joint, sides):
            return Term("operator", _OPERATORS[type(joint)], read(*sides))
        case ast.UnaryOp(mark, side):
            return Term("operator", _OPERATORS.get(type(mark), ""), read(side))
        case ast.Assign(targets, result):
            return Term("operator", "=", read(*targets, result))
        case ast.Return(answer):
            return Term("operator", "return", read(*filter(None, [answer])))
    return _holding([*read(*ast.iter_child_nodes(node))])


def _of_java(node: Node | None) -> Term:
    if node is None or (node.is_extra and not node.is_error):
        return NOTHING
    part, text = node.child_by_field_name, text_of(node)
    inside = [_of_java(child) for child in node.named_children if not child.is_extra]
    match node.type:
        case "identifier":
            return Term("variable", text)
        case "this":
            return RECEIVER
        case "field_access":
            return Term("field", text_of(part("field")), (_of_java(part("object")),))
        case "method_invocation" | "object_creation_expression":
            name, given = text_of(part("name") or part("type")), part("arguments")
            arguments = [_of_java(each) for each in (given.named_children if given else ())]
            parts = (_of_java(part("object")), *(each for each in arguments if each != NOTHING))
            is_a_comparison = name == "equals" and len(parts) == 2
            return Term("operator", "==", parts) if is_a_comparison else Term("call", name, parts)
        case "binary_expression" | "unary_expression" | "assignment_expression":
            sign = text_of(part("operator"))
            return Term("operator", _JAVA_OPERATORS.get(sign, sign), tuple(inside))
        case "variable_declarator" | "return_statement":
            return Term("operator", "return" if text.startswith("return") else "=", tuple(inside))
        case kind if kind.endswith("_literal") or kind in ("true", "false"):
            return Term("constant", "" if text[0] in "\"'" else text)
    return _holding(inside)
