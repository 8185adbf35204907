"""Projectors, phones, assistive technology, and servers that go away."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.viewer import Viewer

WATCH_FOR_ERROR = """new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  window.sawError ||= added.some((node) => node.textContent.includes("Connection error"));
}).observe(document.body, { childList: true, subtree: true })"""


@pytest.mark.parametrize(
    ("width", "height", "smallest"), [(1280, 720, 21), (1920, 1080, 32), (1024, 768, 16)]
)
def test_full_screen_shows_only_the_player_and_scales(view, width, height, smallest):
    game = view("/?seed=1", width=width, height=height).press("f")
    expect(game.root).to_have_js_property("offsetHeight", height)
    game.page.wait_for_timeout(200)
    with_code = game.cards()[0]["size"]
    assert with_code >= smallest and game.root.bounding_box()["width"] == width
    start = game.step
    assert game.press("PageDown").step > start
    game.press("c")
    assert game.cards()[0]["size"] > with_code and not game.part("code").is_visible()


def test_a_lesson_outlives_its_server(new_page):
    page = new_page()
    with harness.serve() as (address, _):
        page.goto(f"{address}/?seed=1")
        game = Viewer(page).ready()
        place = game.press("ArrowRight").step
        page.evaluate(WATCH_FOR_ERROR)
    page.wait_for_function("window.sawError", timeout=60_000)
    assert game.step == place < game.press("PageDown").step
    place = game.step
    game.click("Next →")
    assert game.step > place


def test_a_whole_game_on_a_phone(view):
    game = view("/?seed=1&cards=26", width=390, height=844, has_touch=True, is_mobile=True)
    assert game.page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= 390
    button = game.root.get_by_role("button", name="Next →")
    expect(button).to_be_in_viewport(ratio=1)
    assert button.bounding_box()["height"] >= 44
    diagram = game.part("diagram").bounding_box()
    assert game.part("code").bounding_box()["y"] > diagram["y"] + diagram["height"]
    game.press("1")
    for chapter in ("shuffle", "stock", "deal", "play"):
        assert game.chapter == chapter
        for _ in range(14):
            button.tap()
        assert min(card["size"] for card in game.cards()) >= 14
        for tag in game.root.locator(".tag.local.edge[data-state]").all()[-1:]:
            assert 0 < tag.bounding_box()["x"] < 390  # the picture has followed the action
        game.press("]")
    assert "the game" in game.caption or "draw" in game.caption


def test_small_games_keep_14_px_on_a_phone_and_the_picture_can_be_dragged(view):
    game = view("/?seed=1&step=208", width=390, height=844)
    assert min(card["size"] for card in game.cards()) >= 14
    before, box = game.cards()[0]["x"], game.part("diagram").bounding_box()
    game.page.mouse.move(box["x"] + 100, box["y"] + 50)
    game.page.mouse.down()
    game.page.mouse.move(box["x"] + 110, box["y"] + 50, steps=2)
    assert game.cards()[0]["x"] == pytest.approx(before + 10, abs=2)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(
    ("where", "keys"),
    [
        ("/?seed=1", ["End"]),
        ("/Linked_List", ["2", "p", "ArrowRight"]),
        ("/Bug_Hunt", ["ArrowRight"]),
        ("/Stack", ["?"]),
    ],
)
def test_axe_finds_nothing_serious(view, theme, where, keys):
    lesson = view(where, color_scheme=theme, reduced_motion="reduce").press(*keys)
    assert lesson.root.get_attribute("data-theme") == theme
    found = Axe().run(lesson.page, context=".st-key-player").response["violations"]
    serious = [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]
    assert serious == []


def test_reduced_motion_captions_and_the_text_form(view):
    lesson = view("/Stack?script=push+A,push+B", reduced_motion="reduce").press(
        "2", "ArrowRight", "ArrowRight"
    )
    assert lesson.root.evaluate("(root) => root.getAnimations({ subtree: true }).length") == 0
    assert lesson.part("caption").get_attribute("aria-live") == "polite"
    assert lesson.root.get_by_role("img").get_attribute("aria-label") == "Stack, from top: B A."
    lesson.press("Tab")
    assert (
        lesson.root.evaluate(
            "(root) => getComputedStyle(root.getRootNode().activeElement).outlineStyle"
        )
        == "solid"
    )


def test_inside_a_frame_laid_out_like_community_clouds(new_page):
    page = new_page()
    with harness.serve(base="~/+") as (inner, _):
        outer = inner.removesuffix("/~/+")
        shell = f'<iframe src="{inner}/Stack?script=push+A" width=1250 height=690></iframe>'
        page.route(
            f"{outer}/Stack?script=push+A",
            lambda route: route.fulfill(body=shell, content_type="text/html"),
        )
        page.goto(f"{outer}/Stack?script=push+A")
        lesson = Viewer(page, page.frame_locator("iframe")).ready()
        page.evaluate("document.activeElement.blur(); window.focus()")
        assert lesson.press("ArrowRight").step == 1
        lesson.click("Share")
        assert lesson.part("link").input_value() == f"{outer}/Stack?script=push+A&step=0.1"
