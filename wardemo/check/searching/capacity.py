"""A structure with a capacity. The search gives it so much that it never fills."""

from collections.abc import Iterator
from dataclasses import replace

from wardemo.check.calls.items import FIRST_ITEM
from wardemo.check.calls.readings import Action, actions_for
from wardemo.check.calls.subject import Subject
from wardemo.check.calls.trial import Trial, trials
from wardemo.check.inference.making import CAPACITY
from wardemo.check.searching.search import Failure, Search
from wardemo.check.searching.shrinking import from_one
from wardemo.specs.effects import REMOVE_FIRST, REMOVE_LAST

ROOM = 3


def try_with_little_room(subject: Subject, search: Search) -> None:
    """Adds what goes wrong when it is given more items than it has room for."""
    make = subject.make
    if search.failures or make.arguments.count(CAPACITY) != 1 or not subject.shape or subject.start:
        return
    arguments = tuple(ROOM if each == CAPACITY else each for each in make.arguments)
    small = replace(subject, make=make._replace(arguments=arguments), room=ROOM)
    for taker in subject.readings:
        if (
            taker.effect in (REMOVE_FIRST, REMOVE_LAST)
            and subject.adder
            and not subject.adder.takes_all
        ):
            calls: list[Action] = []
            for number in range(1, ROOM + 2):
                calls += [actions_for(subject.adder, [], FIRST_ITEM + number)[0], Action(taker)]
            tried = trials(small, (calls[:count] for count in range(1, len(calls))))
            search.add([trial for trial in tried if trial.kind][:1])
    if not search.failures and subject.adder and not subject.adder.takes_all:
        search.failures += [Failure(each, each) for each in _off_by_one(small)]


def _off_by_one(small: Subject) -> Iterator[Trial]:
    """Only a limit that is one out shows that the number was meant as one."""
    fill = small.filling(range(1, ROOM + 3))
    full, over, last = trials(small, (from_one(fill[:size]) for size in range(ROOM, ROOM + 3)))
    most = last.chain and len(last.chain.nodes)
    if most == ROOM + 1:
        over.fail("size", f"adds a fourth item, though it was made with room for {ROOM}")
        yield over
    elif most == ROOM - 1 and full.chain and full.chain.items == full.items:
        full.fail("size", f"turns the third item down, though it was made with room for {ROOM}")
        yield full
