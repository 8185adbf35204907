"""Names the null that a call crashed on, and says where that came from."""

from collections.abc import Iterator

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.naming import Naming
from wardemo.check.causes.replay import Replay
from wardemo.languages import PYTHON
from wardemo.languages.terms import NOTHING, NULL, RECEIVER, Term
from wardemo.trace import Ref, Step, Value

# A field of an object, or a variable of the call, which has no owner.
_Slot = tuple[Ref | None, str]


def about_the_null(trial: Trial, replay: Replay) -> str:
    """A sentence, if the line of the crash follows just one."""
    if trial.outcome.ending != "null":
        return ""
    crash = [s for s in replay.steps if s.kind == "raise" and s.line == trial.outcome.line][:1]
    found = [(step, term) for step in crash for term in _followed(trial, replay, step)]
    if len({term for _, term in found}) != 1:
        return ""
    step, term = found[0]
    why, null = _origin(trial, replay, step, term), replay.trace.language.null
    return f"At line {step.line}, {_text(replay, term)} is {null}: {why}." if why else ""


def _followed(trial: Trial, replay: Replay, step: Step) -> Iterator[Term]:
    for term in replay.read(step.text).walk():
        for owner in term.parts[: term.kind in ("field", "call")]:
            slot = _slot(trial, replay, step, owner)
            if slot and _held(replay, step, slot) is None:
                yield owner


def _slot(trial: Trial, replay: Replay, step: Step, term: Term) -> _Slot | None:
    """What this term reads, if it is no more than names, fields and getters."""
    language = replay.trace.language
    if term == RECEIVER or (term.kind == "variable" and term.word in step.variables):
        return None, term.word or language.receiver
    is_bare = term.kind == "variable" and language != PYTHON
    if not (is_bare or term.kind == "field" or (term.kind == "call" and len(term.parts) == 1)):
        return None
    [first] = term.parts or [NOTHING]
    inner = _slot(trial, replay, step, RECEIVER if first == NOTHING else first)
    owner = inner and _held(replay, step, inner)
    if not isinstance(owner, Ref):
        return None
    for field in replay.heap.fields[owner]:
        getters = trial.subject.items.getters(field)
        if term.word in (getters if term.kind == "call" else [language.written(field)]):
            return owner, field
    return None


def _held(replay: Replay, step: Step, slot: _Slot) -> Value:
    owner, name = slot
    return replay.heap.get(owner, name) if owner else step.variables.get(name, replay.subject)


def _text(replay: Replay, term: Term) -> str:
    owners = [_text(replay, part) for part in term.parts if part != NOTHING]
    name = (term.word or replay.trace.language.receiver) + "()" * (term.kind == "call")
    return ".".join([*owners, name])


def _origin(trial: Trial, replay: Replay, step: Step, term: Term) -> str:
    owner, name = _slot(trial, replay, step, term) or (None, "")
    if owner is None:
        return _of_a_variable(replay, step, name)
    if wrote := [each for each, w in replay.writes if (w.target, w.field) == (owner, name)]:
        return f"line {wrote[-1].line} has made it so"
    if owner in replay.new:
        return "that node is new, and no line has set this link"
    node, chain = Naming(trial, replay).node(owner), trial.chain
    if not (node and chain and term.parts):
        return ""
    ends = {chain.binding.next: (-1, "last"), chain.binding.prev: (0, "first")}
    place, end = ends.get(name, (0, ""))
    is_that_end = end and trial.items and node == f"node {trial.items[place]}"
    which = f", the {end if trial.items[1:] else 'only one'}" if is_that_end else ""
    return f"{_text(replay, term.parts[0])} is at {node}{which}"


def _of_a_variable(replay: Replay, step: Step, name: str) -> str:
    lines = [each for each in replay.before(step) if name in (*each.assigned, each.meaning.target)]
    if not lines:
        site = replay.next_in(step.call.caller, step)
        return f"the call at line {site.line} passed that" if site is not step else ""
    last = lines[-1]
    ends = [end for end in replay.returns_to(last) if end.value is None]
    if ends and replay.read(last.meaning.value).word == ends[-1].call.function.name:
        callee = ends[-1].call.function.name
        return f"line {last.line} got that from {callee}, which ended at line {ends[-1].line}"
    if last.meaning.kind != "assignment" or not last.meaning.value:
        return f"line {last.line} has made it so"
    if last.line == step.line:
        return "this line made it so, one turn earlier"
    if replay.read(last.meaning.value) == NULL:
        return f"no line has changed it since line {last.line}"
    return f"line {last.line} last set it, to {last.meaning.value}"
