"""A method that has no case for the front. Whatever goes wrong there is one fault."""

from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame
from wardemo.check.causes.edges import works_inside
from wardemo.check.causes.omissions import lines_for_the_empty_case
from wardemo.check.causes.replay import Replay
from wardemo.languages import Place


def with_any_missing_front(trial: Trial, replay: Replay, blame: Blame) -> Blame:
    binding = trial.chain and trial.chain.binding
    if not binding or trial.end != "front" or trial.holds_right_items or blame.how == "is wrong":
        return blame
    if trial.outcome.ending == "crashed" and not trial.outcome.error.startswith("UnboundLocal"):
        return blame  # its case may be what crashes
    if binding.has_sentinel or binding.head_is_last or trial.reading.into or not blame.place:
        return blame
    if _can_move_the_head(trial, replay, binding.head):
        return blame
    is_right_inside = works_inside(trial)
    if not (
        is_right_inside
        or (trial.items and trial.outcome.ending == "null" and "index" in trial.reading.roles)
    ):
        return blame
    why = "" if blame.how == "lacks" else f", to set {replay.trace.language.written(binding.head)}"
    start = "It works further in: the" if is_right_inside else "The"
    hint = f"{start} front needs a case of its own{why}."
    return Blame(blame.place, blame.remark * (not why), "lacks", hint, field=binding.head)


def _can_move_the_head(trial: Trial, replay: Replay, head: str) -> bool:
    """Outside its case for an empty one, some line sets that or calls a method that does."""
    items, own = trial.subject.items, replay.steps[0].call.function
    able = {m.name for m in items.methods if any(head in e.writes for e in items.with_callees(m))}
    lines = own.meanings.keys() - lines_for_the_empty_case(trial, replay, own)
    terms = [term for line in lines for term in replay.read(Place(own, line).text).walk()]
    targets = [side for term in terms for side in term.sides("=")[:-1]]
    targets += [part for each in targets if each.kind == "other" for part in each.parts]  # tuples
    sets_it = any(each.word == replay.trace.language.written(head) for each in targets)
    return sets_it or any(term.kind == "call" and term.word in able for term in terms)
