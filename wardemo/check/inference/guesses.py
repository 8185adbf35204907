"""How to call a method of no known meaning, and which are better left alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wardemo.check.calls.link_names import NEXT
from wardemo.check.calls.links import Shape
from wardemo.check.calls.readings import UNKNOWN, Reading, guessed
from wardemo.check.calls.subject import Subject
from wardemo.check.inference.counter import only_counts
from wardemo.check.inference.fitting import Fills, fits
from wardemo.check.inference.heads import stored_by_its_caller
from wardemo.check.inference.helpers import helpers_among
from wardemo.check.target import Method
from wardemo.specs import effects
from wardemo.specs.effects import Effect
from wardemo.specs.exercises import exercise_named
from wardemo.specs.linked_list import LIST
from wardemo.specs.names import may_take, only_moves, promised, removes, words
from wardemo.trace import Ref

# These break the links on purpose, take no part in holding items, or open files.
_NOT_CALLED = re.compile(
    "set.*|lazy.*|main|run|init.*|in?cre.*|decre.*|link_?to.*"
    "|.*(loop|cycle|circle|(to|make|is)_?circular|menu|file).*|circular",
    re.I,
)


def guess_for(
    subject: Subject, fills: Fills, method: Method, meant: Sequence[Effect], helpers: set[str]
) -> list[Reading]:
    """A way to call a method of no known meaning, for the sake of the links."""
    if field := subject.field_set_by(method):
        return [Reading(method, effects.READ, ("same",), field=field)]
    reads = effects.READ in meant or method.kind == "property"
    reads = reads and not (subject.shape and subject.shape.binding.item in method.writes)
    is_a_job = exercise_named(method.name) or "rotate" in words(method.name)
    is_a_helper = method.name in helpers and (method.parameters or not is_a_job)
    links = subject.shape.binding.links if subject.shape else ()
    only_links = len(method.uses) == 1 and method.uses[0] in links and not method.reads
    is_odd = _NOT_CALLED.fullmatch(method.name) or words(method.name) == ["init"]
    left_alone = is_a_helper or only_links or is_odd
    asks = not method.parameters and words(method.name)[:1] in (["is"], ["has"])
    if not reads and ((left_alone and not asks) or not subject.shape):
        return []
    effect = effects.READ if reads else UNKNOWN
    guess = guessed(method, effect, subject.items, subject.item_types)
    if guess is None or not subject.can_give(guess):
        return []
    # One that calls itself for each node is meant to start from the head.
    recurs = method.name in method.uses and not subject.items.has_a_twin_in_the_node(method)
    if recurs and {"node", "new node"} & set(guess.roles):
        guess = replace(guess, roles=("head",))
        if len(method.parameters) > 1 or not subject.can_give(guess):
            return []
    is_open = "node" in guess.roles and "new node" not in guess.roles
    if is_open and subject.shape and subject.items.fit_in_a_node:
        guess = _with_a_new_node(subject, fills, guess) or guess
    guess = replace(guess, promised=reads)
    if {"node", "head", "structure"} & set(guess.roles):
        tried = fits(subject, fills, [guess])[0].trials if subject.shape else ()
        if not tried or any(isinstance(trial.outcome.value, Ref) for trial in tried):
            has_the_head = tried and "head" in guess.roles and method.name not in helpers
            return _returning_a_node(subject, guess) if has_the_head else []
    joins = {"structure", "collection"} & set(guess.roles)
    return [guess, replace(guess, further=())] if joins else [guess]


def _returning_a_node(subject: Subject, guess: Reading) -> list[Reading]:
    """If it relinks, it leaves it to its caller to mend the head, and only a name says how."""
    head, method = subject.shape and subject.shape.binding.head, guess.method
    if head in method.writes and all(each.name != head for each in method.parameters):
        return [guess]  # it mends the head itself, and may return any node
    exercise = exercise_named(guess.name)
    keeps_all = only_moves(guess.name) or not may_take(guess.name)
    if exercise and not exercise.meanings[0].changes:
        return [] if keeps_all else [guess]
    # A chain that the check has linked has no tail or size that could be left behind.
    is_bare = subject.adder and subject.adder.links and removes(guess.name)
    is_stored = exercise or keeps_all or is_bare or "item" in guess.roles
    return list(stored_by_its_caller(subject, [guess])) if is_stored else []


def _with_a_new_node(subject: Subject, fills: Fills, guess: Reading) -> Reading | None:
    """If it links in the node that it is given, it is not given one of its own."""
    roles = tuple("new node" if role == "node" else role for role in guess.roles)
    [fit] = fits(subject, fills, [replace(guess, roles=roles)])
    grows = any(t.chain and len(t.chain.nodes) > len(t.items) for t in fit.trials)
    return fit.reading if grows else None


def calls_on_a_new_one(subject: Subject, methods: Sequence[Method]) -> Iterator[Reading]:
    """With no way to fill it, no meaning can be told. A call must still not crash."""
    helpers = helpers_among(methods)
    for method in methods:
        is_named = bool(promised(method.name, LIST))
        if is_named or not (method.name in helpers or _NOT_CALLED.fullmatch(method.name)):
            guess = guessed(method, UNKNOWN, subject.items, ())
            if guess and set(guess.roles) <= {"item", "member", "self"}:
                yield guess


def only_makes_one(method: Method) -> bool:
    """A factory, or a constructor that was given a return type by mistake."""
    own = method.owner.split(".")[-1]
    is_a_factory = method.kind == "static" and method.returns == own
    only_resets = method.writes and set(method.uses) <= method.writes
    only_resets = only_resets and not any(map(NEXT.search, method.uses))
    return not method.parameters and bool(is_a_factory or (method.name == own and only_resets))


def is_for_a_ring(method: Method, shape: Shape | None) -> bool:
    """By its name, in a class that is none. It may still ask whether it is one, or make it one."""
    name = words(method.name)
    is_plain = shape is not None and not (shape.binding.circular or shape.may_close)
    return (
        is_plain and "circular" in name and name[0] not in ("is", "has", "make", "to", "circular")
    )


def is_no_operation(method: Method) -> bool:
    """A test, a finalizer, a show that is not to end, or a step that only moves the counter."""
    is_a_test = {"test", "demo", "infinity", "forever", "finalize"} & set(words(method.name))
    return bool(is_a_test) or (not method.parameters and only_counts(method))
