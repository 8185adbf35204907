"""Whether a class is a structure that can be checked."""

import re

from wardemo.check.calls.link_names import NEXT
from wardemo.check.calls.links import reachable
from wardemo.check.calls.roles import passed_head
from wardemo.check.inference import kinds
from wardemo.check.inference.calibration import JOINS_TEXT
from wardemo.check.inference.counter import SIZE_NAME
from wardemo.check.inference.heads import HEAD_FIELD, has_a_head_field
from wardemo.check.inference.helpers import helpers_among
from wardemo.check.inference.probing import (
    NUMBERS,
    Probe,
    adds_by_name,
    last_resort,
    linked_for_it,
    probes,
    seem_to_add,
)
from wardemo.check.report import UnusableError
from wardemo.check.target import Class, Method, Request, Target
from wardemo.check.verdicts.examine import Examination
from wardemo.specs.effects import ADD_FIRST, ADD_LAST
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, removes
from wardemo.specs.spec import Spec

_MOST_SENTINELS = 2


def examination(
    target: Target, kind: Class, spec: Spec | None, *, asked: bool
) -> Examination | None:
    """None if the class is no structure. One that was `asked` for gets the benefit of the doubt."""
    kind = _with_what_main_calls(kind)
    claims = asked or kinds.claims_to_be_one(kind) or passed_head(kind)
    adds = bool(seem_to_add(kind))
    tried: list[Probe] = []
    for probe in probes(target, kind, kinds.neighbours(target, kind)):
        if probe.subject.setup and _starts_full(probe):
            continue  # that method is a demonstration
        tried.append(probe._replace(kept=0) if _wants_other_items(probe) else probe)
        is_hopeless = not (adds or claims or _has_a_head(probe))
        if (tried[-1].kept > 1 and not _misses_a_first_node(kind, probe)) or is_hopeless:
            break
    best = max(tried, key=_merit)
    if not best.adders and not kinds.is_base(kind, target) and (opened := _opened(kind)):
        return examination(target, opened, spec, asked=asked)
    is_made = best.made.ending == "returned"
    # Of two typed lines, the first may be the number of items.
    is_unsure = best.kept < 2 or any(each.typed == 2 and not each.promised for each in best.adders)
    if is_made and is_unsure and (claims or _has_a_head(best)) and not best.subject.setup:
        best = last_resort(best, kind) or best
    if is_made and _has_no_adder(kind, best) and (linked := linked_for_it(best, kind)):
        return Examination(kind, linked, spec or LIST)
    if claims and adds and (obstacle := _obstacle(kind, best)):
        raise UnusableError(f"{kind.name} cannot be tried: {obstacle}.")
    shape = best.subject.shape
    if not is_made:
        is_one = adds and (claims or (_is_written_as_a_chain(kind) and not _obstacle(kind, best)))
    elif not best.kept and any(field.type.endswith("Map") for field in kind.fields):
        is_one = False  # it keeps several, by name
    elif not best.adders:
        is_unmade = _is_written_as_a_chain(kind) and not best.made.own_fields
        is_one = kinds.claims_to_be_linked(kind) and (kinds.is_unwritten(kind) or is_unmade)
        is_one = is_one or _has_a_head(best)
        is_a_program = [method.name for method in kind.methods] == ["main"]
        is_one = is_one and not (is_a_program or kinds.is_base(kind, target))
    elif (best.box or not shape) and not (asked or kinds.claims_to_be_linked(kind)):
        has_a_head = _has_a_head(best) or (
            _is_written_as_a_chain(kind) and not best.made.own_fields
        )
        is_one = adds and has_a_head and not (best.box or best.kept)
    else:
        holds_a_chain = shape is not None and not shape.binding.path and not _starts_full(best)
        is_meant = claims or (holds_a_chain and _has_a_head(best))
        is_one = (is_meant and adds) or (
            best.kept > 1 and (claims or holds_a_chain) and not _starts_full(best)
        )
    return Examination(kind, best, spec) if is_one else None


def _is_written_as_a_chain(kind: Class) -> bool:
    """For one whose constructor crashes or never runs, no snapshot can show that."""
    written = {name for method in kind.methods for name in method.writes}
    return any(map(HEAD_FIELD.fullmatch, written)) and any(map(NEXT.search, written))


def _has_no_adder(kind: Class, probe: Probe) -> bool:
    """One that seemed to take a new node may have wanted the head."""
    is_misread = all(adder.roles == ("new node",) for adder in probe.adders)
    return not probe.adders or (is_misread and not probe.kept and bool(passed_head(kind)))


def _wants_other_items(probe: Probe) -> bool:
    """It links one in, and then crashes as it joins a number to a string."""
    joins = [JOINS_TEXT.match(outcome.error) for outcome in probe.filled]
    return bool(joins) and all(joins) and not probe.subject.items.as_text


