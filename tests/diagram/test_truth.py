"""At every step, the picture is the heap. Arrows are matched to nodes by their geometry alone."""

from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import Reader, lesson_of, reader
from wardemo.diagram.frames.canvas import GHOST, LOST, NEW, STATES
from wardemo.diagram.shoot import Shoot
from wardemo.lessons.bugs import BUGS
from wardemo.lessons.linked_list import ListLesson
from wardemo.lessons.stack import StackLesson
from wardemo.player.film import make_film
from wardemo.trace import Heap

LONG = "+".join(map(str, range(50)))
LESSONS = [
    ("war", "seed=1"),
    ("war", "seed=2&cards=26"),
    ("war", "seed=3&cards=9"),
    ("war", "deck=KS+2H+3C+QD"),
    ("war", "seed=5&cards=4&rules=high-card"),
    ("war", "seed=1&cards=26&rules=high-card"),
    ("shuffle", "seed=1&method=random-sort"),
    ("list", f"items={LONG}&script=insert+8+X,remove_at+18,swap_nodes+3+40,add_first+Y,reverse"),
    ("stack", f"items={LONG}&script=dequeue,enqueue+X,clear"),
    *[("bugs", f"bug={number}") for number in range(1, len(BUGS) + 1)],
]


def touching(point, boxes):
    x, y = point
    found = [
        b
        for b in boxes
        if b.bounds[0] - 2 <= x <= b.bounds[2] + 2 and b.bounds[1] - 2 <= y <= b.bounds[3] + 2
    ]
    assert len(found) == 1, f"{point} touches {len(found)} nodes"
    return found[0]


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


class Picture:
    def __init__(self, film):
        self.film, self.boxes, self.ends = film, [], {}

    def read(self, states):
        """The links drawn, by the items at their ends; and the same for anchors."""
        shown = [self.film.element(n) for n, state in states.items() if state != GHOST]
        boxes = [each for each in shown if "box" in each.classes]
        if boxes != self.boxes:
            for a, b in combinations(boxes, 2):
                assert not overlap(a.bounds, b.bounds)
            width, height = self.film.data["size"]
            assert all(
                min(b.bounds) >= 0 and b.bounds[2] <= width and b.bounds[3] <= height for b in boxes
            )
            self.boxes, self.ends = boxes, {}
        rows = {}
        for each in shown:
            if "item" in each.classes:
                rows.setdefault(each.y, []).append(each)
        names = {
            box: next((i.text for i in rows.get(box.y, ()) if abs(i.x - box.x) < 20), "folded")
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


def links_of(heap, nodes):
    return Counter(
        (heap.get(node, "item"), role, target and heap.get(target, "item"))
        for node in nodes
        for role, target in heap.fields[node].items()
        if role in ("next", "prev")
    )


def assert_true_to_the_heap(lesson):
    board = lesson.storyboard()
    film, heap, applied = Reader(make_film(board)), Heap(board.trace), -1
    picture, chapters = Picture(film), {c.start: c.staging.lanes for c in board.chapters}
    lanes, checked = (), 0
    drawn = zip(Shoot(board).frames, film.frames(), film.data["frames"]["changes"], strict=True)
    for frame, states, changes in drawn:
        writes = board.trace.steps[frame.step].writes if frame.step > applied else ()
        heap.apply(writes)
        applied, lanes = frame.step, chapters.get(frame.step, lanes)
        structural = any(
            film.element(c // STATES).classes & {"box", "link", "slash"} for c in changes
        )
        if not writes and not structural and checked:
            continue
        links, anchors = picture.read(states)
        ends = [heap.get(lane.ref, anchor) for lane in lanes for anchor in lane.binding.ends]
        assert anchors == Counter(heap.get(end, "item") for end in ends if end)

        # A folded stock shows its top; what is shown of it must still be true.
        folded = [link for link in links if link[2] == "folded"]
        chains = [heap.chain(heap.get(lane.ref, lane.binding.ends[0]), "next") for lane in lanes]
        whole = [
            n
            for lane, c in zip(lanes, chains, strict=True)
            if not (folded and lane.name == "Stock")
            for n in c
        ]
        assert not links_of(heap, whole) - links, "a link that exists is not drawn"
        assert set(links - links_of(heap, list(heap.fields))) <= set(folded), (
            "a drawn link does not exist"
        )
        checked += 1
    assert checked


@pytest.mark.parametrize(("name", "query"), LESSONS, ids=lambda value: value[:40])
def test_the_arrows_drawn_are_the_links_that_exist(name, query):
    assert_true_to_the_heap(lesson_of(name, query))


@pytest.mark.parametrize("kind", [ListLesson, StackLesson])
def test_every_preset_is_drawn_truly(kind):
    for preset in kind.presets.values():
        assert_true_to_the_heap(kind.from_query(preset))


@pytest.mark.parametrize("kind", [ListLesson, StackLesson])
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
    assert_true_to_the_heap(
        kind.from_query({"items": " ".join(map(str, range(size))), "script": script})
    )


@pytest.mark.parametrize("query", ["seed=1", "seed=2&cards=26"])
def test_no_card_vanishes_on_its_way_and_none_moves_outside_a_slide(query):
    film = reader("war", query)
    starts = {chapter["key"]: chapter["start"] for chapter in film.data["chapters"]}
    for frame, states in enumerate(film.frames()):
        if starts["shuffle"] <= frame < starts["deal"]:
            cards = {film.element(n).text for n in states if "item" in film.element(n).classes}
            assert len(cards) == 52, f"frame {frame}"
    assert all(starts["deal"] < int(frame) < starts["play"] for frame in film.data["moves"])


def test_a_write_shows_the_new_arrow_and_the_ghost_and_a_lost_node_greys_before_it_goes():
    film = reader("list", "items=A+B+C&script=remove_at+1")
    seen = [
        {(*sorted(film.element(n).classes), s) for n, s in states.items()}
        for states in film.frames()
    ]
    assert any(
        {("edge", "link", "next", NEW), ("edge", "link", "next", GHOST)} <= frame for frame in seen
    )
    assert [("box", "node", LOST) in frame for frame in seen[-2:]] == [True, False]
    assert sorted(film.items(-1)) == ["A", "B", "C"] and len(film.data["moves"]) == 1


@pytest.mark.parametrize(("name", "query"), LESSONS[:9], ids=lambda value: value[:40])
def test_no_two_tags_overlap(name, query):
    film = reader(name, query)
    for states, changes in zip(film.frames(), film.data["frames"]["changes"], strict=True):
        if changes:
            tags = [t for t in map(film.element, states) if {"tag", "node"} <= t.classes]
            halves = [(t, 0.3 * t.font * len(t.text), t.font / 2) for t in tags]
            bounds = [(t.x - w, t.y - h, t.x + w, t.y + h) for t, w, h in halves]
            assert not any(overlap(a, b) for a, b in combinations(bounds, 2))


def test_smaller_games_are_drawn_larger():
    fonts = [
        reader("war", q).data["chapters"][-1]["font"]
        for q in ("seed=1", "seed=3&cards=9", "seed=2&cards=26")
    ]
    assert all(a > b for a, b in pairwise(fonts))
