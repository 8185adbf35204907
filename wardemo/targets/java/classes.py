"""Joins what reflection says of a program's classes to what their source says."""

import re
from typing import Any

from wardemo.check.target import Class, Method, Parameter
from wardemo.languages import Function
from wardemo.targets.java.building import Program
from wardemo.targets.java.iterators import removal_by_iterator
from wardemo.targets.java.sources import Source
from wardemo.targets.java.usage import Usage


def read_classes(described: list[dict[str, Any]], program: Program, number: int) -> list[Class]:
    """`described` comes from Catalogue.java. A method's key is what Run.java needs to call it."""
    homes = {
        f"{source.package}.{name.replace('.', '$')}".lstrip("."): (source, name)
        for source in program.sources
        for name in source.declared
    }
    classes, theirs = [], {name.rpartition(".")[2] for _, name in homes.values()}
    for found in described:
        if _plain(found["name"]) not in homes:
            continue
        source, name = homes[_plain(found["name"])]
        members = [
            _method(
                each, *homes[_plain(each["owner"])], f"{number} {each['owner']} {each['number']}"
            )
            for each in found["members"]
            if _plain(each["owner"]) in homes
        ]
        members += removal_by_iterator(members, source)
        # A field may be capitalised too, as in Head.next.
        owners = {"", *theirs, *(field for field, _ in found["fields"])}
        members = [each._replace(uses=_unqualified(each.uses, owners)) for each in members]
        members.sort(key=lambda each: (each.owner != name, each.owner, each.line))
        classes.append(
            Class(
                name,
                tuple(each for each in members if each.kind == "constructor"),
                tuple(each for each in members if each.kind != "constructor"),
                tuple(dict.fromkeys(found["bases"])),
                tuple(Parameter(field, _simple(kind)) for field, kind in found["fields"]),
                found["abstract"],
                str(source.path),
                source.declared[name],
            )
        )
    return sorted(classes, key=lambda each: (each.file, each.line, each.name))


def _method(member: dict[str, Any], source: Source, owner: str, key: str) -> Method:
    names, types = tuple(member["names"]), tuple(map(_simple, member["types"]))
    namesakes = [
        each
        for each in source.methods
        if (each.owner, each.function.name, len(each.parameters))
        == (owner, member["name"], len(names))
        if each.is_constructor == (member["kind"] == "constructor")
    ]
    namesakes.sort(
        key=lambda m: (tuple(m.parameters) != names, list(types) != _types(m.parameters))
    )
    written = next(iter(namesakes), None)  # a default constructor has no source
    line = written.function.first_line if written else source.declared[owner]
    usage = source.usages.get((member["name"], line), Usage())
    parameters = (
        Parameter(name, kind, use=usage.use_of(name, kind))
        for name, kind in zip(names, types, strict=True)
    )
    return Method(
        owner,
        member["name"],
        tuple(parameters),
        member["kind"],
        _simple(member["returns"]),
        member["private"],
        bool(written and written.is_stub and member["kind"] != "constructor"),
        str(source.path),
        line,
        written.uses if written else (),
        key,
        usage.reads,
        usage.writes,
        variables=_variables(written.function, written.uses) if written else (),
    )


def _variables(function: Function, fields: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    made = ((m.target, line) for line, m in function.meanings.items() if m.value.startswith("new "))
    return tuple((name, line) for name, line in made if name not in fields)


def _unqualified(uses: tuple[str, ...], owners: set[str]) -> tuple[str, ...]:
    """Only what belongs to a library keeps its class."""
    return tuple(
        use.rpartition(".")[2] if use.rpartition(".")[0] in owners else use for use in uses
    )


def _types(parameters: dict[str, str]) -> list[str]:
    return [_simple(kind) for kind in parameters.values()]


def _plain(name: str) -> str:
    """javac numbers a class that is declared inside a method, as in Main$1Node."""
    return re.sub(r"(?<=\$)\d+", "", name)


def _simple(kind: str) -> str:
    """java.util.List<a.Card>[] is List[], and a.Stack<T>$Node is Node."""
    bare, changes = re.subn(r"<[^<>]*>", "", kind)
    return _simple(bare) if changes else re.split(r"[.$]", _plain(kind))[-1].replace(" ", "")
