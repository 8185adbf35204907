"""A loop that goes by a variable which it never moves on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place
from wardemo.languages.terms import Term

_HARMLESS = re.compile("print|range$|len$|str$")
_SETS = r"(?<![\w.])(\w+) *(?:[-+*/:]?=(?!=)|\+\+|--)|(?:\+\+|--)(\w+)"


def stuck_loop(trial: Trial, replay: Replay) -> Blame | None:
    """The first that has run, and is to blame for what follows."""
    ran = {step.place for step in replay.steps}
    for loop in dict.fromkeys(s.place for s in replay.steps if s.meaning.kind == "loop"):
        body = (Place(loop.function, line) for line in loop.function.meaning(loop.line).body)
        if not ran.isdisjoint(body) and (remark := never_moved(trial, replay, loop)):
            return Blame(loop, remark)
    return None


def never_moved(trial: Trial, replay: Replay, loop: Place) -> str:
    """A sentence, if it has such a variable."""
    meaning = loop.function.meaning
    lines = [loop.line, *meaning(loop.line).body]
    for name, line in _unmoved(trial, replay, loop, lines):
        user = f", which line {line} goes by" * (line != loop.line)
        return f"No line in this loop changes {name}{user}."
    turns = Counter(s.line for s in replay.steps if s.call.function is loop.function)
    for name, line in _unmoved(trial, replay, loop, [n for n in lines if n in turns]):
        movers = [n for n in lines if meaning(n).target == name]
        # A flag or a count may rightly change only now and then.
        if movers and turns[line] > 1 and name in replay.read(meaning(movers[-1]).value).followed:
            return f"It never gets to line {movers[-1]}, which moves {name} on."
    return ""


def _unmoved(
    trial: Trial, replay: Replay, loop: Place, numbers: Sequence[int]
) -> Iterator[tuple[str, int]]:
    """Those that none of these lines sets, each with one whose condition or answer goes by it."""
    function, meaning = loop.function, loop.function.meaning
    lines = {n: Place(function, n).text for n in numbers}
    changed = {word for n in lines for word in re.findall(r"\w+$|\w+(?=,)", meaning(n).target)}
    changed |= {"".join(each) for text in lines.values() for each in re.findall(_SETS, text)}
    items = trial.subject.items
    asks = {m.name for m in items.methods if not any(e.writes for e in items.with_callees(m))}
    ran = {step.line for step in replay.steps} or lines.keys()
    calls = [
        t for n in ran & lines.keys() for t in replay.read(lines[n]).walk() if t.kind == "call"
    ]
    calls = [call for call in calls if call.word not in asks and not _HARMLESS.match(call.word)]
    starts = {
        each.target: replay.read(each.value)
        for line, each in function.meanings.items()
        if line < loop.line and each.kind == "assignment" and each.target not in changed
    }
    # Any other number, such as the size, may be meant to stay as it is.
    held = next((step.variables for step in replay.steps if step.place == loop), {})
    starts = {
        n: v for n, v in starts.items() if _is_a_number(v) or not isinstance(held.get(n), int | str)
    }
    counters = {name for name, value in starts.items() if _is_a_number(value)}
    for line, text in lines.items():
        test, whole = replay.read(meaning(line).condition), replay.read(text)
        results = {name for term in whole.walk() if term.sides("return") for name in term.names}
        names = counters & {*results, *re.findall(r"\[(\w+)\] *=[^=]", text)}
        # A call may change any field, or the object that it is made on.
        may_change = calls and test.words("field", "call")
        if changed.isdisjoint(test.words("variable", "field")) and not may_change:
            names |= test.names & starts.keys() - {name for call in calls for name in call.names}
        yield from ((name, line) for name in sorted(names))


def _is_a_number(value: Term) -> bool:
    return value.kind == "constant" and value.word.isdigit()
