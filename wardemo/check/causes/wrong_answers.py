"""Finds the line behind a wrong answer."""

from wardemo.check.calls.answers import is_positive, prints_only_addresses, told
from wardemo.check.calls.items import ABSENT, decoded
from wardemo.check.calls.subject import apply
from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import listed
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.places import at_line
from wardemo.check.causes.replay import Replay
from wardemo.languages import PYTHON, Place
from wardemo.languages.terms import NULL, Term
from wardemo.specs.effects import FIND, IS_EMPTY, ITEMS_BACKWARDS, SHOW
from wardemo.specs.exercises import is_an_exercise
from wardemo.trace import Ref, Step

_MUST_RETURN = ("__str__", "__repr__", "__len__")


def wrong_answer(trial: Trial, replay: Replay) -> Blame:
    """A `return` that only hands on what a loop came to is not at fault."""
    if (end := _iterating(trial, replay)) and end.value is False:
        choice = (end, *replay.guards(end))[-1]
        return Blame(choice.place, f"{end.call.function.name} says no while an item is left.")
    if end and end.meaning.kind == "raise":
        stop = (end, *replay.guards(end))[-1]
        return Blame(stop.place, "This ends the iteration while an item is left.")
    step = end or replay.chooser(replay.answering())
    if silent := _silent_callee(replay, step):
        return Blame(step.place, f"This passes on what {silent} returns, which is nothing.")
    if place := _place_for_none(trial, replay, step):
        name = step.call.function.name
        remark = f"This returns {place.value}, which its caller {name} takes for a place."
        return Blame(place.place, remark)
    if guard := _helper_that_gives_up(trial, replay):
        name, null = guard.call.function.name, replay.trace.language.null
        return Blame(guard.place, f"After this condition, {name} returns {null}.")
    if trial.items != trial.expected:  # it has made the right change, so its walk was right
        if unset := _result_left_unset(replay, step):
            return unset
        return at_line(trial, replay, _read_by(replay, step) or step)
    if unanswered := _gives_no_answer(trial, replay, step):
        return unanswered
    if site := _orders_the_copy(trial, replay):
        return Blame(site.place, "This sets the copy's order.")
    prints = [each for each in replay.steps if _prints_a_finding(replay, each)]
    if prints and prints_only_addresses(trial):
        return Blame(prints[-1].place)
    if trial.reading.effect is SHOW and told(trial) == trial.items + trial.items[-1:]:
        item = trial.chain.binding.item if trial.chain else ""
        shows = prints or [s for s in replay.steps if item in replay.read(s.text).words("field")]
        if len(shows) > 1 and shows[-2].line != shows[-1].line:
            return Blame(shows[-1].place, f"Line {shows[-2].line} has shown that item already.")
    inner = [s for s in replay.inside(step) if s.meaning.kind == "loop" and replay.chooser(s) is s]
    is_passed_on = inner and {*inner[-1].call.arguments.values()} <= {*step.call.arguments.values()}
    if is_passed_on and step.meaning.kind == "return":
        return Blame(inner[-1].place, hint=f"Line {step.line} passes on what this loop comes to.")
    loop, line = replay.loop_before(step), replay.read(step.text)
    if loop and line.printed is not None and not _prints_a_finding(replay, step):
        return Blame(loop, hint=f"After this loop, the call ends at line {step.line}.")
    if loop and trial.kind == "lost" and (guards := replay.guards(step)):
        return Blame(guards[-1].place, hint=f"This condition wrongly leads to line {step.line}.")
    if loop and (source := _set_before(replay, step, loop)):
        return Blame(source.place, hint=f"Line {step.line} returns this.")
    if loop and not trial.items and (start := _first_value(replay, step)):
        return Blame(start.place, hint=f"With no items, line {step.line} returns this value.")
    if loop and any(_is_handed_on(trial, each) for each in _returned(line)):
        return Blame(loop, hint=_way_to_the_answer(trial, replay, step, loop))
    tests = replay.before(step, "test")
    if tests and trial.reading.effect is IS_EMPTY and line.names and not line.followed:
        return Blame(tests[-1].place, hint=f"This condition decides what line {step.line} returns.")
    gives_up = line == Term("operator", "return") or (_returned(line) == [NULL] and not loop)
    if gives_up and (guards := replay.guards(step)):
        return Blame(guards[-1].place, hint=f"This condition wrongly leads to line {step.line}.")
    return at_line(trial, replay, step)


