"""Predict and the bug hunt."""

from playwright.sync_api import expect


def test_predict_by_mouse_keyboard_and_skip(view):
    lesson = view("/Stack?items=A&script=push+B,pop").press("2", "p", "ArrowRight")
    assert "where will B's next point?" in lesson.caption
    assert lesson.root.locator(".link[data-state]").count() == 0  # the arrow is not there yet
    [target] = [card for card in lesson.cards() if card["text"] == "A"]
    lesson.page.mouse.click(target["x"], target["y"])
    expect(lesson.part("quiz")).to_contain_text("✓ Right. self.top pointed at A")
    lesson.press("ArrowRight", "Tab", "Tab", "Tab", "Enter")
    expect(lesson.part("quiz")).to_contain_text("✗ Not None, but B.")
    lesson.press("ArrowRight", "ArrowRight", "PageDown")
    expect(lesson.part("quiz")).to_contain_text("Skipped. It is A.")
    expect(lesson.root.locator("[data-act=predict]")).to_have_text("Predict 1/2")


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
    hunt.root.locator(".line").first.click()
    expect(hunt.part("huntText")).to_contain_text("innocent")
    hunt.press(*["ArrowLeft"] * 3)
    hunt.root.locator(".line", has_text="node.prev = before").press("Enter")
    expect(hunt.part("huntText")).to_contain_text("C.prev still points at B")
    hunt.click("Right code")
    assert hunt.root.locator("[aria-current]").inner_text().strip() == "after.prev = before"
