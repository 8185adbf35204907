"""Tries each method in every reading that it allows, on a few small structures."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from wardemo.check.calls.keyboard import confirmed, lines_read
from wardemo.check.calls.preconditions import assumed, is_spared_the_empty_case
from wardemo.check.calls.readings import Action, Reading, readings
from wardemo.check.calls.roles import is_index_name, is_item_name, takes_a_priority
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import trials
from wardemo.check.inference.choosing import choose
from wardemo.check.inference.fitting import Fit, fits
from wardemo.check.inference.guesses import guess_for
from wardemo.check.inference.heads import hands_back_its_head, stored_by_its_caller
from wardemo.check.inference.indexes import (
    for_the_end,
    has_its_ends_at_zero_and_one,
    has_only_its_front_at_one,
    is_given_zero,
    stated_base,
    well_numbered,
    with_its_places,
    written_base,
)
from wardemo.check.target import ITERATORS_REMOVE, Method
from wardemo.specs import effects
from wardemo.specs.effects import Effect
from wardemo.specs.exercises import exercise_named
from wardemo.specs.names import may_take, spelling, words

# Out of order, so that sorting is not taken for reversing, nor the smallest for the first.
_MIXED, _RISING = (3, 1, 4, 2), (1, 2, 3, 4)
_ADDS = re.compile("add(?!ress)|insert|push|enqueue|append")
_KEEPS = re.compile("rotat|revers|split")
_OVERWRITES = re.compile("update|replace|modify|change|set(data|val|item|element)")
JOINS_TEXT = re.compile(
    "TypeError: (can only concatenate str|.*expected str instance|.*'int' and 'str')"
)


class Calibration:
    """`helpers` are the names that the class's own methods mention.

    After `readings`, `wants_text` says whether the items had better be strings.
    """

    def __init__(self, subject: Subject, helpers: set[str]) -> None:
        self._subject, self._helpers = subject, helpers
        self._fills: list[list[Action]] = []
        self.wants_text = False
        # A sorted list takes only rising items, and only they leave a priority queue in order.
        by_priority = "priority" in spelling(subject.make.method.owner)
        by_priority = by_priority or bool(subject.adder and takes_a_priority(subject.adder.method))
        for numbers in (_RISING,) if by_priority else (_MIXED, _RISING):
            fill = subject.filling(numbers)
            made = trials(subject, [fill[:size] for size in range(1, 5)])
            fills = [list(t.actions) for t in made if t.has_its_effect and not t.excused]
            self._fills = max(self._fills, fills, key=len)
            if len(fills) == 4:
                break

    def readings(self, promised: Mapping[Method, Sequence[Effect]]) -> Iterator[Reading]:
        """For each method, one for each number of arguments that it can take, if any."""
        tried = {
            method: self._tried(self._options(method, promised[method])) for method in promised
        }
        self.wants_text = any(map(_wants_text, chain(*tried.values())))
        # A helper may be meant to stop one node short.
        every = chain(*tried.values())
        base = stated_base(
            f for f in every if f.reading.promised or f.reading.name not in self._helpers
        )
        for method, each in tried.items():
            from_zero = is_given_zero(method, promised, self._subject)
            from_zero = from_zero or has_only_its_front_at_one(each, self._subject)
            from_zero = from_zero or has_its_ends_at_zero_and_one(each)
            meant = [fit for fit in each if fit.perfect or not (from_zero and fit.reading.base)]
            written = written_base(each, self._subject)
            found = self._best(method, well_numbered(meant, base, written))
            chosen = [with_its_places(fit, each) for fit in found]
            chosen += self._at_the_end(chosen)
            chosen = chosen or self._guessed(method, promised[method], base)
            walks = any(f.gives_an_end_node or f.only_looks_from_a_node for f in found)
            namesakes = (m for m in promised if m.name == method.name and m != method)
            is_called = method.name in self._helpers or any(m.name in m.uses for m in namesakes)
            is_guarded = is_called and walks
            is_guarded |= is_spared_the_empty_case(method, list(promised), self._subject.starter)
            assumes = assumed(method, self._subject.items) or ("an item" if is_guarded else "")
            yield from (replace(each, assumes=assumes) for each in chosen)

    def _at_the_end(self, chosen: Sequence[Reading]) -> list[Reading]:
        ends = [end for each in chosen for end in for_the_end(each, self._subject)]
        tried = fits(self._subject, self._fills, ends) if ends else []
        return [fit.with_habits() for fit in tried if fit.share]

    def _guessed(self, method: Method, meant: Sequence[Effect], base: int | None) -> list[Reading]:
        """What it calls an index starts at 0, if the rest of its class agrees."""
        guesses = guess_for(self._subject, self._fills, method, meant, self._helpers)
        from_zero = base == 0 and any(p.name in ("index", "idx") for p in method.parameters)
        from_zero = from_zero and not exercise_named(method.name)  # it may count from the end
        return [replace(guess, spared=None) if from_zero else guess for guess in guesses]

    def _best(self, method: Method, tried: Sequence[Fit]) -> list[Fit]:
        required = sum(parameter.required for parameter in method.parameters)
        found: list[Fit] = []
        for count in sorted({len(fit.reading.roles) for fit in tried}):
            if best := choose([fit for fit in tried if len(fit.reading.roles) == count]):
                # With none of its optional arguments, it may rightly do nothing.
                is_idle = count < len(method.parameters) and best.changes_nothing
                is_needed = best.reading.typed or (count == required and not is_idle)
                if is_needed or _is_an_option(best) or (best.share and not found):
                    found.append(best)
        return found

    def _options(self, method: Method, promised: Sequence[Effect]) -> list[Reading]:
        subject = self._subject
        typed = lines_read(subject, method, self._fills[-1] if self._fills else ())
        in_parts = typed or subject.adds_in_parts
        name = spelling(method.name)
        may_clear = may_take(method.name) > 1 and not name.startswith("init")
        # An optional argument is likelier to be a switch than a part of the item.
        in_any_parts = promised if all(each.required for each in method.parameters) else ()
        options = [
            replace(reading, promised=reading.effect in promised, vague=len(promised) != 1)
            for reading in readings(method, subject.items, subject.item_types, typed)
            if not (effects.READ in promised and reading.effect.changes and len(promised) == 1)
            if reading.effect is not effects.CLEAR or may_clear
            if reading.effect not in (*effects.REMOVALS, effects.CLEAR) or not _KEEPS.match(name)
            if reading.effect is not effects.SET or promised or not name.startswith("insert")
            if reading.effect not in (*effects.ADDS, effects.REMOVE) or not _OVERWRITES.match(name)
            if not (_sets_a_part(subject, reading) or _seeks_what_it_stores(subject, reading))
            if not (name.startswith("set") and {"node", "new node"} <= set(reading.roles))
            if reading.effect not in (effects.REMOVE, effects.FIND) or not _ADDS.match(name)
            if in_parts or reading.roles.count("item") < 2 or reading.effect in in_any_parts
            # With no chain to look at, only a name can tell what a call did.
            if subject.shape or (reading.effect in promised and "node" not in reading.roles)
            if subject.shape or "member" not in reading.roles or "new node" not in reading.roles
            if not (reading.effect is effects.REMOVE_NODE and _takes_the_node_before(method))
            if not (reading.base and _counts_from_zero(subject, method))
            if subject.can_give(reading) and not _takes_an_item_for_a_node(subject, reading)
        ]
        meant = (r for r in options if r.promised or r.effect is not effects.CLEAR)
        return [
            *stored_by_its_caller(subject, meant),
            *(each for each in options if not hands_back_its_head(subject, each)),
            *confirmed(method, promised, typed),
        ]

    def _tried(self, options: Sequence[Reading]) -> list[Fit]:
        """Before a method is found wanting, it is also read against its parameters' names."""
        found = fits(self._subject, self._fills, [each for each in options if each.likely])
        settled = {len(fit.reading.roles) for fit in found if fit.perfect}
        unlikely = [r for r in options if not r.likely and len(r.roles) not in settled]
        others = fits(self._subject, self._fills, unlikely)
        # Had it wanted a node, its body would have shown that.
        return found + [
            f for f in others if f.share == 1 or (f.share > 0.5 and "node" not in f.reading.roles)
        ]


