"""The lab's editor, in a real browser."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.engines import Firefox, WebKit, eventually, is_installed
from tests.browser.harness import require

PUSH = "node = Node(item)\nnode.next = self.top\nself.top = node\nself.size += 1"


class Lab:
    def __init__(self, viewer):
        self.viewer, self.page = viewer, viewer.page
        self.editor = self.page.get_by_label("The method's body")
        self.message = self.page.get_by_test_id("stAlert")
        expect(self.page.locator(".lab-row").first).to_be_visible()

    def press(self, *names):
        for name in names:
            self.page.locator(".lab").get_by_role("button", name=name, exact=True).click()

    def switch(self, line):
        self.page.get_by_role("switch", name=f"Line {line} runs").click()

    def speak(self, language):
        self.page.locator(".st-key-bar").get_by_text(language, exact=True).click()

    def is_judged(self, verdict):
        expect(self.viewer.root).to_have_attribute("data-verdict", verdict, timeout=20_000)

    def holds(self, code):
        expect(self.editor).to_have_value(code, timeout=20_000)


@pytest.fixture
def lab(view):
    def open_with(options=None, **query):
        return Lab(view(f"/Lab?{urlencode(query)}", **(options or {})))

    return open_with


def test_a_task_is_solved_with_taps_alone_on_a_phone(lab):
    lab = lab({"width": 390, "height": 844, "has_touch": True})
    lab.is_judged("wrong")
    lab.press("Move line 4 up", "Move line 3 up", "Run")
    lab.is_judged("right")
    assert parse_qs(urlsplit(lab.page.url).query) == {"task": ["push"], "code": [PUSH]}
    assert lab.page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= 390
    lab.page.reload()
    expect(lab.page.get_by_role("button", name="✓ push")).to_be_visible(timeout=20_000)
    expect(lab.page.get_by_text("1 of 11 solved")).to_be_visible()


def test_the_right_code_is_for_breaking_and_solves_nothing(lab):
    lab = lab(task="remove_node", start="right")
    lab.is_judged("right")
    expect(lab.page.get_by_text("0 of 11 solved")).to_be_visible()
    right = lab.editor.input_value()
    lab.switch(10)
    lab.holds(right.replace("after.prev", "pass  # after.prev"))
    lab.press("Run")
    lab.is_judged("wrong")
    expect(lab.message).to_contain_text("prev")
    lab.switch(10)
    lab.switch(3)
    assert lab.editor.input_value().count("#") == 4  # the whole of the `if`
    lab.switch(3)
    lab.holds(right)


def test_typing_indents_and_leaves_the_players_keys_alone(lab):
    lab = lab(task="push", start="empty", lang="java")
    lab.editor.click()
    lab.page.keyboard.type("if (size == 1) {\nsize++;\n}\ntop = null")
    lab.holds("if (size == 1) {\n    size++;\n}\ntop = null")
    assert lab.viewer.step == 0
    lab.page.keyboard.press("Control+Enter")
    expect(lab.message).to_contain_text("line 4", timeout=20_000)
    expect(lab.page.locator(".lab-row.faulty")).to_contain_text("top = null")
    lab.page.keyboard.type(";")
    lab.press("Run")
    lab.is_judged("wrong")
    expect(lab.viewer.root).to_be_focused()


def test_nothing_typed_is_lost(lab):
    lab, mine = lab(task="push"), "mine = Node(item"
    lab.editor.fill(mine)
    lab.page.reload()
    lab.holds(mine)
    lab.press("pop")
    expect(lab.page.get_by_text("def pop(self):").first).to_be_visible(timeout=20_000)
    lab.press("push")
    lab.holds(mine)
    expect(lab.message).to_contain_text("line 1")
    lab.speak("Java")
    lab.is_judged("wrong")
    assert "new Node(item)" in lab.editor.input_value()
    lab.speak("Python")
    lab.holds(mine)
    lab.press("Right code")
    lab.is_judged("right")
    lab.press("Undo")
    lab.holds(mine)
    lab.page.goto(lab.page.url.partition("?")[0] + "?task=push&code=pass")
    lab.holds("pass")
    lab.press("Undo")
    lab.holds(mine)


def test_too_much_code_is_refused_and_kept(lab):
    code = "pass\n" * 401
    lab = lab(task="push", code=code)
    expect(lab.message).to_contain_text("the limit is 2,000")
    lab.holds(code)
    assert lab.viewer.root.get_attribute("data-verdict") is None


@pytest.mark.parametrize("kind", [Firefox, WebKit], ids=lambda kind: kind.__name__)
def test_other_browsers_wrap_the_rows_as_they_do_the_textarea(kind, server, tmp_path):
    require(is_installed(kind), " and ".join(kind.programs))
    area, code = "document.querySelector('.lab textarea')", f"# {'long words ' * 20}\n{PUSH}"
    with kind.start(tmp_path) as engine:
        engine.goto(f"{server}/Lab?{urlencode({'code': code})}")
        eventually(lambda: engine.evaluate(f"{area}?.value") == code)
        rows = engine.evaluate("document.querySelector('.lab-rows').offsetHeight")
        typed = engine.evaluate(f"({area}.style.height = 0, {area}.scrollHeight)")
        assert abs(typed - rows) < 8
        engine.click("document.querySelector('.lab-row:last-child button')")
        eventually(lambda: engine.evaluate(f"{area}.value").endswith("# self.size += 1"))
