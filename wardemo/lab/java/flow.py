"""What `javac` proves before anything runs (the Java Language Specification, 14.22 and 16).

Every statement can be reached, every variable has a value before it is read, and a method that
returns something does so on every path.
"""

from typing import TypeAlias

from wardemo.errors import quoted
from wardemo.lab import tree
from wardemo.lab.operators import Halt, binary, compare, unary
from wardemo.lab.reader import CodeError
from wardemo.trace import Value

# The variables that may have no value yet. Where two paths meet, these are joined with `|`.
Unset: TypeAlias = frozenset[str]
_NONE: Unset = frozenset()


def check_flow(body: tree.Block, returns_item: bool) -> bool:
    """Whether the body can run off its end."""
    can_end = _Flow().block(body, _NONE) is not None
    if can_end and returns_item:
        last = max(statement.line for statement in tree.statements(body))
        raise CodeError(last, "the method can reach its end without a “return” of an item")
    return can_end


class _Flow:
    """A statement takes what is unset before it, and gives what is after: None if no path is."""

    def __init__(self) -> None:
        self._line = 1
        self._jumps: list[tuple[type, Unset]] = []  # out of the innermost loop

    def block(self, block: tree.Block, unset: Unset | None) -> Unset | None:
        for statement in block:
            if unset is None:
                raise CodeError(statement.line, "this statement can never be reached")
            self._line = statement.line
            unset = self.statement(statement, unset)
        return unset

    def statement(self, statement: tree.Statement, unset: Unset) -> Unset | None:
        match statement:
            case tree.Declare(name=name):
                return unset | {name}
            case tree.Evaluate(expression=expression):
                return self.value(expression, unset)
            case tree.Scope(body=body):
                return self.block(body, unset)
            case tree.If(test=test, body=body, otherwise=otherwise):
                if_true, if_false = self.test(test, unset)
                return _joined(self.block(body, if_true), self.block(otherwise, if_false))
            case tree.While():
                return self.loop(statement, unset)
            case tree.Break() | tree.Continue():
                self._jumps.append((type(statement), unset))
            case tree.Return(value=value):
                self.value(value, unset)
        return None

    def loop(self, loop: tree.While, unset: Unset) -> Unset | None:
        if_true, if_false = self.test(loop.test, unset)
        always = _constant(loop.test)
        if always is False:
            raise CodeError(loop.line, "the loop's body can never be reached")
        outer, self._jumps = self._jumps, []
        turned = self.block(loop.body, if_true)
        jumps, self._jumps = self._jumps, outer
        continues = (each for kind, each in jumps if kind is tree.Continue)
        self.block(loop.update, _joined(_NONE, turned, *continues))
        breaks = (each for kind, each in jumps if kind is tree.Break)
        return _joined(None if always else if_false, *breaks)

    def test(self, test: tree.Expression, unset: Unset) -> tuple[Unset, Unset]:
        """What is unset when it is true, and when it is false."""
        if (always := _constant(test)) is not None:
            return (unset, _NONE) if always else (_NONE, unset)
        match test:
            case tree.Unary("not", operand):
                return self.test(operand, unset)[::-1]
            case tree.Binary("and", left, right):
                return self.test(tree.Choice(left, right, tree.Constant(False)), unset)
            case tree.Binary("or", left, right):
                return self.test(tree.Choice(left, tree.Constant(True), right), unset)
            case tree.Choice(condition, then, otherwise):
                if_true, if_false = self.test(condition, unset)
                first, second = self.test(then, if_true), self.test(otherwise, if_false)
                return first[0] | second[0], first[1] | second[1]
        after = self.value(test, unset)
        return after, after

    def value(self, expression: tree.Expression | None, unset: Unset) -> Unset:
        match expression:
            case tree.Variable(name) if name in unset:
                raise CodeError(self._line, f"{quoted(name)} may not have been given a value yet")
            case tree.Change(tree.Variable(name), None, value):
                return self.value(value, unset) - {name}
            case tree.Unary("not") | tree.Binary("and" | "or") | tree.Choice():
                return _NONE.union(*self.test(expression, unset))
            case tree.Field(inner) | tree.NewNode(inner) | tree.Unary(_, inner):
                return self.value(inner, unset)
            case (
                tree.Change(left, _, right)
                | tree.Binary(_, left, right)
                | tree.Comparison(left, [(_, right)])
            ):
                return self.value(right, self.value(left, unset))
        return unset


def _joined(*paths: Unset | None) -> Unset | None:
    open_paths = [path for path in paths if path is not None]
    return _NONE.union(*open_paths) if open_paths else None


def _constant(expression: tree.Expression) -> Value:
    """Its value if `javac` would work it out, and otherwise None."""
    match expression:
        case tree.Constant(value):
            return value
        case tree.Unary(sign, operand) if (known := _constant(operand)) is not None:
            return unary(sign, known)
        case tree.Choice():
            test, then, otherwise = map(_constant, expression)
            return None if None in (test, then, otherwise) else then if test else otherwise
        case tree.Binary(sign, left, right) | tree.Comparison(left, [(sign, right)]):
            first, second = _constant(left), _constant(right)
            if first is None or second is None:
                return None
            if sign in ("and", "or"):
                return (first and second) if sign == "and" else (first or second)
            try:
                return (binary if type(expression) is tree.Binary else compare)(sign, first, second)
            except Halt:
                return None
    return None
