"""Key press to paint: the player against a fragment rerun with st.graphviz_chart, on 52 nodes."""

import json
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.browser import harness

TRACED = ["blink.user_timing", "devtools.timeline", "disabled-by-default-devtools.timeline"]
PRESSES = 30
PAUSE = 1000  # ms: a lecturer's pace, and long enough for either page to come to rest

# From the key's own timestamp until the frame that shows its change begins.
TIMER = """(selector) => {
  const host = document.querySelector(".st-key-player [data-testid=stBidiComponentIsolated]");
  const shown = () => host
    ? host.shadowRoot.querySelector(selector).dataset.step
    : document.querySelector(selector)?.textContent.match(/step \\d+/)?.[0];
  window.times = [];
  window.addEventListener("keydown", (event) => {
    if ("12".includes(event.key)) return;
    const before = window.last;
    const look = () => {
      const now = shown();
      if (!now || now === before) return requestAnimationFrame(look);
      window.last = now;
      window.times.push(performance.now() - event.timeStamp);
      performance.mark("changed");
    };
    requestAnimationFrame(look);
  }, true);
  window.last = shown();
}"""


def measure(page: Page, keys: list[str]) -> list[tuple[float, float]]:
    """For each press, when its frame began and when it had been painted.

    The second comes from Chromium's trace: a timer in the page would wait behind the next
    frame of any animation.
    """
    browser = page.context.browser
    page.evaluate("window.times = []")
    browser.start_tracing(page=page, categories=TRACED)
    for count, key in enumerate(keys, 1):
        page.keyboard.press(key)
        page.wait_for_timeout(PAUSE)
        page.wait_for_function(f"window.times.length >= {count}", polling=100)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    marks = sorted(event["ts"] for event in events if event["name"] == "changed")
    commits = sorted(e["ts"] + e.get("dur", 0) for e in events if e["name"] == "Commit")
    painting = [(next(end for end in commits if end > mark) - mark) / 1000 for mark in marks]
    begun = page.evaluate("window.times")
    return [(start, start + more) for start, more in zip(begun, painting, strict=True)]


def show(
    name: str, times: list[tuple[float, float]], baseline: tuple[float, ...] = ()
) -> tuple[float, ...]:
    medians = tuple(map(median, zip(*times, strict=True)))
    ratios = [f"{theirs / ours:.0f}" for theirs, ours in zip(baseline, medians, strict=False)]
    faster = f" ({' and '.join(ratios)} times faster)" if ratios else ""
    print(f"{name}: frame begins at {medians[0]:.1f} ms, painted at {medians[1]:.1f} ms{faster}")
    return medians


def main() -> None:
    with sync_playwright() as playwright:
        page = harness.launch(playwright).new_page(viewport={"width": 1280, "height": 720})
        with harness.serve(harness.streamlit_run("benchmarks/rerun_app.py")) as (address, _):
            page.goto(address)
            page.get_by_text("step 0").wait_for()
            page.evaluate(TIMER, "[data-testid=stGraphVizChart] svg")
            baseline = show("rerun and st.graphviz_chart", measure(page, ["ArrowRight"] * PRESSES))
        with harness.serve() as (address, _):
            page.goto(f"{address}/?seed=1&cards=26")
            page.get_by_test_id("player").wait_for()
            page.evaluate(TIMER, ".player")
            page.keyboard.press("2")
            show("player, a swap a press", measure(page, ["ArrowRight"] * PRESSES), baseline)
            page.keyboard.press("1")
            show("player, a line a press", measure(page, ["ArrowRight"] * PRESSES), baseline)
            show("player, first step to last", measure(page, ["End", "Home"] * 10), baseline)


if __name__ == "__main__":
    main()