def _merit(probe: Probe) -> tuple[int, ...]:
    """Of those that keep no items, one that crashes on strings too has no excuse."""
    crashes = bool(probe.filled) and all(outcome.ending == "crashed" for outcome in probe.filled)
    on_text = crashes and probe.subject.items.as_text and "'int'" in probe.filled[0].error
    card = probe.subject.items.card
    lacks = re.compile(f"'({card.name if card else 'int|str'})' object has no")
    takes_them = not any(lacks.search(outcome.error) for outcome in probe.filled)
    is_started = probe.kept > 0 and probe.subject.starter is not None
    return probe.kept, is_started, None not in probe.subject.make.arguments, on_text, takes_them


def _misses_a_first_node(kind: Class, probe: Probe) -> bool:
    """Its constructor was given null. It counts that as a node, or else could never be empty."""
    fields = probe.made.own_fields
    counts_one = any(SIZE_NAME.fullmatch(name) and value == 1 for name, value in fields.items())
    only_grows = not any(removes(method.name) for method in kind.methods)
    endings = [outcome.ending for outcome in probe.filled]
    firsts = endings[:: len(NUMBERS)]
    none_can_start = len(firsts) > 1 and "returned" not in firsts
    follows_it = "null" in endings and (only_grows or none_can_start)
    return (counts_one or follows_it) and None in probe.subject.make.arguments


def _with_what_main_calls(kind: Class) -> Class:
    """To its own `main` a private method is public. So is an only removal, that no method calls."""
    called = {name for method in kind.methods if method.name == "main" for name in method.uses}
    removals = [m for m in kind.methods if removes(m.name) and promised(m.name, LIST)]
    if len(removals) == 1 and not _is_pythons(removals[0].name):
        called |= {removals[0].name} - helpers_among(kind.methods)
    # Its namesake may be all that main calls.
    called -= {method.name for method in kind.methods if not method.is_private}
    methods = (
        m._replace(is_private=False) if m.name in called and m.kind == "method" else m
        for m in kind.methods
    )
    return kind._replace(methods=tuple(methods))


def _opened(kind: Class) -> Class | None:
    """The class with its private operations made public, if one adds or they are all that it has.

    Helpers stay private, since they may count on checks that their callers make.
    """
    helpers = helpers_among(kind.methods)
    hidden = [
        method
        for method in kind.methods
        if method.is_private and not _is_pythons(method.name)
        if method.name not in helpers or _is_whole_on_its_own(method)
    ]
    methods = tuple(m._replace(is_private=False) if m in hidden else m for m in kind.methods)
    is_closed = passed_head(kind) and all(m.is_private or m.name == "main" for m in kind.methods)
    is_worth_it = any(map(adds_by_name, hidden)) or (hidden and is_closed)
    return kind._replace(methods=methods) if is_worth_it else None


def _is_whole_on_its_own(method: Method) -> bool:
    """An operation of a stack or a queue, or one that adds at an end."""
    ends = promised(method.name, LIST) in ([ADD_FIRST], [ADD_LAST]) and len(method.parameters) == 1
    return ends or any(promised(method.name, spec) for spec in kinds.ONE_WAY)


def _is_pythons(name: str) -> bool:
    """Unlike `__push__`, which is only dressed as a special method."""
    is_named = any(promised(name, spec) for spec in kinds.SPECS.values())
    return name.endswith("__") and (not is_named or name in (*dir(int), "__del__"))


def _obstacle(kind: Class, probe: Probe) -> str | None:
    """What stands in the way that is no fault of the class."""
    arguments = probe.subject.make.arguments
    if _starts_full(probe):
        return "it starts out with items of its own, as a full deck does"
    if sum(isinstance(each, Request) for each in arguments) > 1 and _is_born_broken(probe):
        return "it wants two nodes to start with"
    if probe.kept > 1:
        return None
    # As a list that never changes does, or a node that is only ever added to as the last.
    if probe.filled and all(o.returns_its_like and o.value != o.subject for o in probe.filled):
        return f"{probe.adders[0].name} returns another {kind.name}, on which its caller goes on"
    for outcome in (probe.made, *probe.filled):
        if outcome.ending == "input":
            need = outcome.error if "module" in outcome.error else "waits for input"
            return f"at line {outcome.line} it {need}"
    if probe.made.ending != "returned":
        return f"with guessed arguments it fails with {probe.made.error}" if arguments else None
    if None in arguments and not probe.kept:
        return "it wants nodes to start with"
    return None


def _is_born_broken(probe: Probe) -> bool:
    new = probe.subject.chain(probe.made.heap, probe.made.subject, probe.subject.start)
    return bool(new and new.nodes and (new.check_end() or new.check_prev()))


def _has_a_head(probe: Probe) -> bool:
    subject = probe.subject
    can_have_one = subject.items.node is not None and None not in subject.make.arguments
    return can_have_one and has_a_head_field(probe.made)


def _starts_full(probe: Probe) -> bool:
    made, shape = probe.made, probe.subject.shape
    classes = [made.classes.get(ref) for ref in reachable(made.heap, made.subject)]
    return shape is not None and classes.count(shape.node) > _MOST_SENTINELS + 1
