"""Chooses what a method means, from how its readings fit. A clear name is a promise."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wardemo.check import answers, kinds
from wardemo.check.fitting import Fit, fits
from wardemo.check.indexes import counts_better, spared_index
from wardemo.check.items import NUMBER_TYPES
from wardemo.check.readings import UNKNOWN, Action, Reading, guessed, readings
from wardemo.check.roles import is_index_name
from wardemo.check.subject import Subject
from wardemo.check.target import Method
from wardemo.check.trial import trials
from wardemo.specs import effects
from wardemo.specs.effects import Effect
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import bare, may_take, spelling, words
from wardemo.specs.names import promised as promises
from wardemo.trace import Ref

# Out of order, so that sorting is not taken for reversing, nor the smallest for the first.
_MIXED, _RISING = (3, 1, 4, 2), (1, 2, 3, 4)
# These break the links on purpose, or take no part in holding items.
_NOT_CALLED = re.compile(
    "set.*|main|run|.*(loop|cycle|circular|menu).*|init.*|in?cre.*|decre.*", re.I
)
_QUALIFIED = re.compile("mid|between|aft|bef|next|prev|from|than|until|upto|sort|order")
_SHOWS = "print|display|show|travers(e|al)"
_WHOLE = "all|in|rev|reversed?|back|backwards?|forwards?|order"
_PRINTED_AS_GIVEN = {"", "String", "Object", "T", "E", *NUMBER_TYPES}


class Calibration:
    """`helpers` are the names that the class's own methods mention."""

    def __init__(self, subject: Subject, helpers: set[str]) -> None:
        self._subject, self._helpers = subject, helpers
        self._fills: list[list[Action]] = []
        # A sorted list takes only rising items, and only they leave a priority queue in order.
        by_priority = "priority" in spelling(subject.make.method.owner)
        for numbers in (_RISING,) if by_priority else (_MIXED, _RISING):
            fill = subject.filling(numbers)
            made = trials(subject, [fill[:size] for size in range(1, 5)])
            fills = [list(t.actions) for t in made if not t.kind and not t.excused]
            self._fills = max(self._fills, fills, key=len)
            if len(fills) == 4:
                break

    def readings_of(self, method: Method, promised: Sequence[Effect]) -> list[Reading]:
        """One for each number of arguments that it can take; none if it cannot be called."""
        by_count: defaultdict[int, list[Reading]] = defaultdict(list)
        for reading in self._options(method, promised):
            by_count[len(reading.roles)].append(reading)
        required = sum(parameter.required for parameter in method.parameters)
        found: list[Fit] = []
        for count, options in sorted(by_count.items()):
            best = self._choose(self._tried(options))
            if best and (count == required or _is_an_option(best) or (best.share and not found)):
                found.append(best)
        chosen = [replace(fit.with_habits(), spared=spared_index(fit)) for fit in found]
        return chosen or self._guess(method, promised)

    def _options(self, method: Method, promised: Sequence[Effect]) -> list[Reading]:
        subject = self._subject
        options = [
            replace(reading, promised=reading.effect in promised, vague=len(promised) != 1)
            for reading in readings(method, subject.items, subject.item_types)
            if not (effects.READ in promised and reading.effect.changes and len(promised) == 1)
            if reading.effect is not effects.CLEAR or may_take(method.name) > 1
            # With no chain to look at, only a name can tell what a call did.
            if subject.shape or (reading.effect in promised and "node" not in reading.roles)
        ]
        if any("typed" in reading.roles for reading in options) and not self._waits(method):
            return [reading for reading in options if "typed" not in reading.roles]
        return options

    def _waits(self, method: Method) -> bool:
        """Whether it reads the keyboard: `nextInt` may as well come from a Random."""
        untyped = Action(Reading(method, UNKNOWN, ("typed",)), ("",))
        calls = ([*fill, untyped] for fill in [[], *self._fills[-1:]])
        return any(trial.outcome.ending == "input" for trial in trials(self._subject, calls))

    def _tried(self, options: Sequence[Reading]) -> list[Fit]:
        """Before a method is found wanting, it is also read against its parameters' names."""
        found = fits(self._subject, self._fills, [each for each in options if each.likely])
        if not any(fit.perfect for fit in found):
            others = fits(self._subject, self._fills, [r for r in options if not r.likely])
            # Had it wanted a node, its body would have shown that.
            found += [f for f in others if f.share >= (1 if "node" in f.reading.roles else 0.5)]
        return [fit for fit in found if not any(counts_better(other, fit) for other in found)]

    def _choose(self, tried: Sequence[Fit]) -> Fit | None:
        named = max(
            (fit for fit in tried if fit.reading.promised),
            key=lambda fit: (fit.perfect, fit.share, _only_answers_wrongly(fit), fit.hands_back),
            default=None,
        )
        if named and named.perfect:
            return named
        if other := next((fit for fit in tried if fit.perfect), None):
            return named if named and _breaks_promise(named, other.reading) else other
        # A name says what is done, but not how the arguments say where.
        rivals = [
            fit
            for fit in tried
            if not named or (fit.share > named.share and fit.reading.roles != named.reading.roles)
            if fit.reading.effect.changes
        ]
        if named and not any(fit.share >= 0.5 for fit in rivals) and self._is_held_to(named):
            return named
        slips = (fit for fit in tried if _shows_with_a_slip(fit))
        meant = [fit for fit in rivals if _fits_or_crashes(fit) or _fits_its_verb(fit)]
        return max(meant, key=lambda fit: fit.share, default=None) or next(slips, None)

    def _is_held_to(self, named: Fit) -> bool:
        """With no sign of fitting, a method is either quite broken or means something else."""
        reading, effect = named.reading, named.reading.effect
        outcomes = [trial.outcome for trial in named.trials]
        values = {outcome.value for outcome in outcomes}
        if effect is effects.SIZE and len(outcomes) > 2 and len(values) == 1:
            # One that never changes, and is no count of an empty structure, is a capacity.
            return not any(type(value) is int and value > 1 for value in values)
        if "index" in reading.roles or effect is effects.SET:
            # `remove(id)` may look inside the items, and `pop(n)` take n of them.
            placed = re.search("at$|index|pos|nth", spelling(reading.name))
            if not placed and not any(map(is_index_name, reading.method.parameters)):
                return named.share >= 0.5
        if named.share:
            return True
        if outcomes and all(trial.excused for trial in named.trials):
            return False
        # That several arguments are the parts of one item is only a guess, if another adder works.
        if effect is effects.SHOW or (reading.roles.count("item") > 1 and len(self._fills) > 3):
            return False
        if effect is effects.REVERSE:
            return not any(outcome.printed or outcome.value for outcome in outcomes)
        if effect in (effects.FIRST, effects.LAST) and not re.search(
            "(?i)peek|top|get", reading.name
        ):
            # `start()` may move a cursor.
            return not outcomes or any(answers.told(t) or t.outcome.error for t in named.trials)
        return not (self._subject.items.card and effect in (effects.REMOVE, effects.FIND))

    def _guess(self, method: Method, promised: Sequence[Effect]) -> list[Reading]:
        """A way to call a method of no known meaning, for the sake of the links."""
        subject = self._subject
        if field := subject.field_set_by(method):
            return [Reading(method, effects.READ, ("same",), field=field)]
        reads = effects.READ in promised or method.kind == "property"
        left_alone = method.name in self._helpers or _NOT_CALLED.fullmatch(method.name)
        asks = not method.parameters and words(method.name)[:1] in (["is"], ["has"])
        if not reads and ((left_alone and not asks) or not subject.shape):
            return []
        effect = effects.READ if reads else UNKNOWN
        guess = guessed(method, effect, subject.items, subject.item_types)
        if guess is None or ("structure" in guess.roles and not subject.can_have_a_twin()):
            return []
        if "node" in guess.roles and subject.shape and subject.items.node:
            guess = self._with_a_new_node(guess) or guess
        if {"node", "structure"} & set(guess.roles):
            # One that returns a node, or a new list, leaves it to its caller to mend the head.
            tried = fits(subject, self._fills, [guess])[0].trials if subject.shape else ()
            if not tried or any(isinstance(trial.outcome.value, Ref) for trial in tried):
                return []
        return [replace(guess, promised=reads)]

    def _with_a_new_node(self, guess: Reading) -> Reading | None:
        """If it links in the node that it is given, it is not given one of its own."""
        roles = tuple("new node" if role == "node" else role for role in guess.roles)
        [fit] = fits(self._subject, self._fills, [replace(guess, roles=roles)])
        grows = any(t.chain and len(t.chain.nodes) > len(t.items) for t in fit.trials)
        return fit.reading if grows else None


