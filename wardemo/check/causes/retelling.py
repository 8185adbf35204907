"""Tells a failing call line by line, for a fault whose cause no experiment has proved."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import show_items
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.goals import wrong_writes
from wardemo.check.causes.naming import Naming
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.rewriting import code_of
from wardemo.languages import PYTHON, Language, Place
from wardemo.trace import Call, Step, Write

_FEWEST_ROWS, _FIRST_ROWS, _MOST_ROWS = 3, 6, 20
_LAST_COLUMN, _LONGEST, _DEEPEST = 48, 120, 4
# With more, it is the place that is wrong, and each write may be right for that place.
_MOST_MARKED, _WRONG = 2, " (wrong)"


class _Row(NamedTuple):
    step: Step
    notes: Sequence[str]

    def code(self, language: Language) -> str:
        """Without its comment, and indented once for each call that led to it."""
        code = code_of(self.step.place, language)
        depth = min(len([*self.step.call.stack()]) - 1, _DEEPEST)
        return "  " * depth + code[:_LONGEST] + "…" * (len(code) > _LONGEST)


def retold(trial: Trial, replay: Replay, blame: Blame) -> list[str]:
    """A heading, and then each line that ran, with what it did as a comment."""
    # A generator runs without steps.
    rows, blamed = list(_rows(trial, replay, blame)) if replay.steps else [], blame.place
    if len(rows) < _FEWEST_ROWS:
        return []
    if trial.outcome.ending == "endless":
        lines = [*_set_out(_until_it_repeats(rows), replay, blamed), "       and so on"]
    else:
        lines = _set_out(rows, replay, blamed)
    if (spare := len(lines) - _MOST_ROWS) > 2:
        lines[_FIRST_ROWS : _FIRST_ROWS + spare] = [f"       ({spare} more steps)"]
    state = f"it holds {show_items(trial.items)}" if trial.items else "it is empty"
    return [f"{trial.call}, step by step, when {state}:", *lines]


def _until_it_repeats(rows: Sequence[_Row]) -> Sequence[_Row]:
    """Up to the turn of a loop that starts with the variables of an earlier one, or a deep call."""
    turns = [(row.step.place, row.step.variables) for row in rows]
    again = (
        n
        for n, row in enumerate(rows)
        if (_is_a_loop(row.step) and turns[n] in turns[:n])
        or len([*row.step.call.stack()]) > _DEEPEST
    )
    return rows[: min(next(again, _MOST_ROWS) + 1, _MOST_ROWS)]


def _set_out(rows: Sequence[_Row], replay: Replay, blamed: Place | None) -> list[str]:
    mark, home = "#" if replay.trace.language == PYTHON else "//", rows[0].step.call.function.file
    lengths = (len(row.code(replay.trace.language)) for row in rows)
    width = max((each for each in lengths if each <= _LAST_COLUMN), default=0)
    passes = [row for row in reversed(rows) if row.step.place == blamed]
    marked = max(passes, key=lambda row: _WRONG in "".join(row.notes), default=None)
    lines = []
    for row in rows:
        code, file = row.code(replay.trace.language), row.step.call.function.file
        notes = ", ".join([*row.notes, *[f"in {Path(file).name}"] * (file != home)])
        # `count = 0` speaks for itself.
        is_plain = code.rstrip(";").replace(" ", "").endswith(notes.replace(" ", ""))
        text = code if is_plain else f"{code:<{width}}  {mark} {notes}"
        lines.append(f"{'>' if row is marked else ' '}{row.step.line:>4}  {text}")
    return lines


def _rows(trial: Trial, replay: Replay, blame: Blame) -> Iterator[_Row]:
    found = wrong_writes(trial, replay) if blame.how != "lacks" else []
    if len(found) > _MOST_MARKED:
        found = [(step, write) for step, write in found[:1] if step.place == blame.place]
    wrong = [write for _, write in found]
    naming, shown = Naming(trial, replay), list(_worth_showing(replay, blame.place))
    entered, writes = {step.call for step in shown}, replay.writes
    for step in shown:
        if step.kind == "call":
            given = ((name, naming.held(value)) for name, value in step.call.arguments.items())
            notes = [f"calls {step.call.function.name}", *(f"{n} {v}" for n, v in given if v)]
            yield _Row(replay.next_in(step.call.caller, step), notes)
        elif step.kind == "raise":
            error = str(step.value).partition(":")[0]
            yield _Row(step, [f"{replay.trace.language.raises} {error}"])
        else:
            made = [write for chooser, write in writes if chooser is step]
            notes = [*_choice(replay, step), *_changes(trial, naming, step, made, wrong)]
            notes += _result(naming, replay, step)
            is_told = any(each.call in entered for each in replay.inside(step))
            starts_one = step.line in step.call.function.meanings and step.meaning.kind != "end"
            if notes or (starts_one and not is_told):
                yield _Row(step, notes)


def _worth_showing(replay: Replay, blamed: Place | None) -> Iterator[Step]:
    """Not those inside a sound method, or a helper that only asks, nor an error on its way out."""
    own = [step for step in replay.steps if replay.chooser(step) is step]
    busy: set[Call] = set()
    for step in own:
        if step.writes or step.place == blamed or step.kind == "raise" or _is_a_loop(step):
            busy.update(step.call.stack())
    is_unwinding = False
    for step in own:
        is_wanted = step.call in busy if step.call.caller else step.kind != "call"
        if is_wanted and not (is_unwinding and step.kind == "raise"):
            yield step
        is_unwinding = step.kind == "raise"


def _is_a_loop(step: Step) -> bool:
    return step.meaning.kind == "loop"


def _choice(replay: Replay, step: Step) -> Iterator[str]:
    """Only a line of its branch shows which way it went, and javac may leave none for a `break`."""
    language, meaning, function = replay.trace.language, step.meaning, step.call.function
    unseen = ("other",) if language == PYTHON else ("other", "break")
    is_shown = any(function.meaning(line).kind not in unseen for line in meaning.body)
    if _is_a_loop(step) and meaning.target and is_shown:
        yield "the loop ends" if replay.is_passed_over(step) else "the loop goes on"
    elif meaning.condition and is_shown:
        yield language.literal(not replay.is_passed_over(step))
    elif step.kind == "line" and "return" in replay.read(step.text).words("operator"):
        yield from [language.false] * (meaning.kind == "test" and "else" not in step.text[2:])


def _changes(
    trial: Trial, naming: Naming, step: Step, made: Sequence[Write], wrong: Sequence[Write]
) -> Iterator[str]:
    """The variables that it set, and the last value that it gave each field."""
    assert trial.chain
    target = step.meaning.target if step.meaning.kind == "assignment" else ""
    for name in dict.fromkeys([*step.assigned, *[target] * (target in step.variables)]):
        if held := naming.held(step.variables.get(name)):
            yield f"{name} {held}"
    binding = trial.chain.binding
    for (owner, field), write in {(each.target, each.field): each for each in made}.items():
        # A method that it calls may keep a count or a cursor of its own.
        matters = write in step.writes or field in (*binding.links, *binding.ends, binding.size)
        pointer, held = naming.field(owner, field), naming.held(write.new)
        if pointer and held and matters and not (write.first and field == binding.item):
            yield f"{pointer} {held}" + _WRONG * any(write is each for each in wrong)


def _result(naming: Naming, replay: Replay, step: Step) -> Iterator[str]:
    """A Python method that runs out gives None, which matters if its caller stores that."""
    says_so = any(term.sides("return") for term in replay.read(step.text).walk())
    is_stored = step.call.caller and replay.next_in(step.call.caller, step).meaning.value
    gives = says_so or (is_stored and replay.trace.language == PYTHON)
    if step.kind == "return" and gives and (held := naming.held(step.value)):
        yield f"returns {held[2:]}"
