"""At every step, the picture is the heap. Arrows are matched to nodes by their geometry alone."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.diagram.lessons import FIXED, case_id, lesson
from tests.support import Reader
from wardemo.diagram.frames.canvas import GHOST, STATES
from wardemo.diagram.geometry import NARROW, WIDE
from wardemo.diagram.shoot import Shoot
from wardemo.lessons import View
from wardemo.lessons.linked_list import ListLesson
from wardemo.lessons.queue import QueueLesson
from wardemo.lessons.stack import StackLesson
from wardemo.player.film import make_film
from wardemo.trace import Heap


def touching(point, boxes):
    x, y = point
    found = [
        b
        for b in boxes
        if b.bounds[0] - 2 <= x <= b.bounds[2] + 2 and b.bounds[1] - 2 <= y <= b.bounds[3] + 2
    ]
    assert len(found) == 1, f"{point} touches {len(found)} nodes"
    return found[0]


class Picture:
    def __init__(self, film):
        self.film, self.boxes, self.ends = film, [], {}

    def read(self, states):
        """The links drawn, by the items at their ends; and the same for anchors."""
        shown = [self.film.element(n) for n, state in states.items() if state != GHOST]
        boxes = [each for each in shown if "box" in each.classes]
        if boxes != self.boxes:
            self.boxes, self.ends = boxes, {}
        rows = {}
        for each in shown:
            if each.classes & {"item", "back"}:
                rows.setdefault(each.y, []).append(each)
        names = {
            box: next(
                (i.text or "?" for i in rows.get(box.y, ()) if abs(i.x - box.x) < 20), "folded"
            )
            for box in boxes
        }
        links, anchors = Counter(), Counter()
        for each in shown:
            role = "next" if "next" in each.classes else "prev"
            if "link" in each.classes:
                links[names[self.box(each.dot)], role, names[self.box(each.tip)]] += 1
            elif "slash" in each.classes:
                links[names[self.box(each.bounds[:2])], role, None] += 1
            elif {"anchor", "edge"} <= each.classes:
                anchors[names[self.box(each.tip)]] += 1
        return links, anchors

    def box(self, point):
        if point not in self.ends:
            self.ends[point] = touching(point, self.boxes)
        return self.ends[point]


def assert_true_to_the_heap(lesson, screen=WIDE):
    board = lesson.storyboard(View(screen=screen))
    film, heap, applied = Reader(make_film(board)), Heap(board.trace), -1
    picture, stagings = Picture(film), {c.start: c.staging for c in board.chapters} | board.cuts
    staging, checked = None, 0

    def name(node):
        return node and ("?" if node in staging.face_down else heap.get(node, "item"))

    def links_of(nodes):
        fields = [(node, role, to) for node in nodes for role, to in heap.fields[node].items()]
        return Counter(
            (name(a), role, name(b)) for a, role, b in fields if role in ("next", "prev")
        )

    drawn = zip(Shoot(board).frames, film.frames(), film.data["frames"]["changes"], strict=True)
    for frame, states, changes in drawn:
        writes = board.trace.steps[frame.step].writes if frame.step > applied else ()
        heap.apply(writes)
        applied, staging = frame.step, stagings.get(frame.step, staging)
        structural = any(
            film.element(c // STATES).classes & {"box", "link", "slash"} for c in changes
        )
        if not writes and not structural and checked:
            continue
        links, anchors = picture.read(states)
        ends = [heap.get(lane.ref, end) for lane in staging.lanes for end in lane.binding.ends]
        assert anchors == Counter(name(end) for end in ends if end)

        chains = [heap.chain(heap.get(s.ref, s.binding.head), "next") for s in staging.lanes]
        nodes = [node for chain in chains for node in chain]
        # A folded box says how many nodes it stands for. Only their links, and one more, may lack.
        folds = Counter({link: n for link, n in links.items() if "folded" in link[::2]})
        boxes = (
            [film.element(n) for n in states if "folded" in film.element(n).classes]
            if folds
            else []
        )
        labels = [film.element(n) for n in states if boxes and "note" in film.element(n).classes]
        counts = [
            each.text
            for box in boxes
            for each in labels
            if abs(each.x - box.x) < 20 and each.y == box.y
        ]
        hidden = sum(int(count.split()[0]) + 1 for count in counts)
        assert (links_of(nodes) - links).total() <= hidden, "a link that exists is not drawn"
        if extra := links - folds - links_of(nodes):
            assert not extra - links_of(list(heap.fields)), "a drawn link does not exist"
        checked += 1
    assert checked


@pytest.mark.parametrize("case", [case for case in FIXED if "beside" not in case[1]], ids=case_id)
def test_the_arrows_drawn_are_the_links_that_exist(case, few_rounds):
    assert_true_to_the_heap(lesson(case))


@pytest.mark.parametrize("screen", [WIDE, NARROW], ids=case_id)
@pytest.mark.parametrize("kind", [ListLesson, StackLesson, QueueLesson])
def test_every_preset_is_drawn_truly(kind, screen):
    for preset in kind.presets.values():
        if "beside" not in preset:
            assert_true_to_the_heap(kind.from_query(preset), screen)


@pytest.mark.parametrize("kind", [ListLesson, StackLesson, QueueLesson])
@settings(max_examples=40)
@given(data=st.data())
def test_any_script_is_drawn_truly(kind, data):
    size = data.draw(st.integers(0, 20))
    words = {"index": st.integers(-1, size).map(str), "item": st.sampled_from("XYZ")}
    commands = [
        st.tuples(st.just(v), *[words[k] for k in o.effect.takes])
        for v, o in kind.grammar().items()
    ]
    script = ",".join(map(" ".join, data.draw(st.lists(st.one_of(commands), max_size=8))))
    query = {"items": " ".join(map(str, range(size))), "script": script}
    assert_true_to_the_heap(kind.from_query(query), data.draw(st.sampled_from([WIDE, NARROW])))
