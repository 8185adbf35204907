"""The offline page for a check: the failing run, or a demonstration, in the author's own source."""

import inspect
import sys
from contextlib import suppress
from typing import Any

from wardemo.check import search
from wardemo.check.links import reachable
from wardemo.check.operations import ADDS, MEANINGS, Action
from wardemo.check.report import Report
from wardemo.check.subject import Subject, Trial, perform
from wardemo.diagram.layout.lanes import TRAY, lone_lane
from wardemo.diagram.staging import Staging
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.explain.markup import code, printable
from wardemo.languages import Place
from wardemo.player.bundle import Reel, offline_page
from wardemo.player.film import make_film
from wardemo.specs.linked_list import LIST
from wardemo.specs.spec import Binding
from wardemo.specs.stack import STACK
from wardemo.trace import StepLimitError, record, traced

_STEPS_A_CALL = 120  # enough to see an endless loop go round


def page_of(subject: Subject, failing: list[Action], report: Report) -> str:
    links = subject.links
    assert links is not None
    actions = failing or _demonstration(subject)
    _instrument(subject, actions)
    instance = subject.kind(*subject.arguments)
    holder = links.holder(instance)
    with subject.guard.timed(), record(max_steps=_STEPS_A_CALL * (len(actions) + 1)) as recording:
        ref = recording.ref(holder)
        ends = [recording.still(_shown_first(subject, actions[0]))]
        with suppress(StepLimitError):
            for action in actions:
                with suppress(Exception, SystemExit):
                    perform(instance, action)
                ends.append(len(recording.trace.steps) - 1)

    trace = recording.trace
    binding = Binding(
        links.item, links.forward, links.head, links.back, links.tail, subject.size_field
    )
    stacked = subject.is_stack and not (links.back or links.reversed or links.circular)
    # With no operations it has no closing sentences, and no index numbers for a sentinel to take.
    spec = (STACK if stacked else LIST)._replace(binding=binding, operations=())
    made = {write.target for write in trace.writes} | trace.initial.keys()
    lane = lone_lane(ref, report.name, spec, max(3, min(len(made) - 1, 54)))
    staging = Staging([lane], TRAY, keep_lost=bool(failing))
    chapters = [Chapter("check", "The failing run" if failing else "A demonstration", 0, staging)]
    names = {ref: f"the {'stack' if subject.is_stack else 'list'}"}
    board = Storyboard.draft(report.name, trace, chapters, names)
    board.beats = ends[1:]
    board.status = {end + 1: str(action) for end, action in zip(ends, actions, strict=False)}
    calls = code(", ".join(map(str, actions[:5])) + ", …" * (len(actions) > 5))
    board.say(0, f"{calls} {'goes wrong' if failing else 'runs soundly'}. Press → to follow it.")
    if failing:
        fault = report.faults[0]
        board.say(len(trace.steps) - 1, f"Line {fault.line}: {printable(fault.message)}")
        guilty = next((s.call for s in trace.steps if fault.line in s.call.function.lines), None)
        if guilty:
            board.at_fault = Place(guilty.function, fault.line)
            if trace.steps[-1].kind == "done":
                trace.steps[-1] = trace.steps[-1]._replace(call=guilty)  # end on the line to mend
    return offline_page([Reel(make_film(board))])


def _demonstration(subject: Subject) -> list[Action]:
    """Three adds, then each other method once, with clear last."""
    adder = next(reading for reading in subject.readings if reading.meaning in ADDS)
    others = [reading for reading in subject.readings if reading is not adder]
    others.sort(
        key=lambda r: (r.meaning == "clear", MEANINGS[r.meaning].changes, r.meaning not in ADDS)
    )
    trial, actions = Trial(subject), []
    for reading in [adder] * 3 + others:
        for each in [adder] * (len(trial.model) < 2 and reading is not adder) + [reading]:
            options = search.actions_for(each, trial)
            actions.append(options[(len(options) - 1) // 2])
            trial.call(actions[-1])
    return actions


def _instrument(subject: Subject, actions: list[Action]) -> None:
    """Apply `traced` from outside, to every class that a run of these calls meets."""
    assert subject.links is not None
    trial = Trial(subject)
    holder = type(subject.links.holder(trial.instance))
    kinds = {type(each) for each in reachable([trial.instance])}
    subject.guard.on_line = lambda frame, _: kinds.update(
        map(type, reachable(frame.f_locals.values()))
    )
    trial.run(actions)
    subject.guard.on_line = None

    for kind in (holder, *kinds):
        for base in reversed(kind.__mro__):
            if subject.guard.owns(getattr(sys.modules.get(base.__module__), "__file__", None)):
                traced(base, operations=base in holder.__mro__)
    for action in actions:
        member = inspect.getattr_static(subject.kind, action.reading.name)
        traced(getattr(member, "fget", member), operations=subject.kind is holder)
    for function in vars(sys.modules[subject.kind.__module__]).values():
        if inspect.isfunction(function) and subject.guard.owns(function.__code__.co_filename):
            traced(function, operations=False)


def _shown_first(subject: Subject, action: Action) -> Any:
    constructor = inspect.getattr_static(subject.kind, "__init__")
    member = inspect.getattr_static(subject.kind, action.reading.name)
    written = inspect.isfunction(constructor) and subject.guard.owns(
        constructor.__code__.co_filename
    )
    return constructor if written else getattr(member, "fget", member)