def _orders_the_copy(trial: Trial, replay: Replay) -> Step | None:
    """The line of a loop that links each item into a copy, if that has them all."""
    if not trial.copy or sorted(trial.copy.items, key=str) != sorted(trial.items, key=str):
        return None
    links = [s for s, w in replay.writes if w.new in replay.new and replay.before(s, "loop")]
    return replay.next_in(replay.steps[0].call, links[-1]) if links else None


def _gives_no_answer(trial: Trial, replay: Replay, step: Step) -> Blame | None:
    """It ends at this line, and has no `return` for this case, or none at all."""
    if trial.outcome.value is not None or trial.kind != "answer":
        return None
    is_yes_or_no = type(apply(trial.action, trial.items[:])) is bool
    if is_yes_or_no and not _returned(replay.read(step.text)):
        return Blame(replay.steps[-1].place, "After this line it ends, with no return.", "lacks")
    own, is_needed = replay.steps[0].call.function, trial.reading.name in _MUST_RETURN
    lines = [replay.read(each.strip()) for each in own.lines.values()]
    if any(map(_returned, lines)):
        return Blame(step.place) if is_needed else None
    if is_needed or (replay.trace.language == PYTHON and not any(e.printed for e in lines)):
        return Blame(Place(own, own.first_line), "It ends with no return.")
    return None


def _way_to_the_answer(trial: Trial, replay: Replay, step: Step, loop: Place) -> str:
    """Any of these lines may be at fault, and not the loop before this `return`."""
    earlier, body = replay.before(step), loop.function.meaning(loop.line).body
    is_skipped = body and trial.items and not any(each.line in body for each in earlier)
    start = "This loop makes no turn, and" if is_skipped else "After this loop,"
    for name in sorted(replay.read(step.text).names):
        setting = (s for s in earlier if name in (*s.assigned, s.meaning.target.partition("[")[0]))
        if lines := sorted({each.line for each in setting}):
            where = f"line{'s' * (len(lines) > 1)} {listed(list(map(str, lines)))}"
            return f"{start} line {step.line} answers with {name}, as set at {where}."
    if guards := [each for each in replay.guards(step) if each.line > loop.line]:
        return f"{start} the condition at line {guards[-1].line} leads to line {step.line}."
    return f"{start} line {step.line} gives the answer."


def _silent_callee(replay: Replay, step: Step) -> str | None:
    """The method whose result this line returns, if that ended with none."""
    called = [each.word for each in _returned(replay.read(step.text)) if each.kind == "call"]
    ends = replay.returns_to(step)
    is_silent = all(s.value is None and not _returned(replay.read(s.text)) for s in ends[-1:])
    return next(iter(called), None) if is_silent and (ends or called == ["print"]) else None


def _helper_that_gives_up(trial: Trial, replay: Replay) -> Step | None:
    """An exercise has no answer, since the helper that it asked returned null before its walk."""
    ends = [s for s in replay.steps if s.kind == "return" and s.call.caller]
    if not (is_an_exercise(trial.reading.effect) and ends and trial.items) or told(trial):
        return None
    is_null = _returned(replay.read(ends[-1].text)) == [NULL]
    guards = replay.guards(ends[-1]) if is_null and not replay.before(ends[-1], "loop") else []
    return guards[-1] if guards else None


