"""What the operators do to values, and the errors that they raise, as in the real languages.

A value is None, a bool, an int, an item (a str) or a node (a Ref). Java's reader has checked its
types, so only Python can meet a TypeError.
"""

import operator
from collections.abc import Callable
from typing import Any

from wardemo.check.target import Ending
from wardemo.lab.limits import LARGEST_INTEGER
from wardemo.trace import Ref, Value


class Halt(Exception):
    """The call ends here. `error` reads "Type: message", or names a limit that it has reached."""

    def __init__(self, ending: Ending, error: str) -> None:
        self.ending, self.error = ending, error


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "quotient": _quotient,
    "remainder": lambda a, b: a - _quotient(a, b) * b,
}
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def type_name(value: Value) -> str:
    return "Node" if isinstance(value, Ref) else type(value).__name__


def type_error(message: str) -> Halt:
    return Halt("crashed", f"TypeError: {message}")


def unary(sign: str, value: Value) -> Value:
    if sign == "not":
        return not value
    if not isinstance(value, int):
        raise type_error(f"bad operand type for unary -: '{type_name(value)}'")
    return -value


def binary(sign: str, a: Value, b: Value) -> Value:
    if sign == "equals":
        if a is None:
            raise Halt("null", 'NullPointerException: Cannot invoke "equals" on null')
        return a == b
    if not (isinstance(a, int) and isinstance(b, int)):
        raise _mismatch(sign, a, b)
    try:
        result = _ARITHMETIC[sign](a, b)
    except ZeroDivisionError as error:
        is_java = sign.isalpha()
        words = "ArithmeticException: / by zero" if is_java else f"ZeroDivisionError: {error}"
        raise Halt("crashed", words) from None
    if abs(result) > LARGEST_INTEGER:
        raise Halt("endless", f"a number has grown past {LARGEST_INTEGER:,}")
    return result


def _mismatch(sign: str, a: Value, b: Value) -> Halt:
    types = type_name(a), type_name(b)
    joins = sign == "+" and types == ("str", "str")
    if joins or (sign == "*" and "str" in types and {"int", "bool"} & set(types)):
        return Halt("endless", "it does arithmetic on an item")
    return type_error("unsupported operand type(s) for {}: '{}' and '{}'".format(sign, *types))


def compare(sign: str, a: Value, b: Value) -> bool:
    if sign in ("==", "!="):
        return (a == b) == (sign == "==")
    if sign in ("is", "is not"):
        same = type(a) is type(b) and a == b
        # Only small ints are sure to be one object in CPython.
        if same and type(a) is int and not -5 <= a <= 256:
            raise Halt("endless", "it compares large numbers by identity, which Python leaves open")
        return same == (sign == "is")
    if any(isinstance(a, kind) and isinstance(b, kind) for kind in (int, str)):
        return _ORDERS[sign](a, b)
    names = f"'{type_name(a)}' and '{type_name(b)}'"
    raise type_error(f"'{sign}' not supported between instances of {names}")
