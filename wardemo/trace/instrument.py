"""The `traced` decorator: it lets a recording see a class, without touching its methods."""

import inspect
import threading
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import CodeType, FunctionType, MemberDescriptorType
from typing import Any, Protocol, TypeVar, overload

T = TypeVar("T")

# The code that a recording steps through, and whether a call of it is an operation.
# Keyed by id, because equal functions in different files have equal code objects.
STEPPED: dict[int, tuple[CodeType, bool]] = {}

_SUSPENDS = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_NOT_A_FIELD = "__orig_class__"  # typing sets it on every Stack[int]()


class Ear(Protocol):
    def before_write(self, target: object) -> None: ...
    def after_write(self, target: object, field: str, value: object) -> None: ...
    def after_delete(self, target: object, field: str) -> None: ...


class _Listener(threading.local):
    """Per thread, so that recordings in different threads never mix."""

    ear: Ear | None = None


listener = _Listener()


@overload
def traced(target: T, /, *, operations: bool = True) -> T: ...
@overload
def traced(*, operations: bool = True) -> Callable[[T], T]: ...
def traced(target: Any = None, /, *, operations: bool = True) -> Any:
    """Make a class or a function visible to `record()`.

    A class reports each field written, and its methods are stepped line by line. Special
    methods, properties and generators run without steps. An outermost call counts as an
    operation; pass `operations=False` for code that only drives other structures.
    """
    if target is None:
        return lambda later: traced(later, operations=operations)
    if isinstance(target, type):
        _watch_fields(target)
        for function in _methods(target):
            _step_through(function, operations)
    else:
        _step_through(inspect.unwrap(target), operations)
    return target


def is_traced(kind: type) -> bool:
    return hasattr(kind.__setattr__, "reports_writes")


def fields_of(target: object) -> dict[str, object]:
    """The fields that an object has now, whether in slots, a dict or a named tuple."""
    fields = {}
    kind: type = type(target)
    for name, slot in _slots(kind):
        try:
            fields[name] = slot.__get__(target)
        except AttributeError:
            continue
    if type(target).__dictoffset__:
        fields.update(vars(target))
    if isinstance(target, tuple):
        fields.update(zip(getattr(target, "_fields", ()), target, strict=False))
    fields.pop(_NOT_A_FIELD, None)
    return fields


@lru_cache(maxsize=256)
def _slots(kind: type) -> list[tuple[str, MemberDescriptorType]]:
    members = [pair for base in reversed(kind.__mro__) for pair in vars(base).items()]
    return [(name, member) for name, member in members if isinstance(member, MemberDescriptorType)]


def _methods(kind: type) -> Iterator[FunctionType]:
    for name, member in vars(kind).items():
        function = getattr(member, "__func__", member)
        special = name.startswith("__") and name.endswith("__")
        if isinstance(function, FunctionType) and not special:
            yield inspect.unwrap(function)


def _step_through(function: FunctionType, operations: bool) -> None:
    code = function.__code__
    if not code.co_flags & _SUSPENDS:
        STEPPED.setdefault(id(code), (code, operations))


def _watch_fields(kind: type) -> None:
    if is_traced(kind):
        return
    store: Callable[[object, str, object], None] = kind.__setattr__  # type: ignore[assignment]
    remove: Callable[[object, str], None] = kind.__delattr__  # type: ignore[assignment]

    def __setattr__(self: object, name: str, value: object) -> None:
        ear = listener.ear
        if ear is None or name == _NOT_A_FIELD:
            store(self, name, value)
            return
        ear.before_write(self)
        store(self, name, value)
        # A property's setter writes the real field, which reports itself.
        if not isinstance(getattr(type(self), name, None), property):
            ear.after_write(self, name, value)

    def __delattr__(self: object, name: str) -> None:
        ear = listener.ear
        if ear is not None:
            ear.before_write(self)
        remove(self, name)
        if ear is not None:
            ear.after_delete(self, name)

    kind.__delattr__ = __delattr__  # type: ignore[method-assign, assignment]
    __setattr__.reports_writes = True  # type: ignore[attr-defined]
    kind.__setattr__ = __setattr__  # type: ignore[method-assign, assignment]
