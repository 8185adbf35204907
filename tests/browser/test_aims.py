"""A press whose film was made ahead shows at once, and is what the server then does."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_forms import button, expect_settings, expect_words, settings
from tests.browser.viewer import Viewer

_AHEAD = "document.querySelector('.toolbar').parentElement.toolbar.ahead?.press"
_SETTLED = "!document.querySelector('.toolbar').parentElement.toolbar.waiting.length"


class SlowLine:
    """The page's websocket, on which the server's answers can be held up."""

    def __init__(self, page):
        self.held, self.sent, self.answers = None, 0, []
        page.route_web_socket("**/_stcore/stream", self._connect)

    def _connect(self, browser):
        def up(message):
            self.sent += 1
            server.send(message)

        def down(message):
            self.answers.append(message)
            browser.send(message) if self.held is None else self.held.append(message)

        self.browser, server = browser, browser.connect_to_server()
        browser.on_message(up)
        server.on_message(down)

    def hold(self):
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self.browser.send(message)


@pytest.fixture
def slow(new_page, server):
    def open_at(where):
        page = new_page()
        line = SlowLine(page)
        page.goto(server + where)
        return Viewer(page).ready(), line

    return open_at


def wait_until_ahead(page, verb, item="X"):
    page.wait_for_function(f"{_AHEAD}?.[0] === '{verb}' && {_AHEAD}[1].item === '{item}'")


def test_a_typed_item_is_pushed_before_the_server_answers(slow):
    lesson, line = slow("/Stack?script=none")
    page = lesson.page
    page.get_by_label("item", exact=True).fill("Q")
    wait_until_ahead(page, "push", "Q")
    assert settings(page) == {"script": "none"} and lesson.last == 0
    line.hold()
    page.keyboard.press("Enter")
    expect_words(lesson, "Q")
    assert settings(page) == {"script": "none"}
    line.release()
    expect_settings(page, script="push Q")
    button(page, "Undo").click()
    expect(lesson.root).to_have_attribute("data-steps", "1")


@pytest.mark.parametrize(
    ("label", "verb"), [("Add first", "add_first"), ("Swap items", "swap"), ("Reverse", "reverse")]
)
def test_the_server_agrees_with_what_was_shown_ahead(slow, label, verb):
    lesson, line = slow("/Linked_List?items=A B C&script=add_last D, remove_first&step=1&lang=java")
    page, steps = lesson.page, str(lesson.last + 1)
    button(page, label).hover()
    wait_until_ahead(page, verb)
    line.hold()
    button(page, label).click()
    expect(lesson.root).not_to_have_attribute("data-steps", steps)
    picture = lesson.root.locator(".picture").element_handle()
    line.release()
    page.wait_for_function(_SETTLED)
    wait_until_ahead(page, verb)
    assert settings(page)["script"].startswith(f"add_last D, {verb}")
    assert picture.evaluate("(picture) => picture.isConnected"), "it was put on twice"


def test_a_press_that_was_not_the_aim_shows_its_own_film(view):
    lesson = view("/Stack?script=none")
    page = lesson.page
    button(page, "Push").hover()
    wait_until_ahead(page, "push")
    button(page, "Push").evaluate("""(push) => {
      document.querySelector(".toolbar input").value = "Z";
      push.click();
    }""")
    expect(lesson.root).not_to_have_attribute("data-steps", "1")
    assert "X" not in lesson.press("End").part("words").inner_text()
    expect_settings(page, script="push Z")


def test_an_aim_from_the_old_address_does_not_undo_a_new_script(slow):
    lesson, line = slow("/Stack?script=none")
    page = lesson.page
    button(page, "Script").click()
    page.get_by_role("textbox", name="Operations").fill("push A, push B")
    line.hold()
    button(page, "Run").click()
    while not line.held:
        page.wait_for_timeout(20)
    sent, line.answers = line.sent, []
    button(page, "Pop").hover()
    while line.sent == sent:
        page.wait_for_timeout(20)
    line.release()
    page.wait_for_function(f"{_AHEAD}?.[2] === 'script=push+A%2C+push+B'")
    assert settings(page)["script"] == "push A, push B"
    assert b'"query": "script=none"' not in b"".join(line.answers)


def test_an_aim_at_a_bad_press_says_nothing(view):
    page = view("/Linked_List?items=A&script=none").page
    button(page, "Remove at i").hover()
    wait_until_ahead(page, "remove_at")
    page.get_by_label("i", exact=True).fill("one")
    page.wait_for_function(f"!{_AHEAD}")
    assert page.get_by_role("alert").count() == 0
