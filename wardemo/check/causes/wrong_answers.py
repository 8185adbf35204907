"""Finds the line behind a wrong answer."""

import re

from wardemo.check.calls.answers import prints_only_addresses
from wardemo.check.calls.items import ABSENT, decoded
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, at_line
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.specs.effects import ITEMS_BACKWARDS
from wardemo.trace import Step

# It hands on a variable or a constant, or the item of a variable's node.
_BARE_RETURN = re.compile(
    r"\breturn\s*\(?-?\w+(\.(get_?)?(data|val|value|item|element|info|key)(\(\))?)?\)?\s*(;|#|$)",
    re.IGNORECASE,
)
# It prints nothing, or the same words every time.
_BARE_PRINT = re.compile(r"""\bprint(ln)?\s*\(\s*("[^"]*"|'[^']*')?\s*\)\s*(;|#|$)""")


def wrong_answer(trial: Trial, replay: Replay) -> Blame:
    """A `return` that only hands on what a loop came to is not at fault."""
    step = _iterating(trial, replay) or replay.chooser(replay.answering())
    if trial.items != trial.expected:  # it has made the right change, so its walk was right
        return at_line(trial, replay, _read_by(replay, step) or step)
    prints = [s for s in replay.steps if "print" in s.text and not _BARE_PRINT.search(s.text)]
    if prints and prints_only_addresses(trial):
        return Blame(prints[-1].place)
    inner = [s for s in replay.inside(step) if s.meaning.kind == "loop" and replay.chooser(s) is s]
    is_passed_on = inner and {*inner[-1].call.arguments.values()} <= {*step.call.arguments.values()}
    if is_passed_on and step.meaning.kind == "return":
        return Blame(inner[-1].place, hint=f"Line {step.line} returns what this loop came to.")
    loop = replay.loop_before(step)
    if loop and _BARE_PRINT.search(step.text):
        return Blame(loop, hint=f"After this loop, the call ends at line {step.line}.")
    if loop and (source := _set_before(replay, step, loop)):
        return Blame(source.place, hint=f"Line {step.line} returns this.")
    if loop and _BARE_RETURN.search(step.text):
        return Blame(loop, hint=f"Line {step.line} returns once this loop has ended.")
    return at_line(trial, replay, step)


def _read_by(replay: Replay, step: Step) -> Step | None:
    """The line that read the item that this one returns."""
    name = step.text.strip().removeprefix("return").strip(" ;")
    last = next((s for s in reversed(replay.before(step)) if s.meaning.target == name), None)
    return last if name.isidentifier() and last and "." in last.meaning.value else None


def _set_before(replay: Replay, step: Step, loop: Place) -> Step | None:
    """The same, if the loop has no say in it."""
    last, meaning = _read_by(replay, step), loop.function.meaning
    later = (meaning(line).target for line in loop.function.lines if line >= loop.line)
    return last if last and last.meaning.target not in later else None


def _iterating(trial: Trial, replay: Replay) -> Step | None:
    """Where the iterator that it returned gives its first wrong item or, failing that, ends."""
    ends = [s for s in replay.steps if s.kind == "return" and not s.call.caller][1:]
    given = [s for s in ends if type(s.value) is not bool]
    right = [*trial.items[:: -1 if trial.reading.effect is ITEMS_BACKWARDS else 1], ABSENT]
    wrong = (s for s, item in zip(given, right, strict=False) if decoded(s.value, right) != item)
    return next(wrong, ends[-1]) if ends else None
