"""Key press to paint: the player against a fragment rerun with st.graphviz_chart, on 52 nodes."""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.browser import harness

PRESSES = 40

# From the key's own timestamp until the frame that shows its change has been rendered.
TIMER = """(selector) => {
  const host = document.querySelector(".st-key-player [data-testid=stBidiComponentIsolated]");
  const shown = () => host
    ? host.shadowRoot.querySelector(selector).dataset.step
    : document.querySelector(selector)?.textContent.match(/step \\d+/)?.[0];
  window.times = [];
  window.addEventListener("keydown", (event) => {
    const before = window.last;
    const look = () => {
      const now = shown();
      if (!now || now === before) return requestAnimationFrame(look);
      window.last = now;
      const channel = new MessageChannel();
      channel.port1.onmessage = () => window.times.push(performance.now() - event.timeStamp);
      channel.port2.postMessage(0);
    };
    requestAnimationFrame(look);
  }, true);
  window.last = shown();
}"""


def measure(page: Page, keys: list[str]) -> list[float]:
    page.evaluate("window.times = []")
    for count, key in enumerate(keys, 1):
        page.keyboard.press(key)
        page.wait_for_function(f"window.times.length >= {count}", polling=100)
        page.wait_for_timeout(450)
    return page.evaluate("window.times")


def show(name: str, times: list[float]) -> float:
    print(f"{name:<42} median {median(times):6.1f} ms, slowest {max(times):6.1f} ms")
    return median(times)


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
            swap = show("player, a swap a press", measure(page, ["ArrowRight"] * PRESSES))
            show("player, first step to last and back", measure(page, ["End", "Home"] * 10))
    print(f"The player is {baseline / swap:.1f} times faster.")


if __name__ == "__main__":
    main()
