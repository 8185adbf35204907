"""Searches that compare items with Java's == or Python's `is`, which small items let pass."""

from collections.abc import Iterator, Sequence

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import Action, Reading
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import trials
from wardemo.specs.effects import FIND, REMOVE

# Neither language keeps one object for a number this large.
_LARGE = 500
_ADVICE = {"java": "equals, and not with ==", "python": "==, and not with is"}


def note_on_equality(subject: Subject, sound: Sequence[Reading]) -> Iterator[str]:
    """It is no fault, since the very object that was added may be what is meant."""
    seekers = [r for r in sound if r.effect in (FIND, REMOVE) and r.roles == ("item",)]
    if not seekers:
        return

    def failing(item: int) -> list[str]:
        fill = subject.filling((1, item - FIRST_ITEM))
        filled, *tried = trials(subject, [fill, *([*fill, Action(r, (item,))] for r in seekers)])
        return [t.reading.name for t in tried if t.kind and not (filled.kind or filled.excused)]

    failed = failing(_LARGE)
    anyway = failing(FIRST_ITEM + 2) if failed else []
    if missing := ", ".join(dict.fromkeys(name for name in failed if name not in anyway)):
        advice = _ADVICE[subject.target.language.name]
        found = "only the very object that was added is found, and not an equal one"
        yield f"In {missing}, {found}. Compare with {advice}."
