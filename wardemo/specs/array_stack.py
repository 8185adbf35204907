"""A stack in an array."""

from typing import NamedTuple

from wardemo.specs.spec import OperationSpec
from wardemo.specs.stack import STACK


class ArraySpec(NamedTuple):
    """A structure whose field `cells` leads to an Array, of which `size` cells are in use."""

    name: str
    operations: tuple[OperationSpec, ...]
    cells: str = "cells"
    size: str = "size"


_CLOSINGS = {"clear": "Nothing leads to the old array now, so {name} is empty."}

ARRAY_STACK = ArraySpec(
    "array stack",
    tuple(o._replace(closing=_CLOSINGS.get(o.name, o.closing)) for o in STACK.operations),
)
