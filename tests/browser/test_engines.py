"""A smoke test in the browsers that are not Chromium."""

import pytest

from tests.browser.engines import Firefox, WebKit, eventually, is_installed
from tests.browser.harness import require

RIGHT, END = "\ue014", "\ue010"
PLAYER = """[...document.querySelectorAll(".st-key-player *")]
  .map((host) => host.shadowRoot?.querySelector("[data-testid=player]")).find(Boolean)"""
CARDS = f"""[...({PLAYER}?.querySelectorAll("svg text") ?? [])]
  .filter((text) => text.getBoundingClientRect().width > 0).map((text) => text.textContent)"""

# Streamlit loads each kind of widget late, and the bar may wrap when the last one comes.
AT_REST = """document.querySelector("[data-test-script-state=notRunning]") !== null
  && document.querySelector("[data-testid=stSkeleton]") === null"""


@pytest.fixture(params=[Firefox, WebKit], ids=lambda kind: kind.__name__)
def engine(request, tmp_path):
    require(is_installed(request.param), " and ".join(request.param.programs))
    with request.param.start(tmp_path) as started:
        yield started


def test_a_game_plays_and_a_button_pushes(engine, server):
    def step():
        return engine.evaluate(f"{PLAYER}?.dataset.step")

    engine.goto(f"{server}/?seed=1&cards=5")
    first = eventually(step)
    assert "10♥" in engine.evaluate(CARDS)
    engine.press(RIGHT)
    eventually(lambda: step() != first)
    engine.press(END)
    caption = f"{PLAYER}.querySelector('[data-part=caption]').textContent"
    eventually(lambda: "Player 2 wins the game" in engine.evaluate(caption))

    engine.goto(f"{server}/Stack?items=A&script=none")
    eventually(lambda: "A" in engine.evaluate(CARDS) and engine.evaluate(AT_REST))
    engine.click("document.querySelector('.toolbar button')")
    eventually(lambda: {"A", "X"} <= set(engine.evaluate(CARDS)))
