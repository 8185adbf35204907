"""Whatever code does to the links, the picture shows it truly and legibly."""

import random
from typing import NamedTuple

import pytest

from tests.diagram.lessons import case_id
from tests.diagram.test_legibility import faults
from tests.diagram.test_truth import assert_true_to_the_heap
from tests.support import Reader
from wardemo.diagram.geometry import NARROW, WIDE
from wardemo.diagram.layout import Layout, Structure
from wardemo.diagram.storyboard import Chapter, Storyboard
from wardemo.lessons import View
from wardemo.player.film import make_film
from wardemo.specs.linked_list import LIST
from wardemo.specs.queue import QUEUE
from wardemo.specs.stack import STACK
from wardemo.structures import DoublyLinkedList, LinkedListStack, LinkedQueue
from wardemo.trace import record, traced

KINDS = [(DoublyLinkedList, LIST), (LinkedQueue, QUEUE), (LinkedListStack, STACK)]


@traced
def meddle(self, writes):
    for target, field, value in writes:
        setattr(target, field, value)


class Meddling(NamedTuple):
    """A few pointer writes at random, to the old nodes and to some new ones."""

    seed: int

    def storyboard(self, view):
        dice = random.Random(self.seed)
        kind, spec = dice.choice(KINDS)
        binding, items = spec.binding, "ABCDE"[: dice.randint(1, 5)]
        yours, expected = kind(items), kind(items.lower())
        nodes = [getattr(yours, binding.head)]
        while nodes[-1].next:
            nodes.append(nodes[-1].next)

        def writes():
            for item in "XYZ"[: dice.choice([0, 1, 1, 3])]:
                nodes.append(type(nodes[0])(item))
            for _ in range(dice.randint(1, 5)):
                target = dice.choice([yours, *nodes])
                field = dice.choice(binding.ends if target is yours else binding.links)
                yield target, field, dice.choice([None, *nodes])

        with record() as recording:
            refs = recording.ref(yours), recording.ref(expected)
            meddle(yours, writes())
        layout, spec = Layout(recording.trace, view.screen), spec.untrusted()
        both = Structure(refs[0], "Yours", spec), Structure(refs[1], "Expected", spec)
        staging = layout.compared(*both) if self.seed % 2 else layout.lone(both[0], faulty=True)
        chapters = [Chapter("run", "A run", 0, staging)]
        return Storyboard.draft("", recording.trace, chapters, dict.fromkeys(refs, "it"))

    def film(self, view):
        return make_film(self.storyboard(view))


@pytest.mark.parametrize("screen", [WIDE, NARROW], ids=case_id)
def test_any_knot_is_drawn_truly_and_legibly(screen):
    for seed in range(60):
        assert_true_to_the_heap(Meddling(seed), screen)
        assert next(faults(Reader(Meddling(seed).film(View(screen=screen)))), None) is None, seed


def test_a_pointer_that_holds_no_node_says_so():
    stack = LinkedListStack("AB")
    with record() as recording:
        ref = recording.ref(stack)
        meddle(stack, [(stack.top, "next", 3), (stack, "top", "X")])
    staging = Layout(recording.trace, WIDE).lone(
        Structure(ref, "It", STACK.untrusted()), faulty=True
    )
    board = Storyboard.draft("", recording.trace, [Chapter("run", "", 0, staging)], {ref: "it"})
    assert {"?", "top=X"} <= {each.text for each in Reader(make_film(board)).at(-1)}
