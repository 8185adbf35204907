"""Films a recording of someone's own class, with their own source in the code pane."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wardemo.check.calls.link_names import BACK, HEAD, NEXT, TAIL
from wardemo.check.calls.links import follow
from wardemo.check.films.copies import copy_in
from wardemo.check.inference.survey import Snapshot, find_shape
from wardemo.check.report import Fault
from wardemo.check.target import Recorded
from wardemo.diagram.geometry import NARROW, WIDE, Screen
from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.explain.markup import code, printable
from wardemo.languages import Place
from wardemo.player.bundle import Reel
from wardemo.player.film import make_film
from wardemo.specs.linked_list import LIST
from wardemo.specs.spec import Binding, Spec
from wardemo.trace import Heap, Ref, Step, Trace

_ENOUGH_OF_A_LOOP = 80
_TOP = re.compile("(?i)top")


def binding_in(trace: Trace, subject: Ref) -> Binding | None:
    """The links that a recording alone shows, even those of nodes that were never linked in."""
    heap = Heap(trace)
    snapshots = [Snapshot(Heap(trace), trace.classes, subject)]
    for last, step in enumerate(trace.steps):
        heap.apply(step.writes)
        if len(snapshots) < 30 and any(o.last == last for o in trace.operations):
            snapshots.append(Snapshot(Heap(Trace(initial=heap.fields)), trace.classes, subject))
    snapshots.append(Snapshot(heap, trace.classes, subject))
    values = (
        v
        for s in snapshots
        for ref, fields in s.heap.fields.items()
        if ref != subject
        for v in fields.values()
    )
    items = {value for value in values if not isinstance(value, Ref | bool | None)}
    shape = find_shape(snapshots, items, trace.classes.get(subject, ""))
    return shape.binding if shape else _by_their_names(heap, subject)


def _by_their_names(heap: Heap, subject: Ref) -> Binding | None:
    """No node holds an item, as when a constructor or the first add crashes."""

    def named(pattern: re.Pattern[str], owner: Ref, *taken: str | None) -> str | None:
        fields = heap.fields.get(owner, {})
        pointers = (name for name in fields if isinstance(fields[name], Ref | None))
        return next((name for name in pointers if pattern.search(name) and name not in taken), None)

    head = named(HEAD, subject) or named(_TOP, subject)
    if head is None:
        return None
    ends = Binding("item", "next", head, tail=named(TAIL, subject, head))
    for node in (ref for ref in heap.fields if ref != subject):
        prev = named(BACK, node)
        link = named(NEXT, node, prev)
        items = [name for name in heap.fields[node] if name not in (link, prev)]
        # A Java link that is still null has never been written.
        if items and (link or node == heap.get(subject, head)):
            return ends._replace(item=items[0], next=link or ends.next, prev=prev)
    return ends


def reel(
    title: str,
    recorded: Recorded,
    spec: Spec,
    binding: Binding | None,
    calls: Sequence[str],
    fault: Fault | None = None,
) -> Reel:
    """`calls` are in words. Any beyond those that were recorded came first."""
    trace, subject, starts = recorded
    calls = calls[len(calls) - len(starts) :] if fault else calls
    if fault and fault.kind == "endless":
        trace = _cut(trace, starts[-1] + _ENOUGH_OF_A_LOOP)
    trace = _with_opening(trace)
    if isinstance(subject, Ref):
        binding = binding or binding_in(trace, subject)
    holder = binding and follow(Heap(trace), subject, binding.path)
    structure = None
    if binding and isinstance(holder, Ref) and not binding.item.isdigit():
        plain = not (binding.prev or binding.tail or binding.circular or binding.has_sentinel)
        # With no operations it has no closing sentences, which someone else's code may belie.
        drawn = (spec if plain else LIST)._replace(binding=binding, operations=())
        structure = Structure(
            holder, trace.classes[subject] if isinstance(subject, Ref) else title, drawn
        )
    copy = copy_in(trace, structure, fault) if fault and structure and holder == subject else None

    def board(screen: Screen) -> Storyboard:
        layout = Layout(trace, screen)
        if copy:
            staging = copy.staging(screen)
        elif structure:
            staging = layout.lone(structure, faulty=fault is not None)
        else:
            staging = layout.empty()
        chapter = Chapter("check", "The failing run" if fault else "The run", 0, staging)
        names = {structure.ref: f"the {spec.name}"} if structure else {}
        names |= {copy.ref: "the copy"} if copy else {}
        board = Storyboard.draft(title, trace, [chapter], names)
        if copy:
            copy.bring_on(board, screen)
        board.screen, board.line_numbers = screen, True
        board.beats = [*starts[1:], len(trace.steps) - 1]
        board.status = {start + 1: call for start, call in zip(starts, calls, strict=False)}
        shown = code(", ".join(calls[:6]) + ", …" * (len(calls) > 6))
        board.say(0, f"{shown}{' goes wrong' * bool(fault)}. Press → to follow it.")
        if fault:
            message = re.sub("`([^`]+)`", lambda line: code(line[1]), printable(fault.message))
            # A constructor's line, for one, is not in the code pane.
            quoted = "" if place or not fault.source else f", {code(fault.source)}"
            board.say(len(trace.steps) - 1, f"Line {fault.line}{quoted}: {message}")
            board.at_fault = place
        return board

    place = _end_at(trace, fault) if fault else None
    return Reel(make_film(board(WIDE)), narrow=make_film(board(NARROW)))


def _cut(trace: Trace, end: int) -> Trace:
    operations = [o._replace(last=min(o.last, end - 1)) for o in trace.operations if o.first < end]
    made = {ref: step for ref, step in trace.made.items() if step < end}
    return replace(trace, steps=trace.steps[:end], operations=operations, made=made, trailing=())


def _with_opening(trace: Trace) -> Trace:
    """A first step at which nothing has run yet."""
    return replace(
        trace,
        steps=[Step("done", trace.steps[0].call, 0, (), {}), *trace.steps],
        operations=[o._replace(first=o.first + 1, last=o.last + 1) for o in trace.operations],
        made={ref: step + 1 for ref, step in trace.made.items()},
    )


def _end_at(trace: Trace, fault: Fault) -> Place | None:
    """Make the last step one that shows the line to mend."""
    for step in reversed(trace.steps):
        function = step.call.function
        if function.file == fault.file and fault.line in function.lines:
            last = trace.steps[-1]
            if last.kind == "done":
                trace.steps[-1] = last._replace(call=step.call, line=0)
            else:
                trace.steps.append(Step("done", step.call, 0, (), {}))
            return Place(function, fault.line)
    return None
