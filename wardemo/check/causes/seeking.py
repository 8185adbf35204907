"""Why a call missed an item that it holds, or took its twin, though its walk is right."""

import re
from collections.abc import Iterator, Sequence

from wardemo.check.calls.answers import is_positive, manner, places
from wardemo.check.calls.items import decoded
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.languages.terms import NULL, Term
from wardemo.specs.effects import FIND, INSERT, REMOVALS, REMOVE
from wardemo.specs.exercises import is_an_exercise
from wardemo.trace import Ref, Step, Value


def missed_item(trial: Trial, replay: Replay) -> Blame | None:
    """It never looks at what it is to seek, or its comparison is wrong."""
    has_ended = trial.outcome.ending in ("returned", "refused")
    seeks = has_ended and trial.reading.effect in (FIND, REMOVE)
    if not (seeks and trial.chain and trial.chain.items == trial.items):
        return None
    loops = [step for step in replay.steps if step.meaning.kind == "loop"]
    if (
        loops
        and trial.is_futile
        and is_positive(trial.outcome.value)
        and trial.reading.effect is FIND
    ):
        end = replay.answering()
        if end.line not in loops[-1].meaning.body and replay.read(end.text).names:
            return Blame(
                end.place, "This gives an answer, whether or not it was found.", "is wrong"
            )
    if fixed := _fixed_answer(trial, replay):
        return fixed
    functions = [step.call.function for step in replay.steps if step.kind == "call"]
    walks = any(
        e.kind == "loop" or f.name in e.uses for f in functions for e in f.meanings.values()
    )
    sought, compared = trial.action.values[0], list(_comparisons(trial, replay))
    if compared and not walks and sought in trial.items[1:]:
        return Blame(
            compared[0][0].place, "A loop is missing: no later node comes to this condition."
        )
    if leaving := _gives_up_early(trial, replay):
        return Blame(leaving.place, f"This gives up before the walk has come to {sought}.")
    if sought in trial.items and (stop := _stops_short(trial, replay, compared)):
        return Blame(stop.place, f"This condition ends the walk before {sought} has been compared.")
    unused = [p for role, p in trial.reading.parameters if role == "item" and p.use == "nothing"]
    if unused and loops and trial.items:
        return Blame(loops[0].place, f"This loop never compares an item with {unused[0].name}.")
    for step, item in compared:
        if item != sought and item in trial.items and not replay.is_passed_over(step):
            return Blame(step.place, f"This condition is true at the node that holds {item}.")
    tests = [step for step, item in compared if item == sought]
    if tests and all(map(replay.is_passed_over, tests)):
        return Blame(
            tests[0].place, f"This condition is false even at the node that holds {sought}."
        )
    if tests and trial.reading.effect is FIND and trial.outcome.value is False:
        test, meaning = tests[0].meaning, tests[0].call.function.meaning
        if all(meaning(line).kind == "call" for line in test.body):
            return Blame(tests[0].place, "This condition finds it, but its branch returns nothing.")
    is_its_own = any(test.call is replay.answering().call for test in tests)
    if is_its_own and manner(trial) == trial.reading.absent and type(trial.outcome.value) is int:
        return Blame(replay.answering().place)  # it did find it
    return None


def _gives_up_early(trial: Trial, replay: Replay) -> Step | None:
    """A line that leaves the loop at the first node that does not hold what it seeks."""
    end = replay.last("return", "break")
    loops = [each for each in replay.before(end, "loop") if end.line in each.meaning.body]
    tests = [each for each in replay.before(end, "test") if loops and each.line > loops[-1].line]
    is_unguarded = len(tests) == 1 and end.line > max(tests[0].meaning.body, default=end.line)
    leaves = end.meaning.kind in ("return", "break") and trial.action.values[0] in trial.items[1:]
    given = set(end.call.arguments)
    compares = (
        is_unguarded and replay.test(tests[0]).sides("==") and replay.test(tests[0]).names & given
    )
    # A `break` that no test guards always leaves.
    always = loops and end.meaning.kind == "break" and not replay.guards(end)
    return end if leaves and (compares or always) else None


def _stops_short(
    trial: Trial, replay: Replay, compared: Sequence[tuple[Step, Value]]
) -> Step | None:
    """The test before a `break`, at the very node that it seeks, which takes no notice of that."""
    end, sought = replay.last("break"), trial.action.values[0]
    item = trial.chain.binding.item if trial.chain else ""
    for test in replay.guards(end)[-1:] if end.meaning.kind == "break" else ():
        held = [test.variables.get(name) for name in replay.test(test).names]
        items = [decoded(replay.heap.get(n, item), trial.known) for n in held if isinstance(n, Ref)]
        is_blind = sought not in (decoded(each, [sought]) for each in held)
        if is_blind and sought in items and all(each != sought for _, each in compared):
            return test
    return None


