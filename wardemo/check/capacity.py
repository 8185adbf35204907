"""A structure with a capacity. The search gives it so much that it never fills."""

from dataclasses import replace

from wardemo.check.items import FIRST_ITEM
from wardemo.check.making import CAPACITY
from wardemo.check.readings import Action, actions_for
from wardemo.check.search import Search
from wardemo.check.subject import Subject
from wardemo.check.trial import trials
from wardemo.specs.effects import REMOVE_FIRST, REMOVE_LAST

ROOM = 3


def try_with_little_room(subject: Subject, search: Search) -> None:
    """Adds what goes wrong when more items pass through it, one at a time, than it has room for."""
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
