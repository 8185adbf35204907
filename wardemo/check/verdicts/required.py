"""What a structure must have: a way out, and whatever the course demands."""

from collections.abc import Sequence

from wardemo.check.calls.readings import UNKNOWN, Reading
from wardemo.check.inference.kinds import ONE_WAY, may_be_one
from wardemo.check.report import Report, fault_at
from wardemo.check.target import Method
from wardemo.check.verdicts.examine import Examination
from wardemo.specs import effects
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, removes, spelling

_WORST_FIRST = ("unwritten", "faulty", "untested", "sound")


def demand_a_way_out(found: Examination) -> None:
    """A stack with no pop is not sound, whatever else it has."""
    if found.spec in ONE_WAY:
        name = found.spec.operations[1].name
        takes = any(
            not r.roles
            and (r.effect in effects.REMOVALS or (r.effect is UNKNOWN and _acts(r, found)))
            for r in found.subject.readings
        )
        takes |= any(reading.effect is effects.REMOVE_AT for reading in found.subject.readings)
        takes |= any(map(_is_named_to_take, found.methods))
        # One with nothing of its own may only enclose the real one.
        inner = (
            c.name.startswith(f"{found.kind.name}.")
            for c in found.subject.items.classes
            if may_be_one(c)
        )
        is_bare = found.can_be_made and not found.kind.methods and not any(inner)
        # Or it may only hold the ends, for methods that are handed it.
        taken = {p.type.split(".")[-1] for m in found.subject.items.methods for p in m.parameters}
        is_bare = is_bare and found.kind.name.split(".")[-1] not in taken
        was_tried = found.subject.readings or is_bare
        if was_tried and not takes and not _methods(found, name):
            _missing(found, name, f"A {found.spec.name} needs it")


def _is_named_to_take(method: Method) -> bool:
    meant = set(promised(method.name, LIST))
    return bool(meant & set(effects.REMOVALS)) if meant else removes(method.name)


def _acts(reading: Reading, found: Examination) -> bool:
    """It writes a field, or calls something of the author's that might."""
    names = {m.name for m in found.subject.items.methods}
    return bool(reading.method.writes or names & set(reading.method.uses))


def states(
    required: Sequence[str], examined: Sequence[Examination], shuffles: Sequence[Report]
) -> dict[str, str]:
    """How each required operation stands. One that no class has is a fault."""
    result = {}
    for name in required:
        found = [_state(each, method) for each in examined for method in _methods(each, name)]
        if "shuffl" in name.lower():
            found += [
                "faulty" if r.faults else "sound" if r.tested else "untested" for r in shuffles
            ]
        result[name] = min(found, key=_WORST_FIRST.index, default="missing")
        if not found and examined:
            home = max(examined, key=lambda each: bool(promised(name, each.spec)))
            if not any(f.kind == "missing" and f.method == name for f in home.report.faults):
                _missing(home, name, "It is required")
        elif not found:
            message = f"There is no {name}. It is required."
            shuffles[0].faults.append(fault_at(shuffles[0].file, 1, "missing", name, message))
    return result


def _methods(found: Examination, name: str) -> list[Method]:
    """Those of that name or, failing that, those that do what it stands for in this structure."""
    if named := [m for m in found.methods if spelling(m.name) == spelling(name)]:
        return named
    known = (*found.spec.operations, *found.spec.others)
    meant = [o.effect for o in known if spelling(o.name) == spelling(name)] or promised(
        name, found.spec
    )
    if len(meant) != 1:
        return []
    stubs = [m for m in found.methods if m.is_stub and promised(m.name, found.spec) == meant]
    effect = effects.OPPOSITE.get(meant[0], meant[0]) if found.mirrored else meant[0]
    return [
        reading.method for reading in found.subject.readings if reading.effect is effect
    ] or stubs


def _state(found: Examination, method: Method) -> str:
    if method.is_stub:
        if method not in found.faulty:
            found.faulty.add(method)
            message = f"{method.name} is not written yet."
            found.add(fault_at(method.file, method.line, "unwritten", method.name, message))
        return "unwritten"
    # It may have failed only when given the number that stands for the end.
    if (method.file, method.line, method.name) in {(m.file, m.line, m.name) for m in found.faulty}:
        return "faulty"
    return "sound" if method.name in found.report.tested else "untested"


def _missing(found: Examination, name: str, why: str) -> None:
    kind = found.kind
    found.add(fault_at(kind.file, kind.line, "missing", name, f"{kind.name} has no {name}. {why}."))
