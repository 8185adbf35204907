"""Predict and the bug hunt."""

from playwright.sync_api import expect


def test_predict_by_mouse_keyboard_and_skip(view):
    lesson = view("/Stack?items=A&script=push+B,pop").press("2", "p", "ArrowRight")
    assert "where must the new node's next point?" in lesson.caption
    assert lesson.root.locator(".upcoming").inner_text().strip() == "node.next = ?"
    assert lesson.root.locator(".link[data-state]").count() == 0  # the arrow is not there yet
    [target] = [card for card in lesson.cards() if card["text"] == "A"]
    lesson.page.mouse.click(target["x"], target["y"])
    expect(lesson.part("quiz")).to_contain_text("✓ Right. self.top pointed at A")
    assert "node.next = self.top" in lesson.part("code").inner_text()
    lesson.press("ArrowRight", "Tab", "Tab", "Tab", "Enter")
    expect(lesson.part("quiz")).to_contain_text("✗ Not None, but B.")
    lesson.press("ArrowRight", "ArrowRight", "PageDown")
    expect(lesson.part("quiz")).to_contain_text("Skipped. It is A.")
    expect(lesson.root.locator("[data-act=predict]")).to_have_text("Predict 1/2")

    lesson.press("End").click("Try the 2 missed again")
    assert "the stack's top" in lesson.caption
    lesson.click("B")
    assert "node.next" in lesson.press("ArrowRight").caption
    lesson.click("None")
    expect(lesson.root.locator("[data-act=predict]")).to_have_text("Predict 2/3")
    lesson.click("Try the 1 missed again")


def test_neither_space_nor_a_double_click_skips_a_question(view):
    lesson = view("/Stack?items=A&script=push+B").press("2", "p")
    lesson.root.locator("[data-act=next]").dblclick()
    lesson.press(" ")
    assert lesson.caption.endswith("?")
    lesson.root.get_by_role("button", name="A", exact=True).dblclick()
    expect(lesson.part("quiz")).to_contain_text("✓ Right.")


def test_the_tally_outlasts_its_own_button_a_reload_and_a_push(view):
    lesson = view("/Stack?items=A&script=push+B").press("2", "p", "ArrowRight")
    tally, frames = lesson.root.locator("[data-act=predict]"), str(lesson.last + 1)
    lesson.click("A")
    lesson.press("p", "p")
    lesson.page.reload()
    expect(tally).to_have_text("Predict 1/1", timeout=30_000)
    lesson.press("End").page.get_by_role("button", name="Push", exact=True).click()
    expect(lesson.root).not_to_have_attribute("data-steps", frames)
    expect(tally).to_have_text("Predict 1/1")


def test_predict_asks_who_wins_before_anything_shows_it(view):
    game = view("/?deck=KS+2H+3C+QD&step=22", has_touch=True).press("p", "ArrowRight")
    assert game.caption == "3♣ against Q♦: who wins?"
    assert game.root.locator(".halo[data-state]").count() == 0
    assert game.root.locator(".score[data-state]").all_text_contents() == ["0", "0"]
    game.root.get_by_role("button", name="Player 2").tap()
    expect(game.part("quiz")).to_have_text("✓ Right. Queen outranks 3.")


def test_a_hunt_from_symptom_to_the_right_code(view):
    hunt = view("/Bug_Hunt?bug=2")
    expect(hunt.part("huntText")).to_contain_text("backwards it reads C B A, not C A")
    assert hunt.press("End").chapter == "faulty"
    hunt.root.locator(".line", has_text="_node_at").click()
    expect(hunt.part("huntText")).to_contain_text("innocent")
    hunt.root.locator(".line", has_text="_unlink").click()
    expect(hunt.part("huntText")).to_contain_text("Warmer")
    hunt.press(*["ArrowLeft"] * 3)
    hunt.root.locator(".line", has_text="node.prev = before").press("Enter")
    expect(hunt.part("huntText")).to_contain_text("C.prev still points at B")
    hunt.click("Right code")
    assert hunt.root.locator("[aria-current]").inner_text().strip() == "after.prev = before"


def test_being_shown_is_not_finding_and_slides_keep_the_secret(view, tmp_path):
    hunt = view("/Bug_Hunt?bug=1")
    slides = hunt.download("Save slides", tmp_path).read_text("utf-8")
    assert "The right code" not in slides and "line at-fault" not in slides
    hunt.part("slideTo").fill("2")
    expect(hunt.root.get_by_role("button", name="Save slides")).to_be_disabled()
    hunt.press("Escape").click("Show me")
    hunt.page.reload()
    expect(hunt.ready().part("huntText")).to_contain_text("Here is the answer. The order is wrong")


def test_a_second_guilty_line_says_why_it_counts(view):
    hunt = view("/Bug_Hunt?bug=1")
    hunt.root.locator(".line", has_text="node.next").click()
    expect(hunt.part("huntText")).to_contain_text("Found it. That line counts too, as it runs too")
