"""The player, as someone in front of it sees it."""

_CARDS = """(root) => [...root.querySelectorAll(".item text")]
  .filter((text) => getComputedStyle(text).display !== "none")
  .map((text) => {
    const { x, y, width, height } = text.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    return { text: text.textContent, size, x: x + width / 2, y: y + height / 2 };
  })"""
_SETTLE = """(root) =>
  Promise.allSettled(root.getAnimations({ subtree: true }).map((each) => each.finished))"""
_LOOK = """(root) =>
  [...root.querySelectorAll("[data-state], .line, .caption p, .variables, .cost")]
  .map((element) => element.outerHTML).join()"""


class Viewer:
    def __init__(self, page, frame=None):
        self.page = page
        self.root = (frame or page).get_by_test_id("player")

    def ready(self):
        self.root.wait_for()
        return self

    @property
    def step(self):
        return int(self.root.get_attribute("data-step"))

    @property
    def last(self):
        return int(self.root.get_attribute("data-steps")) - 1

    @property
    def chapter(self):
        return self.root.get_attribute("data-chapter")

    def part(self, name):
        return self.root.locator(f"[data-part={name}]")

    @property
    def caption(self):
        return self.part("caption").inner_text()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def click(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()

    def cards(self):
        self.root.evaluate(_SETTLE)
        return self.root.evaluate(_CARDS)

    def look(self):
        return self.root.evaluate(_LOOK)

    def download(self, name, folder):
        if not self.part("shareDialog").is_visible():
            self.click("Share")
        with self.page.expect_download() as started:
            self.click(name)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path
