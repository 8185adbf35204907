"""Methods that ask at the keyboard for what others take as arguments."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wardemo.check.calls.items import Items
from wardemo.check.calls.readings import Action, Reading, takes
from wardemo.check.calls.subject import Subject
from wardemo.check.target import Method, Request, Run
from wardemo.specs.effects import REMOVE_FIRST, REMOVE_LAST, Effect

_MOST_LINES = 8
READS = re.compile(r"(.*\.)?(input|next(Int|Line|Double)|Scanner\.next|readLine|showInputDialog)")


def may_read(method: Method, items: Items) -> bool:
    """Itself, by a method that it calls, or in making a node."""
    in_a_node = [use for make in items.node.constructors for use in make.uses] if items.node else []
    return any(map(READS.fullmatch, items.all_uses(method) + in_a_node))


def confirmed(method: Method, promised: Sequence[Effect], lines: int) -> list[Reading]:
    """A removal that needs no argument, and asks one thing, asks whether we are sure."""
    if lines != 1 or takes(method) or list(promised) not in ([REMOVE_FIRST], [REMOVE_LAST]):
        return []
    reading = Reading(method, promised[0], ("stop",), promised=True, typed=1)
    return [replace(reading, replies=(yes,)) for yes in ("1", "y", "Y", "yes")]


def lines_read(subject: Subject, method: Method, fill: Sequence[Action] = ()) -> int:
    """How many it asks for, after `fill`. None are offered to an endless menu."""
    if not may_read(method, subject.items):
        return 0
    arguments = tuple(
        subject.items.item(1, p.type) if p in takes(method) else None
        for p in method.parameters
        if p.required
    )
    scenes = [subject.run(each, 0).requests for each in ((), fill)]

    def asked(scene: Sequence[Request], line: str) -> int:
        calls = (Request(method, arguments, typed=line * n) for n in range(_MOST_LINES + 1))
        answered = subject.target.run([Run([*scene, call], len(scene)) for call in calls])
        return next((n for n, got in enumerate(answered) if got[-1].ending != "input"), 0)

    # An index that it turns down may spare it a question.
    counts = [asked(scene, "1\n") for scene in scenes]
    empty, filled = (n and max(n, asked(s, "0\n")) for n, s in zip(counts, scenes, strict=True))
    # If it asks for more once it has items, there is no telling which line is which.
    return filled if empty in (0, filled) else 0
