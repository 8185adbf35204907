"""What the lab shows: a chapter for each case, with the expected picture beside a wrong one."""

from dataclasses import replace
from typing import NamedTuple

from wardemo.check.calls.trial import Trial
from wardemo.diagram.geometry import Screen
from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.staging import Staging
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.explain.markup import code, printable
from wardemo.lab.machine import Result
from wardemo.lab.reader import HEADER
from wardemo.lab.target import LabTarget, add_call
from wardemo.lab.verdict import Verdict, described, fault, tried
from wardemo.languages import Place
from wardemo.specs.spec import Spec
from wardemo.trace import Call, Ref, Step, Trace

# A longer run is filmed this far. An endless one has shown its habit sooner.
MOST_FILMED, MOST_FILMED_IF_ENDLESS = 60, 24
_TITLES = {
    "usual": "A usual case",
    "tail": "At the tail",
    "one": "One node",
    "empty": "No nodes",
    "fails": "The smallest case that fails",
}
_KEYWORDS = {
    "break": "leaves the loop",
    "continue": "skips the rest of this turn",
    "pass": "does nothing",
    "return": "ends the call",
}


class _Take(NamedTuple):
    """A case as it was filmed, from step `first` to step `last`."""

    key: str
    trial: Trial
    result: Result
    yours: Ref
    expected: Ref
    first: int
    last: int


def film_verdict(target: LabTarget, verdict: Verdict, screen: Screen) -> Storyboard:
    heap, takes = target.new_heap(), []
    trace, spec = heap.trace, _drawn(target)
    for key, trial in _cases(target, verdict).items():
        yours, result = target.call(trial.run, heap)
        first, is_endless = _still(trace, result.steps[0].call), result.ending == "endless"
        add_call(trace, result, MOST_FILMED_IF_ENDLESS if is_endless else MOST_FILMED)
        expected = heap.structure(trial.expected)
        takes.append(_Take(key, trial, result, yours, expected, first, len(trace.steps) - 1))

    layout = Layout(trace, screen)
    chapters = [
        Chapter(take.key, _TITLES[take.key], take.first, _staging(layout, take, spec))
        for take in takes
    ]
    board = _board(target, trace, chapters)
    for take in takes:
        _narrate(board, take, spec.name)
    board.say(takes[-1].last, _marked(verdict.words))
    board.verdict = "wrong" if verdict.failure else "right"
    board.opening = takes[-1].first if verdict.failure else 0
    board.at_fault = Place(target.program.function, verdict.line) if verdict.line else None
    return board


def film_goal(target: LabTarget, screen: Screen) -> Storyboard:
    """With nothing to run, one picture of what the method should do."""
    heap, trial, spec = target.new_heap(), _usual(target), _drawn(target)
    before, result = target.call(trial.run, heap)
    _still(heap.trace, result.steps[0].call)
    after = heap.structure(trial.expected)
    both = Structure(before, "Before", spec), Structure(after, "After", spec)
    staging = Layout(heap.trace, screen).compared(*both)
    board = _board(target, heap.trace, [Chapter("goal", "The goal", 0, staging)])
    board.say(0, f"The goal: what {code(trial.call)} should do.")
    return board


def _cases(target: LabTarget, verdict: Verdict) -> dict[str, Trial]:
    """A usual one, and then either the one that fails or those that most often do."""
    usual = _usual(target)
    if failure := verdict.failure:
        return (
            {"fails": failure} if failure.run == usual.run else {"usual": usual, "fails": failure}
        )
    one = tried(target, 1)[0]
    if "node" in target.task.parameters:
        return {"usual": usual, "tail": tried(target, 2)[-1], "one": one}
    return {"usual": usual, "one": one, "empty": tried(target, 0)[0]}


def _usual(target: LabTarget) -> Trial:
    """Three nodes, of which the middle one is given if any is."""
    trials = tried(target, 3)
    return trials[len(trials) // 2]


def _drawn(target: LabTarget) -> Spec:
    """Without the textbook's operations, whose closing sentences and indexes may be false here."""
    return target.task.spec._replace(operations=())


def _staging(layout: Layout, take: _Take, spec: Spec) -> Staging:
    if not take.trial.kind:
        return layout.lone(Structure(take.yours, spec.name.title(), spec), faulty=True)
    yours, expected = (take.yours, "Yours"), (take.expected, "Expected")
    return layout.compared(Structure(*yours, spec), Structure(*expected, spec))


def _still(trace: Trace, call: Call) -> int:
    """A step before the call, and no part of it, with its code in the pane."""
    trace.steps.append(Step("done", replace(call), HEADER, (), {}))
    return len(trace.steps) - 1


def _board(target: LabTarget, trace: Trace, chapters: list[Chapter]) -> Storyboard:
    lanes = (lane for chapter in chapters for lane in chapter.staging.lanes)
    names = {lane.ref: f"the {target.task.spec.name}" for lane in lanes}
    board = Storyboard.draft(f"Lab: {target.method.name}", trace, chapters, names)
    board.line_numbers = True
    return board


def _narrate(board: Storyboard, take: _Take, kind: str) -> None:
    """What the trace alone cannot say."""
    trial = take.trial
    case = f"{code(trial.call)} on {described(kind, trial.items)}"
    board.say(take.first, f"{_TITLES[take.key]}: {case}. Press → to run it.")
    for index in range(take.first, take.last):
        step = board.trace.steps[index]
        line = step.meaning
        if line.kind == "other" and line.value:
            board.say(index, f"{code(line.value)} {_KEYWORDS[line.value]}.")
        elif step.kind == "line" and (line.kind, line.value) == ("test", "assert"):
            outcome = "true, so the assertion holds" if step.value else "false, so it fails"
            board.say(index, f"{code(line.condition)} is {outcome}.")
    ending = _marked(fault(trial)) or f"{board.notes[take.last].caption} That is right."
    if trial.outcome.ending != "endless" and len(take.result.steps) > MOST_FILMED:
        ending = f"The rest of this call is not filmed. {ending}"
    board.say(take.last, ending)


def _marked(sentence: str) -> str:
    """Its quoted parts are code."""
    first, *rest = sentence.split("“")
    pieces = (piece.partition("”") for piece in rest)
    return printable(first) + "".join(code(inner) + printable(after) for inner, _, after in pieces)
