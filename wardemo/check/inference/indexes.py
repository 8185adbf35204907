"""How an author numbers the places in a list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from wardemo.check.calls.readings import Reading
from wardemo.check.calls.roles import is_index_name, takes_an_index
from wardemo.check.calls.subject import Subject
from wardemo.check.inference.counter import SIZE_NAME
from wardemo.check.inference.fitting import Fit
from wardemo.check.target import Method, Parameter
from wardemo.languages import PYTHON
from wardemo.languages.terms import Term
from wardemo.specs import effects
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import promised, spelling

AT_AN_INDEX = (effects.INSERT, effects.REMOVE_AT, effects.GET, effects.SET)
_AT_THE_END = {effects.INSERT: effects.ADD_LAST, effects.REMOVE_AT: effects.REMOVE_LAST}
_ZERO = Term("constant", "0")
_NOT_ZERO = {("<=", "0"), ("<", "1")}


def stated_base(tried: Iterable[Fit]) -> int | None:
    """The index with which these methods reach the front, if most agree on one."""
    able = list(filter(reaches_the_front, tried))
    settled = {fit.reading.method for fit in able if fit.perfect}
    meant = (fit.reading for fit in able if fit.perfect or fit.reading.method not in settled)
    reached = {(reading.method, reading.base) for reading in meant}
    zero, one = (sum(base == each for _, base in reached) for each in (0, 1))
    return None if zero == one else int(one > zero)


def is_given_zero(method: Method, methods: Iterable[Method], subject: Subject) -> bool:
    """By a method for the front, as in `addFirst(x) { add(0, x); }`."""
    for_the_front = ([effects.ADD_FIRST], [effects.REMOVE_FIRST], [effects.FIRST])
    callers = (
        m for m in methods if method.name in m.uses and promised(m.name, LIST) in for_the_front
    )
    terms = (term for each in callers for term in subject.terms_of(each))
    return any(t.word == method.name and _ZERO in t.parts for t in terms)


def index_tests(readings: Iterable[Reading], subject: Subject) -> set[tuple[str, str]]:
    """Each sign, and what a method compares its index with. A bound is one of a pair."""
    places = {
        (reading.method, name) for reading in readings for name in _index_names(reading, subject)
    }
    return {
        (test.word, "-" * bool(test.parts[1].sides("-")) + _last_word(test.parts[1]))
        for method, name in places
        for term in subject.terms_of(method)
        for test in ([term] if term.sides("==") else term.sides("or"))
        if len(test.parts) == 2 and test.parts[0] == Term("variable", name)
    }


def _index_names(reading: Reading, subject: Subject) -> list[str]:
    """Its parameters, or the variables for what is typed."""
    given = [parameter.name for role, parameter in reading.parameters if role == "index"]
    if given or "index" not in reading.roles:
        return given
    names = (name for term in subject.terms_of(reading.method) for name in term.words("variable"))
    return [name for name in names if name[1:] and is_index_name(Parameter(name))]


def _last_word(term: Term) -> str:
    return term.parts[0].word if len(term.sides("-")) == 1 else term.word


def written_base(tried: Sequence[Fit], subject: Subject) -> int | None:
    """The one index for which a method has a case of its own, as in `if position == 1`."""
    tests = index_tests((fit.reading for fit in tried), subject)
    cases = [base for base in (0, 1) if ("==", str(base)) in tests]
    ends_below_its_size = any(sign == ">=" and SIZE_NAME.fullmatch(word) for sign, word in tests)
    if not cases and _NOT_ZERO & tests and not ends_below_its_size:
        return 1
    return cases[0] if len(cases) == 1 else None


def has_only_its_front_at_one(tried: Sequence[Fit], subject: Subject) -> bool:
    """An insert's walk and its case for the back both count from 0, and outvote that."""
    inserts = [f for f in tried if f.reading.effect is effects.INSERT and not f.reading.base]
    tests = index_tests((fit.reading for fit in inserts), subject)
    cases = {word for sign, word in tests if sign == "==" and not tests & _NOT_ZERO}
    has_one_for_the_back = any(SIZE_NAME.fullmatch(spelling(word)) for word in cases)
    return has_one_for_the_back and "1" in cases and any(map(_is_right_inside, inserts))


def has_its_ends_at_zero_and_one(tried: Sequence[Fit]) -> bool:
    return any(not f.reading.base and reaches_the_front(f) and _one_is_the_end(f) for f in tried)


def well_numbered(tried: Sequence[Fit], stated: int | None, written: int | None) -> list[Fit]:
    """Of a faulty method's fits from 0 and from 1, the one that is meant, if that can be told."""
    usual = stated if written is None else written
    # From 1, it would be two places out.
    late = [fit for fit in tried if _adds_one_place_late(fit)]
    tried = [fit for fit in tried if not any(_are_twins(each, fit) for each in late)]
    kept = [
        fit
        for fit in tried
        if (fit.reading.base == usual and fit.share >= 0.5)
        or not any(_turns_down_fewer(twin, fit) for twin in tried)
    ]
    kept = [fit for fit in kept if not any(_has_its_range(twin, fit) for twin in kept)]
    own = stated_base(kept)
    own = 1 if own is written is None and any(map(_takes_one_for_two, kept)) else own
    base = usual if own is None else own
    return [
        fit
        for fit in kept
        if fit.perfect
        or base in (None, fit.reading.base)
        or not any(_are_twins(twin, fit) for twin in kept)
    ]


def _adds_one_place_late(fit: Fit) -> bool:
    if fit.reading.base or fit.reading.effect is not effects.INSERT:
        return False
    at_one = (t for t in fit.trials if len(t.items) == 3 and t.action.values[0] == 1)
    return any(t.chain and t.chain.items[2:3] == [t.action.values[-1]] for t in at_one)


