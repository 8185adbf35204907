"""Every arrow and label can be read. All is measured from the shapes that Graphviz drew."""

from functools import cache
from itertools import pairwise
from math import dist

import pytest

from tests.diagram.lessons import FIXED, case_id, lesson
from tests.support import Reader
from wardemo.diagram.geometry import NARROW, WIDE
from wardemo.diagram.layout import text
from wardemo.lessons import View

APART = 2.5  # the least distance between two arrows that run side by side


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


@cache
def ink(label):
    """The box round a label's letters."""
    monospaced = label.classes & {"tag", "marker", "roll"}
    width = label.font * (0.6 * len(label.text) if monospaced else 0.9 * text.width(label.text))
    left = label.x if label.left else label.x - width / 2
    return left, label.y - label.font * 0.38, left + width, label.y + label.font * 0.38


def crosses(arrow, box):
    return any(
        box[0] < a[0] + (b[0] - a[0]) * n / steps < box[2]
        and box[1] < a[1] + (b[1] - a[1]) * n / steps < box[3]
        for a, b in pairwise(arrow.path)
        if overlap((min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])), box)
        for steps in [1 + int(dist(a, b) / 2)]
        for n in range(steps + 1)
    )


def share_a_track(one, other):
    for a, b in pairwise(one.path):
        for c, d in pairwise(other.path):
            for along, off in ((0, 1), (1, 0)):
                if a[off] == b[off] and c[off] == d[off] and abs(a[off] - c[off]) < APART:
                    (p, q), (r, s) = sorted((a[along], b[along])), sorted((c[along], d[along]))
                    if min(q, s) - max(p, r) > 4:
                        return True
    return False


def extent(shown):
    return ink(shown) if shown.text else shown.bounds


def clash(one, other):
    if one.text and other.text:
        return "labels overlap"
    if (
        "box" in one.classes & other.classes
        and min(one.bounds[2] - other.bounds[0], other.bounds[2] - one.bounds[0]) > 2
    ):
        return "nodes overlap"
    for a, b in ((one, other), (other, one)):
        if a.tip and b.text and crosses(a, ink(b)):
            return "an arrow crosses a label"
        if "box" in a.classes and b.classes & {"tag", "title", "score", "field"} and b.text:
            return "a label lies on a node"
    # A pointer's ghost leaves the same dot as its new arrow.
    if one.dot and other.dot and dist(one.dot, other.dot) > 2 and share_a_track(one, other):
        return "arrows share a track"
    return None


def faults(film):
    """Each pair of things is judged when it first appears together."""
    (width, height), seen, before = film.data["size"], set(), set()
    boxes = cache(lambda n: extent(film.element(n)))
    for frame, states in enumerate(film.frames()):
        for new in states.keys() - before:
            shown, (left, top, right, bottom) = film.element(new), boxes(new)
            if left < 0 or top < 0 or right > width or bottom > height:
                yield frame, "off the canvas", shown
            if shown.text and shown.font < 12:
                yield frame, "too small", shown
            wider = left - APART * bool(shown.dot), top - APART * bool(shown.dot), right, bottom
            for old in states:
                if old != new and (new, old) not in seen:
                    seen.add((new, old))
                    if overlap(wider, boxes(old)) and (what := clash(shown, film.element(old))):
                        yield frame, what, shown, film.element(old)
        before = set(states)


@pytest.mark.parametrize("case", [*FIXED, *range(20)], ids=case_id)
def test_nothing_crosses_overlaps_or_leaves_the_canvas_on_either_screen(case, few_rounds):
    wide, narrow = (Reader(lesson(case).film(View(screen=screen))) for screen in (WIDE, NARROW))
    assert next(faults(wide), None) is None
    assert next(faults(narrow), None) is None
    assert narrow.data["size"][0] == 366 and narrow.data["size"][1] <= 720
    assert (wide.film.length, wide.film.operations) == (narrow.film.length, narrow.film.operations)


@pytest.mark.parametrize("screen", [WIDE, NARROW], ids=case_id)
def test_cells_grow_to_show_whole_names(screen):
    names = ["Alexander", "Alexandra", "Alexis", "Alexei", "Alexandria", "Alex"]
    film = lesson(("list", f"items={'+'.join(names)}&script=none")).film(View(screen=screen))
    assert sorted(Reader(film).items(0)) == sorted(names)


@pytest.mark.parametrize("screen", [WIDE, NARROW], ids=case_id)
@pytest.mark.parametrize("pattern", ["{}{:02}", "{1:02}{0}", "{0}{1:02}{0}"])
def test_different_items_never_look_the_same(screen, pattern):
    items = "+".join(pattern.format("W" * 18, number) for number in range(52))
    film = lesson(("list", f"items={items}&script=none")).film(View(screen=screen))
    assert len(set(Reader(film).items(0))) == 52


@pytest.mark.parametrize("screen", [WIDE, NARROW], ids=case_id)
@pytest.mark.parametrize("rules", ["assignment", "high-card", "classic"])
def test_a_verdict_is_never_cut_and_scores_say_what_they_count(screen, rules):
    query = f"deck=KS+2H&rules={rules}&name1=Wolfgang+W.+Wimmerer"
    last = Reader(lesson(("war", query)).film(View(screen=screen))).at(-1)
    banner = sorted((each for each in last if "verdict" in each.classes), key=lambda each: each.y)
    assert " ".join(each.text for each in banner) == "Wolfgang W. Wimmerer wins"
    assert ("points" if rules == "assignment" else "cards") in [each.text for each in last]


def test_smaller_games_are_drawn_larger():
    fonts = [
        max(
            each.font
            for each in film.at(film.data["chapters"][-1]["start"])
            if "item" in each.classes
        )
        for film in (Reader(lesson(("war", f"seed=1&cards={n}")).film()) for n in (5, 9, 26))
    ]
    assert all(a > b for a, b in pairwise(fonts))


@pytest.mark.parametrize("rules", ["assignment", "high-card", "classic"])
def test_a_wide_table_shows_every_card_of_a_full_deal_and_of_the_result(rules):
    film = Reader(lesson(("war", f"seed=105&cards=26&rules={rules}")).film())
    assert len(film.items(film.data["chapters"][-1]["start"])) == 52
    assert len(film.items(-1)) == (0 if rules == "assignment" else 52)
