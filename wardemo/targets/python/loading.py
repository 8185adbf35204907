"""Loads someone's files as they come: each definition by itself, and no demonstration."""

import __future__

import ast
import builtins
import copy
import os
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from wardemo.check.report import UnusableError
from wardemo.targets.python import lending, source
from wardemo.targets.python.guard import Guard, Unavailable
from wardemo.targets.python.snapshots import Snapshots, is_data

_PATIENCE = 50
_TYPED = "1000\n" * 4
_ERROR_NAME = re.compile("error|exception|empty|full|(over|under)flow", re.IGNORECASE)


class _Absent:
    """Stands for something from a module that is not there, until it is really needed."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (Exception,), {}) if _ERROR_NAME.search(name) else self

    def __call__(self, *arguments: object, **_: object) -> object:
        if len(arguments) == 1 and isinstance(arguments[0], FunctionType | type):
            return arguments[0]  # a decorator
        raise Unavailable(f"needs the module {self._module}, which is not there")

    def __add__(self, other: object) -> object:
        """Most likely it is a colour for some text."""
        return other if isinstance(other, str | _Absent) else self()

    __radd__ = __add__

    def __mro_entries__(self, bases: object) -> tuple[type]:
        """Whatever an heir lacks may be what it would have inherited."""
        return (type("object", (), {"__getattr__": self._missed}),)

    def _missed(self, name: str) -> object:
        return self() if not name.startswith("__") else getattr(None, name)

    def __getitem__(self, key: object) -> "_Absent":
        return self


class _Broken(_Absent):
    """Stands for a class that cannot be defined: each use meets the same error, at its own line."""

    def __init__(self, define: Callable[[], Any]) -> None:
        self._define = define

    def __call__(self, *_: object, **__: object) -> Any:
        return self._define()

    __mro_entries__ = __call__


class Program:
    """The files, and those of the author's that they import. `notes` say what was skipped."""

    def __init__(self, guard: Guard, files: Sequence[Path], root: Path) -> None:
        self._guard, self._files, self._root = guard, files, root
        self._loaded: dict[Path, ModuleType] = {}
        self.notes: list[str] = []
        with guard.timed(_PATIENCE):
            for file in files:
                try:
                    self._load(file)
                except UnusableError as error:
                    self.notes.append(str(error))
        if not any(file in self._loaded for file in files):
            raise UnusableError("\n".join(self.notes))
        self.notes = list(dict.fromkeys(self.notes))
        self.modules = [module for path, module in self._loaded.items() if path.is_file()]
        self._remember()

    def _load(self, path: Path) -> ModuleType:
        if path in self._loaded:
            return self._loaded[path]
        tree = ast.Module([], []) if path.is_dir() else source.parse(path)
        module = self._loaded[path] = ModuleType(f"checked_{len(self._loaded)}")
        sys.modules[module.__name__] = module
        space = vars(module)
        space |= {
            "__file__": str(path),
            "__builtins__": vars(builtins) | {"__import__": self._import},
        }
        if path.is_dir() or path.name == "__init__.py":
            space["__getattr__"] = partial(self._part, path if path.is_dir() else path.parent)
        self._guard.files.add(str(path))
        if [path] == self._files and (node := lending.node_class_for(tree)):
            exec(node, space)
            self.notes.append(f"{path.name} has no node class, so it was lent a {lending.NAME}.")
        kept = source.needed(tree)
        earlier: list[tuple[str, dict[str, Any]]] = []
        for statement in kept:
            if name := source.node_replaced_by(statement, kept):
                earlier.append((name, space))
                module = self._loaded[path] = _continued(module, name)
                space = vars(module)
            self._run(statement, tree, path, space)
            if isinstance(statement, ast.ClassDef):
                _place(statement, kept, space)
        for name, old in earlier:
            old |= {key: value for key, value in space.items() if key != name}
        if path in self._files:
            self.notes += (f"In {path.name}, {each}." for each in source.left_out(tree, kept))
        return module

    def _run(
        self, statement: ast.stmt, tree: ast.Module, path: Path, space: dict[str, Any]
    ) -> None:
        # Annotations are never evaluated, so that one may name what is missing.
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module([statement], []), str(path), "exec", flags, dont_inherit=True)
        # A setting that is asked for, and that a method reads, is most likely a capacity.
        self._guard.offer(_TYPED if isinstance(statement, ast.Assign) else "")
        result = self._guard.call(lambda: exec(code, space), _PATIENCE)
        if result.ending == "returned":
            return
        why = {"endless": "loops for ever", "input": result.error}.get(result.ending)
        # An ImportError ends with the library's own path.
        error = re.sub(r"^UnusableError: | \(\S+\.py\)$", "", result.error)
        why = why or f"stops with {error.rstrip('.')}"
        if isinstance(statement, ast.ClassDef):
            stray = source.stray(statement)
            if stray and stray != statement.body and result.line >= stray[0].lineno:
                self.notes.append(
                    f"In {path.name}, the code from line {stray[0].lineno} was skipped: it is "
                    f"indented into the class {statement.name}, where it {why}."
                )
                del statement.body[-len(stray) :]
                self._run(statement, tree, path, space)
                return
            if result.ending == "crashed":
                space.setdefault(statement.name, _Broken(lambda: exec(code, space)))
        self.notes.append(f"In {path.name}, line {statement.lineno} was skipped: it {why}.")
        if isinstance(statement, ast.Import):
            space |= {(a.asname or a.name).split(".")[0]: _Absent(a.name) for a in statement.names}
        elif isinstance(statement, ast.ImportFrom):
            absent = _Absent(statement.module or statement.names[0].name)
            names = {alias.asname or alias.name: alias.name for alias in statement.names}
            if "*" in names:
                every = (node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
                known = {*dir(builtins), *(getattr(each, "name", "") for each in tree.body)}
                names = {n: n for n in every if n[0].isupper() and n not in known}
            for name in (each for each in names if each not in space):
                if node := lending.in_place_of(name, tree):
                    exec(node, space)
                    space[name].__getattr__ = absent._missed
                    self.notes.append(f"{path.name} was lent a plain {name} in its place.")
            space |= {
                name: getattr(absent, real) for name, real in names.items() if name not in space
            }

    def _import(
        self,
        name: str,
        space: Mapping[str, Any] | None = None,
        _: object = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> object:
        """The author's own modules come first, wherever their course kept them."""
        importer = Path((space or {}).get("__file__", self._root))
        parts = name.split(".") if name else []
        # A dotted name may start at any folder on the way down to the file.
        above = [
            p
            for p in importer.parents[1:]
            if p.is_relative_to(self._root) or (parts and p / parts[0] in importer.parents)
        ]
        folders = [importer.parents[level - 1]] if level else [importer.parent, *above]
        for folder in folders:
            found = _module_at(folder.joinpath(*parts))
            if (
                found
                and found != importer
                and (level or found.is_file() or parts[0] not in sys.stdlib_module_names)
            ):
                top = _module_at(folder / parts[0]) if parts and not fromlist else found
                return self._load(top or found)
        try:
            return __import__(name, None, None, fromlist) if not level else __import__(f"{name}.")
        except ImportError:
            nearby = [*sorted(importer.parent.glob("*.py")), *self._files] if parts else []
            # A project's packages may lie beside the folder of the file that was given.
            beside = Path(f"{importer.parent.parent.joinpath(*parts)}.py")
            for file in [beside] * (len(parts) > 1) + nearby:
                # Its author's file system may not have told capitals apart.
                is_named = file.stem.lower() == parts[-1].lower()
                if is_named and file.is_file() and file != importer and fromlist:
                    return self._load(file)
            if len(parts) == 1 and len(self._files) == 1 and (far := _further_up(name, importer)):
                path = Path(os.path.relpath(far, importer.parent)).as_posix()
                self.notes.append(f"In {importer.name}, {name} was taken to be {path}.")
                return self._load(far)
            raise

    def _part(self, folder: Path, name: str) -> ModuleType:
        if name.startswith("__") or (found := _module_at(folder / name)) is None:
            raise AttributeError(name)
        return self._load(found)

    def _remember(self) -> None:
        spaces: list[object] = list(self.modules)
        for space in spaces:
            inner = vars(space).values()
            spaces += [
                m
                for m in inner
                if isinstance(m, type) and m.__module__.startswith("checked_") and m not in spaces
            ]
        members = [(space, name, value) for space in spaces for name, value in vars(space).items()]
        self._statics = [
            each for each in members if is_data(*each[1:]) and not isinstance(each[2], _Absent)
        ]
        defaults = [value.__defaults__ for *_, value in members if isinstance(value, FunctionType)]
        seen = Snapshots()
        seen.take([*(value for *_, value in self._statics), *defaults])
        stores = (
            each if isinstance(each, list | dict) else getattr(each, "__dict__", None)
            for each in seen.live
        )
        self._contents = [
            (store, copy.copy(store)) for store in stores if type(store) in (list, dict)
        ]

    def reset(self) -> None:
        """Put back whatever is shared between instances as it was on loading."""
        for space, name, value in self._statics:
            with suppress(AttributeError, TypeError):
                setattr(space, name, value)
        for store, contents in self._contents:
            if isinstance(store, list):
                store[:] = contents  # type: ignore[assignment]
            elif isinstance(store, dict):
                store.clear()
                store.update(contents)  # type: ignore[arg-type]


def _place(statement: ast.ClassDef, kept: Sequence[ast.stmt], space: dict[str, Any]) -> None:
    """Two classes of one name are told apart by their lines, and one may need a second name."""
    if isinstance(kind := space.get(statement.name), type):
        with suppress(AttributeError, TypeError):
            kind.__firstlineno__ = statement.lineno  # type: ignore[attr-defined]
        if source.is_the_linked_version(statement, kept):
            space[f"{statement.name} {statement.lineno}"] = kind


def _continued(old: ModuleType, node: str) -> ModuleType:
    """A copy for the rest of its file, so that the classes so far keep their own node class."""
    module = sys.modules[old.__name__] = ModuleType(old.__name__)
    vars(module).update(vars(old))
    vars(module)[f"{node} {len(vars(old))}"] = vars(old).get(node)
    return module


def _further_up(name: str, importer: Path) -> Path | None:
    """An editor puts a project's top folder on the path. A shared one may have others' files."""
    modules = filter(None, (_module_at(folder / name) for folder in importer.parents[1:3]))
    above = (each for each in modules if each.is_file() and each != importer)
    return next((file for file in above if file.stat().st_uid == importer.stat().st_uid), None)


def _module_at(path: Path) -> Path | None:
    options = (path / "__init__.py", path.parent / f"{path.name}.py")
    return next((each for each in options if each.is_file()), path if path.is_dir() else None)
