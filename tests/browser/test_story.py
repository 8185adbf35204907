"""The story stride, detail on demand, wars, and keeping the place."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.viewer import Viewer
from tests.support import ROOT, lesson_of, reader
from wardemo.diagram.geometry import NARROW, WIDE
from wardemo.player.bundle import Reel, offline_page

VECTORS = Path(__file__).parents[1] / "player/addresses.json"
PICTURES_OF_A_RUN = """async (root) => {
  window.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  const seen = new Set();
  while (root.getAnimations({ subtree: true }).length) {
    seen.add(root.querySelector(".picture").getAttribute("aria-label"));
    await new Promise(requestAnimationFrame);
  }
  return seen.size;
}"""


@pytest.fixture
def offline(new_page, tmp_path):
    def open_film(name, query="", **options):
        path = tmp_path / "lesson.html"
        path.write_text(offline_page([Reel(reader(name, query).film)]), "utf-8")
        page = new_page(**options)
        page.goto(path.as_uri())
        return Viewer(page).ready()

    return open_film


def test_addresses_follow_the_vectors_that_python_shares(new_page):
    vectors = json.loads(VECTORS.read_text("utf-8"))
    read = vectors["both ways"] | vectors["read as"] | dict.fromkeys(vectors["refused"])
    frames, addresses = new_page().evaluate(
        """async ([source, { operations, frames }, addresses, numbers]) => {
          const js = await import(`data:text/javascript,${encodeURIComponent(source)}`);
          return [
            addresses.map((address) => js.frameOf(operations, frames, address)),
            numbers.map((frame) => js.addressOf(operations, frame)),
          ];
        }""",
        [
            (ROOT / "wardemo/player/js/address.js").read_text("utf-8"),
            vectors,
            list(read),
            list(vectors["both ways"].values()),
        ],
    )
    assert (frames, addresses) == (list(read.values()), list(vectors["both ways"]))


def test_the_browser_unpacks_every_caption_as_python_does(offline):
    query = "seed=2&cards=2&deck=KS+2H+3C+QD"
    captions = (
        offline("war", query)
        .press("1", "Home")
        .root.evaluate(
            """(root) => Array.from({ length: root.dataset.steps }, () => {
          const { textContent } = root.querySelector("[data-part=caption]");
          window.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
          return textContent;
        })"""
        )
    )
    film = reader("war", query)
    expected = film.column("caption")
    expected[film.film.opening] = captions[film.film.opening]  # where the intro stands in
    assert captions == expected


def test_the_story_runs_through_its_repeats_and_no_key_waits_for_it(offline):
    game = offline("war", "seed=1").press("ArrowRight", "ArrowRight")
    assert game.root.evaluate(PICTURES_OF_A_RUN) > 2
    watched = game.look()
    assert "49 more swaps" in game.caption
    game.press("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft").cards()
    assert game.look() == watched
    assert "49 more swaps" not in game.press("1").caption


def test_detail_replays_the_last_move_and_comes_back_out(offline):
    game = offline("war", "seed=1").press("ArrowRight")
    before, after = game.step, game.press("ArrowRight").step
    assert game.press("ArrowDown").step == before + 1
    assert game.press("PageDown", "ArrowRight").step == before + 3
    expect(game.part("chapters")).to_contain_text(f"line 3 of {after - before}")
    assert game.press("ArrowUp").step == after
    game.click("↓ Detail")
    assert game.press(*["ArrowRight"] * (after - before - 1)).step == after
    assert "49 more swaps" in game.press("ArrowRight").caption
    # Of a run, only the last operation.
    end = game.step
    assert 0 < end - game.press("ArrowDown").step < 40


def test_wars_are_marked_and_the_chart_tells_nothing_early(offline):
    query = "seed=3&cards=26&rules=classic"
    board = lesson_of("war", query).storyboard()
    game = offline("war", query)
    game.click("Next war")
    first = game.step
    assert game.caption.startswith("War") and game.press("n").step > first
    game.click("Rounds")
    chart, played = game.root.locator(".chart svg"), game.root.locator("tbody tr").count()
    assert game.root.locator("tr.marked").count() == 1
    assert f"at {played}:" in chart.get_attribute("aria-label")
    game.press("End")
    assert game.root.locator("tr.marked").count() == len(board.log.marked)
    assert f"at {board.chart.points[-1][1]}:" in chart.get_attribute("aria-label")
    expect(game.root.get_by_role("button", name="Next war")).to_be_disabled()


def test_a_reload_keeps_the_place_and_the_rounds_but_a_link_goes_where_it_says(view):
    game = view("/?seed=1&step=57.3")
    linked = game.step
    game.press("End").click("Go to Rounds, 1")
    here = game.step
    game.page.reload()
    assert game.ready().step == here and game.root.locator("tbody tr").count() == 5
    address = game.page.url
    game.page.goto("about:blank")
    game.page.goto(address)
    assert game.ready().step == linked


def test_another_page_back_and_a_corrected_name_keep_the_place(view):
    game = view("/?seed=1").press("]", "]", "ArrowRight")
    page, here = game.page, str(game.step)
    page.get_by_role("link", name="Stack").click()
    expect(game.root).to_have_attribute("data-chapter", "stack")
    page.get_by_role("link", name="WAR").click()
    expect(game.root).to_have_attribute("data-step", here)

    page.get_by_role("button", name="New shuffle").click()
    expect(game.root).to_have_attribute("data-chapter", "shuffle")
    page.go_back()
    expect(game.root).to_have_attribute("data-step", here)

    page.get_by_role("button", name="settings").click()
    page.get_by_label("Name of player 1").fill("Ann")
    page.get_by_role("button", name="Apply").click()
    expect(game.part("words")).to_contain_text("Ann")
    assert str(game.step) == here


def test_the_offline_page_opens_at_the_frame_on_screen(view, new_page, tmp_path):
    live = view("/Linked_List").press("4", "ArrowRight", "ArrowRight")
    page = new_page(offline=True)
    page.goto(live.download("Offline page (HTML)", tmp_path).as_uri())
    assert Viewer(page).ready().step == live.step > 0


def test_the_language_switch_keeps_the_place_and_goes_into_links(view):
    lesson = view("/Linked_List").press("4", "ArrowRight")
    here = lesson.step
    lesson.page.get_by_text("Java", exact=True).click()
    expect(lesson.part("code")).to_contain_text("node.prev = before;")
    expect(lesson.part("legend")).to_contain_text("null")
    assert lesson.step == here
    lesson.click("Share")
    assert "&lang=java&step=" in lesson.part("link").input_value()


def test_a_narrow_window_gets_its_own_film_and_keeps_the_place_when_it_widens(view):
    game = view("/?seed=1", width=390, height=844)
    picture = game.root.locator(".picture")
    assert picture.get_attribute("viewBox").startswith(f"0 0 {NARROW.width} ")
    here = game.press("ArrowRight", "ArrowRight").step
    game.page.set_viewport_size({"width": 1280, "height": 720})
    expect(picture).to_have_attribute("viewBox", re.compile(f"^0 0 {WIDE.width} "), timeout=30_000)
    assert game.step == here
