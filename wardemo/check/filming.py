"""The offline page for a check: the failing run, or a demonstration, in the author's own source."""

from wardemo.check import search
from wardemo.check.operations import ADDS, Action
from wardemo.check.report import Report
from wardemo.check.subject import Subject, Trial
from wardemo.diagram.geometry import WIDE
from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.explain.markup import code, printable
from wardemo.languages import Place
from wardemo.player.bundle import Reel, offline_page
from wardemo.player.film import make_film
from wardemo.specs.linked_list import LIST
from wardemo.specs.stack import STACK
from wardemo.trace import Heap, Ref, Step

_STEPS_A_CALL = 120  # enough to see an endless loop go round


def page_of(subject: Subject, failing: list[Action], report: Report) -> str | None:
    links = subject.binding
    assert links is not None
    actions = failing or _demonstration(subject)
    [(trace, ref, starts)] = subject.target.record([subject.run(actions, 1)], _STEPS_A_CALL)
    if not trace.steps:
        return None
    for name in links.path:
        ref = Heap(trace).get(ref, name) if isinstance(ref, Ref) else None
    assert isinstance(ref, Ref)
    trace.steps.insert(0, Step("done", trace.steps[0].call, 0, (), {}))
    trace.operations = [o._replace(first=o.first + 1, last=o.last + 1) for o in trace.operations]
    ends = [*starts, len(trace.steps) - 1]
    binding = links._replace(size=subject.size_field)
    stacked = subject.is_stack and not (links.prev or links.reversed or links.circular)
    # With no operations it has no closing sentences, and no index numbers for a sentinel to take.
    spec = (STACK if stacked else LIST)._replace(binding=binding, operations=())
    layout = Layout(trace, WIDE)
    staging = layout.lone(Structure(ref, report.name, spec), faulty=bool(failing))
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
    adder = next(reading for reading in subject.readings if reading.effect in ADDS)
    others = [reading for reading in subject.readings if reading is not adder]
    others.sort(key=lambda r: (r.effect.name == "clear", r.effect.changes, r.effect not in ADDS))
    trial, actions = Trial(subject, []), []
    for reading in [adder] * 3 + others:
        for each in [adder] * (len(trial.model) < 2 and reading is not adder) + [reading]:
            options = search.actions_for(each, trial)
            actions.append(options[(len(options) - 1) // 2])
            trial.apply(actions[-1])
    return actions
