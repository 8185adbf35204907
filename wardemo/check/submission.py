"""The check of a whole submission: every structure and shuffle in its targets."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from wardemo.check.calls.roles import passed_head
from wardemo.check.inference import kinds
from wardemo.check.inference.probing import adds_by_name
from wardemo.check.report import Findings, Options, UnusableError
from wardemo.check.shuffling.shuffles import Shuffle, check_shuffles
from wardemo.check.target import Class, Target
from wardemo.check.verdicts import required
from wardemo.check.verdicts.discovery import examination
from wardemo.check.verdicts.examine import Examination
from wardemo.specs.queue import QUEUE


def check_targets(targets: Sequence[Target], files: Collection[str], options: Options) -> Findings:
    """Only what is written in `files` is reported on."""
    notes = [note for target in targets for note in target.notes]
    examined: list[Examination] = []
    shuffles: list[Shuffle] = []
    for target in targets:
        found = structures(target, files, options, notes)
        for each in found:
            each.check()
            # A base class may leave that to the class that completes it.
            if not kinds.is_base(each.kind, target):
                required.demand_a_way_out(each)
        # That it survives being empty says nothing for it.
        unfilled = [each for each in found if not (_was_filled(each) or each.report.faults)]
        found = [each for each in found if each not in unfilled]
        claimed = [each for each in unfilled if each.methods and kinds.claims_to_be_one(each.kind)]
        claimed = [e for e in claimed if all(m.name != "__next__" for m in e.kind.methods)]
        missed = claimed if found else unfilled
        notes += map(no_way_to_fill, missed)
        examined += found
        shuffles += check_shuffles(target, _chosen(target, files, options), found)
    if not examined and not any(shuffle.report.tested for shuffle in shuffles):
        raise nothing_found(
            targets, files, options, notes + [n for s in shuffles for n in s.report.notes]
        )

    reports = [shuffle.report for shuffle in shuffles]
    if not any(r.tested or r.faults for r in [each.report for each in examined] + reports):
        raise nothing_found(targets, files, options, [*notes, no_way_to_fill(*examined)])

    others = [each for each in examined if _need_not_be_linked(each, examined)]
    others += [each for each in examined if each not in others and _goes_with(each, others)]
    for each in others:
        each.let_off()
    states = required.states(options.require, [e for e in examined if e not in others], reports)
    findings = Findings([each.report for each in examined] + reports, notes, states)
    if options.page:
        # Graphviz is slow to import, and most checks never draw.
        from wardemo.check.films.page import check_page

        findings.page = check_page(findings, examined, shuffles)
    return findings


def _was_filled(found: Examination) -> bool:
    return bool(found.report.tested) if found.is_linked_for_it else found.can_be_filled


def _need_not_be_linked(found: Examination, examined: Sequence[Examination]) -> bool:
    """Beside a linked structure, it may be the same exercise on an array, or that one's helper."""
    name = found.kind.name
    if _kinds_of_fault(found) != ["not-linked"] or "link" in name.lower():
        return False
    users = {m.owner for m in found.subject.items.methods if name in m.uses} - {name}
    serves_a_tree = any(map(kinds.is_something_else, users))
    return any(
        "array" in name.lower()
        or other.spec is found.spec
        or (other.spec is QUEUE and "deque" in name.lower())
        or other.kind.name in users
        or serves_a_tree
        for other in examined
        if other.can_be_filled
        if "link" in other.kind.name.lower() or "not-linked" not in _kinds_of_fault(other)
    )


def _goes_with(found: Examination, others: Sequence[Examination]) -> bool:
    """It does not say "linked" either, and shares a file with one of these or is built on one."""
    made = {name for make in found.kind.constructors for name in make.uses}
    is_plain = _kinds_of_fault(found) == ["not-linked"] and "link" not in found.kind.name.lower()
    return is_plain and any(o.kind.name in made or o.kind.file == found.kind.file for o in others)


def _kinds_of_fault(found: Examination) -> list[str]:
    return [fault.kind for fault in found.report.faults]


def structures(
    target: Target, files: Collection[str], options: Options, notes: list[str]
) -> list[Examination]:
    """Why any had to be left out is added to `notes`."""
    found = []
    for kind in _chosen(target, files, options):
        asked = options.name is not None and bool(kind.constructors) and not kind.is_abstract
        is_a_part = kinds.is_unwritten(kind) or kind.name.startswith("_") or _leaves_adding(kind)
        if asked or (kinds.may_be_one(kind) and not (is_a_part and kinds.is_base(kind, target))):
            try:
                found.append(
                    examination(target, kind, kinds.SPECS.get(options.kind or ""), asked=asked)
                )
            except UnusableError as error:
                notes.append(str(error))
        elif kinds.is_left_abstract(kind, target):
            notes.append(f"{kind.name} was not checked: it is abstract, so it cannot be made.")
    if not any(found):
        nodes = filter(kinds.is_a_node_that_adds, _chosen(target, files, options))
        with suppress(UnusableError):
            found += [examination(target, kind, None, asked=True) for kind in nodes]
    # Beside a structure, such methods may be meant for its chain.
    taken = {each.kind.file for each in found if each and not _has_a_plain_chain(each)}
    return [e for e in found if e and not (e.is_linked_for_it and e.kind.file in taken)]


def _leaves_adding(kind: Class) -> bool:
    """As a base does for its heirs."""
    adders = list(filter(adds_by_name, kind.methods))
    return bool(adders) and all(method.is_stub for method in adders)


def _has_a_plain_chain(found: Examination) -> bool:
    shape = found.subject.shape
    more = not shape or shape.blanks or shape.may_close or shape.binding.circular
    return found.is_linked_for_it or not more


def no_way_to_fill(*examined: Examination) -> str:
    return f"No way was found to put items into {', '.join(each.kind.name for each in examined)}."


def nothing_found(
    targets: Sequence[Target], files: Collection[str], options: Options, notes: Sequence[str]
) -> UnusableError:
    names = [c.name for target in targets for c in target.classes if c.name and c.file in files]
    # What stood in the way says more than the lack of a class does.
    causes = [note for note in notes if not note.endswith("was not run.")]
    if options.name and not any(_chosen(target, files, options) for target in targets):
        reason = f"It has no class {options.name}; its classes are: {', '.join(names) or 'none'}."
    elif causes:
        reason = "No class could be checked."
    elif any(
        passed_head(c) and not c.constructors for t in targets for c in _chosen(t, files, options)
    ):
        reason = (
            "Its functions pass a head node around, and no way was found to make a chain for "
            "them. They need a node class in their file, no other class with fields, and an adder "
            "if the chain is a ring. A tail cannot be passed."
        )
    elif adders := [
        m for t in targets for c in _chosen(t, files, options) for m in c.methods if adds_by_name(m)
    ]:
        reason = f"No way was found to make a chain by calling {adders[0].name}."
    else:
        reason = (
            "No suitable class was found: a stack, queue or list needs a method that adds an item."
        )
    return UnusableError("\n".join([*causes, reason]))


def _chosen(target: Target, files: Collection[str], options: Options) -> list[Class]:
    return [
        kind
        for kind in target.classes
        if kind.file in files and options.name in (None, kind.name, kind.name.split(".")[-1])
    ]