def _counts_from_zero(subject: Subject, method: Method) -> bool:
    """It has no choice: the index is ours, or its base class is the library's."""
    if method.name == ITERATORS_REMOVE:
        return True
    own = subject.items.named(subject.make.method.owner)
    bases = (base for base in (own.bases if own else ()) if not subject.items.is_theirs(base))
    return not {"AbstractList", "AbstractSequentialList", "MutableSequence"}.isdisjoint(bases)


def _takes_the_node_before(method: Method) -> bool:
    return any(
        re.match("prev|pred|before|after", spelling(each.name)) for each in method.parameters
    )


def _sets_a_part(subject: Subject, reading: Reading) -> bool:
    """Of a record: not the part that it seeks, or not the one that stands for the item."""
    if reading.effect is not effects.SET:
        return False
    if "member" in reading.roles:
        kinds = {parameter.type for _, parameter in reading.parameters}
        return subject.adds_in_parts or (subject.items.are_in_parts and len(kinds) > 1)
    if not (subject.adds_in_parts and subject.shape):
        return False
    return subject.shape.binding.item not in subject.items.all_uses(reading.method)


def _seeks_what_it_stores(subject: Subject, reading: Reading) -> bool:
    """Of two items, the new one is called so, or else is the one that goes into a node."""
    node = subject.items.node
    if not (node and {"member", "item"} <= set(reading.roles) and reading.effect in effects.ADDS):
        return False
    if new := {role for role, each in reading.parameters if "new" in words(each.name)}:
        return new == {"member"}
    makes = (t for t in subject.terms_of(reading.method) if t.word == node.name.split(".")[-1])
    stored = {part.own for term in makes for part in term.parts}
    return {role for role, each in reading.parameters if each.name in stored} == {"member"}