def calls_on_a_new_one(subject: Subject, methods: Sequence[Method]) -> Iterator[Reading]:
    """With no way to fill it, no meaning can be told. A call must still not crash."""
    helpers = kinds.helpers(methods)
    for method in methods:
        is_named = bool(promises(method.name, LIST))
        if is_named or not (method.name in helpers or _NOT_CALLED.fullmatch(method.name)):
            guess = guessed(method, UNKNOWN, subject.items, ())
            if guess and set(guess.roles) <= {"item", "member", "self"}:
                yield guess


def _is_an_option(fit: Fit) -> bool:
    """An optional argument is given if it works, or is plainly an index or a typed item."""
    reading = fit.reading
    passed = zip(reading.method.parameters, reading.roles, strict=False)
    indexed = any(role == "index" and is_index_name(parameter) for parameter, role in passed)
    typed = "typed" in reading.roles and not reading.vague
    return fit.perfect or (reading.promised and (indexed or typed))


def _fits_or_crashes(fit: Fit) -> bool:
    """A change that is right wherever it does not follow a null shows what was meant."""
    tried = [trial for trial in fit.trials if trial.kind and not trial.is_futile]
    crashes = all(trial.outcome.ending == "null" or trial.holds_right_items for trial in tried)
    enough = fit.share >= 0.5 or (fit.share > 0 and fit.reading.effect is effects.REMOVE_NODE)
    return enough and crashes and "index" not in fit.reading.roles


