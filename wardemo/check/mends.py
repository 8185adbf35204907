"""Finds a fault's line by experiment: the one at which a small change makes the call work."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wardemo.check.clues import Blame
from wardemo.check.edits import Change, changes
from wardemo.check.readings import UNKNOWN
from wardemo.check.replay import Replay
from wardemo.check.search import Failure
from wardemo.check.target import Edit, Recorded
from wardemo.check.trial import Trial
from wardemo.check.vetting import best_of, edited, helps, works
from wardemo.specs.effects import READ
from wardemo.specs.names import words

# The line that raises one of these is certain, and leaving it out would only hide the slip.
_SLIPS = ("NameError", "UnboundLocalError")
_MOST_TRIED = 600


class Mend(NamedTuple):
    """A change, and the failures that it `cures`. Its own may only get the right items."""

    change: Change
    cures: Sequence[Failure]

    def in_place_of(self, guess: Blame, failure: Failure) -> Blame:
        """What the recording suggested still stands if it is of the same line."""
        place, trial = self.change.place, failure.cause
        result = "the call works" if trial is failure.trial else "both calls work"
        result = result if failure in self.cures else "the items come out right"
        proof = f"With {self.change.words}, {result}."
        if place == guess.place and not guess.is_missing:
            is_said = "a return" in guess.remark and "a return" in proof
            return guess if is_said else guess._replace(hint=f"{guess.hint} {proof}")
        file, line = trial.outcome.file, trial.outcome.line
        stops = (
            file == place.function.file and line != place.line and trial.kind in ("crash", "empty")
        )
        return Blame(place, f"It stops at line {line}." * stops, hint=proof)


def nearest(found: Sequence[Mend], guess: Blame) -> Mend | None:
    """Of those that cure most, one on the line that the recording suggests, or the likeliest."""
    if guess.is_missing and guess.place:  # a helper could make up for it, but is not at fault
        found = [mend for mend in found if mend.change.place.function is guess.place.function]
    return max(found, key=lambda m: (len(m.cures), m.change.place == guess.place), default=None)


def mends(
    failures: Sequence[Failure], recordings: Mapping[Trial, Recorded]
) -> dict[Failure, list[Mend]]:
    """For each, the changes that do most good, the likeliest first."""
    options = {
        failure: changes(failure.cause, Replay(recordings[failure.cause]))[:_MOST_TRIED]
        for failure in filter(_can_be_judged, failures)
    }
    # All in one go, so that Java is compiled once.
    asked = [(failure.trial, each.edit) for failure in options for each in options[failure]]
    again = dict(zip(asked, edited(asked), strict=True))
    found = {}
    for failure, offered in options.items():
        curing = [each for each in offered if helps(again[failure.trial, each.edit], failure.trial)]
        best = best_of(failure.cause, curing) if curing else []
        found[failure] = [Mend(change, _cured(failures, change.edit)) for change in best]
    every = [mend for each in found.values() for mend in each]
    return {each: own or [m for m in every if each in m.cures] for each, own in found.items()}


def _can_be_judged(failure: Failure) -> bool:
    """A method of no known meaning would pass by doing nothing, and no case repeats an item."""
    trial = failure.cause
    is_meant = trial.reading.promised or trial.kind == "empty"
    is_known = trial.chain is not None and trial.reading.effect not in (UNKNOWN, READ)
    is_known = is_known and (trial.reading.effect.changes or (is_meant and trial is failure.trial))
    is_for_repeats = bool(trial.reading.roles) and "all" in words(trial.reading.name)
    is_for_repeats = is_for_repeats and not trial.holds_right_items
    return is_known and not is_for_repeats and not trial.outcome.error.startswith(_SLIPS)


def _cured(failures: Sequence[Failure], edit: Edit) -> list[Failure]:
    again = edited([(failure.trial, edit) for failure in failures])
    return [failure for failure, trial in zip(failures, again, strict=True) if works(trial)]
