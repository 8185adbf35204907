"""Projectors, phones, assistive technology, and servers that go away."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.viewer import Viewer
from tests.support import reader
from wardemo.player.bundle import Reel, offline_page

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


@pytest.mark.parametrize("where", ["/?seed=1", "/Stack"])
def test_a_phone_on_its_side_shows_the_caption_and_next(view, where):
    lesson = view(where, width=750, height=340, has_touch=True, is_mobile=True)
    for part in (lesson.part("caption"), lesson.root.locator("[data-act=next]")):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_hunts_verdict_is_in_view_on_a_phone(view):
    hunt = view("/Bug_Hunt?bug=7", width=390, height=844, has_touch=True, is_mobile=True)
    hunt.root.locator(".line").last.tap()
    expect(hunt.part("huntText")).to_contain_text("innocent")
    expect(hunt.part("huntText")).to_be_in_viewport(ratio=1)


def test_the_clicker_works_whatever_has_the_focus(view):
    lesson = view("/Stack")
    takers = [
        lambda: lesson.part("speed").click(),
        lambda: lesson.page.get_by_role("textbox").first.click(),
        lambda: lesson.click("Share"),
        lambda: lesson.page.get_by_role("button", name="Script").click(),
    ]
    for presses, take in enumerate(takers, 1):
        take()
        assert lesson.press("PageDown").step == presses
        assert lesson.root.locator("select:open, dialog[open]").count() == 0
    assert lesson.part("speed").input_value() == "1"


def test_a_browser_that_cannot_unpack_is_told_why(new_page, server, tmp_path):
    offline = tmp_path / "stack.html"
    offline.write_text(offline_page([Reel(reader("stack").film)]), "utf-8")
    page = new_page()
    page.add_init_script("delete window.DecompressionStream")
    for address in (f"{server}/Stack", offline.as_uri()):
        page.goto(address)
        expect(page.get_by_text("too old to unpack")).to_be_visible(timeout=30_000)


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
        corner = lesson.root.get_by_role("button", name="Help").bounding_box()
        assert corner["x"] + corner["width"] <= 1250 - 170
        lesson.click("Share")
        assert lesson.part("link").input_value() == f"{outer}/Stack?script=push+A&step=0.1"
