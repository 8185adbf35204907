"""Records the README's animation from the real app: a game told by the → key alone."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.browser import harness
from tests.browser.viewer import Viewer

OUTPUT = harness.ROOT / "docs" / "game.gif"
WINDOW = {"width": 1120, "height": 630}
MOST_PRESSES = 16
COLOURS = 48
TICK, REST = 150, 1400  # milliseconds

# The page's animations are held, and moved on by hand, so that a slow machine drops no frame.
ADVANCE = """async (root, time) => {
  const running = root.getRootNode().getAnimations();
  for (const each of running) each.currentTime += time;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return running.length > 0;
}"""


def picture(page: Page) -> Image.Image:
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def record(game: Viewer) -> list[tuple[Image.Image, int]]:
    page = game.page
    frames = [(picture(page), 2 * REST)]
    for _ in range(MOST_PRESSES):
        game.press("ArrowRight")
        while game.root.evaluate(ADVANCE, TICK):
            frames.append((picture(page), TICK))
        frames.append((picture(page), REST))
        if " wins with " in game.caption:
            break
    frames[-1] = (frames[-1][0], 2 * REST)
    return frames


def flattened(pictures: Sequence[Image.Image]) -> list[Image.Image]:
    """In a few colours, the same for all, so that a frame stores only what has changed."""
    width, height = pictures[0].size
    samples = pictures[:: len(pictures) // 8]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for place, sample in enumerate(samples):
        sheet.paste(sample, (0, place * height))
    palette = sheet.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    return [each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures]


def main() -> None:
    with harness.serve() as (address, _), sync_playwright() as playwright:
        page = harness.launch(playwright).new_page(viewport=WINDOW)
        page.goto(f"{address}/?seed=1&cards=5")
        game = Viewer(page).ready()
        page.get_by_role("button", name="New shuffle").wait_for()
        page.wait_for_timeout(1000)
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        pictures, durations = zip(*record(game), strict=True)
    first, *rest = flattened(pictures)
    first.save(OUTPUT, append_images=rest, save_all=True, duration=durations, loop=0, optimize=True)
    size = OUTPUT.stat().st_size / 1000
    print(f"{OUTPUT.name}: {len(durations)} frames, {sum(durations) / 1000:.0f} s, {size:.0f} kB")


if __name__ == "__main__":
    main()
