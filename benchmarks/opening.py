"""How soon the game shows, what it weighs and how soon a button acts, beside bare Streamlit.

The two servers are warm, and take turns. Each opening is a new browser profile and a new game.
"""

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import harness
from wardemo.ui.next_game import PAUSE

TURNS = int(sys.argv[1]) if len(sys.argv) > 1 else 15
REST = 300  # milliseconds from typing an item to pressing Push

BARE = """import streamlit as st
st.markdown("Pushed " + str(st.session_state.setdefault("pushed", 0)))
if "button" in st.query_params:
    st.button("Push", on_click=lambda: st.session_state.update(pushed=st.session_state.pushed + 1))
"""
# What shows that a page is there, and changes once a press has been answered.
BARE_SIGN = "document.querySelector('[data-testid=stMarkdown] p')?.textContent"
OUR_SIGN = """[...document.querySelectorAll(".st-key-player *")]
  .map((host) => host.shadowRoot?.querySelector("[data-testid=player]"))
  .find(Boolean)?.dataset.steps"""
# The page's own clock, at the end of the first frame in which the sign has changed.
WATCH = """window.changed = (sign) => new Promise((done) => {
  const before = sign();
  const look = () => sign() && sign() !== before
    ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
  look();
});"""


def opened(browser: Browser, address: str, sign: str) -> tuple[Page, float, int]:
    """The page, milliseconds to its first picture, and the bytes that its websocket brought."""
    page, sizes = browser.new_page(viewport={"width": 1280, "height": 720}), []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda data: sizes.append(len(data))))
    page.add_init_script(f"{WATCH} window.shown = changed(() => {sign});")
    page.goto(address)
    return page, page.evaluate("window.shown"), sum(sizes)


def pressed(page: Page, sign: str, item: str, *, typed: bool) -> float:
    """An item that is not typed is slipped into its field, so that the page is caught unready."""
    for field in page.get_by_label("item", exact=True).all() if typed else ():
        field.fill(item)
    page.wait_for_timeout(REST)
    script = f"""async (button, item) => {{
      for (const field of document.getElementsByName("item")) field.value = item;
      const [start, shown] = [performance.now(), changed(() => {sign})];
      button.click();
      return (await shown) - start;
    }}"""
    return page.get_by_role("button", name="Push", exact=True).evaluate(script, item)


def first_picture(browser: Browser, address: str, sign: str) -> tuple[float, int]:
    page, wait, size = opened(browser, address, sign)
    page.close()
    return wait, size


def button(browser: Browser, address: str, sign: str, turn: int, *, typed: bool) -> float:
    """The median of five presses, each of which makes a film that nobody has asked for before."""
    page, *_ = opened(browser, address, sign)
    waits = []
    for press in range(5):
        waits.append(pressed(page, sign, f"{turn}{press}{typed:d}", typed=typed))
        page.wait_for_timeout(REST)
    page.close()
    return median(waits)


def let_finish(server: int) -> None:
    """The server goes on to film the next game, which must not slow the other one's turn."""
    time.sleep(PAUSE)
    while psutil.Process(server).cpu_percent(0.2) > 10:
        pass


def main() -> None:
    pairs = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        script = Path(folder, "bare.py")
        script.write_text(BARE)
        # Both run from the project's folder, and so with its config.
        with (
            harness.serve() as (ours, server),
            harness.serve(harness.streamlit_run(script)) as (bare, _),
        ):
            browser, stack = harness.launch(playwright), f"{ours}/Stack?script=none"
            for turn in range(TURNS + 1):
                game, size = first_picture(browser, ours, OUR_SIGN)
                let_finish(server.pid)
                seeded, _ = first_picture(browser, f"{ours}/?seed={turn}", OUR_SIGN)
                empty, bare_size = first_picture(browser, bare, BARE_SIGN)
                again, _ = first_picture(browser, f"{ours}/?seed={turn}", OUR_SIGN)
                push = button(browser, stack, OUR_SIGN, turn, typed=True)
                plain = button(browser, f"{bare}/?button", BARE_SIGN, turn, typed=True)
                sudden = button(browser, stack, OUR_SIGN, turn, typed=False)
                pairs["First picture of a new game"].append((game, empty))
                pairs["First picture of a link that the server has seen"].append((again, empty))
                pairs["First picture of a link that it has not"].append((seeded, empty))
                pairs["Push, after typing the item"].append((push, plain))
                pairs["Push, with no warning"].append((sudden, plain))
            _, largest = first_picture(browser, f"{ours}/?cards=26", OUR_SIGN)
    for name, turns in pairs.items():
        wait, least = map(median, zip(*turns[1:], strict=True))  # the first turn warms the servers
        print(f"{name}: {wait:.0f} ms, bare Streamlit {least:.0f} ms, {wait / least:.2f} times")
    print(
        f"On the websocket: a game {size / 1000:.0f} kB, with 26 cards each "
        f"{largest / 1000:.0f} kB, bare Streamlit {bare_size / 1000:.0f} kB"
    )


if __name__ == "__main__":
    main()
