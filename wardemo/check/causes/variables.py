"""The earlier lines that gave a faulty line's variables their values."""

import re
from collections.abc import Iterator, Sequence

from wardemo.check.calls.items import is_item
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, sets
from wardemo.check.causes.goals import wrong_writes
from wardemo.check.causes.naming import Naming
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.languages.terms import NULL
from wardemo.trace import Step

_MOST_NAMED = 2


def with_its_variables(trial: Trial, replay: Replay, blame: Blame) -> Blame:
    """A line may be right, and go wrong for what it is handed."""
    step = next((each for each in reversed(replay.steps) if each.place == blame.place), None)
    if step and blame.how != "is wrong" and (earlier := _field_that_misleads(trial, replay, step)):
        return earlier
    if step is None or blame.remark or blame.how != "seems":
        return blame
    if forgets := _loop_that_forgets(trial, replay, step):
        return forgets
    for name, source in _sources(replay, step):
        if replay.read(source.meaning.value) == NULL and _needs(trial, replay, step, name):
            verb = "returns" if trial.kind == "answer" else "follows"
            remark = f"This leaves {name} {source.meaning.value}, which line {step.line} {verb}."
            return Blame(source.place, remark)
    return blame


def its_variables(trial: Trial, replay: Replay, blame: Blame) -> Iterator[str]:
    """The nodes that the blamed line goes by, and the lines that chose them and it."""
    passes = [each for each in replay.steps if each.place == blame.place]
    if len(passes) != 1:
        return
    [step], has_slipped = passes, trial.outcome.ending == "crashed"
    for guard in replay.guards(step)[-1:] if not has_slipped else ():
        yield f"The condition at line {guard.line} leads here."
    say = _items_followed if has_slipped else _nodes_read
    if said := [*say(trial, replay, step)][:_MOST_NAMED]:
        yield f"Here {'; '.join(said)}."


def _nodes_read(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    naming, read = Naming(trial, replay), replay.read(step.text).words("variable")
    for name, source in _last_set(replay, step, [e for e in read if e != step.meaning.target]):
        value = source.variables[name]
        if value not in replay.new and (node := naming.node(value)):
            walks = [each for each in replay.inside(source) if each.meaning.kind == "loop"]
            by = f" and the walk at line {walks[-1].line}" if walks else ""
            yield f"{name} is at {node}, from line {source.line}{by}"


def _items_followed(trial: Trial, replay: Replay, step: Step) -> Iterator[str]:
    for name, source in _last_set(replay, step, sorted(replay.read(step.text).followed)):
        if is_item(value := source.variables[name], trial.known):
            yield f"{name} is the item {value}, from line {source.line}"


def _last_set(replay: Replay, step: Step, names: Sequence[str]) -> Iterator[tuple[str, Step]]:
    """Each variable, with the line of this call that last gave it a new value."""
    earlier = replay.before(step)[::-1]
    for name in dict.fromkeys(names):
        if last := next((each for each in earlier if name in each.assigned), None):
            yield name, last


def _field_that_misleads(trial: Trial, replay: Replay, blamed: Step) -> Blame | None:
    """A wrong write is read by this line, or by the condition that skips the missing write."""
    flaw = trial.flaw
    if not (flaw and flaw.field):
        return None
    for step, write in wrong_writes(trial, replay):
        name = replay.trace.language.written(write.field)
        names = {name, *trial.subject.items.getters(write.field)}
        for later in replay.steps[replay.index(step) + 1 :]:
            body = map(later.call.function.meaning, later.meaning.body)
            skips = replay.is_passed_over(later) and any(sets(trial, e, flaw.field) for e in body)
            read = replay.read(later.meaning.condition or later.meaning.value)
            is_read = not names.isdisjoint(read.words("field", "call", "variable"))
            if is_read and (skips or (later.writes and replay.chooser(later) is blamed)):
                hint = f"This sets {name} wrongly, and line {later.line} then goes by that."
                return Blame(step.place, hint=hint) if step.place != blamed.place else None
    return None


def _sources(replay: Replay, step: Step) -> Iterator[tuple[str, Step]]:
    """Each with the line that last set it, unless that made a node or moved along the chain."""
    for name, last in _last_set(replay, step, replay.read(step.text).words("variable")):
        if last.meaning.target == name and last.line < step.line:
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
