"""An iterator's `remove`, offered to the checker as a method of its list that takes an index."""

from collections.abc import Sequence

from wardemo.check.target import ITERATORS_REMOVE, Method, Parameter
from wardemo.targets.java.sources import Source
from wardemo.targets.java.usage import Usage

_MAKERS = ("iterator", "listIterator", "getIterator")


def removal_by_iterator(members: Sequence[Method], source: Source) -> list[Method]:
    """If one has been written, in a class of the same file that has a `next` too."""
    # An anonymous class goes by the name of the one around it.
    own = {(member.name, member.line) for member in members}
    others = [m for m in source.methods if (m.function.name, m.function.first_line) not in own]
    walkers = {each.owner for each in others if each.function.name == "next"}
    removes = [
        each
        for each in others
        if each.function.name == "remove" and each.owner in walkers
        if not (each.parameters or each.is_stub)
        if not any("Iterator.super" in line for line in each.function.lines.values())
    ]
    makers = [m for m in members if m.name in _MAKERS and not (m.parameters or m.is_stub)]
    if not removes or not makers:
        return []
    line = removes[0].function.first_line
    usage = source.usages.get(("remove", line), Usage())
    method = makers[0]._replace(
        name=ITERATORS_REMOVE,
        parameters=(Parameter("index", "int", use="index"),),
        returns="void",
        file=str(source.path),
        line=line,
        uses=removes[0].uses,
        reads=usage.reads,
        writes=usage.writes,
    )
    return [method]
