"""Nothing typed or reached is lost, in a real browser."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.viewer import Viewer
from wardemo.lessons import catalogue
from wardemo.lessons.start.stages import STAGES

expect.set_options(timeout=30_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settings(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def expect_settings(page, **right):
    def arrived(_):
        return all(settings(page).get(name) == value for name, value in right.items())

    try:
        page.wait_for_url(arrived)
    finally:
        assert {name: settings(page).get(name) for name in right} == right


def expect_words(lesson, words):
    expect(lesson.part("words")).to_contain_text(words)


def test_buttons_act_on_what_is_on_screen_and_can_be_undone(view):
    lesson = view("/Stack")
    page = lesson.page
    lesson.press("2", "ArrowRight")
    expect_words(lesson, "7♥")
    button(page, "Pop").click()
    expect_settings(page, script="push 7♥, pop")
    button(page, "Reset").click()
    expect_settings(page, script="none")
    button(page, "Undo").click()
    expect_settings(page, script="push 7♥, pop")
    button(page, "Undo").click()
    expect_settings(page, script="push 7♥, push K♠, push 2♦, peek, pop", step="1")

    page = view("/Stack").page
    button(page, "Pop").click()
    expect_settings(page, script="pop")


def test_quick_presses_each_keep_their_own_value(view):
    page = view("/Stack?script=none").page
    button(page, "Push").evaluate("""async (push) => {
      for (let n = 0; n < 12; n++) {
        document.querySelector(".toolbar input").value = n;
        push.click();
        await new Promise((done) => setTimeout(done, 60));
      }
    }""")
    expect_settings(page, script=", ".join(f"push {n}" for n in range(12)))


def test_enter_adds_and_a_bad_index_is_named(view):
    page = view("/Linked_List?script=none").page
    page.get_by_label("item", exact=True).select_text()
    page.keyboard.type("A\na, b\n")
    expect_settings(page, script='add_last A, add_last "a, b"')
    page.get_by_label("i", exact=True).fill("one")
    button(page, "Remove at i").click()
    expect(page.get_by_role("alert")).to_contain_text("index must be a whole number")


def test_a_refused_press_and_another_page_keep_the_place(view):
    lesson = view("/Linked_List?items=A&script=none")
    page = lesson.page
    button(page, "Add last").click()
    expect_words(lesson, "X")
    step = str(lesson.press("End").step)
    page.get_by_label("item", exact=True).fill("")
    button(page, "Add last").click()
    expect(page.get_by_role("alert")).to_contain_text("An item is needed")
    assert str(lesson.step) == step
    page.get_by_role("link", name="Queue").click()
    expect(button(page, "Enqueue")).to_be_visible()
    page.get_by_role("link", name="Linked list").click()
    expect_words(lesson, "X")
    assert str(lesson.step) == step and page.get_by_role("alert").count() == 0


def test_running_the_same_script_again_rewinds_it(view):
    lesson = view("/Queue").press("End")
    for _ in range(2):
        expect(lesson.root).not_to_have_attribute("data-step", "0")
        button(lesson.page, "Script").click()
        button(lesson.page, "Run").click()
        expect(lesson.root).to_have_attribute("data-step", "0")
        lesson.press("End")


def test_a_value_typed_just_before_sampling_again_is_kept(new_page, server):
    page = new_page()
    page.goto(f"{server}/Fairness")
    page.get_by_label("Runs", exact=True).fill("123")
    button(page, "Sample again").click()
    page.wait_for_url(lambda _: settings(page).get("seed", "1") != "1")
    assert settings(page)["runs"] == "123"


def test_another_page_and_back_keep_the_game_and_the_place(view):
    game = view("/").press("End")
    page, address, step = game.page, game.page.url, str(game.step)
    for come_back in (page.get_by_role("link", name="Play WAR").click, page.go_back):
        page.get_by_role("link", name="Queue").click()
        expect(button(page, "Enqueue")).to_be_visible()
        come_back()
        expect(page).to_have_url(address)
        expect(game.root).to_have_attribute("data-step", step)


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)])
def test_an_error_shows_once_and_leaves_apply_in_view(view, size):
    page = view("/", width=size[0], height=size[1]).page
    page.get_by_role("button", name="settings").click()
    page.get_by_role("textbox", name="Cards each").fill("99")
    button(page, "Apply").click()
    expect(page.get_by_role("alert")).to_have_text(re.compile("^Cards each must be"))
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(button(page, "Apply")).to_be_in_viewport(ratio=1)


def test_a_file_and_a_typed_deck_clash_and_a_large_file_names_the_limit(view):
    page = view("/").page
    page.get_by_role("button", name="settings").click()

    def attach(text):
        file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": text}
        page.locator("input[type=file]").set_input_files(file)

    attach(b"AS " * 500_000)
    expect(page.get_by_text("left out: the limit is 5,000 characters")).to_be_visible()
    with page.expect_response(re.compile("upload_file")):
        attach(b"KS 2H")
    deck = page.get_by_role("textbox", name="Your own deck")
    deck.fill("3C QD")
    button(page, "Apply").click()
    expect(page.get_by_test_id("stAlert")).to_contain_text("a typed deck and a deck file")
    expect(deck).to_have_value("3C QD")
    deck.fill("")
    button(page, "Apply").click()
    expect_settings(page, deck="KS 2H", seed=None)


def test_the_menu_and_buttons_make_one_line_on_a_projector(new_page, server):
    page = new_page()
    page.goto(server)
    links = page.locator(".st-key-menu a")
    expect(links).to_have_count(len(catalogue()))
    for link, lesson in zip(links.all(), catalogue().values(), strict=True):
        link.click(force=True)
        expect(page).to_have_title(re.compile(lesson.title))
        expect(page.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )
        expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
        assert page.locator(".st-key-bar").bounding_box()["height"] < 50, lesson.title


def test_start_leads_by_next_alone_to_the_game_and_keeps_the_place(view):
    lesson = view("/Start")
    page = lesson.page
    while settings(page).get("stage") != "3":
        lesson.press("PageDown")
        page.wait_for_timeout(100)
    expect_words(lesson, "2♦")
    page.goto(page.url.partition("?")[0])
    expect_settings(page, stage="3")
    page.goto(page.url.replace("stage=3", f"stage={len(STAGES)}"))
    Viewer(page).ready()
    button(page, "Play WAR").click()
    expect(page).to_have_url(re.compile(r"/\?seed="))


def test_back_can_leave_start_after_it_has_resumed(view):
    page = view("/Start?stage=3").page
    page.wait_for_function("localStorage.getItem('wardemo.stage') === '3'")
    page.get_by_role("link", name="Play WAR").click()
    page.get_by_role("link", name="Start here").click()
    expect_settings(page, stage="3")
    page.go_back()
    expect(page.get_by_role("combobox", name="Stage")).to_have_value(re.compile(r"^1\. "))
    page.go_back()
    expect(page).to_have_title(re.compile("Play WAR"))
    assert page.evaluate("localStorage.getItem('wardemo.stage')") == "3"
