"""Slips in the node's own constructor, getters and setters."""

import re
from collections.abc import Iterator
from itertools import permutations

from wardemo.check.calls.excuses import surely_lost
from wardemo.check.calls.items import LINK_NAME
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Slip, last_line
from wardemo.check.causes.vetting import matters
from wardemo.check.target import Method
from wardemo.languages.terms import Term
from wardemo.specs.effects import ADDS
from wardemo.specs.names import spelling


def in_the_node(trial: Trial, *, is_of_links: bool) -> Iterator[Slip]:
    if is_of_links:
        yield from _miswired(trial)
        yield from _crossed(trial)
    yield from _ill_made(trial)
    yield from _given_the_class(trial)
    if "builtin_function" in trial.outcome.error:
        yield from _given_the_builtin(trial)


def _ill_made(trial: Trial) -> Iterator[Slip]:
    """A node's constructor drops its item."""
    items, node = trial.subject.items, trial.subject.items.node
    if node is None or not trial.known or trial.holds_right_items:
        return
    if trial.kind == "lost" and trial.reading.effect in ADDS and surely_lost(trial):
        for make in node.constructors:
            given = [p for p in make.parameters if not items.is_node_type(p.type)][:1]
            lines = items.lines_of(make).items()
            named = [
                n
                for p in given
                for n, text in lines
                for _ in re.findall(rf"(?<![\w.]){p.name}\b", text)
            ]
            if named == [make.line]:
                yield Slip(make, make.line, f"This constructor never stores {given[0].name}.")


def _given_the_class(trial: Trial) -> Iterator[Slip]:
    """A constructor stores the node's class in a link or in the head."""
    subject, node = trial.subject, trial.subject.items.node
    if node is None or trial.holds_right_items:
        return
    for make in (*node.constructors, subject.make.method):
        line = last_line(subject, make, rf"= *{node.name}\s*(#|$)")
        mended = subject.items.lines_of(make).get(line, "").strip().replace(node.name, "None")
        is_a_link = any(LINK_NAME.fullmatch(name) for name in re.findall(r"\.(\w+)", mended))
        if line != make.line and is_a_link and matters(trial, make.file, line, mended):
            yield Slip(make, line, f"This stores the class {node.name} itself, and not None.")


def _given_the_builtin(trial: Trial) -> Iterator[Slip]:
    node = trial.subject.items.node
    for make in node.constructors if node else ():
        line = last_line(trial.subject, make, r"= *next\s*(#|$)")
        if line != make.line and all(each.name != "next" for each in make.parameters):
            yield Slip(make, line, "With no parameter called next, this stores Python's function.")


def _crossed(trial: Trial) -> Iterator[Slip]:
    """A node's constructor gives each link the parameter that is named for the other."""
    subject, node = trial.subject, trial.subject.items.node
    for make in node.constructors if node else ():
        sides = (term.sides("=") for term in subject.terms_of(make))
        given = {each[0].word: each[-1].word for each in sides if each}
        for one, other in permutations(subject.items.links, 2):
            if all(b.startswith(given.get(a) or "?") for a, b in ((one, other), (other, one))):
                line = last_line(subject, make, rf"{one} *=")
                yield Slip(make, line, f"This stores {given[one]} in {one}, and not in {other}.")


def _miswired(trial: Trial) -> Iterator[Slip]:
    """A node's getter or setter for one link uses the other, or stores nothing."""
    items, binding = trial.subject.items, trial.chain and trial.chain.binding
    if not (items.node and binding):
        return
    links = {*binding.links, *items.links}
    used = {name for each in trial.actions for name in items.all_uses(each.reading.method)}
    for method in (each for each in items.node.methods if each.name in used):
        verb, noun = spelling(method.name)[:3], spelling(method.name)[3:7]
        is_a_setter = verb == "set" and any(spelling(link)[:4] == noun for link in links)
        for name in (each.name for each in method.parameters[:1] if is_a_setter):
            if not _passes_on(trial.subject, method, Term("variable", name)):
                yield Slip(method, method.line, f"{method.name} never stores {name}.")
        for meant, other in permutations(sorted(links), 2):
            is_named = verb in ("get", "set") and spelling(meant)[:4] == noun != spelling(other)[:4]
            if is_named and method.uses == (other,):
                yield Slip(method, method.line, f"{method.name} {verb}s {other}, and not {meant}.")


def _passes_on(subject: Subject, method: Method, given: Term) -> bool:
    """It stores this parameter in something else, or hands it to a call."""
    terms = subject.terms_of(method)
    stores = (sides for term in terms if (sides := term.sides("=")) and sides[0] != given)
    parts = [*(sides[-1] for sides in stores), *(term for term in terms if term.kind == "call")]
    return any(given in part.walk() for part in parts)