def _takes_an_item_for_a_node(subject: Subject, reading: Reading) -> bool:
    """What `add(item)` and `remove(item)` take is alike, though the second compares it amiss."""
    added = subject.adder.parameters if subject.adder else []
    items = {p.name for role, p in added if role == "item" and is_item_name(p)}
    nodes = (p for role, p in reading.parameters if role == "node" and not (p.type or p.use))
    says_so = bool({"value", "val", "key"} & set(words(reading.name)))
    return any((says_so and "node" not in words(p.name)) or p.name in items for p in nodes)


def _wants_text(fit: Fit) -> bool:
    """It joins an item to a string, seeks one by its text, or keeps one as it was typed."""
    if fit.reading.typed and fit.trials:
        uses = set(fit.trials[0].subject.items.all_uses(fit.reading.method))
        return "input" in uses and uses.isdisjoint({"int", "float", "eval"})
    if fit.reading.effect in (effects.FIND, effects.REMOVE) and fit.trials and not fit.share:
        terms = fit.trials[0].subject.terms_of(fit.reading.method)
        sides = (["str" in side.words("call") for side in t.sides("==", "!=")] for t in terms)
        if any(sum(each) == 1 for each in sides):
            return True
    return any(JOINS_TEXT.match(trial.outcome.error) for trial in fit.trials)


def _is_an_option(fit: Fit) -> bool:
    """An optional argument is given if it works, or is plainly an index."""
    passed = fit.reading.parameters
    indexed = any(role == "index" and is_index_name(parameter) for role, parameter in passed)
    return fit.perfect or (fit.reading.promised and indexed)
