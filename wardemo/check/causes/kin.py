"""Whether a failure is another side of a fault that has been told, where no mend shows that."""

from typing import NamedTuple

from wardemo.check.calls.answers import mentioned
from wardemo.check.calls.leftovers import open_ring
from wardemo.check.calls.trial import Trial
from wardemo.check.calls.wording import show_items
from wardemo.check.causes.clues import Blame, walks_round
from wardemo.check.target import ITERATORS_REMOVE
from wardemo.languages import Place
from wardemo.specs.effects import ADDS, FIRST, LAST, REMOVE_AT, REMOVE_FIRST, REMOVE_LAST


class Case(NamedTuple):
    """A call that goes wrong, and where."""

    trial: Trial
    blame: Blame


def are_kin(new: Case, told: Case) -> bool:
    if new.trial.reading.method != told.trial.reading.method:
        # An iterator cannot remove an item that it fails to come to.
        walks = new.trial.reading.name == ITERATORS_REMOVE and new.trial.outcome.line > 0
        if walks and _stop(new.trial) == _stop(told.trial):
            return True
        ways = (_stops_inside, _copies_by_it, _reads_the_same_end)
        return any(way(new.trial, told.trial) for way in ways)
    if _fails_at_one_line(new, told) or all(map(_takes_nothing, (new.trial, told.trial))):
        return True
    if all("Array" in each.trial.outcome.error for each in (new, told)):
        return True  # one that is too short is so for any number of items
    if new.trial.outcome.ending != "null":
        return _gives_what_it_wrongly_takes(new.trial, told.trial)
    is_explained = told.blame.hint or told.blame.proof
    if not new.trial.items and _stop(new.trial) == _stop(told.trial) and is_explained:
        return True
    if not new.trial.items and _turns_one_item_down(told):
        return True
    return _misses_twice(new, told) or _lacks_one_case(new, told) or _walks_off(new, told)


def waits_for_the_ring(trial: Trial, told: Trial) -> bool:
    """It runs off a ring that an adder never closes, on its way back to the head."""
    subject, shape = trial.subject, trial.subject.shape
    is_open = told.chain and told.leftover and told.leftover == open_ring(subject, told.chain)
    runs_off = shape and shape.may_close and trial.items and trial.outcome.ending == "null"
    return bool(is_open and runs_off) and walks_round(trial)


def also_crashes(trial: Trial, told: Trial) -> str:
    """A sentence for a crash that is told with another fault of its method."""
    # A variable with no value comes of the path taken, so one case does not stand for another.
    is_another_case = trial.outcome.error.startswith("UnboundLocal") and not told.items
    if trial.kind == told.kind and not (is_another_case and trial.items):
        return ""
    holds = f"on {trial.call} when it holds {show_items(trial.items)}"
    when = holds if trial.items else "when it is empty"
    if trial.items and any(each.reading.effect not in ADDS for each in trial.actions[:-1]):
        when = f"after {', '.join(trial.calls[:-1])}, on {trial.call}"
    where = f", at line {trial.outcome.line}" * (trial.outcome.line not in (0, told.outcome.line))
    return f" It also crashes {when}{where}." * (trial.kind in ("crash", "empty"))


def _stops_inside(trial: Trial, told: Trial) -> bool:
    """The faulty method turns down an empty list, which is all that its caller passed on."""
    callee, outcome = told.reading.method, trial.outcome
    is_inside = outcome.file == callee.file and outcome.line in trial.subject.items.lines_of(callee)
    is_meant = outcome.ending == "refused" and not trial.items
    return is_inside and is_meant and not told.holds_right_items and told.kind != "answer"


def _copies_by_it(trial: Trial, told: Trial) -> bool:
    """A `clone` may only call the copy constructor."""
    is_alike = trial.flaw and told.flaw and trial.flaw.message == told.flaw.message
    by_it = told.reading.method.kind == "constructor"
    return bool(is_alike and by_it and trial.copy)


def _reads_the_same_end(trial: Trial, told: Trial) -> bool:
    """A peek gives the very item that the removal wrongly takes, so the adder may be at fault."""
    pairs = {REMOVE_FIRST: FIRST, REMOVE_LAST: LAST}
    if pairs.get(told.reading.effect) is not trial.reading.effect or not told.chain:
        return False
    taken = [item for item in told.items if item not in told.chain.items]
    given = mentioned(trial, trial.outcome.value)
    return trial.items == told.items and len(taken) == 1 and given == taken


def _fails_at_one_line(new: Case, told: Case) -> bool:
    """The line beside a missing write is not itself wrong, unless it crashes on items too."""
    lacks = "lacks" in (new.blame.how, told.blame.how)
    is_apart = lacks and new.trial.kind != "crash"
    return _is_one_line(new.blame.place, told.blame.place) and not is_apart


def _stop(trial: Trial) -> tuple[str, int, str]:
    return trial.outcome.file, trial.outcome.line, trial.outcome.error


def _gives_what_it_wrongly_takes(trial: Trial, told: Trial) -> bool:
    """A removal whose walk is off gives the wrong answer, even where the links come right."""
    is_alike = trial.reading.effect is REMOVE_AT and trial.action.values == told.action.values
    return is_alike and trial.kind == "answer" and told.kind == "lost"


def _takes_nothing(trial: Trial) -> bool:
    """It returns, and leaves in the last item, which it was to remove."""
    is_idle = trial.chain is not None and trial.chain.items == trial.items
    is_for_the_last = bool(trial.items) and trial.expected == trial.items[:-1]
    return is_idle and is_for_the_last and trial.outcome.ending == "returned"


def _turns_one_item_down(told: Case) -> bool:
    """Then its test for the empty case is the wrong way round, and lets that through."""
    trial = told.trial
    return (
        trial.outcome.ending == "refused"
        and len(trial.items) == 1
        and not trial.expected
        and not trial.reading.is_placed
    )


def _misses_twice(new: Case, told: Case) -> bool:
    """An empty list is only the shortest that lacks the item."""
    is_plain = new.blame.place is None or new.blame.place.line == new.trial.outcome.line
    breaks_down = told.trial.outcome.ending in ("null", "endless")
    both_miss = new.trial.is_futile and told.trial.is_futile and bool(told.trial.action.values)
    return is_plain and breaks_down and both_miss and not new.trial.items


def _lacks_one_case(new: Case, told: Case) -> bool:
    """With no case for the front, it has none for an empty list, or for one item."""
    are_first = all(each.trial.action.values[:1] == (0,) for each in (new, told))
    return "index" in new.trial.reading.roles and are_first and not told.trial.holds_right_items


def _walks_off(new: Case, told: Case) -> bool:
    """A walk to the wrong node also goes past the last."""
    is_inside = "index" in new.trial.reading.roles and new.trial.action.values[:1] != (0,)
    is_its_walk = _is_one_line(new.blame.walk, told.blame.place)
    return is_inside and (is_its_walk or _is_one_line(new.blame.place, told.blame.walk))


def _is_one_line(one: Place | None, other: Place | None) -> bool:
    """Each recording has functions of its own."""
    if one is None or other is None:
        return False
    return (one.function.file, one.line) == (other.function.file, other.line)
