"""Whether a class is a stack, a queue or a list, by its name or by its behaviour."""

import re
from collections.abc import Sequence
from pathlib import Path

from wardemo.check.calls.link_names import HEAD, NEXT, RING
from wardemo.check.calls.readings import UNKNOWN, Reading
from wardemo.check.calls.roles import passed_head, takes_a_priority
from wardemo.check.target import Class, Target, source_of
from wardemo.specs import effects
from wardemo.specs.effects import OPPOSITE
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import adds, promised, spelling, words
from wardemo.specs.queue import QUEUE
from wardemo.specs.spec import Spec
from wardemo.specs.stack import STACK

# Each has an operation that adds first, and then one that removes.
ONE_WAY = (STACK, QUEUE)
SPECS = {spec.name: spec for spec in (*ONE_WAY, LIST)}
_OTHER_STRUCTURE = re.compile("tree|bst|heap|graph|hash|trie$|cache|skip|matrix")
_SOMETHING_ELSE = re.compile(f"{_OTHER_STRUCTURE.pattern}|test|exception|error|(?<!with)iterator")
_ENDS_A_CHAIN = re.compile("sentinel|(empty|null|nil).*node")
_WALKS_ROUND = re.compile(
    r"while.*(!=|is not) ?(self\.|this\.)?_*(head|first|start|cabeza|inicio|primei?ro)\b(?!\.)"
)
_CLOSES = re.compile(r"(tail|rear|last)\.next ?= ?(self\.|this\.)?_*(head|front|first)\b(?!\.)")
TAKES = (effects.REMOVE_FIRST, effects.REMOVE_LAST)


def own_name(kind: Class) -> str:
    return spelling(kind.name.split(".")[-1])


def called(kind: Class, spec: Spec) -> str:
    """Some are checked as a list, but would not be known by that name."""
    names = {"deque": "deque", "priorityqueue": "priority queue"} if spec is LIST else {}
    return next((names[each] for each in names if each in own_name(kind)), spec.name)


def is_called_a_list(name: str) -> bool:
    return bool(re.search("list|link", spelling(name.split(".")[-1])))


def is_something_else(name: str) -> bool:
    """Such as a tree or a graph."""
    return bool(_OTHER_STRUCTURE.search(spelling(name)))


def has_operation(kind: Class, spec: Spec, place: int) -> bool:
    """A method named as the spec's operation at this place."""
    return any(spec.operations[place].effect in promised(m.name, spec) for m in kind.methods)


def may_be_one(kind: Class) -> bool:
    names = own_name(kind) + spelling(
        "".join(b for b in kind.bases if re.search("Test|Exception", b))
    )
    is_node = re.search("nod[eo]$", own_name(kind)) and not any(
        has_operation(kind, s, 1) for s in ONE_WAY
    )
    is_node = is_node and not any("head" in m.writes for m in kind.methods if m.owner == kind.name)
    # One that holds nodes, and none of its own class, is named for its topic.
    held = {field.type for field in kind.fields if field.type.endswith(("Node", "Nodo"))}
    is_node = is_node and (not held or kind.name.split(".")[-1] in held)
    is_node = is_node or bool(_ENDS_A_CHAIN.fullmatch(own_name(kind)))
    name = kind.name.split(".")[-1]
    # A Java name starts with an underscore only because it cannot start with a digit.
    is_hidden = re.match("_+[^0-9_]", name) and (name != kind.name or "link" not in name.lower())
    walks = name != kind.name and any(base.endswith("Iterator") for base in kind.bases)
    is_helper = is_node or is_hidden or walks
    # A class called Test may have a chain of its own.
    plain = (m for m in kind.constructors if not any(each.required for each in m.parameters))
    starts = (name for make in plain for name in make.writes)
    has_a_head = any(map(HEAD.match, starts))
    if (held or has_a_head) and any(adds(method.name) for method in kind.methods):
        names = names.replace("test", "")
    # So may one that is named for its cursor.
    if (
        name == kind.name
        and has_a_head
        and any(adds(m.name) and m.owner == name for m in kind.methods)
    ):
        names = names.replace("iterator", "")
    return (
        bool(kind.constructors)
        and not (kind.is_abstract or is_helper)
        and not _SOMETHING_ELSE.search(names)
    )


def is_a_node_that_adds(kind: Class) -> bool:
    """With no other structure in the file, its first node may stand for the list."""
    adders = (m for m in kind.methods if effects.ADD_LAST in promised(m.name, LIST))
    is_node = bool(re.search("node[0-9]?$", own_name(kind)) and kind.constructors)
    is_node = is_node and not (kind.is_abstract or _ENDS_A_CHAIN.fullmatch(own_name(kind)))
    grows = any(m.kind == "method" and any(map(NEXT.search, m.writes)) for m in adders)
    return is_node and (grows or bool(passed_head(kind)))


def claims_to_be_linked(kind: Class) -> bool:
    """Unlike a deck or a hand, which may keep its cards as it likes."""
    named = re.search("stack|queue|list|deque|link", own_name(kind))
    named = None if re.search("(hand|deck|game|player)$", own_name(kind)) else named
    return bool(named) or any(
        has_operation(kind, spec, 0) and has_operation(kind, spec, 1) for spec in ONE_WAY
    )


