"""Fresh environments. They need the package index and a minute, so they run in CI or on request."""

import os
import shutil
import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from wardemo.lessons import catalogue

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI"), reason="installs packages; set CI=1 to run"
)
ROUTES = [lesson.route for lesson in catalogue().values()]


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """The scripts folder of an environment that has requirements.txt and nothing else."""
    folder = tmp_path_factory.mktemp("fresh")
    venv.create(folder, with_pip=True)
    scripts = folder / ("Scripts" if sys.platform == "win32" else "bin")
    install(scripts, "-r", harness.ROOT / "requirements.txt")
    return scripts


def install(scripts, *what):
    subprocess.run([scripts / "python", "-m", "pip", "install", "--quiet", *what], check=True)


def expect_a_lesson(page, address):
    page.goto(address)
    ready = page.get_by_test_id("player").or_(page.get_by_test_id("stVegaLiteChart")).first
    expect(ready).to_be_visible(timeout=60_000)
    assert page.get_by_test_id("stException").count() == 0


@pytest.mark.parametrize("route", ROUTES)
def test_a_cold_deep_link_from_requirements_alone_with_no_system_graphviz(new_page, fresh, route):
    assert shutil.which("dot", path=fresh) is None
    command = harness.streamlit_run(python=fresh / "python")
    with harness.serve(command, env={"PATH": str(fresh)}) as (address, _):
        expect_a_lesson(new_page(), f"{address}/{route}")


def test_the_installed_command_works_from_another_folder(new_page, fresh, tmp_path):
    install(fresh, harness.ROOT)
    play = subprocess.run(
        [fresh / "wardemo", "play", "--seed=1"], cwd=tmp_path, capture_output=True
    )
    assert b"Player 2 wins the game" in play.stdout
    with harness.serve([fresh / "wardemo", "app"], cwd=tmp_path) as (address, _):
        page = new_page(color_scheme="dark")
        for route in ROUTES:
            expect_a_lesson(page, f"{address}/{route}")
        # Our own dark background, so the config was found.
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(15, 21, 33)")
