"""Describes the classes and functions that someone's modules define."""

import inspect
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from wardemo.check.calls.items import is_node_class
from wardemo.check.calls.roles import passed_head
from wardemo.check.inference.kinds import SPECS, claims_to_be_one
from wardemo.check.target import Class, Method, Parameter
from wardemo.specs.names import promised
from wardemo.targets.python import usage

# The special methods that belong to a structure's interface.
_SPECIAL = [
    "len",
    "iter",
    "reversed",
    "contains",
    "getitem",
    "setitem",
    "delitem",
    "str",
    "repr",
    "bool",
]


class Members:
    """`owners[method.key]` is the class or module that has that method."""

    def __init__(self, modules: Iterable[ModuleType]) -> None:
        self.owners: dict[str, Any] = {}
        self.classes: list[Class] = []
        for module in modules:
            own, functions = list(map(self._class, _classes(module))), self._module(module)
            self.classes += [*own, functions]
            if _stand_alone(functions, own):
                self.classes.append(self._as_a_class(module, functions))

    def _key(self, owner: object) -> str:
        key = str(len(self.owners))
        self.owners[key] = owner
        return key

    def _class(self, kind: type) -> Class:
        key, name = self._key(kind), kind.__qualname__
        file, line = inspect.getfile(kind), getattr(kind, "__firstlineno__", 0)
        with suppress(OSError):
            line = line or inspect.getsourcelines(kind)[1]
        members = {
            member: (base.__qualname__, member, value)
            for base in reversed(kind.__mro__)
            if base.__module__ not in ("builtins", "typing", "abc", "collections.abc")
            for member, value in vars(base).items()
        }
        first = _parameters(function_of(kind.__init__))[:1]  # type: ignore[misc]
        receivers = {"self", *(parameter.name for parameter in first)}
        methods = [m for each in members.values() if (m := _method(*each, key, receivers))]
        written = next((m for m in methods if m.name == "__init__" and m.file == file), None)
        constructor = (written or Method(name, "", file=file, line=line, key=key))._replace(
            owner=name,
            name=kind.__name__,
            kind="constructor",
            parameters=written.parameters if written else _parameters(kind),
            is_private=False,
        )
        return Class(
            name,
            (constructor,),
            tuple(
                each
                for method in methods
                if method.name != "__init__"
                for each in usage.by_choice(method, function_of(members[method.name][2]).__code__)
            ),
            tuple(base.__name__ for base in kind.__mro__[1:]),
            is_abstract=_is_meant_to_be_abstract(kind),
            file=file,
            line=line,
        )

    def _module(self, module: ModuleType) -> Class:
        key, file = self._key(module), str(module.__file__)
        found = (_method("", n, staticmethod(value), key) for n, value in vars(module).items())
        return Class("", (), tuple(m for m in found if m and m.file == file), file=file, line=1)

    def _as_a_class(self, module: ModuleType, functions: Class) -> Class:
        """Functions that pass a head around are checked as static methods that do."""
        name = re.sub(r"\W+", "_", Path(functions.file).stem).lstrip("_")
        members = {m.name: staticmethod(getattr(module, m.name)) for m in functions.methods}
        key = self._key(type(name, (), {**members, "__module__": module.__name__}))
        make = Method(name, name, kind="constructor", file=functions.file, line=1, key=key)
        methods = tuple(each._replace(owner=name, key=key) for each in functions.methods)
        return functions._replace(name=name, constructors=(make,), methods=methods)


def _stand_alone(functions: Class, classes: list[Class]) -> bool:
    """Beside a class that keeps anything, they may be for its chain. Only a head can be lent."""
    others = [kind for kind in classes if not is_node_class(kind)]
    keeps = any(kind.constructors[0].writes or claims_to_be_one(kind) for kind in others)
    ends = ({each.name for each in method.parameters} for method in functions.methods)
    is_lendable = passed_head(functions) and not any({"head", "tail"} <= each for each in ends)
    return bool(is_lendable) and others != classes and not keeps


def _classes(module: ModuleType) -> list[type]:
    """Nested ones included."""
    found: list[type] = []
    spaces: list[object] = [module]
    for space in spaces:
        for member in vars(space).values():
            # As after `Stack = Stack()`, an instance may be all that is left of its class.
            value = member if isinstance(member, type) else type(member)
            if value.__module__ == module.__name__ and value not in found:
                found.append(value)
                spaces.append(value)
    return found


def _is_meant_to_be_abstract(kind: type) -> bool:
    """One that only leaves out what its interface asks for is at fault."""
    left = getattr(kind, "__abstractmethods__", ())
    is_meant = bool(left) and (
        bool(kind.__subclasses__()) or any(name in vars(kind) for name in left)
    )
    return is_meant or bool(getattr(kind, "_is_protocol", False))


def function_of(member: Any) -> Any:
    """The plain function behind a method of any kind, or None."""
    if isinstance(member, property | staticmethod | classmethod):
        member = member.fget if isinstance(member, property) else member.__func__
    if not inspect.isfunction(member):
        return None
    function = inspect.unwrap(member)
    # A decorator without functools.wraps keeps the method only in its closure.
    if inspect.isfunction(function) and function.__code__.co_flags & inspect.CO_VARARGS:
        kept = inspect.getclosurevars(function).nonlocals.values()
        inner = [each for each in kept if inspect.isfunction(each) and each is not function]
        return function_of(inner[0]) if len(inner) == 1 else function
    return function


def _method(
    owner: str, name: str, member: Any, key: str, receivers: Collection[str] = ()
) -> Method | None:
    """`receivers` are the names that its class gives to the instance."""
    function = function_of(member)
    if not inspect.isfunction(function):
        return None
    code, parameters = function.__code__, _parameters(function)
    method = Method(
        owner,
        name,
        parameters,
        is_private=name.startswith("_") and name not in [f"__{each}__" for each in _SPECIAL],
        file=code.co_filename,
        line=code.co_firstlineno,
        uses=tuple(names_in(code)),
        key=key,
    )
    method = usage.described(method, code)
    is_plain = inspect.isfunction(member) and _is_plain(method, receivers)
    if is_plain and not parameters:
        return None
    if is_plain or isinstance(member, staticmethod):
        return method._replace(kind="static")
    method = method._replace(parameters=method.parameters[1:])
    if isinstance(member, classmethod):
        return method._replace(kind="static")
    return method._replace(kind="property") if isinstance(member, property) else method


def _is_plain(method: Method, receivers: Collection[str]) -> bool:
    """With no instance to take or to use, it is a function, unless named as an operation."""
    first = next(iter(method.parameters), Parameter(""))
    if first.name in receivers or first.use == "structure" or "self" in method.uses:
        return False
    is_special = method.name.endswith("__")
    is_named = any(promised(method.name, spec) for spec in SPECS.values())
    return not is_special and (first.use == "node" or first.name == "head" or not is_named)


def _parameters(function: Any) -> tuple[Parameter, ...]:
    try:
        found = inspect.signature(function).parameters.values()
    except (ValueError, TypeError):
        return ()
    # Annotations are left out, since Python does not hold a caller to them.
    return tuple(
        Parameter(p.name, required=p.default is p.empty and p.kind != p.VAR_POSITIONAL)
        for p in found
        if p.kind <= p.VAR_POSITIONAL or (p.kind == p.KEYWORD_ONLY and p.default is p.empty)
    )


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)
