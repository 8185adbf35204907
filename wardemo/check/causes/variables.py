"""The earlier lines that gave a faulty line's variables their values."""

import re
from collections.abc import Iterator

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, node_named
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.languages.terms import NULL
from wardemo.trace import Step


def with_its_variables(trial: Trial, replay: Replay, blame: Blame) -> Blame:
    """A line may be right, and go wrong for what it is handed."""
    step = next((each for each in reversed(replay.steps) if each.place == blame.place), None)
    if step is None or blame.remark or blame.how != "seems":
        return blame
    if forgets := _loop_that_forgets(trial, replay, step):
        return forgets
    sentences = []
    for name, source in _sources(replay, step):
        if replay.read(source.meaning.value) == NULL and _needs(trial, replay, step, name):
            verb = "returns" if trial.kind == "answer" else "follows"
            remark = f"This leaves {name} {source.meaning.value}, which line {step.line} {verb}."
            return Blame(source.place, remark)
        node = node_named(trial, replay, source.variables[name])
        walks = any(each.line > source.line for each in replay.before(step, "loop"))
        if node and step.writes and not (walks or trial.holds_right_items or name in blame.hint):
            sentences.append(f"Line {source.line} has set {name} to {node}.")
    return blame._replace(hint=" ".join([blame.hint, *sentences[:2]]).strip())


def _sources(replay: Replay, step: Step) -> Iterator[tuple[str, Step]]:
    """Each with the line that last set it, unless that made a node or moved along the chain."""
    earlier = replay.before(step)[::-1]
    for name in dict.fromkeys(replay.read(step.text).words("variable")):
        last = next((each for each in earlier if name in each.assigned), None)
        if last and last.meaning.target == name and last.line < step.line:
            moves = name in replay.read(last.meaning.value).names
            if not (moves or last.variables[name] in replay.new):
                yield name, last


def _loop_that_forgets(trial: Trial, replay: Replay, step: Step) -> Blame | None:
    """It was to keep a variable one node behind its walk, and that is still null."""
    loops, function = replay.before(step, "loop"), step.call.function
    if not (loops and trial.items[1:] and trial.outcome.ending == "null"):
        return None
    texts = " ".join(
        Place(function, line).text for line in (loops[-1].line, *loops[-1].meaning.body)
    )
    for name in sorted(replay.read(step.text).followed - set(step.call.arguments)):
        if loops[-1].variables.get(name, "") is None and not re.search(rf"\b{name}\b(?!\.)", texts):
            remark = f"No line in this loop sets {name}, which line {step.line} then follows."
            return Blame(loops[-1].place, remark, "lacks") if loops[1:] else None
    return None


def _needs(trial: Trial, replay: Replay, step: Step, name: str) -> bool:
    """This line follows or returns a variable that held a node until it was cleared."""
    line = replay.read(step.text)
    is_followed = trial.outcome.ending == "null" and line.followed == {name}
    is_returned = trial.kind == "answer" and [e.own for e in line.sides("return")] == [name]
    had_one = any(each.variables.get(name) for each in replay.before(step))
    return had_one and (is_followed or is_returned)
