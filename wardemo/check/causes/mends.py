"""Finds a fault's line by experiment: the one at which a small change makes the call work."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wardemo.check.calls.readings import UNKNOWN
from wardemo.check.calls.trial import Trial
from wardemo.check.causes.clues import Blame, sets, stops_at
from wardemo.check.causes.edits import Change, changes
from wardemo.check.causes.replay import Replay
from wardemo.check.causes.vetting import best_of, edited, helps, works
from wardemo.check.searching.search import Failure
from wardemo.check.target import Recorded
from wardemo.languages import Place
from wardemo.specs.effects import READ, SHOW

# The line that raises this is certain, and leaving it out would only hide the slip.
_SLIPS = ("NameError", "IllegalFormat")
_MOST_TRIED = 600


class Mend(NamedTuple):
    """A change, and the failures that it `cures`. Its own may only get the right items.

    It `alters` those that fail in some other way once it is made.
    """

    change: Change
    cures: Sequence[Failure]
    alters: Sequence[Failure]

    def in_place_of(self, guess: Blame, failure: Failure) -> Blame:
        """What the recording suggested still stands if it is of the same line."""
        place, trial = self.change.place, failure.cause
        result = "the call works" if trial is failure.trial else "both calls work"
        result = result if failure in self.cures else "the items come out right"
        proof = f"With {self.change.words}, {result}."
        if place == guess.place and guess.how != "lacks":
            return guess._replace(hint="" if guess.remark else guess.hint, proof=proof)
        # Said last, so that "this line" is not taken for that one.
        return Blame(place, proof=f"{proof} {stops_at(trial, place)}")


def nearest(trial: Trial, found: Sequence[Mend], guess: Blame) -> Mend | None:
    """Of those that cure most, one on the line that the recording suggests, or the likeliest."""

    def merit(mend: Mend) -> tuple[int, bool]:
        place = mend.change.place
        # A `return` can make up for any walk that is one short.
        is_hinted = place == guess.place and place.function.meaning(place.line).kind != "return"
        return len(mend.cures), bool(mend.cures) and is_hinted

    if guess.how == "is wrong":
        found = [m for m in found if m.change.place == guess.place and m.change.kind != "decides"]
    if guess.how == "lacks" and guess.place:  # a helper could make up for it, but is not at fault
        found = [mend for mend in found if mend.change.place.function is guess.place.function]
    if guess.how == "lacks" and trial.kind == "size":  # a detour to a line that counts is no mend
        found = [mend for mend in found if _is_by_the_count(trial, mend.change.place)]
    return max(found, key=merit, default=None)


def _is_by_the_count(trial: Trial, place: Place) -> bool:
    """A line that is no test, or the innermost test around a line that sets the size."""
    lines, size = place.function.meanings, (trial.chain and trial.chain.binding.size) or ""
    body = place.function.meaning(place.line).body
    inside = [lines[line] for line in body if line in lines]
    is_innermost = not any(each.body for each in inside)
    return not body or (is_innermost and any(sets(trial, each, size) for each in inside))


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
        found[failure] = [_tried_on(failures, change) for change in best]
    every = [mend for each in found.values() for mend in each]
    return {each: own or [m for m in every if each in m.cures] for each, own in found.items()}


def is_blurred(failure: Failure, found: Mapping[Failure, Sequence[Mend]]) -> bool:
    """What it shows is partly another fault of its method, so its own line cannot be told yet."""
    method = failure.cause.reading.method
    others = (each for other, each in found.items() if other.cause.reading.method == method)
    return not found.get(failure) and any(
        each and all(failure in mend.alters for mend in each) for each in others
    )


def is_apart(failure: Failure, found: Sequence[Mend]) -> bool:
    """It fails just the same, whichever of these is made."""
    return bool(found) and not any(failure in (*mend.cures, *mend.alters) for mend in found)


def _can_be_judged(failure: Failure) -> bool:
    """A method of no known meaning would pass by doing nothing, and no case repeats an item."""
    trial = failure.cause
    is_meant = trial.reading.promised or trial.kind == "empty" or trial.reading.effect is SHOW
    is_known = trial.chain is not None and trial.reading.effect not in (UNKNOWN, READ)
    is_known = is_known and (trial.reading.effect.changes or (is_meant and trial is failure.trial))
    is_for_repeats = trial.reading.is_for_repeats and not trial.holds_right_items
    return is_known and not is_for_repeats and not trial.outcome.error.startswith(_SLIPS)


def _tried_on(failures: Sequence[Failure], change: Change) -> Mend:
    def symptom(trial: Trial) -> tuple[str, int]:
        return trial.kind, trial.outcome.line

    again = edited([(failure.trial, change.edit) for failure in failures])
    pairs = list(zip(failures, again, strict=True))
    altered = [old for old, new in pairs if new.kind and symptom(new) != symptom(old.trial)]
    return Mend(change, [old for old, new in pairs if works(new)], altered)
