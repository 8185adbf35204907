import re

import pytest
from playwright.sync_api import expect

FITS = """() => {
  const main = document.querySelector("[data-testid=stMain]");
  return main.scrollHeight <= innerHeight + 1 && main.scrollWidth <= innerWidth + 1;
}"""
FULL = "items=" + "+".join(map(str, range(52)))


def test_the_first_screen_and_every_key_without_a_click(view):
    game = view("/?seed=1")
    assert (game.chapter, len(game.cards())) == ("shuffle", 52) and "Press →" in game.caption
    start = game.step
    one_swap = game.press("ArrowRight").step
    assert one_swap > start + 5 and "changed places" in game.caption
    assert game.press("1", "PageDown", "PageDown", "ArrowLeft").step == one_swap + 1
    assert game.press("3", "PageUp", "PageUp").step == start
    game.press("2", *["ArrowRight"] * 51)
    expect(game.part("chapters")).to_contain_text("swap 51 of 51")
    assert game.chapter == "shuffle"
    assert [game.press(key).chapter for key in "]]]["] == ["stock", "deal", "play", "deal"]
    assert (game.press("Home").step, game.press("End").step) == (0, game.last)
    assert game.press("?").part("helpDialog").is_visible()


def test_space_plays_and_pauses_even_after_a_click(view):
    game = view("/?seed=1")
    game.click("Next →")
    game.part("speed").select_option("16")
    start = game.step
    game.press("1", " ")
    expect(game.root).to_have_attribute("data-step", re.compile(rf"^(?!{start}$|{start + 1}$)"))
    paused = game.press(" ").step
    game.page.wait_for_timeout(300)
    assert game.step == paused > start


def test_no_key_is_dropped_and_a_step_looks_the_same_however_it_was_reached(view):
    game = view("/?seed=1&step=55")
    start = game.step
    game.press("1", *["ArrowRight"] * 40)
    assert game.step == start + 40
    forwards = game.look()
    game.press(*["ArrowRight"] * 30, "End", "Home", "]", "2", *["ArrowRight"] * 3, "1")
    game.press(*["ArrowRight"] * 45, *["ArrowLeft"] * 5)
    assert game.look() == forwards


def test_a_swap_moves_two_cards_and_nothing_else(view):
    game = view("/?seed=1")
    before = {card["text"]: (card["x"], card["y"]) for card in game.cards()}
    gliding = game.root.evaluate(
        """(root) => {
          window.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
          const targets = root.getAnimations({ subtree: true }).map((each) => each.effect.target);
          return targets.filter((target) => target.matches(".item")).length;
        }"""
    )
    after = {card["text"]: (card["x"], card["y"]) for card in game.cards()}
    moved = [text for text in before if before[text] != pytest.approx(after[text], abs=0.1)]
    assert len(moved) == gliding == 2


def test_stepping_sends_nothing_to_the_server(new_page, server):
    page, sent = new_page(), []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.goto(f"{server}/?seed=1")
    page.get_by_test_id("player").wait_for()
    sent.clear()
    for key in ["ArrowRight"] * 10 + ["End"]:
        page.keyboard.press(key)
    assert sent == []


@pytest.mark.parametrize(
    ("where", "keys", "count", "smallest"),
    [
        ("/?seed=1", [], 52, 20),
        ("/?seed=1&cards=26", "]]]", 52, 16),
        ("/?seed=1&cards=26&rules=high-card", "]]]", 52, 16),
        ("/?seed=1", "]]]", 10, 28),
        (f"/Linked_List?{FULL}", [], 52, 20),
        (f"/Stack?{FULL}", [], 52, 20),
        (f"/Shuffle?{FULL}", [], 52, 20),
        ("/Bug_Hunt?bug=7", [], 4, 28),
    ],
    ids=lambda value: str(value)[:24],
)
def test_everything_fits_1280_by_720(view, where, keys, count, smallest):
    lesson = view(where).press(*keys)
    sizes = [card["size"] for card in lesson.cards()]
    assert len(sizes) == count and min(sizes) >= smallest
    assert lesson.page.evaluate(FITS)
    expect(lesson.root.get_by_role("button", name="Full screen")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "where",
    [
        "/?seed=1&cards=2&rules=high-card&deck=KS+2H+3C+QD&name1=" + "W" * 20,
        "/Linked_List?items=A+B+C+D&script=swap_nodes+0+2,insert+1+X",
        "/Bug_Hunt?bug=7",
    ],
)
def test_no_pane_overflows_at_any_step(view, where):
    overflowing = view(where).root.evaluate(
        """(root) => {
          const press = (key) => window.dispatchEvent(new KeyboardEvent("keydown", { key }));
          const panes = [...root.querySelectorAll("[data-part=codePane], .caption")];
          const found = [];
          press("Home");
          press("1");
          for (let step = 0; step < root.dataset.steps; step++, press("ArrowRight")) {
            if (panes.some((pane) => pane.scrollHeight > pane.clientHeight + 2)) found.push(step);
          }
          return found;
        }"""
    )
    assert overflowing == []