def _has_its_range(other: Fit, fit: Fit) -> bool:
    """An insert that takes an index from 0 to the size counts from 0, wherever it then walks."""
    reading = fit.reading
    if not (reading.base and reading.effect is effects.INSERT and takes_an_index(reading.method)):
        return False
    at_back = [t for t in fit.trials if t.action.values[0] == len(t.items)]
    is_cut_short = bool(at_back) and all(trial.excused for trial in at_back)
    return is_cut_short and _are_twins(other, fit) and reaches_the_front(other)


def reaches_the_front(fit: Fit) -> bool:
    if "index" not in fit.reading.roles or fit.reading.effect not in AT_AN_INDEX:
        return False
    # One that turns down its last place, as counted from 1, checks its range from 0.
    at_back = (t for t in fit.trials if t.action.values[0] == len(t.items) - 1)
    if fit.reading.base and any(trial.outcome.ending == "refused" for trial in at_back):
        return False
    several = (t for t in fit.trials if max(len(t.items), len(t.expected)) > 1)
    at_front = [trial for trial in several if trial.action.values[0] == 0]
    return bool(at_front) and all(t.holds_right_items and not t.excused for t in at_front)


def _takes_one_for_two(fit: Fit) -> bool:
    """So does a method that counts from 1 and has no case for the front."""
    if not (fit.reading.base and fit.reading.effect in _AT_THE_END):
        return False
    one, two = (
        [t for t in fit.trials if len(t.items) == 3 and t.action.values[0] == n] for n in (0, 1)
    )
    return any(
        a.chain and b.chain and a.chain.items == b.chain.items == b.expected
        for a, b in zip(one, two, strict=False)
    )


def _are_twins(one: Fit, other: Fit) -> bool:
    return replace(one.reading, base=1 - one.reading.base) == other.reading


def _turns_down_fewer(other: Fit, fit: Fit) -> bool:
    """Where a faulty method's indexes start is shown by those that it turns down."""
    return _are_twins(other, fit) and not fit.perfect and other.turned_down < fit.turned_down


def with_its_places(fit: Fit, tried: Sequence[Fit]) -> Reading:
    """It is spared any index that does not stand for its place."""
    reading = fit.with_habits()
    if reading.effect not in (effects.INSERT, effects.REMOVE_AT) or reading.base:
        return reading
    if _goes_only_behind(fit):
        return replace(reading, spared=0)
    twins = (twin for twin in tried if _are_twins(twin, fit))
    if any(_one_is_the_end(twin) and _is_right_inside(twin) for twin in twins):
        return replace(reading, base=1, zero_is_front=True)
    is_meant = _is_right_inside(fit) or _has_cases_for_zero_and_one(fit)
    return replace(reading, spared=1) if is_meant and _one_is_the_end(fit) else reading


def for_the_end(reading: Reading, subject: Subject) -> Iterator[Reading]:
    """In Python, the same method given the number that it takes to mean the end."""
    effect = _AT_THE_END.get(reading.effect)
    is_open = subject.target.language is PYTHON and not (reading.typed or reading.method.choice)
    if not (effect and is_open and "index" in reading.roles):
        return
    ends = [-1] * (("==", "-1") in index_tests([reading], subject))
    ends += [1] * (reading.spared == 1 or reading.zero_is_front)
    place, parameters = reading.roles.index("index"), reading.method.parameters
    roles = tuple(role for role in reading.roles if role != "index")
    for end in ends:
        others = (*parameters[:place], *parameters[place + 1 :])
        method = reading.method._replace(parameters=others, choice=(place, end))
        yield Reading(method, effect, roles, promised=True, into=reading.into)


def _goes_only_behind(fit: Fit) -> bool:
    """It may mean "after the nth, from 1", if 0 acts as 1 and the front has its own method."""
    reading, method = fit.reading, fit.reading.method
    # Unlike a position, an index starts at 0.
    names = spelling(method.name + "".join(each.name for each in method.parameters))
    if reading.effect is not effects.INSERT or re.search("ind|idx", names):
        return False
    at_zero = [t for t in fit.trials if t.items and t.action.values[0] == 0]
    if not at_zero or not all(
        t.chain and t.chain.items == [t.items[0], t.expected[0], *t.items[1:]] for t in at_zero
    ):
        return False
    behind = [t for t in fit.trials if t.action.values[0] and t.outcome.ending == "returned"]
    if not behind or not all(t.holds_right_items for t in behind):
        return False
    own = at_zero[0].subject.items.named(method.owner)
    return bool(own and any(promised(m.name, LIST) == [effects.ADD_FIRST] for m in own.methods))


def _one_is_the_end(fit: Fit) -> bool:
    """Some courses teach 0 for the front, 1 for the end, and any other number for its place."""
    at_one = [
        t for t in fit.trials if len(t.items) > 2 and t.action.values[0] == 1 - fit.reading.base
    ]
    return bool(at_one) and all(
        t.chain and t.chain.items in ([*t.items, t.action.values[-1]], t.items[:-1]) for t in at_one
    )


def _is_right_inside(fit: Fit) -> bool:
    inside = [t for t in fit.trials if len(t.items) > 3 and t.action.values[0] == 2]
    return bool(inside) and all(trial.holds_right_items for trial in inside)


def _has_cases_for_zero_and_one(fit: Fit) -> bool:
    tests = index_tests([fit.reading], fit.trials[0].subject) if fit.trials else set()
    return {("==", "0"), ("==", "1")} <= tests