def _fits_its_verb(fit: Fit) -> bool:
    """`deleteStudent(id)` is a removal if it mostly acts as one, and `deleteMiddle` need not be."""
    reading = fit.reading
    verbs = ("add", "insert") if reading.effect in effects.ADDS else ("remove", "delete")
    name = spelling(reading.name)
    is_plain = name.startswith(verbs) and not _QUALIFIED.search(name)
    is_placed = reading.effect in (effects.INSERT, effects.REMOVE, effects.REMOVE_AT)
    return is_plain and is_placed and reading.likely and fit.share >= 0.5 and len(fit.trials) > 6


def _shows_with_a_slip(fit: Fit) -> bool:
    """It shows all but one or, though its name is for showing them all, none."""
    name, outcomes = spelling(fit.reading.name), [trial.outcome for trial in fit.trials]
    if fit.reading.effect is not effects.SHOW or len(outcomes) < 4:
        return False
    if re.search(f"{_SHOWS}|^(str|repr|tostring)$", name) and fit.shows_all_but_one:
        return True
    # An item with no text of its own may be printed as anything.
    subject = fit.trials[0].subject
    is_plain = not subject.items.card and set(subject.item_types) <= _PRINTED_AS_GIVEN
    prints = any("print" in use for use in fit.reading.method.uses)
    silent = not any(o.value or o.error or re.search("[0-9]", o.printed) for o in outcomes)
    for_all = re.fullmatch(f"({_WHOLE})*({_SHOWS})({_WHOLE})*", bare(name))
    return bool(for_all) and is_plain and prints and silent


def _only_answers_wrongly(fit: Fit) -> int:
    return sum(trial.kind == "answer" for trial in fit.trials if fit.reading.effect.changes)


def _breaks_promise(fit: Fit, seen: Reading) -> bool:
    """Whether doing something else with the same arguments is a fault, and not a habit."""
    named, name = fit.reading, spelling(fit.reading.name)
    if seen.effect is effects.CLEAR:
        # A bare "remove" or "delete" does not say how much.
        return not re.fullmatch("(delete|remove|empty)(all)?", bare(name))
    if not seen.effect.changes and named.effect in (effects.REVERSE, effects.ITEMS, effects.SHOW):
        return named.roles == seen.roles and any(t.items and t.kind == "crash" for t in fit.trials)
    return named.roles == seen.roles and not (name.startswith("get") and seen.effect.changes)