def claims_to_be_one(kind: Class) -> bool:
    named = re.search("(deck|pile|hand|bag|chain|ring)$", own_name(kind))
    return (
        bool(named) or claims_to_be_linked(kind) or any(has_operation(kind, s, 0) for s in ONE_WAY)
    )


def title(target: Target, kind: Class) -> str:
    """Its name, with that of its file if that speaks of a ring and holds no other structure."""
    stem = Path(kind.file).stem
    others = (c for c in target.classes if c.file == kind.file and c != kind and may_be_one(c))
    is_alone = not any(map(claims_to_be_linked, others))
    return kind.name + " circular" * (is_alone and bool(RING.search(stem)))


def may_be_a_ring(kind: Class) -> bool:
    """Its folder says so, or a line leads to or stops at the head. A chain must close too."""
    folder, source = Path(kind.file).parent.name, source_of(kind.file)
    return bool(RING.search(folder) or _WALKS_ROUND.search(source) or _CLOSES.search(source))


def is_base(kind: Class, target: Target) -> bool:
    name = kind.name.split(".")[-1]
    return any(
        name == base.split(".")[-1]
        for other in target.classes
        for base in other.bases
        if other != kind
    )


def is_unwritten(kind: Class) -> bool:
    """For the most part."""
    return 2 * sum(method.is_stub for method in kind.methods) > len(kind.methods)


def is_left_abstract(kind: Class, target: Target) -> bool:
    """It is written as a structure, and no other class completes it."""
    is_written = claims_to_be_linked(kind) and bool(kind.constructors) and not is_unwritten(kind)
    return kind.is_abstract and is_written and not is_base(kind, target)


def neighbours(target: Target, kind: Class) -> list[Class]:
    """Where two files have a class of one name, the nearer comes first.

    Of two in one file, it knows only the last above it.
    """
    known: dict[tuple[str, str], Class] = {}
    for other in sorted(target.classes, key=lambda each: each.line):
        if (other.file, other.name) not in known or other.line <= kind.line:
            known[other.file, other.name] = other
    return sorted(
        (each for each in target.classes if each is known[each.file, each.name]),
        key=lambda other: (other.file != kind.file, not other.name.startswith(kind.name)),
    )


def by_name(kind: Class, *, works: bool) -> Spec | None:
    """What it calls itself, or its ancestors do. None leaves it to behaviour, if it `works`."""
    bases = " ".join(map(spelling, kind.bases))
    is_ranked = any(adds(method.name) and takes_a_priority(method) for method in kind.methods)
    is_pq = "pq" in words(kind.name) or ("p" in words(kind.name) and "queue" in own_name(kind))
    if is_pq or is_ranked or "priority" in f"{own_name(kind)} {bases}":
        return LIST
    if _works_at_both_ends(kind):
        return LIST
    for name in (own_name(kind), bases):
        is_both = re.search("stack.* .*queue|queue.* .*stack", name)
        if is_both or re.search(r"deque(?!ue)|dequeue\b|double(ended|queue)", name):
            return LIST
        # In StackUsingQueue the first word says what it is, and in QueueBasedStack the last.
        if found := re.search("(stack|queue)(?!based|backed)", name):
            return SPECS[found[0]]
    stack, queue = (has_operation(kind, spec, 0) for spec in ONE_WAY)
    if queue and not stack and has_operation(kind, QUEUE, 1):
        return QUEUE
    is_list = any(map(is_called_a_list, (kind.name, *kind.bases)))
    is_list = is_list or bool(passed_head(kind)) or own_name(kind) == "solution"
    return (
        STACK if stack and not is_list and not (works and has_operation(kind, STACK, 1)) else None
    )


def _works_at_both_ends(kind: Class) -> bool:
    """A "queue" may be a deque, if it adds at both ends and every adder says at which."""
    meant = [promised(method.name, LIST) for method in kind.methods if method.owner == kind.name]
    has_both = [effects.ADD_FIRST] in meant and [effects.ADD_LAST] in meant
    is_vague = any({effects.ADD_FIRST, effects.ADD_LAST} <= set(each) for each in meant)
    return has_both and not is_vague and "queue" in own_name(kind)


def by_behaviour(kind: Class, readings: Sequence[Reading]) -> Spec | None:
    """One way in and one way out, by names that leave the ends open."""
    if is_called_a_list(kind.name) and not any(has_operation(kind, spec, 0) for spec in ONE_WAY):
        return None
    changing = [
        r for r in readings if r.effect.changes and r.effect not in (effects.CLEAR, UNKNOWN)
    ]
    puts = {r.effect for r in changing if r.effect in OPPOSITE} - set(TAKES)
    takes = {r.effect for r in changing} - puts
    if len(puts) != 1 or len(takes) != 1 or not takes <= set(TAKES):
        return None
    if any(len(promised(reading.name, LIST)) == 1 and reading.promised for reading in changing):
        return None
    return STACK if (effects.ADD_FIRST in puts) == (effects.REMOVE_FIRST in takes) else QUEUE
