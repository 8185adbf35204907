"""What a fault's message says beside its calls and its cause."""

import re
from collections.abc import Iterator
from pathlib import Path

from wardemo.check.calls.items import ABSENT, FIRST_ITEM
from wardemo.check.calls.readings import UNKNOWN
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import listed, show_items
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.nulls import about_the_null
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.slips import left_by_its_maker, name_of_its_maker
from wardemo.check.causes.variables import its_variables
from wardemo.check.searching.search import Failure
from wardemo.specs.effects import REMOVALS, REMOVE
from wardemo.specs.exercises import exercise_named
from wardemo.specs.names import removes


def opening(subject: Subject) -> str:
    """Where an item comes from that no call has added."""
    if not subject.start:
        return ""
    is_lent = any(value for _, value in subject.make.fields)
    maker = "The check" if is_lent else name_of_its_maker(subject)
    return f"({maker} gave it the item {show_items(subject.start)} to start with.)"


def background(failure: Failure, remark: str) -> Iterator[str]:
    """What the calls and the remark leave unexplained."""
    trial = failure.trial
    is_first = len(trial.actions) == 1 and not (trial.subject.start and not trial.subject.setup)
    if trial.subject.inborn and is_first and trial.kind != "crash":
        yield left_by_its_maker(trial.subject, trial.subject.inborn)
    if trial.subject.room and not trial.is_at_its_limit:
        yield f"It was made with room for {trial.subject.room}, and a removal must give room back."
    items = [parameter for role, parameter in trial.reading.parameters if role == "item"]
    if trial.kind == "lost" and [parameter.use for parameter in items] == ["nothing"]:
        yield f"{trial.reading.name} never uses {items[0].name}."
    is_absent = any(value == ABSENT for _, value in trial.action.passed(trial.items))
    if is_absent and (trial.items or trial.flaw) and "is not there" not in trial.message:
        breaks_down = trial.outcome.ending in ("null", "endless") and not remark
        duty = f", and {trial.reading.name} must allow for that"
        duty *= breaks_down and failure.cause is trial
        yield f"{ABSENT} stands for an item that is not there{duty}."
    namesakes = (r for r in trial.subject.readings if r.name == trial.reading.name)
    if trial.reading.roles == ("item",) and any(r.roles == ("index",) for r in namesakes):
        yield f"The call is to the {trial.reading.name} that takes an item, and not an index."
    gives_none = trial.kind == "answer" and trial.outcome.value is None
    if gives_none and trial.reading.returns and trial.reading.effect in REMOVALS:
        yield "In other cases it returns what it removes."
    if trial.has_repeats and trial.reading.effect is REMOVE and trial.kind in ("lost", "items"):
        others = [item for item in trial.items if item not in trial.action.values]
        takes_all = trial.chain and trial.chain.items == others
        if takes_all:
            yield "Here it takes out all the equal items, but in other cases it leaves some."
        else:
            yield "It should take out one of the equal items, or all of them."
    if trial.subject.shape is None and trial.kind == "answer" and len(trial.actions) > 1:
        yield "No single chain of nodes was found, so the cause may lie in an earlier call."
    if trial.reading.effect is UNKNOWN and trial.kind in ("link", "size"):
        yield from _what_may_be_lost(trial, remark)
    further = [str(FIRST_ITEM + number) for number in trial.reading.further]
    if any(item in trial.message for item in further if trial.reading.is_given_more):
        yield f"The items that it was given are {listed(further)}."
    if private := re.search(r"has no attribute '_([A-Z]\w*?)(__\w+)'", trial.outcome.error):
        yield f"Inside {private[1]}, Python takes {private[2]} for a private name of that class."
    if trial.outcome.error.endswith("takes no arguments"):
        yield "It has no __init__."


def the_way_there(trial: Trial, replay: Replay, blame: Blame) -> Iterator[str]:
    """Where its null came from, and which call led to a line of another method."""
    is_told = trial.advice or blame.remark or replay.trace.language.null in blame.hint
    if not is_told and (null := about_the_null(trial, replay)):
        yield null
    elif not (trial.advice or blame.remark or blame.hint) and trial.outcome.ending != "endless":
        yield from its_variables(trial, replay, blame)
    own = replay.steps[0].call
    for step in [each for each in replay.steps if each.place == blame.place][-1:]:
        site = replay.next_in(own, step)
        if step.call.function is not own.function and site.call is own:
            file = Path(own.function.file).name
            where = f" of {file}" * (own.function.file != step.call.function.file)
            yield f"{own.function.name} comes to this line by its call at line {site.line}{where}."


def _what_may_be_lost(trial: Trial, remark: str) -> Iterator[str]:
    """After a call of no known meaning, it may be the chain that is wrong, and not the field."""
    held = trial.chain.items if trial.chain else []
    gone = [item for item in trial.items if item not in held]
    if gone and not removes(trial.reading.name):
        yield f"If it is not meant to remove {show_items(gone)}, then that loss is the fault."
    elif removes(trial.reading.name) and held == trial.items != [] and not remark:
        yield "It took no node out of the chain: if it was meant to, that is the fault."
    elif len(gone) > 1 and (held or exercise_named(trial.reading.name)):
        yield f"It took out {show_items(gone)}: if only one was meant, that loss is the fault."
    elif trial.reading.is_given_more and len(held) == len(trial.items) + 1:
        yield "Only one of the two new items is in the chain: the loss may be the fault."
