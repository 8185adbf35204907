"""How soon the game shows, what it weighs and how soon a button acts, beside bare Streamlit.

The two servers are warm, and take turns. Each opening is a new browser profile and a new game.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import harness

TURNS = int(sys.argv[1]) if len(sys.argv) > 1 else 15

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


def pressed(page: Page, sign: str) -> float:
    page.wait_for_timeout(300)
    return page.get_by_role("button", name="Push", exact=True).evaluate(f"""async (button) => {{
      const [start, shown] = [performance.now(), changed(() => {sign})];
      button.click();
      return (await shown) - start;
    }}""")


def first_picture(browser: Browser, address: str, sign: str) -> tuple[float, int]:
    page, time, size = opened(browser, address, sign)
    page.close()
    return time, size


def button(browser: Browser, address: str, sign: str, item: int) -> float:
    """The median of five presses, each of which makes a film that nobody has asked for before."""
    page, *_ = opened(browser, address, sign)
    for field in page.get_by_label("item", exact=True).all():
        field.fill(str(item))
    times = [pressed(page, sign) for _ in range(5)]
    page.close()
    return median(times)


def report(name: str, pairs: list[tuple[float, float]]) -> None:
    ours, bare = map(median, zip(*pairs, strict=True))
    print(f"{name}: {ours:.0f} ms, bare Streamlit {bare:.0f} ms, {ours / bare:.2f} times")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        script = Path(folder, "bare.py")
        script.write_text(BARE)
        # Both run from the project's folder, and so with its config.
        with (
            harness.serve() as (ours, _),
            harness.serve(harness.streamlit_run(script)) as (bare, _),
        ):
            browser = harness.launch(playwright)
            openings, presses = [], []
            for turn in range(TURNS + 1):
                game, size = first_picture(browser, ours, OUR_SIGN)
                empty, bare_size = first_picture(browser, bare, BARE_SIGN)
                openings.append((game, empty))
                push = button(browser, f"{ours}/Stack?script=none", OUR_SIGN, turn)
                presses.append((push, button(browser, f"{bare}/?button", BARE_SIGN, turn)))
            report("First picture", openings[1:])  # the first turn warms the servers
            report("A button", presses[1:])
            _, largest = first_picture(browser, f"{ours}/?cards=26", OUR_SIGN)
            print(
                f"On the websocket: a game {size / 1000:.0f} kB, with 26 cards each "
                f"{largest / 1000:.0f} kB, bare Streamlit {bare_size / 1000:.0f} kB"
            )


if __name__ == "__main__":
    main()