def _fixed_answer(trial: Trial, replay: Replay) -> Blame | None:
    """A search has found its item, and one of its lines returns that answer as a constant."""
    value, end = trial.outcome.value, replay.answering()
    if trial.reading.effect is not FIND or trial.is_futile or type(value) is not int or value < 0:
        return None
    lines = (Place(end.call.function, line) for line in end.call.function.meanings)
    answer = Term("operator", "return", (Term("constant", str(value)),))
    fixed = [place for place in lines if answer in replay.read(place.text).walk()]
    if value == places(trial)[trial.reading.numbering] and manner(trial) == trial.reading.absent:
        remark = "This line gives it for one that is not there."
        others = [place for place in fixed if place != end.place]
        return Blame(others[-1], remark, "is wrong") if others else None
    is_for_all = end.place in fixed and manner(trial) != trial.reading.absent and value == 1
    is_for_all = is_for_all and bool(replay.before(end, "loop"))
    return Blame(end.place, "This gives 1 wherever the item is.") if is_for_all else None


def passes_on_a_stranger(trial: Trial, replay: Replay) -> Blame | None:
    """A removal by place hands an index or a node to the one that goes by item."""
    by_item = {r.name for r in trial.subject.readings if r.effect is REMOVE and r.promised}
    own = replay.steps[0].call
    if trial.reading.effect not in REMOVALS or trial.is_futile or trial.holds_right_items:
        return None
    for step in (each for each in replay.steps if each.kind == "call" and each.call.caller is own):
        name, given = step.call.function.name, step.call.arguments.values()
        is_own = (
            name in by_item - {own.function.name} and replay.subject in given and len(given) > 1
        )
        if is_own and not any(decoded(each, trial.known) in trial.items for each in given):
            site = replay.next_in(own, step)
            return Blame(site.place, f"{name} seeks an item, and this gives it none.", "is wrong")
    return None


def twins(trial: Trial, replay: Replay) -> Blame | None:
    return twins_among(trial, replay, [step.place for step in replay.steps])


def twins_among(trial: Trial, replay: Replay, lines: Sequence[Place]) -> Blame | None:
    """It goes by place, and finds that place by its item."""
    by_place = "item" not in trial.reading.roles or trial.reading.effect is INSERT
    by_place = by_place and not is_an_exercise(trial.reading.effect)
    if not (trial.chain and trial.has_repeats and by_place):
        return None
    item = trial.chain.binding.item
    names = {replay.trace.language.written(item), *trial.subject.items.getters(item)}
    node = trial.subject.items.node
    has_eq = node is not None and any(method.name == "__eq__" for method in node.methods)
    for place in reversed(lines):
        test = place.function.meaning(place.line).condition
        pairs = (term.sides("==", "!=") for term in replay.read(test).walk())
        sides = [side for pair in pairs if NULL not in pair for side in pair]
        if any(side.word in names for side in sides):
            remark = "This compares items, so it cannot tell two nodes with equal items apart."
            return Blame(place, remark, "is wrong")
        if has_eq and sides and re.search("[=!]=", test):
            remark = "On these nodes, == compares their contents. Use `is` to tell two apart."
            return Blame(place, remark, "is wrong")
    return None


def _comparisons(trial: Trial, replay: Replay) -> Iterator[tuple[Step, Value]]:
    """Each test of one node against the item that is sought, with that node's item."""
    assert trial.chain
    binding, sought = trial.chain.binding, trial.action.values[0]
    for step in (each for each in replay.steps if each.meaning.kind == "test"):
        test = replay.test(step)
        is_told = step.meaning.body or step.value is not None  # an empty branch leaves no sign
        signs = {t.word for t in test.walk() if t.kind == "operator" and NULL not in t.parts}
        asked = " ".join(test.words("variable", "field", "call")).lower()
        compares = "==" in signs or "equals" in asked
        is_plain = is_told and compares and signs.isdisjoint(("!=", "not", "or"))
        of_a_neighbour = any(link.strip("_").lower() in asked for link in binding.links)
        named = [step.variables.get(name) for name in test.words("variable")]
        nodes = {each for each in named if isinstance(each, Ref) and each != replay.subject}
        has_it = sought in (decoded(each, [sought]) for each in named)
        if is_plain and has_it and len(nodes) == 1 and not of_a_neighbour:
            yield step, decoded(replay.heap.get(nodes.pop(), binding.item), trial.known)