def _place_for_none(trial: Trial, replay: Replay, step: Step) -> Step | None:
    """A search may count the nodes that it passed, but not if another goes by that answer."""
    ends = replay.returns_to(step)
    searches = {reading.name for reading in trial.subject.readings if reading.effect is FIND}
    is_asked = trial.reading.effect is FIND and trial.is_futile and len(ends) == 1
    is_a_place = is_asked and ends[0].call.function.name in searches and is_positive(ends[0].value)
    return ends[0] if is_a_place else None


def _result_left_unset(replay: Replay, step: Step) -> Blame | None:
    """It returns a variable that other branches set, and this one left at its first value."""
    own = [s for s, w in replay.writes if s.call is step.call and w.target not in replay.new]
    for name in (
        each.word for each in _returned(replay.read(step.text)) if each.kind == "variable"
    ):
        lines = [each for each in step.call.function.meanings.values() if each.target == name]
        ran = [each.meaning for each in replay.before(step) if each.meaning.target == name]
        is_a_default = len(ran) == 1 and replay.read(ran[0].value).kind == "constant"
        if own and is_a_default and len(lines) > 1:
            remark = f"This branch never sets {name}, which line {step.line} returns."
            return Blame(own[0].place, remark, "lacks")
    return None


def _prints_a_finding(replay: Replay, step: Step) -> bool:
    """More than fixed words, and the items that it was given."""
    given = {name for name, value in step.call.arguments.items() if not isinstance(value, Ref)}
    return any(each.names - given for each in replay.read(step.text).printed or ())


def _returned(line: Term) -> list[Term]:
    return [result for term in line.walk() for result in term.sides("return")]


def _is_handed_on(trial: Trial, result: Term) -> bool:
    """A variable or a constant, or the item of a variable's node."""
    item = trial.chain.binding.item if trial.chain else ""
    if result.word in {item, *trial.subject.items.getters(item)} and len(result.parts) == 1:
        return result.parts[0].kind == "variable"
    negated = result.sides("-") if len(result.parts) == 1 else ()
    return (*negated, result)[0].kind in ("variable", "constant")


def _read_by(replay: Replay, step: Step) -> Step | None:
    """The line that read the item that this one returns."""
    names = [each.word for each in _returned(replay.read(step.text)) if each.kind == "variable"]
    last = next((s for s in reversed(replay.before(step)) if s.meaning.target in names), None)
    is_of_an_end = last is not None and bool(replay.read(last.meaning.value).own)
    if last and is_of_an_end:  # which is right, unless it is the other end
        return last if step.value == last.variables.get(names[0]) and step.value else None
    return last if last and "." in last.meaning.value else None


def _first_value(replay: Replay, step: Step) -> Step | None:
    """The one line that has set the variable which this returns, if it gave it a constant."""
    names = {each.own for each in _returned(replay.read(step.text))} - {""}
    lines = [each for each in replay.before(step) if each.meaning.target in names]
    is_one = len(lines) == 1 and replay.read(lines[0].meaning.value).kind == "constant"
    return lines[0] if is_one and "++" not in step.text else None


def _set_before(replay: Replay, step: Step, loop: Place) -> Step | None:
    """The same, if the loop has no say in it."""
    last, meaning = _read_by(replay, step), loop.function.meaning
    targets = (meaning(line).target for line in loop.function.lines if line >= loop.line)
    later = (each.partition("[")[0] for each in targets)
    return last if last and last.meaning.target not in later else None


def _iterating(trial: Trial, replay: Replay) -> Step | None:
    """Where the iterator that it returned gives its first wrong item or, failing that, ends."""
    ends = [s for s in replay.steps if s.kind == "return" and not s.call.caller][1:]
    given = [s for s in ends if type(s.value) is not bool]
    right = [*trial.items[:: -1 if trial.reading.effect is ITEMS_BACKWARDS else 1], ABSENT]
    wrong = (s for s, item in zip(given, right, strict=False) if decoded(s.value, right) != item)
    last = replay.steps[-1]
    return next(wrong, last if last.call.function.name == "__next__" else (None, *ends)[-1])
