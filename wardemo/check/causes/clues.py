"""What every rule for a cause gives, and the questions that several of them ask of a line."""

import re
from typing import Literal, NamedTuple

from wardemo.check.calls.items import decoded
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.replay import Replay
from wardemo.check.target import Method, Outcome
from wardemo.languages import PYTHON, Function, Line, Place
from wardemo.languages.terms import Term
from wardemo.specs.names import spelling
from wardemo.trace import Ref, Step, Value

_UNDEFINED = re.compile("NameError|AttributeError|TypeError.*(takes no arguments|missing \\d)")
_FALSE = Term("constant", "false")


class Blame(NamedTuple):
    """The line `seems` to be at fault, `is wrong` on its face, or only `lacks` a write beside it.

    `hint` is a further line. `walk` is the loop, or the call, that placed a variable of that line.
    `field` is what it lacks a write to, if the call's own flaw does not show that.
    `proof` tells of a change to it that works.
    """

    place: Place | None
    remark: str = ""
    how: Literal["seems", "is wrong", "lacks"] = "seems"
    hint: str = ""
    walk: Place | None = None
    field: str | None = None
    proof: str = ""


class Slip(NamedTuple):
    """A line at fault that no recording has a step for."""

    method: Method
    line: int
    remark: str


def last_line(subject: Subject, method: Method, pattern: str) -> int:
    lines = subject.items.lines_of(method)
    return max((n for n in lines if re.search(pattern, lines[n])), default=method.line)


def stops_at(trial: Trial, blamed: Place) -> str:
    """A sentence, if it crashes at another line of that file."""
    file, line = trial.outcome.file, trial.outcome.line
    is_elsewhere = file == blamed.function.file and line != blamed.line
    return f"(The crash is at line {line}.)" * (is_elsewhere and trial.kind in ("crash", "empty"))


def is_undefined(outcome: Outcome) -> bool:
    """It meets a name that is not defined, or a parameter that no caller gives."""
    return outcome.ending == "crashed" and bool(_UNDEFINED.match(outcome.error))


def item_in(trial: Trial, replay: Replay, node: Value) -> Value:
    """A node's. Anything else stands for itself."""
    if not (trial.chain and isinstance(node, Ref)):
        return node
    return decoded(replay.heap.get(node, trial.chain.binding.item), trial.known, replay.heap)


def choice_in(step: Step) -> str:
    """To a student, a "test" is something that the check runs."""
    return "loop" if step.meaning.kind == "loop" else "condition"


def null_in(test: Term) -> Term | None:
    """What is null if this test is true, as `at` is in `at == null` and in `not at`."""
    return test.beside_null("==") or next(iter(test.sides("not")), None)


def asks_if_empty(trial: Trial, test: Term) -> bool:
    def says_so(term: Term) -> bool:
        sides = [side.word.lower() for side in term.sides("==")]
        is_zero = sides[1:] == ["0"] and sides[0].endswith(("size", "length"))
        return is_zero or "empty" in spelling(term.word)

    head = trial.subject.target.language.written(trial.chain.binding.head if trial.chain else "")
    missing = null_in(test)
    return (missing is not None and missing.own == head) or any(map(says_so, test.walk()))


def walks_round(trial: Trial) -> bool:
    """Its method compares some node with the head, as a walk round a ring does."""
    subject = trial.subject
    tests = (term.sides("==", "!=") for term in subject.terms_of(trial.reading.method))
    head = subject.shape and subject.shape.binding.head
    return any(sides and sides[1].own == head for sides in tests)


def sets(trial: Trial, line: Line, field: str) -> bool:
    """In any object, by itself or through a setter."""
    setters = {method.name for method in trial.subject.items.methods if method.writes == {field}}
    language, (owner, _, name) = trial.subject.target.language, line.target.rpartition(".")
    is_assigned = name == language.written(field) and bool(owner or language is not PYTHON)
    return is_assigned or (line.kind == "call" and not setters.isdisjoint(line.uses))


def is_for_the_empty_case(trial: Trial, test: Term) -> bool:
    denied = [side for term in test.walk() for side in term.sides("not", "!=")]
    denied += [side for t in test.walk() if _FALSE in t.sides("==") for side in t.parts]
    return asks_if_empty(trial, test) and not any(asks_if_empty(trial, each) for each in denied)


def lines_for_the_empty_case(trial: Trial, replay: Replay, function: Function) -> set[int]:
    lines = function.meanings.values()
    tests = (each for each in lines if is_for_the_empty_case(trial, replay.read(each.condition)))
    return {line for test in tests for line in test.body}
