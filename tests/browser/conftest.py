import pytest
from playwright.sync_api import sync_playwright

from tests.browser import harness
from tests.browser.viewer import Viewer


@pytest.fixture(scope="package")
def browser():
    harness.require(harness.find_browser(), "Chromium, Chrome or Edge")
    with sync_playwright() as playwright:
        yield harness.launch(playwright)


@pytest.fixture(scope="package")
def server():
    with harness.serve() as (address, _):
        yield address


@pytest.fixture
def new_page(browser):
    """Pages that fail the test if their script throws."""
    contexts, errors = [], []

    def make(width=1280, height=720, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        return page

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def view(new_page, server):
    def open_at(where, **options):
        page = new_page(**options)
        page.goto(where if "://" in where else server + where)
        return Viewer(page).ready()

    return open_at
