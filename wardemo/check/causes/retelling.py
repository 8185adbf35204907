"""Tells a failing call line by line, for a fault whose cause no experiment has proved."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from wardemo.check.calls.items import decoded
from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import StudentChain, show_items
from wardemo.check.causes.goals import wrong_writes
from wardemo.check.causes.replay import Replay
from wardemo.languages import PYTHON, Place
from wardemo.trace import Heap, Ref, Step, Value, Write

_FEWEST, _FIRST, _MOST = 3, 4, 14
_WIDEST = 60


def retold(trial: Trial, replay: Replay, blamed: Place | None) -> list[str]:
    """A heading, and then each line with what it did. A sound method's lines are left out."""
    told = [(step, notes) for step, notes in _notes(trial, replay) if notes]
    if len(told) < _FEWEST:
        return []
    mark = "#" if replay.trace.language == PYTHON else "//"
    width = min(max(len(_code(step, mark)) for step, _ in told), _WIDEST)
    home = told[0][0].call.function.file
    lines = [
        f"{'>' if step.place == blamed else ' '}{step.line:>4}  "
        + _with_notes(_code(step, mark), width, mark, ", ".join(notes))
        + f" (in {Path(step.call.function.file).name})" * (step.call.function.file != home)
        for step, notes in told
    ]
    if trial.outcome.ending == "endless":
        lines[_MOST:] = ["       and so on"]
    elif (spare := len(lines) - _MOST) > 1:
        lines[_FIRST : _FIRST + spare] = [f"       ({spare} more steps)"]
    state = f"it holds {show_items(trial.items)}" if trial.items else "it is empty"
    return [f"{trial.call}, step by step, when {state}:", *lines]


def _with_notes(code: str, width: int, mark: str, notes: str) -> str:
    """`count = 0` speaks for itself."""
    return code if code.rstrip(";").endswith(notes) else f"{code:<{width}}  {mark} {notes}"


def _code(step: Step, mark: str) -> str:
    is_quoted = any(quote in step.text.partition(mark)[0] for quote in "'\"")
    code = step.text if is_quoted else step.text.partition(mark)[0].rstrip()
    return code if len(code) <= 2 * _WIDEST else f"{code[: 2 * _WIDEST]}…"


def _notes(trial: Trial, replay: Replay) -> Iterator[tuple[Step, list[str]]]:
    """Nodes are named by what they hold at the time."""
    wrong, writes = [write for _, write in wrong_writes(trial, replay)], replay.writes
    heap, own = Heap(replay.trace), {id(step) for step in replay.steps}
    has_failed = False
    for step in replay.trace.steps:
        heap.apply(step.writes)
        if id(step) not in own or step is replay.steps[0] or replay.chooser(step) is not step:
            continue
        chain = trial.subject.chain(heap, replay.subject, trial.known)
        if chain is None or (has_failed and step.kind == "raise"):
            continue
        has_failed = step.kind == "raise"
        if step.kind == "call":
            given = (f"{n} {_held(trial, chain, v)}" for n, v in step.call.arguments.items())
            yield step, ["is called", *(each for each in given if not each.endswith(" "))]
            continue
        made = [write for chooser, write in writes if chooser is step]
        notes = [*_choice(replay, step), *_changes(trial, chain, step, made, wrong)]
        yield step, [*notes, *_ending(trial, chain, replay, step)]


def _choice(replay: Replay, step: Step) -> Iterator[str]:
    """Only a line of its branch shows which way a condition went."""
    meaning, function = step.meaning, step.call.function
    is_shown = any(function.meaning(line).kind not in ("break", "other") for line in meaning.body)
    if meaning.kind == "loop" and meaning.target and is_shown and step.kind != "raise":
        yield "ends" if replay.is_passed_over(step) else "goes on"
    elif meaning.condition and step.kind != "raise" and (is_shown or type(step.value) is bool):
        yield replay.trace.language.literal(not replay.is_passed_over(step))


def _changes(
    trial: Trial, chain: StudentChain, step: Step, made: Sequence[Write], wrong: Sequence[Write]
) -> Iterator[str]:
    name = step.meaning.target if step.meaning.kind == "assignment" else ""
    for each in dict.fromkeys([*step.assigned, *[name] * (name in step.variables)]):
        if step.kind != "raise" and (held := _held(trial, chain, step.variables.get(each))):
            yield f"{each} {held}"
    for write in made:
        is_a_part = write.target == chain.holder or _is_a_node(chain, write.target)
        is_new = write.first and write.field == chain.binding.item
        if is_a_part and not is_new and (held := _held(trial, chain, write.new)):
            verdict = " (wrong)" * any(write is each for each in wrong)
            yield f"{chain.pointer(write.target, write.field)} {held}{verdict}"


def _ending(trial: Trial, chain: StudentChain, replay: Replay, step: Step) -> Iterator[str]:
    if step.kind == "raise":
        yield f"{replay.trace.language.raises} {str(step.value).partition(':')[0]}"
    elif step.meaning.kind == "return":
        gives = any(term.sides("return") for term in replay.read(step.text).walk())
        held = _held(trial, chain, step.value) if gives else ""
        yield f"returns {held[2:]}".strip()
    elif step.meaning.kind == "break":
        yield "leaves the loop"
    elif replay.read(step.text).printed is not None and not trial.reading.effect.changes:
        yield "prints"


def _held(trial: Trial, chain: StudentChain, value: Value) -> str:
    """What a variable or a field now has, if that is a node or short enough to give."""
    if value is None:
        return f"→ {chain.NULL}"
    if isinstance(value, Ref):
        return f"→ {chain.name(value)}" if _is_a_node(chain, value) else ""
    shown = chain.literal(value) if isinstance(value, bool) else repr(decoded(value, trial.known))
    return f"= {shown}" if len(shown) < _WIDEST // 2 else ""


def _is_a_node(chain: StudentChain, ref: Ref) -> bool:
    fields = chain.heap.fields[ref]
    return ref != chain.holder and not {chain.binding.item, chain.binding.next}.isdisjoint(fields)