def test_the_timeline_scrubs_and_the_table_of_rounds_jumps_without_telling_early(view):
    game = view("/?deck=KS+2H+3C+QD")
    bars = game.part("bars").bounding_box()
    game.part("bars").click(position={"x": bars["width"] * 0.6, "y": 8})
    assert game.chapter == "deal"
    game.click("Rounds")
    assert game.root.locator("tbody tr").count() == 0
    game.press("End")
    game.click("Go to Rounds, 1")
    assert game.caption.startswith("Player 2 wins with Q♦")


def test_settings_and_an_uploaded_deck(view, tmp_path):
    game, deck = view("/?seed=1"), tmp_path / "deck.txt"
    deck.write_text("My deck\r\nK♠\r\n2♥\r\n3♣\r\nQ♦\r\n", "utf-16")
    start = game.step
    game.page.get_by_role("button", name="settings").click()
    game.page.get_by_label("Name of player 1").press_sequentially("P 1f]")
    assert (
        game.step == start
        and game.root.get_by_role("button", name="Predict", exact=True).is_visible()
    )
    with game.page.expect_response("**/upload_file/**"):
        game.page.locator("input[type=file]").set_input_files(deck)
    game.page.get_by_text("deck.txt").wait_for()
    game.page.get_by_label("Seed").fill("")
    game.page.get_by_role("button", name="Apply").click()
    expect(game.root).to_have_attribute("data-chapter", "stock")
    expect(game.page.get_by_text("was skipped as a title")).to_be_visible()
    expect(game.page.get_by_role("button", name="Apply")).to_be_hidden()
    assert game.press("End").caption == "The game is a draw, 1–1."
    assert game.page.evaluate(FITS) and "name1=P+1f" in game.page.url


@pytest.mark.parametrize(
    ("where", "button", "done"),
    [("/Stack", "Push", "X is pushed"), ("/Linked_List", "Add first", "X is the new head")],
)
def test_a_button_plays_its_operation_and_keeps_the_history(view, where, button, done):
    lesson = view(where)
    steps = lesson.press("End").last
    lesson.part("speed").select_option("16")
    lesson.page.get_by_role("button", name=button, exact=True).click()
    expect(lesson.part("caption")).to_contain_text(done)
    assert lesson.step == lesson.last > steps
    assert lesson.press("ArrowLeft").step == lesson.last - 1


def test_the_shuffle_log_jumps_and_a_faulty_line_is_marked(view):
    lesson = view("/Shuffle?method=sattolo&items=a+b+c&rolls=0+0")
    assert lesson.root.locator(".at-fault").inner_text().strip() == "j = roll(i)"
    lesson.click("Swaps")
    lesson.click("Go to Swaps, 2")
    assert [card["text"] for card in sorted(lesson.cards(), key=lambda card: card["x"])] == [
        "b",
        "c",
        "a",
    ]


@pytest.mark.parametrize(("query", "charts"), [("", 4), ("?size=52&method=random-sort", 3)])
def test_the_fairness_charts_are_drawn_within_the_screen(new_page, server, query, charts):
    page = new_page()
    page.goto(f"{server}/Fairness{query}")
    drawn = page.get_by_test_id("stVegaLiteChart").locator("svg.marks, canvas")
    expect(drawn).to_have_count(charts, timeout=30_000)
    expect(drawn.last).to_be_in_viewport(ratio=0.99)


def test_the_menu_changes_page_and_the_theme_follows_streamlits(view):
    lesson = view("/?seed=1")
    lesson.page.get_by_role("link", name="Stack").click()
    expect(lesson.root).to_have_attribute("data-chapter", "stack")
    assert lesson.press("ArrowRight").step == 1
    lesson.page.get_by_test_id("stMainMenuButton").click()
    lesson.page.get_by_role("menuitemradio", name="Dark").click()
    expect(lesson.root).to_have_attribute("data-theme", "dark")
    assert lesson.step == 1


def test_the_variables_pane_follows_a_walk(view):
    lesson = view("/Linked_List?items=A+B+C+D+E&script=swap+2+0")
    seen = []
    for _ in range(lesson.last):
        rows = lesson.press("ArrowRight").part("variables").locator("div").all_text_contents()
        seen += [row for row in rows if row.startswith(("node", "first")) and row not in seen]
    held = [row.replace("node with ", " ") for row in seen]
    assert held == ["node A", "node B", "node C", "first C", "first A"]
