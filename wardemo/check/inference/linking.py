"""A chain that the check links itself, for methods that work on one and have no way to make it."""

from dataclasses import replace

from wardemo.check.calls.link_names import BACK, RING
from wardemo.check.calls.readings import Reading
from wardemo.check.calls.subject import Subject
from wardemo.check.inference import kinds
from wardemo.check.inference.counter import SIZE_NAME
from wardemo.check.inference.heads import with_a_head
from wardemo.check.target import Class, Outcome
from wardemo.specs.effects import ADD_LAST


def way_to_link(old: Subject, kind: Class, made: Outcome) -> tuple[Subject, Reading] | None:
    """Only a plain chain: there is no telling how a ring, a tail or a size would be kept."""
    subject, items = with_a_head(old, kind, made), old.items
    if not (subject and subject.shape and items.node and items.fit_in_a_node):
        return None
    head = subject.shape.binding.head
    used = {name for method in kind.methods for name in items.all_uses(method)}
    forwards = [link for link in items.links if not BACK.search(link)]
    backwards = [link for link in items.links if link in used and BACK.search(link)]
    is_a_chain = len(forwards) == 1 and len(backwards) < 2 and "right" not in forwards
    names = (kinds.title(old.target, kind), *(method.name for method in kind.methods))
    keeps_more = any(
        value is None or SIZE_NAME.fullmatch(name)
        for name, value in made.own_fields.items()
        if name in used and name not in (head, *items.links)
    )
    is_used = used.intersection(forwards) or any(head in m.writes for m in kind.methods)
    may_be_a_ring = kinds.may_be_a_ring(kind) or any(map(RING.search, names))
    if is_a_chain and is_used and not (keeps_more or may_be_a_ring):
        adder = Reading(items.node.constructors[0], ADD_LAST, ("all",), into=head)
        return subject, replace(adder, links=(*forwards, *backwards))
    return None
